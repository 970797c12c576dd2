"""ValidateMove."""

from __future__ import annotations

from .. import v1
from ..core.errors import BadInput
from ..core.validate import validate
from . import write
from .context import Context, Outcome
from .limits import check_count, check_text
from .read_moves import read_moves
from .read_rules import RulesAsked
from .read_state import read_state


def validate_move(request: v1.ValidateMoveRequest, context: Context) -> Outcome:
    limits = context.limits
    asked = RulesAsked(request, context.catalogue)
    check_text("reference", request.reference, limits)
    state = read_state(request, asked)
    check_count("moves", len(request.moves), limits.moves, "moves")
    moves = read_moves(request.moves, len(state.players), limits)
    if not moves:
        raise BadInput("moves", "required: at least one move to rule on")
    validation = validate(state, moves)
    fields: write.Fields = {
        "ruling": validation.ruling(),
        "applied": write.moves(validation.applied),
        "state": write.state(validation.state),
    }
    if validation.violations:
        fields["violations"] = write.findings(validation.violations)
    if validation.pending:
        fields["pending"] = write.findings(validation.pending)
    if validation.unchecked:
        fields["unchecked"] = write.findings(validation.unchecked)
    if validation.result is not None:
        fields["result"] = write.result(validation.result, validation.state.players)
    return Outcome(v1.ValidateMoveResponse(**fields), asked.ruleset, state.rules, fields)
