"""Rummy's rulesets and house rules."""

from __future__ import annotations

import re
from typing import Final

from ...core.game import Game
from ...core.house_rules import House
from ...core.rules import ACES_HIGH_OR_LOW, DEALER_WINNER, STOCK_SHUFFLE, Rulebook, Rules, Ruleset

_HIGHEST_INITIAL_MELD: Final = 150
_RUMMY_N: Final = re.compile(r"rummy-(0|[1-9][0-9]{0,5})")
_VALUES: Final = {
    "minPlayers": 2,
    "maxPlayers": 2,
    "decks": 2,
    "jokers": 2,
    "handSize": 13,
    "aces": ACES_HIGH_OR_LOW,
    "maxSetSize": 4,
    "maxRunSize": 14,
    "distinctSuits": False,
    "minSetNaturals": 1,
    "minRunNaturals": 2,
    "layOffSwitches": True,
    "finalDiscard": False,
    "rediscard": True,
    "emptyStock": STOCK_SHUFFLE,
    "acePoints": 11,
    "jokerPoints": 20,
    "nextDealer": DEALER_WINNER,
}
_DESCRIPTION: Final = (
    "Two players draw, meld, lay off and discard until one hand is empty. The lowest total leads."
)
_ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers decks jokers handSize aces maxSetSize maxRunSize distinctSuits minSetNaturals
minRunNaturals initialMeld goRummyWaiver layOffSwitches finalDiscard rediscard emptyStock acePoints
jokerPoints goRummyMultiplier nextDealer
"""


class RummyRules(Rules):
    def __init__(self, game: Game, house: House) -> None:
        super().__init__(game, house)
        self.initial_meld = house.number(
            "initialMeld", 0, 0, _HIGHEST_INITIAL_MELD,
            "What a player's first melds must be worth together. 0 asks for nothing.", True,
        )  # fmt: skip
        self.go_rummy_waiver = house.flag(
            "goRummyWaiver", True,
            "A player who lays their whole hand in one turn need not make the initial meld.",
        )  # fmt: skip
        self.go_rummy_multiplier = house.number(
            "goRummyMultiplier", 1, 1, 10,
            "What the losers' counts are multiplied by when a whole hand is laid in one turn.",
            True,
        )  # fmt: skip


class RummyRulebook(Rulebook):
    def __init__(self) -> None:
        plain = Ruleset("rummy", "Rummy", _DESCRIPTION, "rummy", _VALUES, 2)
        super().__init__([plain, _rummy_n(30), _rummy_n(40), _rummy_n(51)], _ALWAYS_WRITTEN)
        self.unlisted = f"rummy-N with N up to {_HIGHEST_INITIAL_MELD}"

    def settle(self, game: Game, house: House) -> Rules:
        return RummyRules(game, house)

    def unlisted_ruleset(self, name: str) -> Ruleset | None:
        found = _RUMMY_N.fullmatch(name)
        return _rummy_n(int(found[1])) if found and int(found[1]) <= _HIGHEST_INITIAL_MELD else None

    def reserves(self, name: str) -> bool:
        return _RUMMY_N.fullmatch(name) is not None


def _rummy_n(points: int) -> Ruleset:
    """Rummy with an initial meld of this many points."""
    description = f"{_DESCRIPTION} A player's first melds must be worth {points}."
    values = {**_VALUES, "initialMeld": points}
    return Ruleset(f"rummy-{points}", f"Rummy {points}", description, "rummy", values, 2)
