"""Canasta's ruleset and house rules."""

from __future__ import annotations

from typing import Final

from ...core.cards.faces import JOKER
from ...core.errors import BadInput
from ...core.rules.house import House
from ...core.rules.in_force import DEALER_ROTATE, Rulebook, Rules, say_table_sizes
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence
from .cards import PACK, THREE, freezes, value_of

CANASTA_SIZE: Final = 7
NATURAL_BONUS: Final = 500
MIXED_BONUS: Final = 300
LOWEST_MINIMUM: Final = 15
HIGHEST_MINIMUM: Final = 120

_VALUES: Final = {
    "minPlayers": 2,
    "maxPlayers": 4,
    "jokers": 4,
    "handSize": 11,
    "canastasToGoOut": 1,
    "maxMeldJokers": 3,
    "nextDealer": DEALER_ROTATE,
    "targetScore": 5000,
}
_BY_PLAYERS: Final = {
    2: {"handSize": 15, "canastasToGoOut": 2},
    3: {"handSize": 13, "canastasToGoOut": 2},
}
_DESCRIPTION: Final = sentence(
    "Two partnerships, or two players, meld sets and build them into canastas of seven cards. "
    "The highest total leads."
)
_OTHER_NAMES: Final = ["classic canasta", "basket rummy"]
_ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers jokers handSize nextDealer maxMeldJokers targetScore matchRounds playOffTies
eliminateAt rejoinUpTo rejoinPenalty maxTimeouts canastasToGoOut
"""


class CanastaRules(Rules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house)
        self.canastas_to_go_out = house.number(
            "canastasToGoOut", 1, 1, 5, "How many canastas a team needs in order to go out.", True
        )
        partnerships = house.flag(
            "partnerships", True,
            "Four players play as two teams. If not, each plays alone, and three may play.", True,
        )  # fmt: skip
        self.wilds_may_outnumber = house.flag(
            "wildsMayOutnumber", True, "A meld may hold more wild cards than natural ones.", True
        )
        self.black_three_freezes = house.flag(
            "blackThreeFreezes", False, "A black three in the pile freezes it."
        )
        self.red_threes_need_canasta = house.flag(
            "redThreesNeedCanasta", False,
            "Red threes count against a team that has no canasta, even if it has melded.", True,
        )  # fmt: skip
        self.last_card_takes_pile = house.flag(
            "lastCardTakesPile", True, "A player with one card may take a pile of one card."
        )
        sizes = _table_sizes(partnerships)
        allowed = f"Canasta is for {say_table_sizes(sizes)}"
        for name, players in (("minPlayers", self.min_players), ("maxPlayers", self.max_players)):
            if players not in sizes:
                advice = rulebook.how_to_seat(players, house.values)
                raise BadInput(name, f"found {players}, but {allowed}{advice}")
        if self.players not in sizes:
            raise BadInput("", f"{allowed}, not {self.players}")
        self.costs = [value_of(card) for card in range(JOKER + 1)]
        self.highest_leads = True
        if partnerships:
            self.sides = [seat % 2 for seat in range(self.players)]
        self.draw_size = 1 if self.players == 4 else 2
        self.most_wild = self.max_meld_jokers or 8 + self.jokers

    def are_a_team(self, seat: int, other: int) -> bool:
        """A player without a partner is a team of one."""
        return self.sides[seat] == self.sides[other]

    def most_wild_beside(self, naturals: int) -> int:
        """How many wild cards a meld with this many natural ones may hold."""
        return self.most_wild if self.wilds_may_outnumber else min(self.most_wild, naturals)

    def freezes_pile(self, card: int) -> bool:
        return freezes(card) or (self.black_three_freezes and card % 13 == THREE)


class CanastaRulebook(Rulebook):
    def __init__(self) -> None:
        classic = Ruleset(
            "canasta", "Canasta", _DESCRIPTION, "canasta", _VALUES, 4, _BY_PLAYERS, _OTHER_NAMES
        )
        super().__init__("Canasta", PACK, [classic], _ALWAYS_WRITTEN)

    def settle(self, house: House) -> Rules:
        return CanastaRules(self, house)

    def table_sizes(self, least: int, most: int, house_rules: dict[str, int]) -> list[int]:
        sizes = _table_sizes(house_rules.get("partnerships", 1) != 0)
        return [size for size in sizes if least <= size <= most]

    def off_to_seat(self, players: int) -> str:
        return "partnerships" if players == 3 else ""


def _table_sizes(partnerships: bool) -> list[int]:
    return [2, 4] if partnerships else [2, 3, 4]


def minimum_for(total: int) -> int:
    """What the first melds of a team with this total must be worth."""
    if total < 0:
        return LOWEST_MINIMUM
    return 50 if total < 1500 else 90 if total < 3000 else HIGHEST_MINIMUM
