"""Drawing from the stock, which is never renewed, and laying red threes."""

from __future__ import annotations

from ...core import piles
from ...core.cards import NO_CARD, counted, say
from ...core.findings import Record, illegal
from ...core.hands import find_in_hand, take
from ...core.moves import DRAW, STOCK, Move
from ...core.state import PLAYING, STOCK_OUT
from . import laying
from .cards import is_red_three
from .state import RED_THREE, CanastaState


def draw(state: CanastaState, move: Move, record: Record) -> None:
    """Where a draw takes two cards, the move's `card` is the first."""
    size = state.house.draw_size
    if move.count not in (0, size, min(size, state.stock_size)):
        tried = f"Seat {move.player} tried to draw {counted(move.count, 'card')}"
        raise illegal("MOVE_NOT_IN_GAME", f"{tried}; a draw here takes {size}")
    card = _top_card(state, move.card)
    state.phase = PLAYING
    _take_top(state, card)
    if size == 2 and state.stock_size:
        _take_top(state, _top_card(state, NO_CARD))
    if record.keeps_moves:
        record.took(Move(DRAW, move.player, card=card, pile=STOCK))


def lay_red_three(state: CanastaState, move: Move, record: Record) -> None:
    seat, card = move.player, move.card
    taking = find_in_hand(state, seat, [card])
    if not is_red_three(card):
        message = f"Seat {seat} tried to lay {say(card)} as a red three"
        raise illegal("MOVE_NOT_IN_GAME", message, [card])
    is_replaced, replacement = state.replaces_red_threes(), move.other_card
    if is_replaced:
        replacement = _top_card(state, replacement)
        if taking.from_hidden == [replacement] and not state.stock and state.unseen[card] < 2:
            message = f"Seat {seat} drew {say(card)}, but every copy of it is somewhere else"
            raise illegal("WRONG_CARD_DRAWN", message, [card])
    elif replacement != NO_CARD:
        why = "it came with the pile" if state.took_pile else "the stock is empty"
        message = f"Seat {seat} drew {say(replacement)} for a red three, but none is due: {why}"
        raise illegal("WRONG_CARD_DRAWN", message, [replacement])
    elif taking.left == 0:
        laying.check_going_out(state, state.melds)
    take(state, taking, record)
    state.red_threes = state.red_threes.copy()
    state.red_threes[seat] = [*state.red_threes[seat], card]
    state.red_threes_from_pile = max(state.red_threes_from_pile - 1, 0)
    record.took(Move(RED_THREE, seat, card=card, other_card=replacement))
    if is_replaced:
        _take_top(state, replacement)
    elif taking.left == 0:
        laying.go_out(state)


def _top_card(state: CanastaState, named: int) -> int:
    return piles.top_card(state, Move(DRAW, state.to_move, card=named, pile=STOCK))


def _take_top(state: CanastaState, card: int) -> None:
    if state.stock:
        state.stock.pop(0)
    elif card != NO_CARD:
        state.unseen[card] -= 1
    state.stock_size -= 1
    if card == NO_CARD:
        state.mover().hidden += 1
        if state.stock_size == 0:
            state.blind_drawer = state.to_move
    else:
        state.mover().hand.append(card)
        if state.stock_size == 0 and is_red_three(card):
            state.end(STOCK_OUT)
