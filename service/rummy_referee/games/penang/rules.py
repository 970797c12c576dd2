"""Penang Rummy's ruleset and house rules."""

from __future__ import annotations

from typing import Final, cast

from ...core.cards.french import FRENCH
from ...core.rules.house import House
from ...core.rules.in_force import ACES_HIGH_OR_LOW, DEALER_WINNER, Rulebook, Rules
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence
from ...core.table.state import State

_LARGE_TABLE: Final = {"decks": 3, "jokers": 8}
_RULESET: Final = Ruleset(
    "penang",
    "Penang Rummy",
    sentence(
        "Three to eight players shed their cards by melding and laying off, with no draw and no "
        "discard. Whoever cannot play is Dead. The lowest total leads."
    ),
    "penang",
    {
        "minPlayers": 3,
        "maxPlayers": 8,
        "decks": 2,
        "jokers": 6,
        "handSize": 20,
        "aces": ACES_HIGH_OR_LOW,
        "maxSetSize": 0,
        "maxRunSize": 14,
        "distinctSuits": False,
        "minSetNaturals": 0,
        "minRunNaturals": 0,
        "maxMeldJokers": 0,
        "layOffSwitches": False,
        "acePoints": 15,
        "jokerPoints": 20,
        "nextDealer": DEALER_WINNER,
    },
    4,
    {3: {"handSize": 25}, 5: _LARGE_TABLE, 6: _LARGE_TABLE, 7: _LARGE_TABLE, 8: _LARGE_TABLE},
    other_names=["Si Rummy"],
)
_ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers decks jokers handSize aces maxSetSize maxRunSize distinctSuits minSetNaturals
minRunNaturals layOffSwitches voluntaryDead acePoints jokerPoints nextDealer
"""


class PenangRules(Rules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house)
        self.has_upcard = False
        self.voluntary_dead = house.flag(
            "voluntaryDead", False, "A player who could still play may declare Dead."
        )


class PenangRulebook(Rulebook):
    def __init__(self) -> None:
        super().__init__("Penang Rummy", FRENCH, [_RULESET], _ALWAYS_WRITTEN)

    def settle(self, house: House) -> Rules:
        return PenangRules(self, house)


def rules_of(state: State) -> PenangRules:
    return cast(PenangRules, state.rules)
