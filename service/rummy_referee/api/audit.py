"""AuditGame."""

from __future__ import annotations

from .. import v1
from ..core.audit import AuditedRound, audit
from ..core.errors import BadInput
from . import write
from .context import Context, Outcome
from .read_log import read_log
from .read_rules import RulesAsked


def audit_game(request: v1.AuditGameRequest, context: Context) -> Outcome:
    """Paths in errors start at the log, which is the whole body over REST."""
    if not request.HasField("log"):
        raise BadInput("log", "required: the game to audit")
    asked = RulesAsked(request.log, context.catalogue)
    log = read_log(request.log, asked, context.limits)
    audited = audit(log)
    fields: write.Fields = {
        "ruling": audited.ruling(),
        "violations": write.findings(audited.violations),
        "unchecked": write.findings(audited.unchecked),
        "rounds": [_round(each) for each in audited.rounds],
        "totals": audited.totals,
        "leaders": audited.leaders,
        "bonuses": audited.bonuses,
    }
    return Outcome(v1.AuditGameResponse(**fields), asked.ruleset, log.rules, fields)


def _round(audited: AuditedRound) -> write.Fields:
    if audited.state is None:
        return {}
    if audited.result is None:
        return {"state": write.state(audited.state)}
    return write.result(audited.result, audited.state.players)
