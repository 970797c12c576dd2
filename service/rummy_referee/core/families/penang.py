"""Penang Rummy: no draw and no discard. Each turn sheds a card, or the player is Dead."""

from __future__ import annotations

from contextlib import suppress
from typing import Final

from .. import penalties, table
from ..cards import JOKER, counted, physical, say_all
from ..errors import BadInput
from ..family import COMMON_CODES, JOKER_CODES, Family, Replay, Showdown
from ..findings import Finding, Illegal, Record, illegal
from ..hands import find_in_hand, reveal
from ..moves import (
    ANY_KIND,
    DEAD,
    END_TURN,
    FORFEIT,
    LAY_OFF,
    MELD,
    RUN,
    SHOW,
    SWITCH,
    VERBS,
    Move,
)
from ..plays import find_lay_off, find_meld
from ..rules import ACES_HIGH_OR_LOW, DEALER_WINNER, Ruleset
from ..state import ALL_DEAD, FORFEITED, NO_ENDING, OVER, PLAYING, WENT_OUT, Result, State

_LARGE_TABLE: Final = {"decks": 3, "jokers": 8}

PENANG: Final = Ruleset(
    "penang",
    "Penang Rummy",
    "Three to eight players shed their cards by melding and laying off, with no draw and no "
    "discard. Whoever cannot play is Dead. The lowest total leads.",
    "penang",
    {
        "minPlayers": 3,
        "maxPlayers": 8,
        "decks": 2,
        "jokers": 6,
        "handSize": 20,
        "aces": ACES_HIGH_OR_LOW,
        "maxSetSize": 0,
        "maxRunSize": 14,
        "distinctSuits": False,
        "minSetNaturals": 0,
        "minRunNaturals": 0,
        "layOffSwitches": False,
        "voluntaryDead": False,
        "acePoints": 15,
        "jokerPoints": 20,
        "nextDealer": DEALER_WINNER,
    },
    4,
    {3: {"handSize": 25}, 5: _LARGE_TABLE, 6: _LARGE_TABLE, 7: _LARGE_TABLE, 8: _LARGE_TABLE},
)


class _Reading:
    """One way of reading a logged round, played up to the move at `index`."""

    def __init__(self, state: State, record: Record, index: int, has_moved: bool) -> None:
        self.state = state
        self.record = record
        self.index = index
        self.has_moved = has_moved  # whether the player to move has begun their turn


class Penang(Family):
    def __init__(self) -> None:
        super().__init__("penang", "Penang Rummy")
        self.rulesets = [PENANG]
        self.actions = [MELD, LAY_OFF, SWITCH, END_TURN, DEAD]
        self.phases = [PLAYING, OVER]
        self.endings = [WENT_OUT, ALL_DEAD, FORFEITED]
        self.codes = [*COMMON_CODES, *JOKER_CODES, "NOT_OPENED", "NOTHING_PLAYED", "FALSE_DEAD"]
        self.codes.append("BAD_CUT")
        self.state_fields = ["dead"]
        self.has_draws = False
        self.has_cut = True

    def take_turn(self, state: State, move: Move, record: Record) -> None:
        if move.action == END_TURN:
            _end_turn(state)
            record.took(move)
        elif move.action == DEAD:
            _declare_dead(state, state, record)
            record.took(move)
        else:
            _lay_cards(state, move, record)

    def forfeit(self, state: State, seat: int) -> None:
        state.players[seat].forfeited = True
        if seat == state.to_move:
            _drop_out(state)

    def result(self, state: State) -> Result:
        scores = penalties.hand_costs(state)
        hidden = penalties.hidden_seats(state)
        if state.ending == WENT_OUT:
            result = Result(WENT_OUT, scores, [penalties.went_out(state)])
        else:
            contenders = [seat for seat, player in enumerate(state.players) if not player.forfeited]
            result = penalties.lowest_win(state.ending, scores, contenders)
            if any(seat in hidden for seat in contenders):
                result.winners = []
                result.winners_known = False
                result.barred = [seat for seat in range(len(scores)) if seat not in contenders]
        result.uncounted = hidden
        return result

    def score_showdown(self, showdown: Showdown) -> Result:
        hands, ending = showdown.hands, showdown.ending
        scores = [hand.cost(showdown.rules) for hand in hands]
        contenders = [seat for seat, hand in enumerate(hands) if not hand.forfeited]
        someone_is_out = any(hands[seat].is_empty() for seat in contenders)
        if ending == NO_ENDING:
            ending = WENT_OUT if someone_is_out else ALL_DEAD if contenders else FORFEITED
        if ending == WENT_OUT:
            return Result(ending, scores, [penalties.went_out_at_showdown(showdown, ending)])
        if someone_is_out:
            raise BadInput("ending", "a hand is empty, so the round ended as ENDING_WENT_OUT")
        if ending == FORFEITED and contenders:
            raise BadInput("ending", "Penang plays on until every seat is `forfeited` or Dead")
        return penalties.lowest_win(ending, scores, contenders)

    def replay(self, state: State, moves: list[Move]) -> Replay:
        """Replay with hindsight: a violation stands only if every reading of the round fails.

        A reading splits off at a meld of two or more jokers and fails when one of them is switched
        the other way, so the number of jokers bounds how many readings reach any one move.
        """
        implies_ends = not any(move.action == END_TURN for move in moves)
        readings = [_Reading(state, Record(), 0, False)]
        latest: Replay | None = None
        latest_index = -1
        while readings:
            reading = readings.pop()
            try:
                while reading.index < len(moves):
                    self._replay_move(reading, moves, implies_ends, readings)
                return Replay(reading.state, reading.record, None)
            except Illegal as broken:
                if reading.index > latest_index:
                    latest_index = reading.index
                    violation = broken.at(reading.index, moves[reading.index].player)
                    latest = Replay(reading.state, reading.record, violation)
        assert latest is not None
        return latest

    def _replay_move(
        self, reading: _Reading, moves: list[Move], implies_ends: bool, others: list[_Reading]
    ) -> None:
        state, record, move = reading.state, reading.record, moves[reading.index]
        record.move_index = reading.index
        is_turn = move.action != SHOW and move.action != FORFEIT
        if implies_ends and is_turn and reading.has_moved and _implies_end(state, move):
            _end_turn(state)
        mover = state.to_move
        if _is_presumed_set(move, state):
            other = _Reading(state.copy(), record.copy(), reading.index + 1, True)
            with suppress(Illegal):
                self.play(other.state, Move(MELD, move.player, move.cards, kind=RUN), other.record)
                others.append(other)
        if move.action == DEAD and move.player == mover and state.phase != OVER:
            _declare_dead(state, _with_later_shows(state, moves, reading.index), record)
        else:
            self.play(state, move, record)
        reading.has_moved = state.to_move == mover and (is_turn or reading.has_moved)
        reading.index += 1


