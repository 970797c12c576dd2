"""Rummy 500's ruleset and house rules."""

from __future__ import annotations

from typing import Final

from ...core.cards.faces import ACE, JOKER
from ...core.cards.french import FRENCH
from ...core.errors import BadInput
from ...core.rules.house import House
from ...core.rules.in_force import (
    ACES_HIGH_OR_LOW,
    ACES_ROUND_THE_CORNER,
    DEALER_ROTATE,
    MOST_PLAYERS,
    TAKE_FREELY,
    TAKE_TO_LAY,
    TAKE_TO_MELD,
    Rulebook,
    Rules,
)
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence

_VALUES: Final = {
    "minPlayers": 2,
    "maxPlayers": MOST_PLAYERS,
    "decks": 1,
    "jokers": 2,
    "handSize": 7,
    "aces": ACES_HIGH_OR_LOW,
    "maxSetSize": 4,
    "maxRunSize": 14,
    "distinctSuits": True,
    "minSetNaturals": 1,
    "minRunNaturals": 1,
    "maxMeldJokers": 0,
    "finalDiscard": False,
    "rediscard": False,
    "takeDiscard": TAKE_FREELY,
    "acePoints": 15,
    "jokerPoints": 15,
    "lowAcePoints": 1,
    "highAcePoints": 15,
    "nextDealer": DEALER_ROTATE,
    "targetScore": 500,
}
_ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers decks jokers handSize aces maxSetSize maxRunSize distinctSuits minSetNaturals
minRunNaturals finalDiscard rediscard acePoints jokerPoints nextDealer takeDiscard maxMeldJokers
lowAcePoints highAcePoints targetScore matchRounds playOffTies eliminateAt rejoinUpTo rejoinPenalty
maxTimeouts lowCardPoints
"""
# Shared house rules that mean a little more here.
_MEANINGS: Final = {
    "jokerPoints": "What a joker counts, in the hand or on the table.",
    "takeDiscard": (
        "A single discard may be taken freely, or only to go into a new meld (as must the deepest "
        "of several), or only to go on the table, or only by a player who has laid a card."
    ),
}
_DESCRIPTION: Final = sentence(
    "Players score the cards that they lay, less those that they hold, and may take many discards "
    "at once. The highest total leads."
)


class FiveHundredRules(Rules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house, ACES_ROUND_THE_CORNER)
        self.low_card_points = house.number(
            "lowCardPoints", 0, 0, 100,
            "What each of the two to the nine counts, in the hand or on the table. "
            "With 0, each counts its number.", True,
        )  # fmt: skip
        for name, meaning in _MEANINGS.items():
            house.declared[name].meaning = meaning
        if self.low_ace_points > self.high_ace_points:
            problem = f"{self.low_ace_points} is more than highAcePoints, {self.high_ace_points}"
            raise BadInput("lowAcePoints", problem)
        self.highest_leads = True
        self.must_lay_one = self.take_discard == TAKE_TO_MELD or self.take_discard == TAKE_TO_LAY
        for card in range(JOKER):
            if self.low_card_points and 0 < card % 13 < 9:
                self.costs[card] = self.low_card_points
        self.worths = [  # by card: what it scores when laid, unless it is a low ace
            self.high_ace_points if card < JOKER and card % 13 == ACE else cost
            for card, cost in enumerate(self.costs)
        ]


class FiveHundredRulebook(Rulebook):
    def __init__(self) -> None:
        by_players = {seats: {"decks": 2, "jokers": 4} for seats in range(5, MOST_PLAYERS + 1)}
        by_players[2] = {"handSize": 13}
        ruleset = Ruleset(
            "five-hundred", "Rummy 500", _DESCRIPTION, "five-hundred", _VALUES, 3, by_players,
            ["rummy-500", "Rummy 500", "500 Rum", "500"],
        )  # fmt: skip
        super().__init__("Rummy 500", FRENCH, [ruleset], _ALWAYS_WRITTEN)

    def settle(self, house: House) -> Rules:
        return FiveHundredRules(self, house)
