"""ValidateMove."""

from __future__ import annotations

from .. import v1
from ..codec.unpack import unpack
from ..core.errors import BadInput
from ..core.game.wire import Fields
from ..core.judge.pictures.maker import PictureMaker
from ..core.judge.validate import validate
from ..core.limits import check_count
from . import write
from .context import Context, Outcome
from .ids.answers import label_validation
from .ids.cards import may_have_ids
from .ids.tracker import tracker_of
from .limits import check_text
from .read_moves import read_moves
from .read_rules import RulesAsked
from .read_state import read_state
from .times import check_time_exists


def validate_move(request: v1.ValidateMoveRequest, context: Context) -> Outcome:
    limits = context.limits
    asked = RulesAsked(request, context.catalogue)
    check_text("reference", request.reference, limits)
    state = read_state(request, asked)
    check_count("moves", len(request.moves), limits.moves, "moves")
    given = [unpack(move) for move in request.moves[:]]
    moves = read_moves(given, state.rules.spelling, len(state.players), limits)
    if not moves:
        raise BadInput("moves", "required: at least one move to rule on")
    for index, move in enumerate(moves):
        if move.at and not context.is_stored:
            check_time_exists(move.at, f"moves[{index}].at")
    steps = limits.picture_work
    tracker = tracker_of(asked.game, request, state, steps) if may_have_ids(request) else None
    maker = tracker or PictureMaker(asked.game.play, steps)
    validation = validate(asked.game, state, moves, request.explain, maker)
    game, rules, after = asked.game, state.rules, validation.state
    voice = context.voice(request.locale, rules)
    fields: Fields = {
        "ruling": validation.ruling(),
        "applied": write.moves(validation.applied, state.rules.spelling),
        "state": write.state(game, after),
    }
    if validation.violations:
        fields["violations"] = write.findings(game, validation.violations, rules, voice)
    if validation.pending:
        fields["pending"] = write.findings(game, validation.pending, rules, voice)
    if validation.unchecked:
        fields["unchecked"] = write.findings(game, validation.unchecked, rules, voice)
    if validation.fouls:
        fields["fouls"] = write.findings(game, validation.fouls, rules, voice)
    if validation.result is not None:
        fields["result"] = write.result(game, validation.result, rules, after.players, voice)
    if tracker is not None:
        label_validation(fields, tracker)
    outcome = Outcome(v1.ValidateMoveResponse, asked.ruleset, rules, fields)
    outcome.played = game, after
    return outcome
