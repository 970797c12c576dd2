"""Rummy in words."""

from __future__ import annotations

from typing import cast

from ...core import guide, rule_words
from ...core.rules import Rules
from ...core.state import FORFEITED, VOID, WENT_OUT, State
from ...core.words import Label, Words
from .rules import RummyRules
from .state import WENT_RUMMY, RummyState

_JOKER_OWED = "A joker taken in a switch goes back on the table in the same turn."


class RummyWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: "A player went out",
                WENT_RUMMY: "A player went rummy, laying the whole hand in one turn",
                FORFEITED: "Everyone else forfeited",
                VOID: "The stock ran out, so the round is void",
            }
        )

    def codes(self, rules: Rules) -> dict[str, str]:
        house = cast(RummyRules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_jokers(rules),
            **rule_words.with_switches(rules),
            **rule_words.with_draws(rules),
            **rule_words.with_restocking(rules),
            "NOT_OPENED": _before_opening(house),
            "INITIAL_MELD_SHORT": _initial_meld(house),
            "JOKER_NOT_USED": _JOKER_OWED,
        }

    def how_to_play(self, rules: Rules) -> dict[str, str]:
        house = cast(RummyRules, rules)
        paragraphs = {
            "The deck": guide.deck(rules),
            "The deal": f"{guide.deal(rules)} {guide.piles()}",
            "A turn": _turn(house),
            "Melds": guide.melds(rules),
            "Opening": (
                f"{_initial_meld(house)} {_before_opening(house)} In a meld, an ace is worth 1 "
                f"below the two and otherwise {rules.high_ace_points}, a jack, queen or king 10, "
                "any other card its number, and a joker the card that it stands for."
            ),
            "How a round ends": (
                "The first player with no cards left goes out, and wins the round. "
                f"{rule_words.last_card(rules)} {rule_words.empty_stock(rules)}"
            ),
            "Card values": guide.card_values(rules),
            "Scoring": f"{_scoring(house)} {guide.match(rules)}",
        }
        if not house.initial_meld:
            del paragraphs["Opening"]
        return paragraphs

    def labels(self, state: State) -> list[Label]:
        if not cast(RummyState, state).house.initial_meld:
            return []
        return [Label(seat, "Opened") for seat, each in enumerate(state.players) if each.opened]


def _turn(rules: RummyRules) -> str:
    sentences = [
        "Draw one card, from the stock or from the top of the discards. You may then lay melds on "
        "the table, and lay cards off, which means adding them to anyone's melds. End the turn by "
        "discarding one card.",
        rule_words.rediscard(rules),
    ]
    if rules.jokers:
        sentences.append(
            "If you hold the card that a joker on the table stands for, you may switch the two."
        )
        if rules.lay_off_switches:
            sentences.append("Laying that card off on the meld makes the switch.")
        sentences.append(_JOKER_OWED)
    return " ".join(sentences)


def _initial_meld(rules: RummyRules) -> str:
    if not rules.initial_meld:
        return "A player's first melds may be worth any number of points."
    waiver = ", unless the whole hand is laid in that turn" if rules.go_rummy_waiver else ""
    return f"A player's first melds, laid in one turn, must be worth {rules.initial_meld}{waiver}."


def _before_opening(rules: RummyRules) -> str:
    if not rules.initial_meld:
        return "A player may lay off or switch without having laid a meld."
    waiver = ", unless they lay their whole hand in that turn" if rules.go_rummy_waiver else ""
    return f"A player opens with melds of their own before laying off or switching{waiver}."


def _scoring(rules: RummyRules) -> str:
    text = "The winner scores 0, and everyone else scores the cards left in their hand."
    if rules.go_rummy_multiplier > 1:
        text += (
            " If the winner goes rummy, laying the whole hand in one turn, those cards count "
            f"{rules.go_rummy_multiplier} times."
        )
    return text
