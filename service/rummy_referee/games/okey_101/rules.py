"""Okey 101's ruleset and house rules."""

from __future__ import annotations

from typing import Final

from ...core.rules.house import House
from ...core.rules.in_force import TAKE_TO_LAY, Rulebook, Rules
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence
from ..okey_family.rules import SHARED_VALUES, FamilyRulebook, FamilyRules, okey_pack

_RULESET: Final = Ruleset(
    "okey-101",
    "Okey 101",
    sentence(
        "Two to four players lay tiles on the table, opening with melds worth 101 or with five "
        "pairs. The wild tile changes with each deal, and fouls cost points. The lowest total "
        "leads."
    ),
    "okey-101",
    {
        **SHARED_VALUES,
        "handSize": 21,
        "layOffSwitches": True,
        "setSwitchNeedsAll": True,
        "takeDiscard": TAKE_TO_LAY,
        "rediscard": True,
        "jokerPoints": 101,
        "matchRounds": 11,
    },
    4,
    other_names=["101 Okey", "Yüzbir"],
)
_MEANINGS: Final = {
    "jokerPoints": "What an okey left in the hand counts.",
    "takeDiscard": (
        "The last discard may be taken freely, or only to go into a new meld, or only to go on the "
        "table. Unless it is free, a player who has not opened must put it into a new meld."
    ),
}


class Okey101Rules(FamilyRules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house)
        self.final_discard = True
        house.declared["jokerPoints"].most = 1000
        for name, meaning in _MEANINGS.items():
            house.declared[name].meaning = meaning
        self.initial_meld = house.number(
            "initialMeld", 101, 0, 250, "What a player's first melds must be worth together.", True
        )
        self.opening_pairs = house.number(
            "openingPairs", 5, 1, 10, "How many pairs a player may open with instead.", True
        )
        self.rising_opening = house.flag(
            "risingOpening", False,
            "An opening must beat the best so far of its sort, in points or in pairs.",
        )  # fmt: skip
        self.max_lay_offs_per_meld = house.number(
            "maxLayOffsPerMeld", 0, 0, 10,
            "The most tiles by which a player may lengthen one meld in a turn. 0 is no cap.",
        )  # fmt: skip
        self.pairs_for_all = house.flag(
            "pairsForAll", True,
            "Once somebody has opened with pairs, any player who has opened may lay pairs.",
        )  # fmt: skip
        self.foul_points = house.number(
            "foulPoints", 101, 0, 1000,
            "What it costs to discard an okey, or a tile that could be played on the table.",
        )  # fmt: skip
        self.unopened_points = house.number(
            "unopenedPoints", 202, 0, 1000,
            "What a loser who never opened scores, before any doubling.", True,
        )  # fmt: skip
        self.flat_joker_points = house.flag(
            "flatJokerPoints", False, "What an okey in the hand counts is never doubled.", True
        )
        self.unopened_full_multiplier = house.flag(
            "unopenedFullMultiplier", True,
            "A winner who played pairs and threw an okey doubles `unopenedPoints` twice. If not, "
            "the two together double it once.", True,
        )  # fmt: skip


class Okey101Rulebook(FamilyRulebook):
    def __init__(self) -> None:
        super().__init__("Okey 101", okey_pack(False), [_RULESET])

    def settle(self, house: House) -> Rules:
        return Okey101Rules(self, house)
