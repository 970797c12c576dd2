"""What the player to move may do, and what they had best do."""

from __future__ import annotations

from typing import Final

from ..core.cards import counted
from ..core.catalogue import family_of
from ..core.errors import BadInput
from ..core.findings import Finding
from ..core.moves import DRAW, KNOCK, Move
from ..core.state import OVER, State
from ..core.work import OutOfWork, Work
from .advisor import played
from .advisors import advisor_of

DEFAULT_LIMIT: Final = 1000
_MOVE_WORK: Final = 200
_ROUND_IS_OVER: Final = "The round is over"
_OUT_OF_WORK: Final = "The search ran out of work before it found a move"


class MoveList:
    def __init__(self, pending: list[Finding]) -> None:
        self.moves: list[Move] = []
        self.pending = pending
        self.truncated = False
        self.bounded = False
        self.reason = ""


class Suggestion:
    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.points_shed = 0
        self.goes_out = False
        self.bounded = False
        self.reason = ""


def list_moves(state: State, limit: int, work: Work) -> MoveList:
    """Every distinct legal move from which the turn can be finished, up to `limit`."""
    found = MoveList(family_of(state.rules).pending(state))
    if state.phase == OVER:
        found.reason = _ROUND_IS_OVER
        return found
    _check_hand_is_known(state)
    try:
        _add_moves(found, state, limit, work)
    except OutOfWork:
        found.bounded = found.truncated = True
    if not found.moves:
        found.reason = _OUT_OF_WORK if found.bounded else _dead_end(state)
    return found


def _add_moves(found: MoveList, state: State, limit: int, work: Work) -> None:
    advisor = advisor_of(state.rules)
    if not advisor.can_finish(state, work):
        return
    for move in advisor.candidates(state, work):
        work.spend(_MOVE_WORK)
        after = played(state, [move])
        if after is None:
            continue
        if after.phase == OVER or after.to_move != state.to_move or advisor.can_finish(after, work):
            if len(found.moves) == limit:
                found.truncated = True
                return
            found.moves.append(move)


def suggest_turn(state: State, work: Work) -> Suggestion:
    """The legal turn that sheds the most points."""
    best = Suggestion()
    if state.phase == OVER:
        best.reason = _ROUND_IS_OVER
        return best
    _check_hand_is_known(state)
    moves = advisor_of(state.rules).best_turn(state, work)
    best.bounded = work.ran_out()
    after = played(state, moves) if moves else None
    if after is None:
        best.reason = _OUT_OF_WORK if best.bounded else _dead_end(state)
        return best
    left = after.players[state.to_move]
    best.moves = moves
    # A draw comes alone when the player cannot see the card, so its cost must not show.
    if moves[-1].action != DRAW:
        best.points_shed = state.rules.cost(state.mover().hand) - state.rules.cost(left.hand)
        best.goes_out = left.size() == 0 or moves[-1].action == KNOCK
    return best


def _check_hand_is_known(state: State) -> None:
    hidden = state.mover().hidden
    if hidden:
        raise BadInput(
            f"state.players[{state.to_move}].hiddenCards",
            f"seat {state.to_move} is to move but has {counted(hidden, 'hidden card')}; "
            "a hint needs that player's own view, with each of their cards in `hand`",
        )


def _dead_end(state: State) -> str:
    pending = family_of(state.rules).pending(state)
    if not pending:
        return f"Seat {state.to_move} has no legal move here"
    owed = ". ".join([finding.message for finding in pending])
    return f"{owed}. No moves can settle that, so take the cards back to before it was pending"
