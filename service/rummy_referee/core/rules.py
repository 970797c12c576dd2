"""House rules: their names and ranges, and the resolved set that a round is played under."""

from __future__ import annotations

from typing import Final

from .cards import ACE, JOKER, face_value

# These share their numbers with the contract's Aces, EmptyStock and NextDealer.
ACES_HIGH_OR_LOW: Final = 1
ACES_LOW: Final = 2
ACES_HIGH: Final = 3
STOCK_SHUFFLE: Final = 1
STOCK_TURN_OVER: Final = 2
STOCK_VOID: Final = 3
DEALER_WINNER: Final = 1
DEALER_LOSER: Final = 2
DEALER_ROTATE: Final = 3
DEALER_ANY: Final = 4

MOST_PLAYERS: Final = 8
HIGHEST_INITIAL_MELD: Final = 150

# Every house rule under its name in the contract, with its least and greatest value.
RANGES: Final = {
    "minPlayers": (2, MOST_PLAYERS),
    "maxPlayers": (2, MOST_PLAYERS),
    "decks": (1, 4),
    "jokers": (0, 8),
    "handSize": (1, 30),
    "aces": (ACES_HIGH_OR_LOW, ACES_HIGH),
    "maxSetSize": (0, 30),
    "maxRunSize": (3, 14),
    "distinctSuits": (0, 1),
    "minSetNaturals": (0, 3),
    "minRunNaturals": (0, 3),
    "initialMeld": (0, HIGHEST_INITIAL_MELD),
    "goRummyWaiver": (0, 1),
    "layOffSwitches": (0, 1),
    "finalDiscard": (0, 1),
    "rediscard": (0, 1),
    "emptyStock": (STOCK_SHUFFLE, STOCK_VOID),
    "voluntaryDead": (0, 1),
    "acePoints": (0, 100),
    "jokerPoints": (0, 100),
    "goRummyMultiplier": (1, 10),
    "nextDealer": (DEALER_WINNER, DEALER_ANY),
    "knockLimit": (0, 100),
    "ginBonus": (0, 1000),
    "undercutBonus": (0, 1000),
    "tieIsUndercut": (0, 1),
    "bigGinBonus": (0, 1000),
    "spadesDouble": (0, 1),
    "targetScore": (0, 100_000),
    "gameBonus": (0, 1000),
    "boxBonus": (0, 1000),
    "shutoutBonus": (0, 1000),
    "lastUpcardKnock": (0, 1),
}


class Rules:
    """A ruleset with its house rules and table size settled. Never changed once made.

    `values` holds just the house rules that apply. Those that every move reads are attributes too;
    a family reads its own with `value`.
    """

    def __init__(self, family: str, values: dict[str, int], players: int, ace_melds: int) -> None:
        self.family = family
        self.values = values
        self.players = players
        self.decks = values["decks"]
        self.jokers = values["jokers"]
        self.deck_size = self.decks * 52 + self.jokers
        self.hand_size = values["handSize"]
        # Places in a run count from 1 (the low ace) to 14 (the high ace).
        self.lowest_place = 2 if values["aces"] == ACES_HIGH else 1
        self.highest_place = 13 if values["aces"] == ACES_LOW else 14
        self.max_set_size = values["maxSetSize"]
        self.max_run_size = values["maxRunSize"]
        self.distinct_suits = values.get("distinctSuits", 0) != 0
        self.min_set_naturals = values.get("minSetNaturals", 0)
        self.min_run_naturals = values.get("minRunNaturals", 0)
        self.lay_off_switches = values.get("layOffSwitches", 0) != 0
        self.rediscard = values.get("rediscard", 1) != 0
        self.initial_meld = values.get("initialMeld", 0)
        # What an ace is worth in a set or above the king.
        self.high_ace_meld_points = ace_melds
        # By card: what it costs if left in hand, and how many the deck has.
        self.costs = [
            values["acePoints"] if card % 13 == ACE else face_value(card % 13) for card in range(52)
        ] + [values.get("jokerPoints", 0)]
        self.copies = [self.decks] * JOKER + [self.jokers]

    def value(self, name: str) -> int:
        """A house rule's value; 0 where it does not apply."""
        return self.values.get(name, 0)

    def allows(self, name: str) -> bool:
        return self.value(name) != 0

    def cost(self, cards: list[int]) -> int:
        """What these cards cost if left in hand."""
        costs = self.costs
        total = 0
        for card in cards:
            total += costs[card if card < JOKER else JOKER]
        return total


class Ruleset:
    """A named game. It is only data: its family's module has the rules of the turn."""

    def __init__(
        self,
        name: str,
        title: str,
        description: str,
        family: str,
        values: dict[str, int],
        usual_players: int,
        by_players: dict[int, dict[str, int]] | None = None,
    ) -> None:
        self.name = name
        self.title = title
        self.description = description
        self.family = family
        self.values = values
        self.usual_players = usual_players
        # What changes with the size of the table.
        self.by_players: dict[int, dict[str, int]] = by_players or {}
        # An operator's ruleset names the built-in one that it changes, and how.
        self.base = ""
        self.house_rules: dict[str, int] = {}
