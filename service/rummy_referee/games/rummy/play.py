"""Rummy and Rummy N: draw, lay cards, discard. The first empty hand wins."""

from __future__ import annotations

from typing import cast

from ...core import piles, restock, table
from ...core.cards import JOKER, count_naturals, counted, say_all
from ...core.errors import BadInput
from ...core.findings import Finding, Illegal, Record, illegal
from ...core.hands import find_in_hand, take_as_known
from ...core.melds import total_points
from ...core.moves import DISCARD, DRAW, LAY_OFF, MELD, RESHUFFLE, SWITCH, Move
from ...core.play import Play, settle
from ...core.rules import Rules
from ...core.state import DRAWING, OVER, PLAYING, WENT_OUT, Player, State
from .rules import RummyRules
from .state import WENT_RUMMY, RummyState


class RummyPlay(Play):
    def __init__(self) -> None:
        actions = [DRAW, DISCARD, MELD, LAY_OFF, SWITCH, RESHUFFLE]
        super().__init__(actions, [DRAWING, PLAYING, OVER])

    def new_state(self, rules: Rules, players: list[Player]) -> State:
        return RummyState(cast(RummyRules, rules), players)

    def take_turn(self, state: State, move: Move, record: Record) -> None:
        action = move.action
        piles.check_draw_order(state, move, action is DRAW or action is RESHUFFLE)
        if action is DRAW:
            restock.draw(state, move, record)
        elif action is RESHUFFLE:
            restock.reshuffle(state, move, record)
        elif action is DISCARD:
            _discard(cast(RummyState, state), move, record)
        else:
            _lay_cards(cast(RummyState, state), move, record)

    def pending(self, state: State) -> list[Finding]:
        return _pending(cast(RummyState, state), False) if state.phase == PLAYING else []

    def check_state(self, state: State) -> None:
        if state.phase == PLAYING:
            _check_debts(cast(RummyState, state))


def _check_debts(state: RummyState) -> None:
    player, owed = state.mover(), state.jokers_owed
    held = player.hand.count(JOKER) + min(player.hidden, state.unseen[JOKER])
    if owed > held:
        problem = f"{counted(owed, 'joker')} owed, but seat {state.to_move} can hold {held}"
        raise BadInput("turn.jokersOwed", problem)
    take_as_known(state, [JOKER] * owed)
    if state.touched_early and player.opened and not state.turn.opened:
        problem = f"seat {state.to_move} opened in an earlier turn, so nothing is early"
        raise BadInput("turn.touchedEarly", problem)


def _lay_cards(state: RummyState, move: Move, record: Record) -> None:
    player, turn, rules = state.mover(), state.turn, state.house
    taking = table.find_cards(state, move)
    change = table.work_out(state, move)
    is_last = taking.left == 0 and not change.switched
    is_early = opens = False
    if not player.opened:
        before = after = total_points(state.new_melds())
        if move.action is MELD:
            after += change.meld.points
        elif move.meld >= len(state.melds) - turn.new_melds:
            after += change.meld.points - state.melds[move.meld].points
        else:
            is_early = before < rules.initial_meld
        opens = after >= rules.initial_meld
        if not rules.go_rummy_waiver:
            if is_early:
                message = (
                    f"Seat {move.player} tried to {move.action.verb} before opening "
                    f"with melds worth {rules.initial_meld}"
                )
                raise illegal("NOT_OPENED", message, move.cards)
            if is_last and not opens:
                raise Illegal(_short(state, after, move.cards))
    if is_last and rules.final_discard:
        message = f"Seat {move.player} laid {say_all(move.cards)} and kept no card to discard"
        raise illegal("MUST_KEEP_DISCARD", message, move.cards)
    table.carry_out(state, move, taking, change, record)
    paid = len(change.added) - count_naturals(change.added)
    state.jokers_owed = max(state.jokers_owed - paid, 0) + len(change.switched)
    if is_early:
        state.touched_early = True
    if opens:
        player.opened = True
        turn.opened = True
    if is_last:
        _go_out(state)


def _discard(state: RummyState, move: Move, record: Record) -> None:
    taking = find_in_hand(state, move.player, [move.card])
    settle(_pending(state, taking.left == 0 and state.house.go_rummy_waiver))
    piles.discard(state, move.card, taking, record)
    record.took(move)
    if taking.left == 0:
        _go_out(state)
        return
    if state.turn.new_melds:
        state.mover().opened = True
    state.next_turn(DRAWING)


def _go_out(state: RummyState) -> None:
    player = state.mover()
    went_rummy = state.turn.opened or not player.opened
    player.opened = True
    state.end(WENT_RUMMY if went_rummy else WENT_OUT)


def _pending(state: RummyState, going_rummy: bool) -> list[Finding]:
    seat, turn = state.to_move, state.turn
    pending: list[Finding] = []
    if state.touched_early and not going_rummy:
        message = (
            f"Seat {seat} touched an older meld before opening with melds worth "
            f"{state.house.initial_meld}, which only going rummy in this turn allows"
        )
        pending.append(Finding("NOT_OPENED", message, seat))
    if turn.new_melds and not state.mover().opened and not going_rummy:
        points = total_points(state.new_melds())
        if points < state.house.initial_meld:
            pending.append(_short(state, points, []))
    if state.jokers_owed:
        owed = counted(state.jokers_owed, "switched joker")
        message = f"Seat {seat} still holds {owed}, which must be laid before the turn ends"
        pending.append(Finding("JOKER_NOT_USED", message, seat, [JOKER] * state.jokers_owed))
    return pending


def _short(state: RummyState, points: int, being_laid: list[int]) -> Finding:
    cards = [card for meld in state.new_melds() for card in meld.cards] + being_laid
    message = f"These melds are worth {points}; opening needs {state.house.initial_meld}"
    return Finding("INITIAL_MELD_SHORT", message, state.to_move, cards)
