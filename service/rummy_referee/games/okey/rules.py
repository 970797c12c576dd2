"""Okey's ruleset and house rules."""

from __future__ import annotations

from typing import Final

from ...core.rules.house import House
from ...core.rules.in_force import ACES_HIGH_OR_LOW, SCORE_TO_LOSERS, Rulebook, Rules
from ...core.rules.rulesets import Ruleset
from ...core.sentences import sentence
from ..okey_family.rules import SHARED_VALUES, FamilyRulebook, FamilyRules, okey_pack

_RULESET: Final = Ruleset(
    "okey",
    "Okey",
    sentence(
        "Two to four players draw and discard tiles until one holds a hand that is all melds, or "
        "all pairs. The wild tile changes with each deal. The lowest total leads."
    ),
    "okey",
    {
        **SHARED_VALUES,
        "handSize": 14,
        "aces": ACES_HIGH_OR_LOW,
        "rediscard": True,
        "scoreTo": SCORE_TO_LOSERS,
        "targetScore": 20,
    },
    4,
    other_names=["Düz Okey"],
)


class OkeyRules(FamilyRules):
    def __init__(self, rulebook: Rulebook, house: House) -> None:
        super().__init__(rulebook, house)
        house.declared["handSize"].least = 3
        house.declared["aces"].meaning = "Where a 1 may stand in a run."
        self.loss_points = house.number(
            "lossPoints", 2, 0, 1000, "What each loser scores, before any doubling.", True
        )
        self.indicator_points = house.number(
            "indicatorPoints", 1, 0, 1000,
            "What each opponent scores when a player shows the indicator's twin. 0 forbids it.",
        )  # fmt: skip
        self.late_indicator = house.flag(
            "lateIndicator", False,
            "The twin may be shown at any time in its holder's first turn, even after the draw.",
        )  # fmt: skip
        self.last_discard_turn = house.flag(
            "lastDiscardTurn", True,
            "The player who finds the stock empty may still take the discard to declare.",
        )  # fmt: skip
        self.one_colour_doubles = house.flag(
            "oneColourDoubles", False,
            "A winning hand that is all of one colour, okeys aside, doubles the score again.", True,
        )  # fmt: skip


class OkeyRulebook(FamilyRulebook):
    def __init__(self) -> None:
        super().__init__("Okey", okey_pack(True), [_RULESET])

    def settle(self, house: House) -> Rules:
        return OkeyRules(self, house)
