"""What a score pad asks of a hand of gin."""

from __future__ import annotations

from typing import cast

from ...core.game.pad import Pad, ScoreInput, cards_or_points
from ...core.rules.in_force import Rules
from .rules import GinRules


class GinPad(Pad):
    def advice(self, rules: Rules) -> str:
        house = cast(GinRules, rules)
        big = " For big gin, give the extra card too." if house.big_gin_bonus else ""
        advice = (
            "Give each player's whole hand as it stood after the knocker's discard, and the "
            f"referee finds the melds and lay-offs.{big} Or give just the deadwood: 0 for gin."
        )
        has_bonuses = house.game_bonus or house.box_bonus or house.shutout_bonus
        if (has_bonuses or house.shutout_doubles) and not rules.match.target_score:
            return f"The match's bonuses will not be paid, because it has no target score. {advice}"
        return advice

    def hand_inputs(self, rules: Rules) -> list[ScoreInput]:
        return cards_or_points(f"All {rules.hand_size} cards", "Or their deadwood")

    def own_inputs(self, rules: Rules) -> list[ScoreInput]:
        house = cast(GinRules, rules)
        inputs = [ScoreInput("knocker", "round", "seat", "Who knocked?", True)]
        if house.needs_first_upcard():
            label = "Which card was turned up first?"
            inputs.append(ScoreInput("firstUpcard", "round", "card", label, house.spades_double))
        if house.big_gin_bonus:
            inputs.append(ScoreInput("bigGin", "round", "flag", "Was it big gin?"))
        return inputs
