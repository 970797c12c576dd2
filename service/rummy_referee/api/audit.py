"""AuditGame."""

from __future__ import annotations

from typing import Any

from .. import v1
from ..codec.unpack import unpack
from ..core.errors import BadInput
from ..core.game.game import Game
from ..core.game.wire import Fields
from ..core.judge.audit import Audit, AuditedRound, GameLog, audit
from ..languages.voice import Voice
from . import write
from .context import Context, Outcome
from .read_log import read_log
from .read_rules import RulesAsked


def audit_game(request: v1.AuditGameRequest, context: Context) -> Outcome:
    """Paths in errors start at the log, which is the whole body over REST."""
    given = unpack(request.log)
    asked, log = log_in(request, context, given)
    audited = audit(log, request.explain, context.limits.picture_work)
    rules, found, standings = log.rules, audited.found, audited.standings
    game, voice = log.game, context.voice(request.locale, rules, log.names)
    fields: Fields = {
        "ruling": audited.ruling(),
        "violations": write.findings(game, found.violations, rules, voice),
        "unchecked": write.findings(game, found.unchecked, rules, voice),
        "fouls": write.findings(game, found.fouls, rules, voice),
        "rounds": [_round(game, each, voice) for each in audited.rounds],
        "totals": audited.totals(),
        "bonuses": standings.bonuses,
    }
    if request.explain:
        fields["bonus_workings"] = write.workings(standings.bonus_workings, voice)
    _add_standings(audited, fields)
    outcome = Outcome(v1.AuditGameResponse, asked.ruleset, rules, fields)
    outcome.given = given
    return outcome


def log_in(
    request: Any, context: Context, given: Fields | None = None
) -> tuple[RulesAsked, GameLog]:
    """`given` is the log, if it has been unpacked already."""
    if not request.HasField("log"):
        raise BadInput("log", "required: the game to audit")
    asked = RulesAsked(request.log, context.catalogue)
    return asked, read_log(given or unpack(request.log), asked, context.limits)


def _add_standings(audited: Audit, fields: Fields) -> None:
    if audited.standings.is_known:
        fields["leaders"] = audited.standings.leaders()
        fields["standings"] = write.standings(audited.standings)


def _round(game: Game, audited: AuditedRound, voice: Voice) -> Fields:
    state = audited.state
    if state is None:
        return {}
    if audited.result is None:
        return {"state": write.state(game, state)}
    return write.result(
        game, audited.result, state.rules, state.players, voice, audited.is_cut_short
    )
