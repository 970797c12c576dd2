"""Every position of an audited log, for a report that has no referee to ask.

The live page gets the same from the API (page/scripts/stepper.js), and a test compares the two.
"""

from __future__ import annotations

from typing import Any

from .. import v1
from ..api import write
from ..api.read_log import read_log
from ..api.read_rules import RulesAsked
from ..api.referee import Referee
from ..codec.json_out import to_tree
from ..core.audit import RoundLog, audit
from ..core.catalogue import family_of
from ..core.deal import check_deal
from ..core.findings import Record
from ..core.moves import DEAD, END_TURN, FORFEIT, MELD, RUN, SHOW, Move
from ..core.state import State

Tree = dict[str, Any]


def replay_steps(log: v1.GameLog, referee: Referee) -> list[Tree]:
    """For each round, its `steps` (the deal, then each legal move) and the state at its `end`."""
    context = referee.context
    game = read_log(log, RulesAsked(log, context.catalogue), context.limits)
    audited = audit(game)
    stops = {
        each.round_index: each.move_index for each in audited.violations if each.move_index >= 0
    }
    rounds: list[Tree] = []
    for index, logged in enumerate(game.rounds):
        end = audited.rounds[index].state
        if end is None:
            rounds.append({"steps": []})
        else:
            steps = _steps(logged, stops.get(index, len(logged.moves)), end)
            rounds.append({"steps": steps, "end": to_tree(v1.GameState(**write.state(end)))})
    return rounds


def _steps(logged: RoundLog, stop: int, end: State) -> list[Tree]:
    family = family_of(end.rules)
    state = check_deal(logged.deal, end.rules)
    implies_ends = not family.has_draws and all(move.action != END_TURN for move in logged.moves)
    steps = [_step(state, Record())]
    for move in logged.moves[:stop]:
        if implies_ends and _follows_a_turn(move, state):
            family.play(state, Move(END_TURN, state.to_move), Record())
        # The audit may have read the meld as a run with hindsight; its last table says so.
        if move.action == MELD and not family.has_draws and end.melds[len(state.melds)].kind == RUN:
            move = Move(MELD, move.player, move.cards, kind=RUN)
        record = Record(True)
        family.play(state, move, record)
        steps.append(_step(state, record))
    return steps


def _follows_a_turn(move: Move, state: State) -> bool:
    """Whether a move that the audit accepted comes after a turn end that the log leaves out."""
    if move.action == SHOW or move.action == FORFEIT:
        return False
    is_last_dead = move.action == DEAD and state.turn.played and len(state.live_seats()) == 1
    return is_last_dead or move.player != state.to_move


def _step(state: State, record: Record) -> Tree:
    answer = v1.ValidateMoveResponse(
        state=write.state(state),
        applied=write.moves(record.applied),
        pending=write.findings(family_of(state.rules).pending(state)),
    )
    tree = to_tree(answer)
    return {name: tree[name] for name in ("state", "applied", "pending")}
