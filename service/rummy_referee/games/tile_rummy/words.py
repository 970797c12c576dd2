"""Tile rummy in words."""

from __future__ import annotations

from typing import cast

from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide, Text
from ...core.rules.in_force import SCORE_TO_BOTH, SCORE_TO_LOSERS, Rules
from ...core.sentences import Sentence, sentence, tell
from ...core.table.state import FORFEITED, OVER, STOCK_OUT, VOID, WENT_OUT, State
from .rules import FREED_FROM_HAND, TileRules
from .state import TileState


class TileWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                STOCK_OUT: sentence("The stock ran out, and everyone passed"),
                FORFEITED: sentence("Everyone else forfeited"),
                VOID: sentence("The round could not be finished, so it is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        own = cast(TileRules, rules)
        melds, draws = rule_words.with_melds(rules), rule_words.with_draws(rules)
        return {
            **rule_words.in_every_game(rules),
            **{code: melds[code] for code in ("MELD_TOO_SHORT", "MELD_TOO_LONG", "NOT_A_MELD")},
            **rule_words.with_jokers(rules),
            **{code: draws[code] for code in ("WRONG_CARD_DRAWN", "PILE_EMPTY")},
            "MUST_DRAW_FIRST": sentence("A player may pass only when the stock is empty."),
            "CARD_LEFT_TABLE": sentence("A tile or a joker that has been laid stays on the table."),
            "NOTHING_PLAYED": sentence(
                "To arrange the table, a player must lay at least one tile."
            ),
            "NOT_OPENED": _before_opening(own),
            "INITIAL_MELD_SHORT": _opening(own),
            "JOKER_NOT_REPLACED": _freed_joker(own),
            "JOKER_NOT_USED": _freed_joker(own),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        own = cast(TileRules, rules)
        fine = sentence(
            "A player who tries to rearrange the table and fails puts it back, and draws {count} "
            "tiles.",
            count=own.failed_turn_draws,
        )
        return {
            guide.TILES: guide.deck(rules),
            guide.DEAL: [guide.deal(rules), guide.STOCK],
            guide.TURN: [
                sentence(
                    "In your turn you either lay tiles from your hand or draw one from the stock. "
                    "When you lay tiles, you may take any melds on the table apart and make new "
                    "ones, so long as every tile ends up in a meld. Nobody discards."
                ),
                _opening(own).then(_before_opening(own)) if own.initial_meld else None,
                _freed_joker(own) if rules.jokers else None,
                fine if own.failed_turn_draws > 1 else None,
            ],
            guide.MELDS: guide.melds(rules),
            guide.ENDING: [
                sentence(
                    "The first player to lay their last tile wins. Once the stock is empty, a "
                    "player who lays nothing passes. If everyone passes in a row, the lowest hand "
                    "wins."
                )
            ],
            guide.VALUES: guide.card_values(rules),
            guide.SCORING: _scoring(own) + guide.match(rules),
        }

    def on_timeout(self, rules: Rules) -> Sentence:
        return sentence(
            "If you run out of time, the referee draws a tile for you, or passes if the stock is "
            "empty."
        )

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        return super().forfeit_costs(rules) + _unopened(cast(TileRules, rules))

    def labels(self, state: State) -> list[Label]:
        own = cast(TileState, state)
        labels = [
            Label(seat, tell("OPENED", "Opened"))
            for seat, player in enumerate(state.players)
            if player.opened and own.house.initial_meld
        ]
        if own.passes and state.phase != OVER:
            labels.append(Label(-1, tell("PASSES", "Passes in a row: {count}", count=own.passes)))
        return labels


def _opening(rules: TileRules) -> Sentence:
    return sentence(
        "A player opens with melds that are worth at least {needed} together, all from their hand.",
        needed=rules.initial_meld,
    )


def _before_opening(rules: TileRules) -> Sentence:
    if rules.play_after_opening:
        return sentence("A player may change the melds on the table from the turn that they open.")
    return sentence(
        "A player may change the melds on the table only after the turn that they open."
    )


def _freed_joker(rules: TileRules) -> Sentence:
    if rules.freed_joker == FREED_FROM_HAND:
        return sentence(
            "A joker is freed only by a tile from the hand that it stood for, and must then join "
            "two more tiles from the hand in a meld."
        )
    return sentence("A joker may be moved to any meld, but it stays on the table.")


def _unopened(rules: TileRules) -> list[Sentence]:
    points = rules.unopened_points
    rule = sentence("For a loser who never opened, the tiles count {points}.", points=points)
    return [rule] if points else []


def _scoring(rules: TileRules) -> Text:
    text: Text = [
        sentence(
            "Each loser counts the tiles in their hand or, if the stock ran out, what those come "
            "to above the lowest hand."
        ),
        *_unopened(rules),
    ]
    if rules.score_to == SCORE_TO_BOTH:
        text.append(sentence("The losers lose those points, and the winner gains their sum."))
    elif rules.score_to != SCORE_TO_LOSERS:
        text.append(sentence("The winner gains their sum, and the losers score nothing."))
    if rules.match_by_wins:
        text.append(
            sentence("Whoever wins the most rounds wins the match, and totals break a tie.")
        )
    return text
