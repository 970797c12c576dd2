"""Rummy and its relatives. Each is only a choice of house rules."""

from __future__ import annotations

import re
from typing import Final

from ...core.rules.in_force import (
    ACES_HIGH,
    ACES_HIGH_OR_LOW,
    ACES_LOW,
    DEALER_ROTATE,
    DEALER_WINNER,
    FIRST_TURN_UPCARD,
    SCORE_TO_LOSERS,
    SCORE_TO_WINNER,
    STOCK_SHUFFLE,
    STOCK_TURN_OVER,
    TAKE_FREELY,
    TAKE_TO_MELD,
)
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence

HIGHEST_INITIAL_MELD: Final = 150
RUMMY_N: Final = re.compile(r"rummy-(0|[1-9][0-9]{0,5})")
ALWAYS_WRITTEN: Final = """
minPlayers maxPlayers decks jokers handSize aces maxSetSize maxRunSize distinctSuits minSetNaturals
minRunNaturals initialMeld goRummyWaiver layOffSwitches finalDiscard rediscard emptyStock acePoints
jokerPoints goRummyMultiplier nextDealer
"""
_RUMMY: Final = {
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
    "takeDiscard": TAKE_FREELY,
    "maxMeldJokers": 0,
    "lowAcePoints": 1,
    "highAcePoints": 11,
    "scoreTo": SCORE_TO_LOSERS,
    "setSwitchNeedsAll": False,
    "firstTurn": FIRST_TURN_UPCARD,
}
_RELATIVE: Final = {**_RUMMY, "maxPlayers": 6, "distinctSuits": True, "nextDealer": DEALER_ROTATE}
_BASIC: Final = {
    **_RELATIVE,
    "decks": 1,
    "jokers": 0,
    "handSize": 10,
    "aces": ACES_LOW,
    "acePoints": 1,
    "highAcePoints": 1,
    "rediscard": False,
    "emptyStock": STOCK_TURN_OVER,
    "goRummyMultiplier": 2,
    "scoreTo": SCORE_TO_WINNER,
    "targetScore": 100,
}
_ROMME: Final = {
    **_RELATIVE,
    "jokers": 6,
    "initialMeld": 40,
    "minSetNaturals": 2,
    "layOffSwitches": False,
    "switchedJokerInNewMeld": True,
    "finalDiscard": True,
    "goRummyMultiplier": 2,
}
_KALOOKI: Final = {
    **_RELATIVE,
    "maxPlayers": 5,
    "takeDiscard": TAKE_TO_MELD,
    "setSwitchNeedsAll": True,
    "switchedJokerInNewMeld": True,
    "finalDiscard": True,
    "eliminateAt": 151,
    "rejoinUpTo": 150,
}
_DESCRIPTION: Final = sentence(
    "Two players draw, meld, lay off and discard until one hand is empty. The lowest total leads."
)


def rummy_n(points: int) -> Ruleset:
    """Rummy with an initial meld of this many points."""
    description = _DESCRIPTION.then(
        sentence("A player's first melds must be worth {needed}.", needed=points)
    )
    values = {**_RUMMY, "initialMeld": points}
    return Ruleset(f"rummy-{points}", f"Rummy {points}", description, "rummy", values, 2)


def _kalooki(points: int, changes: dict[str, int]) -> Ruleset:
    description = sentence(
        "Two to five players open with melds worth {needed}, and take a discard only to meld it. "
        "A player whose total passes 150 is out, and the last one left wins.",
        needed=points,
    )
    values = {**_KALOOKI, "initialMeld": points, **changes}
    spellings = ["Kalooki", "Kaluki", "Kalookie", "Caloochi"]
    others = spellings + [f"{each} {points}" for each in spellings]
    name, title = f"kalooki-{points}", f"Kalooki {points}"
    return Ruleset(name, title, description, "rummy", values, 4, other_names=others)


RULESETS: Final = [
    Ruleset("rummy", "Rummy", _DESCRIPTION, "rummy", _RUMMY, 2),
    rummy_n(30),
    rummy_n(40),
    rummy_n(51),
    Ruleset(
        "basic-rummy",
        "Basic Rummy",
        sentence(
            "Two to six players share one pack with no jokers. Whoever goes out scores the cards "
            "that the others hold, and the first to 100 wins."
        ),
        "rummy",
        _BASIC,
        2,
        {3: {"handSize": 7}, 4: {"handSize": 7}, 5: {"handSize": 6}, 6: {"handSize": 6}},
        other_names=["Straight Rummy"],
    ),
    Ruleset(
        "romme",
        "Rommé",
        sentence(
            "German rummy, for two to six players with six jokers. A player's first melds must be "
            "worth 40, and the last card is discarded. The lowest total leads."
        ),
        "rummy",
        _ROMME,
        4,
        other_names=["German Rummy", "Rommee"],
    ),
    _kalooki(40, {"aces": ACES_HIGH, "jokerPoints": 15}),
    _kalooki(51, {"jokers": 4, "jokerPoints": 25}),
]
