"""Tile rummy's ruleset and house rules."""

from __future__ import annotations

from typing import Final

from ...core.cards.tiles import TILES
from ...core.rules.house import House
from ...core.rules.in_force import DEALER_ROTATE, SCORE_TO_BOTH, Rulebook, Rules
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence

# These share their numbers with the contract's FreedJoker.
FREED_ANYWHERE: Final = 1
FREED_FROM_HAND: Final = 2

_LARGE_TABLE: Final = {"decks": 3, "jokers": 4}
_RULESET: Final = Ruleset(
    "tile-rummy",
    "Tile rummy",
    sentence(
        "Two to six players lay numbered tiles in sets and runs, and may rearrange the whole table "
        "to do so. Whoever cannot play draws a tile. The highest total leads."
    ),
    "tile-rummy",
    {
        "minPlayers": 2,
        "maxPlayers": 6,
        "decks": 2,
        "jokers": 2,
        "handSize": 14,
        "maxSetSize": 4,
        "maxRunSize": 13,
        "distinctSuits": True,
        "minSetNaturals": 1,
        "minRunNaturals": 1,
        "maxMeldJokers": 0,
        "jokerPoints": 30,
        "nextDealer": DEALER_ROTATE,
        "scoreTo": SCORE_TO_BOTH,
    },
    4,
    dict.fromkeys(range(5, 9), _LARGE_TABLE),
    other_names=["Rummikub"],
)


class TileRules(Rules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house)
        self.has_upcard = False
        self.max_run_size = min(self.max_run_size, 13)
        self.initial_meld = house.number(
            "initialMeld", 30, 0, 150,
            "What a player's first melds must be worth together. 0 asks for nothing.", True,
        )  # fmt: skip
        self.play_after_opening = house.flag(
            "playAfterOpening", False,
            "A player may rearrange the table in the turn in which they open.",
        )  # fmt: skip
        self.freed_joker = house.choice(
            "freedJoker", FREED_ANYWHERE, FREED_FROM_HAND,
            "A joker on the table may be moved anywhere on it, or only by replacing it with a tile "
            "from the hand and putting it in a meld with two more.",
        )  # fmt: skip
        self.failed_turn_draws = house.number(
            "failedTurnDraws", 0, 0, 10,
            "A draw may take this many tiles, as the fine for a rearrangement that failed. "
            "0 turns it off.",
        )  # fmt: skip
        self.unopened_points = house.number(
            "unopenedPoints", 0, 0, 1000,
            "What a loser who never opened counts, whatever their tiles. 0 turns it off.", True,
        )  # fmt: skip
        self.match_by_wins = house.flag(
            "matchByWins", False,
            "The match goes to whoever won the most rounds, and the totals only break a tie.", True,
        )  # fmt: skip
        self.dealer_starts = house.flag("dealerStarts", False, "The dealer plays first.")


class TileRulebook(Rulebook):
    def __init__(self) -> None:
        super().__init__("Tile rummy", TILES, [_RULESET])

    def settle(self, house: House) -> Rules:
        return TileRules(self, house)
