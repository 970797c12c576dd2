"""Indian rummy's rulesets and house rules."""

from __future__ import annotations

from typing import Final

from ...core.cards.french import FRENCH
from ...core.errors import BadInput
from ...core.rules.house import House
from ...core.rules.in_force import (
    DEALER_ROTATE,
    SCORE_TO_BOTH,
    SCORE_TO_LOSERS,
    STOCK_SHUFFLE,
    Rulebook,
    Rules,
)
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence

SMALLEST_HAND: Final = 6  # two sequences
LARGEST_HAND: Final = 15  # before the draw. It bounds the search, which so needs no allowance.

_VALUES: Final = {
    "minPlayers": 2,
    "maxPlayers": 6,
    "decks": 2,
    "jokers": 2,
    "handSize": 13,
    "maxSetSize": 0,
    "rediscard": True,
    "emptyStock": STOCK_SHUFFLE,
    "nextDealer": DEALER_ROTATE,
    "scoreTo": SCORE_TO_LOSERS,
}
_USUAL_PLAYERS: Final = 4
_AIM: Final = sentence(
    "Two to six players draw and discard until one can declare thirteen cards in sequences and "
    "sets."
)
_ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers decks jokers handSize maxSetSize rediscard emptyStock nextDealer scoreTo
targetScore matchRounds playOffTies eliminateAt rejoinUpTo rejoinPenalty maxTimeouts drops
firstDropPoints middleDropPoints maxPoints leastPoints wrongDeclarationPoints takeDiscardedJoker
lonePureRunCounts autoArrange
"""


class IndianRules(Rules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house)
        self.drops = house.flag(
            "drops", True, "A player may drop out of a round in place of drawing.", True
        )
        self.first_drop_points = house.number(
            "firstDropPoints", 20, 0, 1000,
            "What a drop costs a player who has not yet drawn in the round.", True,
        )  # fmt: skip
        self.middle_drop_points = house.number(
            "middleDropPoints", 40, 0, 1000, "What any later drop costs.", True
        )
        self.max_points = house.number(
            "maxPoints", 80, 1, 1000, "The most that a loser's hand can cost.", True
        )
        self.least_points = house.number(
            "leastPoints", 2, 0, 1000, "The least that a loser's hand can cost.", True
        )
        self.wrong_declaration_points = house.number(
            "wrongDeclarationPoints", 80, 0, 1000, "What a wrong declaration costs.", True
        )
        self.take_discarded_joker = house.flag(
            "takeDiscardedJoker", False, "A joker, printed or wild, may be taken from the discards."
        )
        self.lone_pure_run_counts = house.flag(
            "lonePureRunCounts", False,
            "A pure sequence counts against a loser who has no second sequence.", True,
        )  # fmt: skip
        self.auto_arrange = house.flag(
            "autoArrange", False,
            "Each loser's hand is counted at its best, however the player grouped it.", True,
        )  # fmt: skip
        self.no_pure_run_points = house.number(
            "noPureRunPoints", 0, 0, 1000,
            "What a loser with no pure sequence scores, whatever the cards. 0 turns it off.", True,
        )  # fmt: skip
        self.deal_show_halves = house.flag(
            "dealShowHalves", False,
            "A loser who never drew scores half, rounded down, but at least `leastPoints`.", True,
        )  # fmt: skip
        self.missed_show_points = house.number(
            "missedShowPoints", 0, 0, 1000,
            "What a loser scores who forfeits, leaves or times out in the show. With 0, their hand "
            "is counted at its best.", True,
        )  # fmt: skip
        self.wrong_declaration_ends_round = house.flag(
            "wrongDeclarationEndsRound", False,
            "A wrong declaration ends the round, and everyone who is still in wins it.", True,
        )  # fmt: skip
        self._check()

    def _check(self) -> None:
        if not SMALLEST_HAND <= self.hand_size <= LARGEST_HAND:
            problem = f"is out of range in this game; use {SMALLEST_HAND} to {LARGEST_HAND}"
            raise BadInput("handSize", f"{self.hand_size} {problem}")
        if self.least_points > self.max_points:
            problem = f"{self.least_points} is more than maxPoints, {self.max_points}"
            raise BadInput("leastPoints", problem)
        # Two cards are turned up. A player who forfeits may keep a drawn card, and however many
        # do, the last two must have one to draw.
        needed = self.players * self.hand_size + 2 + self.players - 1
        if needed > self.deck_size:
            dealing = f"dealing {self.hand_size} cards to {self.players} players"
            raise BadInput("", f"{dealing} needs {needed} cards, but the deck has {self.deck_size}")

    def losers_score(self, count: int) -> int:
        return min(max(count, self.least_points), self.max_points)

    def hand_score(self, count: int, has_pure_run: bool) -> int:
        """What a loser who has drawn scores for a grouping with this count."""
        if self.no_pure_run_points and not has_pure_run:
            return self.no_pure_run_points
        return self.losers_score(count)

    def best_score(self, count: int, has_pure_run: bool) -> int:
        """The same, for a player who is free to leave a pure sequence ungrouped."""
        return min(self.hand_score(count, has_pure_run), self.hand_score(count, False))

    def deal_show_score(self, score: int) -> int:
        """What a loser who never drew pays in place of this score."""
        return min(max(score // 2, self.least_points), score) if self.deal_show_halves else score


class IndianRulebook(Rulebook):
    def __init__(self) -> None:
        points = Ruleset(
            "indian-13", "Indian Points Rummy", _AIM.then(sentence("The lowest total leads.")),
            "indian", _VALUES, _USUAL_PLAYERS, None,
            ["Indian Rummy", "13 Card Rummy", "Points Rummy"],
        )  # fmt: skip
        collecting = sentence(
            "Each winner collects the losers' points, and the highest total after two rounds wins."
        )
        deals = Ruleset(
            "indian-deals", "Indian Deals Rummy", _AIM.then(collecting),
            "indian", {**_VALUES, "scoreTo": SCORE_TO_BOTH, "matchRounds": 2, "playOffTies": True},
            _USUAL_PLAYERS, {2: {"drops": False}}, ["Deals Rummy"],
        )  # fmt: skip
        pools = [_pool(101, 79, 20, 40), _pool(201, 174, 25, 50)]
        super().__init__("Indian Rummy", FRENCH, [points, *pools, deals], _ALWAYS_WRITTEN)

    def settle(self, house: House) -> Rules:
        return IndianRules(self, house)


def _pool(limit: int, rejoin_up_to: int, first_drop: int, middle_drop: int) -> Ruleset:
    values = {
        **_VALUES,
        "firstDropPoints": first_drop,
        "middleDropPoints": middle_drop,
        "eliminateAt": limit,
        "rejoinUpTo": rejoin_up_to,
        "rejoinPenalty": 1,
    }
    name, title = f"indian-pool-{limit}", f"Indian Pool Rummy {limit}"
    description = _AIM.then(
        sentence("A player who reaches {target} is out, and the last one left wins.", target=limit)
    )
    other_names = [f"Pool {limit}", f"Pool Rummy {limit}", f"{limit} Pool Rummy"]
    return Ruleset(name, title, description, "indian", values, _USUAL_PLAYERS, None, other_names)
