"""Hints for Rummy and Rummy N."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from ...core.bot_round import BotRound
from ...core.cards import JOKER, NO_CARD, physical
from ...core.hints import Hints, draws, played
from ...core.melds import total_points
from ...core.moves import DISCARD, Move
from ...core.state import DRAWING, OVER, PLAYING, State
from ...core.work import OutOfWork, Work
from ...solver import layings
from ...solver.hand import best_opening
from ...solver.turn_pieces import Terms
from ...solver.turn_search import best_moves, can_meet
from . import bot
from .state import RummyState


class RummyHints(Hints):
    def __init__(self) -> None:
        super().__init__(["MUST_DRAW_FIRST", "ALREADY_DREW", "WRONG_CARD_DRAWN"])

    def candidates(self, state: State, work: Work) -> Iterator[Move]:
        if state.phase == DRAWING:
            yield from draws(state)
            return
        for card in sorted(set(state.mover().hand)):
            yield Move(DISCARD, state.to_move, card=card)
        yield from layings.changes(state, list(range(len(state.melds))), work)
        yield from layings.new_melds(state, work)

    def can_finish(self, state: State, work: Work) -> bool:
        if not state.rules.game.play.pending(state):
            return True
        own = cast(RummyState, state)
        for terms in (_staying_in(own, work), _going_out(own)):
            if terms is not None and can_meet(state, terms, work):
                return True
        return False

    def best_turn(self, state: State, work: Work) -> list[Move]:
        if state.phase != DRAWING:
            return _best_play(cast(RummyState, state), work)
        from_stock, from_discards = draws(state)
        taken = played(state, [from_discards])
        can_draw_stock = state.stock_size > 0 or played(state, [from_stock]) is not None
        if taken is None:
            return [from_stock]
        if from_discards.card == NO_CARD:
            return [from_stock if can_draw_stock else from_discards]
        moves = [from_discards, *_best_play(cast(RummyState, taken), work)]
        is_wanted = not can_draw_stock or _is_worth_taking(cast(RummyState, state), moves, work)
        return moves if is_wanted else [from_stock]

    def play_bot_turn(self, game: BotRound) -> None:
        bot.draw(game)
        bot.lay(game)
        bot.discard(game)

    def play_best_turn(self, game: BotRound, work: Work) -> None:
        state = cast(RummyState, game.state)
        bot.draw(game)
        if state.phase == OVER:
            return
        moves = _best_play(state, work)
        after = played(state, moves)
        goes_out = after is not None and after.phase == OVER
        # The costliest discard sheds most now, but the loosest leaves the better hand.
        for move in moves if goes_out else moves[:-1]:
            game.play(move)
        bot.discard(game)


def _best_play(state: RummyState, work: Work) -> list[Move]:
    # This search comes first because it has something to show if the work runs out.
    try:
        terms = _staying_in(state, work)
    except OutOfWork:
        terms = None
    moves = None if terms is None else best_moves(state, terms, work)
    out = _going_out(state)
    moves = (None if out is None else best_moves(state, out, work)) or moves
    if moves:
        return moves
    cards = _discardable(state)
    if not cards:
        return []
    costliest = cards[0]
    for card in cards:
        if state.rules.costs[card] > state.rules.costs[costliest]:
            costliest = card
    return [Move(DISCARD, state.to_move, card=costliest)]


def _is_worth_taking(state: RummyState, moves: list[Move], work: Work) -> bool:
    """Whether the top discard wins, or is laid and beats drawing a card only to throw it away."""
    after = played(state, moves)
    if after is None:
        return False
    if after.phase == OVER:
        return True
    if moves[0].card not in [physical(card) for move in moves for card in move.cards]:
        return False
    terms = _terms(state)
    terms.short = _short(state)
    blind = state.copy()
    blind.phase = PLAYING
    without = played(blind, best_moves(blind, terms, work) or []) or blind
    seat, cost = state.to_move, state.rules.cost
    return cost(after.players[seat].hand) < cost(without.players[seat].hand)


def _terms(state: RummyState) -> Terms:
    terms = Terms(state)
    terms.new_melds = state.turn.new_melds
    terms.jokers_kept = state.mover().hand.count(JOKER) - state.jokers_owed
    return terms


def _short(state: RummyState) -> int:
    if state.mover().opened:
        return 0
    laid = total_points(state.new_melds())
    return max(state.house.initial_meld - laid, 0)


def _going_out(state: RummyState) -> Terms | None:
    """The terms for emptying the hand, whose last card may always be thrown."""
    is_waived = state.house.go_rummy_waiver
    terms = _terms(state)
    terms.goes_out = True
    terms.short = 0 if is_waived else _short(state)
    if not state.rules.final_discard:
        terms.discards = [NO_CARD]
    if is_waived or not state.touched_early:
        terms.discards += sorted(set(state.mover().hand))
    return terms if terms.discards else None


def _staying_in(state: RummyState, work: Work) -> Terms | None:
    """The terms for opening, if that is still to do, and discarding."""
    terms = _terms(state)
    terms.short = _short(state)
    terms.discards = _discardable(state)
    if state.touched_early or not terms.discards:
        return None
    if terms.short and not terms.new_melds:
        most = total_points(best_opening(state.mover().hand, state.rules, work))
        return terms if most >= terms.short else None
    return terms


def _discardable(state: RummyState) -> list[int]:
    hand, taken = state.mover().hand, state.turn.taken
    is_barred = not state.rules.rediscard and hand.count(taken) == 1 and len(hand) > 1
    return [card for card in sorted(set(hand)) if not (is_barred and card == taken)]