def _lay_cards(state: State, move: Move, record: Record) -> None:
    player = state.mover()
    taking = table.find_cards(state, move)
    if move.action != MELD and not player.opened:
        message = f"Seat {move.player} tried to {VERBS[move.action]} before laying a passport"
        raise illegal("NOT_OPENED", message, move.cards)
    table.carry_out(state, move, taking, table.work_out(state, move), record)
    if not player.opened:
        player.opened = True
        state.turn.opened = True
    if player.size() == 0:
        state.end(WENT_OUT)


def _has_played(state: State) -> bool:
    return state.turn.played or state.turn.new_melds > 0


def _end_turn(state: State) -> None:
    if not _has_played(state):
        message = f"Seat {state.to_move} ended the turn without melding or laying off a card"
        raise Illegal(Finding("NOTHING_PLAYED", message, state.to_move))
    state.next_turn(PLAYING)


def _declare_dead(state: State, seen: State, record: Record) -> None:
    """`seen` is the same moment with all that the referee has learnt of the hand."""
    seat = state.to_move
    if not state.rules.allows("voluntaryDead"):
        if _has_played(state):
            message = f"Seat {seat} declared Dead after playing in the same turn"
            raise Illegal(Finding("FALSE_DEAD", message, seat, None, Move(END_TURN, seat)))
        _check_has_no_play(seen)
        hidden = seen.mover().hidden
        if hidden:
            message = (
                f"Seat {seat} declared Dead with {counted(hidden, 'hidden card')}; "
                "the referee cannot see that the hand had no play"
            )
            record.leave_open(Finding("FALSE_DEAD", message, seat))
    state.mover().dead = True
    _drop_out(state)


def _check_has_no_play(state: State) -> None:
    seat, player = state.to_move, state.mover()
    meld = find_meld(player.hand, state.rules)
    witness: Move | None = None
    if meld is not None:
        witness = Move(MELD, seat, meld.cards, kind=meld.kind)
    elif player.opened:
        witness = find_lay_off(player.hand, state.melds, seat, state.rules)
    if witness is not None:
        what = f"fits {state.melds[witness.meld].say()}" if meld is None else f"is a {meld.noun()}"
        held = [physical(card) for card in witness.cards]
        message = f"Seat {seat} declared Dead while holding {say_all(held)}, which {what}"
        raise Illegal(Finding("FALSE_DEAD", message, seat, held, witness))


def _drop_out(state: State) -> None:
    if state.live_seats():
        state.next_turn(PLAYING)
    else:
        state.end(FORFEITED if all(player.forfeited for player in state.players) else ALL_DEAD)


def _implies_end(state: State, move: Move) -> bool:
    if state.phase == OVER:
        return False
    if move.player != state.to_move:
        return True
    return move.action == DEAD and _has_played(state) and len(state.live_seats()) == 1


def _is_presumed_set(move: Move, state: State) -> bool:
    if move.action != MELD or move.kind != ANY_KIND:
        return False
    if 0 < state.rules.max_set_size < len(move.cards):
        return False  # It is read as a run already.
    return move.cards.count(JOKER) == len(move.cards) - 1 and min(move.cards) < JOKER


def _with_later_shows(state: State, moves: list[Move], index: int) -> State:
    """Nothing is drawn, so whatever a Dead hand shows later was in it when it went Dead."""
    if state.mover().hidden == 0:
        return state
    seen = state.copy()
    for move in moves[index + 1 :]:
        if move.action == SHOW and move.player == state.to_move:
            try:
                reveal(seen, find_in_hand(seen, move.player, move.cards), Record())
            except Illegal:
                break  # That show is a violation of its own, and proves nothing.
    return seen
