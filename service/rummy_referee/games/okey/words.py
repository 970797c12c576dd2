"""Okey in words."""

from __future__ import annotations

from typing import cast

from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide, Text
from ...core.rules.in_force import SCORE_TO_BOTH, SCORE_TO_WINNER, Rules
from ...core.sentences import Sentence, sentence
from ...core.table.state import DECLARED, FORFEITED, STOCK_OUT, VOID, State
from ..okey_family import words as family
from .rules import OkeyRules
from .state import OkeyState


class OkeyWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                DECLARED: sentence("A player declared a winning hand"),
                STOCK_OUT: sentence("The stock ran out"),
                FORFEITED: sentence("Everyone else forfeited"),
                VOID: sentence("The round could not be finished, so it is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        own = cast(OkeyRules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_draws(rules),
            "NOT_YOUR_TURN": family.turns(),
            "MUST_KEEP_DISCARD": sentence("A player declares by throwing one last tile."),
            "WRONG_DECLARATION": _winning().then(family.not_a_meld(rules)),
            "MUST_GO_OUT": _empty_stock(own),
            "TOO_LATE_TO_SHOW": _showing(own),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        own = cast(OkeyRules, rules)
        price = sentence("Each opponent then scores {points}.", points=own.indicator_points)
        return family.opening_paragraphs(rules) | {
            guide.TURN: [
                sentence(
                    "Draw a tile from the stock, or take the last discard. Then throw one tile "
                    "away."
                ),
                sentence("Nothing is laid on the table."),
                _showing(own).then(price) if own.indicator_points else None,
            ],
            guide.ENDING: [
                _winning(),
                sentence("Its holder declares, and throws the spare tile."),
                _empty_stock(own),
            ],
            guide.SCORING: _scoring(own) + guide.match(rules),
        }

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        return [family.forfeit_cost(cast(OkeyRules, rules).loss_points)]

    def labels(self, state: State) -> list[Label]:
        return family.labels(cast(OkeyState, state))


def _winning() -> Sentence:
    return sentence("A winning hand is all melds, or all pairs.")


def _showing(rules: OkeyRules) -> Sentence:
    if rules.late_indicator:
        return sentence("A player who holds the indicator's twin may show it in their first turn.")
    return sentence(
        "A player who holds the indicator's twin may show it as their first move of the round."
    )


def _empty_stock(rules: OkeyRules) -> Sentence:
    if rules.last_discard_turn:
        return sentence(
            "The player who finds the stock empty takes the discard to declare, or else passes and "
            "nobody wins."
        )
    return sentence("The round ends with the turn in which the stock's last tile is drawn.")


def _scoring(rules: OkeyRules) -> Text:
    colour = sentence("It is doubled again if the hand is all of one colour.")
    gains = sentence("The winner gains those points, and the losers lose them.")
    instead = sentence("Those points go to the winner instead.")
    return [
        sentence(
            "Each loser scores {points}. That is doubled if the winner held pairs, and doubled "
            "again if the tile that they threw was an okey.",
            points=rules.loss_points,
        ),
        colour if rules.one_colour_doubles else None,
        gains if rules.score_to == SCORE_TO_BOTH else None,
        instead if rules.score_to == SCORE_TO_WINNER else None,
    ]
