"""Rummy 500 in words."""

from __future__ import annotations

from typing import cast

from ...core.cards.faces import NO_CARD
from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide, Text
from ...core.rules.in_force import TAKE_ONCE_OPENED, TAKE_TO_MELD, Rules
from ...core.sentences import Sentence, sentence, tell
from ...core.table.state import FORFEITED, STOCK_OUT, VOID, WENT_OUT, State
from .rules import FiveHundredRules
from .state import FiveHundredState


class FiveHundredWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                STOCK_OUT: sentence("The stock ran out"),
                FORFEITED: sentence("Everyone else forfeited"),
                VOID: sentence("The round went on too long, so it is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_jokers(rules),
            **rule_words.with_draws(rules),
            "WRONG_WINNER": sentence("The highest score wins a round, and tied players all win."),
            "MUST_DRAW_FIRST": sentence("A turn begins with a draw. A pass needs an empty stock."),
            "WRONG_CARD_DRAWN": sentence(
                "A draw names the top card of its pile, or the deepest of several."
            ),
            "PILE_EMPTY": sentence("A draw cannot take more cards than its pile has."),
            "REDISCARD": _rediscard(rules),
            "NOT_OPENED": _who_may_take(rules),
            "DISCARD_NOT_USED": _owed(cast(FiveHundredRules, rules)),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        house = cast(FiveHundredRules, rules)
        return {
            guide.DECK: guide.deck(rules),
            guide.DEAL: [guide.deal(rules), guide.PILES],
            guide.TURN: [
                sentence(
                    "Draw one card from the stock, or any number from the top of the discards."
                ),
                sentence(
                    "You may then lay melds on the table, and lay cards off, which means adding "
                    "them to anyone's melds. End the turn by discarding one card."
                ),
            ],
            sentence("The discards"): [_who_may_take(rules), _owed(house), _rediscard(rules)],
            guide.MELDS: [
                *guide.melds(rules),
                sentence("A joker on the table stays there.") if rules.jokers else None,
            ],
            guide.ENDING: [
                sentence("The round ends when a player has no cards left."),
                rule_words.last_card(rules),
                sentence(
                    "The stock is never renewed. Once it is empty, a player takes from the "
                    "discards or passes, and a pass ends the round."
                ),
            ],
            guide.VALUES: _card_values(house),
            guide.SCORING: [
                sentence(
                    "Each player scores the cards that they laid, on whatever meld, less the cards "
                    "left in their hand. The highest score wins the round, whoever went out."
                ),
                *guide.match(rules),
            ],
        }

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        return [
            sentence(
                "You cannot win the round in play, and you score the cards that you laid, less "
                "those in your hand."
            )
        ]

    def labels(self, state: State) -> list[Label]:
        own = cast(FiveHundredState, state)
        labels = [
            Label(seat, tell("LAID", "Laid {points}", points=laid.points(own.house)))
            for seat, laid in enumerate(own.laid())
            if laid.cards or laid.low_aces
        ]
        if own.owed != NO_CARD:
            labels.append(Label(state.to_move, tell("MUST_LAY", "Must lay"), [own.owed]))
        return labels


def _who_may_take(rules: Rules) -> Sentence:
    if rules.take_discard == TAKE_ONCE_OPENED:
        return sentence(
            "Only a player who has laid a card in this round may take from the discards."
        )
    return sentence("A player may take from the discards without having laid a card.")


def _owed(rules: FiveHundredRules) -> Sentence:
    if rules.must_lay_one and rules.take_discard == TAKE_TO_MELD:
        return sentence(
            "A card taken from the discards, or the deepest of several, "
            "must go into a new meld in the same turn."
        )
    if rules.must_lay_one:
        return sentence(
            "A card taken from the discards, or the deepest of several, "
            "must be melded or laid off in the same turn."
        )
    return sentence(
        "The deepest of several cards taken from the discards must be melded or laid off in the "
        "same turn."
    )


def _rediscard(rules: Rules) -> Sentence:
    if rules.rediscard:
        return sentence("A card taken alone from the discards may be thrown back in the same turn.")
    return sentence("A card taken alone from the discards may not be thrown back in the same turn.")


def _card_values(rules: FiveHundredRules) -> Text:
    joker = sentence("A joker counts {points}, whatever it stands for.", points=rules.joker_points)
    held, low, high = rules.ace_points, rules.low_ace_points, rules.high_ace_points
    others = sentence("Every other card counts {points}.", points=rules.low_card_points)
    return [
        joker if rules.jokers else None,
        sentence(
            "An ace counts {points} in the hand, {low} while it begins a run, and {high} if laid "
            "anywhere else.",
            points=held,
            low=low,
            high=high,
        )
        if rules.wraps
        else sentence(
            "An ace counts {points} in the hand, {low} if laid below the two, and {high} if laid "
            "anywhere else.",
            points=held,
            low=low,
            high=high,
        ),
        sentence("A ten, jack, queen or king counts 10."),
        others if rules.low_card_points else guide.OTHER_CARDS,
    ]
