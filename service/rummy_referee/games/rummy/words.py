"""Rummy in words."""

from __future__ import annotations

from typing import Final, cast

from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide, Text
from ...core.rules.in_force import (
    SCORE_TO_BOTH,
    SCORE_TO_LOSERS,
    SCORE_TO_WINNER,
    STOCK_VOID,
    TAKE_FREELY,
    TAKE_ONCE_OPENED,
    TAKE_TO_LAY,
    TAKE_TO_MELD,
    TAKE_TO_OPEN,
    Rules,
)
from ...core.sentences import Sentence, sentence, sentence_n, tell
from ...core.table.state import FORFEITED, VOID, WENT_OUT, WENT_RUMMY, State
from .rules import RummyRules
from .state import RummyState

_TAKING: Final = {
    TAKE_FREELY: sentence("The card taken from the discards may be kept."),
    TAKE_TO_MELD: sentence(
        "The card taken from the discards must go into a new meld in the same turn."
    ),
    TAKE_TO_LAY: sentence(
        "The card taken from the discards must go on the table in the same turn."
    ),
    TAKE_ONCE_OPENED: sentence("Only a player who has opened may take a card from the discards."),
    TAKE_TO_OPEN: (
        sentence(
            "A player who has opened may keep the card taken from the discards. "
            "Any other must put it "
            "into the melds that they open with, in the same turn."
        )
    ),
}
_SCORING: Final = {
    SCORE_TO_LOSERS: sentence(
        "The winner scores 0, and everyone else scores the cards left in their hand."
    ),
    SCORE_TO_WINNER: sentence(
        "The winner scores the cards left in all other hands, and the others score 0."
    ),
    SCORE_TO_BOTH: sentence(
        "The winner gains the cards left in other hands, and their holders lose them."
    ),
}


class RummyWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                WENT_RUMMY: sentence("A player went rummy, laying the whole hand in one turn"),
                FORFEITED: sentence("Everyone else forfeited"),
                VOID: sentence("The stock ran out, so the round is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        house = cast(RummyRules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_jokers(rules),
            **rule_words.with_switches(rules),
            **rule_words.with_draws(rules),
            **rule_words.with_restocking(rules),
            "NOT_OPENED": _not_opened(house),
            "INITIAL_MELD_SHORT": _initial_meld(house),
            "JOKER_NOT_USED": _joker_owed(house),
            "NO_PURE_RUN": _pure_run(house),
            "DISCARD_NOT_USED": _taking(house),
            "TOO_MANY_MELDS": _melds_a_turn(house),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        house = cast(RummyRules, rules)
        no_stock = sentence(
            "If no stock can be made, and no discard is free to take, the round is void."
        )
        paragraphs: Guide = {
            guide.DECK: guide.deck(rules),
            guide.DEAL: guide.deal_with_piles(rules),
            guide.TURN: _turn(house),
            guide.MELDS: guide.melds(rules),
            guide.OPENING: _opening(house),
            guide.ENDING: [
                sentence("The first player with no cards left goes out, and wins the round."),
                rule_words.last_card(rules),
                rule_words.empty_stock(rules),
                None if rules.empty_stock == STOCK_VOID else no_stock,
            ],
            guide.VALUES: guide.card_values(rules),
            guide.SCORING: [_SCORING[rules.score_to], _going_rummy(house), *guide.match(rules)],
        }
        if house.is_opening([]):
            del paragraphs[guide.OPENING]
        return paragraphs

    def labels(self, state: State) -> list[Label]:
        rules = cast(RummyState, state).house
        if rules.is_opening([]) and rules.take_discard not in (TAKE_ONCE_OPENED, TAKE_TO_OPEN):
            return []
        opened = tell("OPENED", "Opened")
        return [Label(seat, opened) for seat, each in enumerate(state.players) if each.opened]


def _turn(rules: RummyRules) -> Text:
    text: Text = [
        sentence("Draw one card, from the stock or from the top of the discards."),
        sentence(
            "You may then lay melds on the table, and lay cards off, which means adding them to "
            "anyone's melds. End the turn by discarding one card."
        ),
        _taking(rules) if rules.take_discard != TAKE_FREELY else None,
        None if rules.take_discard in (TAKE_TO_MELD, TAKE_TO_LAY) else rule_words.rediscard(rules),
        _melds_a_turn(rules) if rules.max_melds_per_turn else None,
    ]
    if rules.jokers:
        by_lay_off = sentence("Laying that card off on the meld makes the switch.")
        text += [
            sentence(
                "If you hold the card that a joker on the table stands for, you may switch the two."
            ),
            by_lay_off if rules.lay_off_switches else None,
            *rule_words.jokers_in_sets(rules),
            _joker_owed(rules),
        ]
    return text


def _taking(rules: RummyRules) -> Sentence:
    if rules.take_discard == TAKE_ONCE_OPENED and rules.is_opening([]):
        return sentence(
            "Only a player who has put a card on the table may take a card from the discards."
        )
    if rules.take_discard == TAKE_TO_OPEN and rules.is_opening([]):
        return sentence(
            "A player who has put a card on the table may keep the card taken from the discards. "
            "Any other must put it into a new meld in the same turn."
        )
    return _TAKING[rules.take_discard]


def _joker_owed(rules: RummyRules) -> Sentence:
    if rules.switched_joker_in_new_meld:
        return sentence("A joker taken in a switch goes into a new meld in the same turn.")
    return sentence("A joker taken in a switch goes back on the table in the same turn.")


def _melds_a_turn(rules: RummyRules) -> Sentence:
    if not rules.max_melds_per_turn:
        return sentence("A turn may have any number of new melds.")
    return sentence_n(
        "A turn may have at most {count} new meld.",
        "A turn may have at most {count} new melds.",
        rules.max_melds_per_turn,
    )


def _opening(rules: RummyRules) -> Text:
    if not rules.initial_meld:
        return [_pure_run(rules), _before_opening(rules)]
    return [
        _initial_meld(rules),
        _pure_run(rules) if rules.opening_needs_pure_run else None,
        _before_opening(rules),
        _ace_worth(rules),
        sentence(
            "A jack, queen or king is worth 10, any other card its number, and a joker the card "
            "that it stands for."
        ),
    ]


def _ace_worth(rules: RummyRules) -> Sentence:
    low, high = rules.low_ace_points, rules.high_ace_points
    if rules.lowest_place > 1 or low == high:
        return sentence("In a meld, an ace is worth {points}.", points=high)
    if rules.wraps:
        return sentence(
            "In a meld, an ace is worth {low} at the start of a run and otherwise {high}.",
            low=low,
            high=high,
        )
    return sentence(
        "In a meld, an ace is worth {low} below the two and otherwise {high}.", low=low, high=high
    )


def _pure_run(rules: RummyRules) -> Sentence:
    if not rules.opening_needs_pure_run:
        return sentence("A player's first melds need not include a run.")
    if rules.go_rummy_waiver:
        return sentence(
            "A player's first melds must include a pure run, which is one with no joker, "
            "unless the whole hand is laid in that turn."
        )
    return sentence("A player's first melds must include a pure run, which is one with no joker.")


def _not_opened(rules: RummyRules) -> Sentence:
    rule = _before_opening(rules)
    return rule.then(_taking(rules)) if rules.take_discard == TAKE_ONCE_OPENED else rule


def _initial_meld(rules: RummyRules) -> Sentence:
    if not rules.initial_meld:
        return sentence("A player's first melds may be worth any number of points.")
    if rules.go_rummy_waiver:
        return sentence(
            "A player's first melds, laid in one turn, must be worth {needed}, "
            "unless the whole hand is laid in that turn.",
            needed=rules.initial_meld,
        )
    return sentence(
        "A player's first melds, laid in one turn, must be worth {needed}.",
        needed=rules.initial_meld,
    )


def _before_opening(rules: RummyRules) -> Sentence:
    if rules.is_opening([]):
        return sentence("A player may lay off or switch without having laid a meld.")
    if rules.go_rummy_waiver:
        return sentence(
            "A player opens with melds of their own before laying off or switching, "
            "unless they lay their whole hand in that turn."
        )
    return sentence("A player opens with melds of their own before laying off or switching.")


def _going_rummy(rules: RummyRules) -> Sentence | None:
    times, penalty = rules.go_rummy_multiplier, rules.go_rummy_penalty
    if times > 1 and penalty:
        return sentence(
            "If the winner goes rummy, laying the whole hand in one turn, those cards count "
            "{count} times, and then {penalty} is added to each loser's count.",
            count=times,
            penalty=penalty,
        )
    if times > 1:
        return sentence(
            "If the winner goes rummy, laying the whole hand in one turn, those cards count "
            "{count} times.",
            count=times,
        )
    if penalty:
        return sentence(
            "If the winner goes rummy, laying the whole hand in one turn, {penalty} is added to "
            "each loser's count.",
            penalty=penalty,
        )
    return None
