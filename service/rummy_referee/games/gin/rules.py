"""Gin's rulesets and house rules."""

from __future__ import annotations

from typing import Final

from ...core.cards.faces import ACE, NO_CARD
from ...core.cards.french import FRENCH
from ...core.errors import BadInput
from ...core.rules.house import House
from ...core.rules.in_force import (
    ACES_LOW,
    ACES_ROUND_THE_CORNER,
    DEALER_ROTATE,
    FIRST_TURN_UPCARD,
    Rulebook,
    Rules,
)
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence
from ...solver.one_pack import MOST_CARDS

SET_BY_UPCARD: Final = -1
_HIGHEST_UPCARD: Final = 10
_OKLAHOMA: Final = {
    "minPlayers": 2,
    "maxPlayers": 2,
    "decks": 1,
    "jokers": 0,
    "handSize": 10,
    "aces": ACES_LOW,
    "maxSetSize": 4,
    "maxRunSize": 13,
    "rediscard": False,
    "acePoints": 1,
    "nextDealer": DEALER_ROTATE,
    "firstTurn": FIRST_TURN_UPCARD,
}
_DESCRIPTION: Final = sentence(
    "Two players draw and discard until one knocks with little deadwood. The highest total leads."
)
_RULESETS: Final = [
    Ruleset("gin", "Gin Rummy", _DESCRIPTION, "gin", {**_OKLAHOMA, "knockLimit": 10}, 2),
    Ruleset(
        "gin-oklahoma",
        "Oklahoma Gin",
        _DESCRIPTION.then(
            sentence("The first upcard sets the knock limit, and an ace means gin only.")
        ),
        "gin",
        {**_OKLAHOMA, "aceUpcardMeansGin": True},
        2,
        other_names=["Oklahoma Gin Rummy"],
    ),
]
_ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers decks jokers handSize aces maxSetSize maxRunSize rediscard acePoints
nextDealer knockLimit ginBonus undercutBonus tieIsUndercut bigGinBonus spadesDouble targetScore
gameBonus boxBonus shutoutBonus lastUpcardKnock
"""


class GinRules(Rules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house, ACES_ROUND_THE_CORNER)
        self.highest_leads = True
        self.high_ace_points = 1
        self.knock_limit = house.if_listed().number(
            "knockLimit", SET_BY_UPCARD, 0, 100, "The most deadwood with which one may knock.", True
        )
        self.gin_bonus = _bonus(house, "ginBonus", 25, "The bonus for knocking with no deadwood.")
        self.undercut_bonus = _bonus(
            house, "undercutBonus", 25, "The bonus for a defender who beats the knocker."
        )
        self.tie_is_undercut = house.flag(
            "tieIsUndercut", True, "A defender who is level with the knocker undercuts.", True
        )
        self.big_gin_bonus = _bonus(
            house, "bigGinBonus", 0,
            "The bonus, in place of the gin bonus, for melding every card with no discard. "
            "0 forbids that.",
        )  # fmt: skip
        self.spades_double = house.flag(
            "spadesDouble", False, "A spade as first upcard doubles the round's score.", True
        )
        self.game_bonus = _bonus(house, "gameBonus", 0, "The bonus for reaching the target score.")
        self.box_bonus = _bonus(
            house, "boxBonus", 0,
            "The bonus for each round that a player won, paid when the target score is reached.",
        )  # fmt: skip
        self.shutout_bonus = _bonus(
            house, "shutoutBonus", 0,
            "The bonus for reaching the target score while the opponent has nothing.",
        )  # fmt: skip
        self.last_upcard_knock = house.flag(
            "lastUpcardKnock", False,
            "With two cards left in the stock, the next player may take the discard to knock.",
        )  # fmt: skip
        self.shutout_doubles = house.flag(
            "shutoutDoubles", False,
            "Reaching the target score while the opponent has nothing doubles the winner's "
            "points, before the other bonuses.", True,
        )  # fmt: skip
        self.ace_upcard_means_gin = house.if_listed().flag(
            "aceUpcardMeansGin", True,
            "An ace as first upcard allows only gin. If not, it makes the knock limit 1.", True,
        )  # fmt: skip
        self.gin_boxes = house.number(
            "ginBoxes", 0, 0, 10, "How many more box bonuses a round won by gin earns.", True
        )
        self.undercut_boxes = house.number(
            "undercutBoxes", 0, 0, 10, "How many more box bonuses an undercut earns.", True
        )
        self.lay_off_on_gin = house.flag(
            "layOffOnGin", False,
            "The defender may lay off against gin, which still cannot be undercut.", True,
        )  # fmt: skip
        self.must_draw_after_passes = house.flag(
            "mustDrawAfterPasses", True,
            "After both players pass the upcard, the first draw must be from the stock.",
        )  # fmt: skip
        self.forfeit_points = _bonus(
            house, "forfeitPoints", 0,
            "What a player scores when the other forfeits before anyone has knocked.",
        )  # fmt: skip
        self.bonuses_on_leave = house.flag(
            "bonusesOnLeave", False,
            "When a player leaves the match, the other gets the game and box bonuses.",
        )  # fmt: skip
        self._check()

    def knock_limit_for(self, first_upcard: int) -> int:
        """The most deadwood that may knock."""
        if self.knock_limit != SET_BY_UPCARD:
            return self.knock_limit
        if first_upcard == NO_CARD:
            return _HIGHEST_UPCARD
        if first_upcard % 13 == ACE:
            return 0 if self.ace_upcard_means_gin else 1
        return self.pack.values[first_upcard % 13]

    def needs_first_upcard(self) -> bool:
        return self.knock_limit == SET_BY_UPCARD or self.spades_double

    def _check(self) -> None:
        for name in ("maxPlayers", "decks", "jokers"):
            if self.values[name] != _OKLAHOMA[name]:
                raise BadInput(name, "gin is played by two, with one pack and no jokers")
        if self.hand_size >= MOST_CARDS:
            raise BadInput("handSize", f"a gin hand has at most {MOST_CARDS - 1} cards")
        if self.extra_cards and self.needs_first_upcard():
            needs = "spadesDouble" if self.spades_double else "Oklahoma's knock limit"
            raise BadInput("firstTurn", f"FIRST_TURN_EXTRA_CARD leaves no upcard for {needs}")
        if self.ace_points == 0:
            raise BadInput("acePoints", "in gin every card counts, so an ace is at least 1")


class GinRulebook(Rulebook):
    def __init__(self) -> None:
        super().__init__("Gin Rummy", FRENCH, _RULESETS, _ALWAYS_WRITTEN)

    def settle(self, house: House) -> Rules:
        return GinRules(self, house)


def _bonus(house: House, name: str, default: int, meaning: str) -> int:
    return house.number(name, default, 0, 1000, meaning, True)
