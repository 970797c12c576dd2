"""StartMatch, AdvanceMatch and ViewMatch."""

from __future__ import annotations

import hashlib
import secrets
from typing import Any, Final

from ... import v1
from ...codec.unpack import unpack
from ...core.errors import BadInput
from ...core.game.sight import SPECTATOR
from ...core.game.wire import Fields
from ...core.table import reading as read
from ...core.table.findings import ILLEGAL, LEGAL, PROVISIONAL, Illegal
from ...games.catalogue import Catalogue
from ...languages.language import Language
from ...matches.match import Match
from ...matches.step import Step
from .. import write
from ..audit import audit_game
from ..context import Context, Outcome, StepTaken
from ..former_defaults import former_defaults
from ..limits import check_text
from ..read_log import check_labels
from ..read_match_parts import read_starting_totals
from ..read_moves import check_time
from ..read_rules import RulesAsked
from ..signing import Signer
from ..times import check_time_exists
from . import last_step, story
from .read_steps import take_step
from .receipts import next_receipt
from .record import MatchRecord, room_for
from .stored import read_match, write_match
from .views import Views, message_of

_STEPS: Final = v1.AdvanceMatchRequest.DESCRIPTOR.oneofs_by_name["step"].fields
_STEP_NAMES: Final = {"": "view", "start": "start"} | {each.name: each.json_name for each in _STEPS}


def start_match(request: v1.StartMatchRequest, context: Context) -> Outcome:
    asked = RulesAsked(request, context.catalogue)
    check_labels(unpack(request), context.limits)
    if not request.players:
        raise BadInput("players", "required: a name for each seat")
    ruleset, rules = asked.ruleset, asked.for_players(len(request.players), "players")
    match = Match(
        asked.game,
        rules,
        _secret(request, context),
        read.seat(request.dealer, rules.players, "dealer"),
    )
    carried = read_starting_totals(request.starting_totals, asked.game, rules)
    match.standings.totals = carried or match.standings.totals
    heading = v1.GameLog(
        starting_totals=carried,
        ruleset=ruleset.name,
        house_rules=request.house_rules if asked.house_rules else None,
        reference=request.reference,
        players=request.players,
        tags=request.tags,
    )
    changes = {**ruleset.house_rules, **asked.house_rules}
    base = context.built_in.find(ruleset.base).name if ruleset.base else ruleset.name
    record = MatchRecord(match, heading.SerializeToString(deterministic=True), base, changes)
    # An older replica or verifier would go by its own default.
    record.spell_out({name: rules.values[name] for name in former_defaults(base)})
    record.operators_base = ruleset.base
    record.is_json = context.is_json
    record.version = 2 if carried else 1
    record.hold_to(context.limits)
    record.story = story.at_start(heading, ruleset.base, write.house_rules(rules.written))
    step = Step(match, "")
    step.has_changed = True
    return _answer(request, v1.StartMatchResponse, "start", step, record, context)


def advance_match(request: v1.AdvanceMatchRequest, context: Context) -> Outcome:
    record = read_match(request.match, context.keyring, context.built_in)
    if request.at:
        check_time(request.at)
        check_time_exists(request.at, "at")
    name = request.WhichOneof("step") or ""
    step = Step(record.match, request.at, context.limits.picture_work)
    try:
        take_step(name, request, step, context.limits)
    except Illegal as broken:
        step.violation = broken.at(broken.finding.move_index, step.actor)
    record.add(step)
    return _answer(request, v1.AdvanceMatchResponse, name, step, record, context)


def view_match(request: v1.ViewMatchRequest, context: Context) -> Outcome:
    record = read_match(request.match, context.keyring, context.built_in)
    step = Step(record.match, "")
    if request.last_step and record.last_step:
        last_step.tell_again(step, record.last_step)
    outcome = _answer(request, v1.ViewMatchResponse, "", step, record, context)
    if request.last_step and record.latest_receipt:
        outcome.response.receipt.MergeFromString(record.latest_receipt)
    return outcome


def _secret(request: v1.StartMatchRequest, context: Context) -> bytes:
    if not request.HasField("seed"):
        return secrets.token_bytes(32)
    check_text("seed", request.seed, context.limits)
    if not request.seed:
        raise BadInput("seed", "a seed cannot be empty; leave it out to have a secret one drawn")
    return hashlib.sha256(request.seed.encode()).digest()


def _languages(request: Any, seats: int, context: Context) -> list[Language]:
    """By seat."""
    tags = request.locales[:]
    if not tags:
        return [context.languages.find(request.locale)] * seats
    if len(tags) != seats:
        raise BadInput("locales", f"found {len(tags)}, but the match has {seats} seats")
    return [context.languages.find(tag or request.locale) for tag in tags]


def _answer(
    request: Any, kind: Any, name: str, step: Step, record: MatchRecord, context: Context
) -> Outcome:
    match, keyring = record.match, context.keyring
    heading = v1.GameLog.FromString(record.heading)
    rules, players = match.rules, heading.players[:]
    views, voice = Views(step, players), context.voice(request.locale, rules, players)
    languages = _languages(request, rules.players, context)
    fields: Fields = {
        "ruling": ILLEGAL if step.violation else PROVISIONAL if match.provisional else LEGAL,
        "violations": write.findings(
            record.match.game, [step.violation] if step.violation else [], rules, voice
        ),
        "waiting_for": step.waiting_for(),
        "standings": write.standings(match.standings)
        | {"next_dealer": write.optional(-1 if match.is_in_play() else match.next_dealer())},
        "views": [views.of(seat, language) for seat, language in enumerate(languages)],
        "spectator": views.of(SPECTATOR, voice.language),
    }
    if step.has_changed:
        record.last_step = last_step.kept(step)
    if step.has_changed and step.has_receipt and not match.provisional:
        fields["receipt"] = next_receipt(
            name, step, record, None if keyring is None else keyring.signing
        )
    fields["match"] = write_match(record, keyring)
    taken = StepTaken(_STEP_NAMES[name], heading.ruleset, heading.reference)
    if kind is v1.AdvanceMatchResponse:
        taken.rulings.append(_ruled(taken.name, fields))
    has_log = not name or match.standings.is_over
    if has_log:
        log = fields["log"] = record.log()
        if keyring is not None and log.rounds and not match.is_in_play():
            audit, signer = _audit(log, record, context), Signer(keyring.signing, context.issuer)
            fields["verdict"] = signer.verdict("AuditGame", log, audit, context.is_json)
            if step.has_changed:  # Later calls give the same verdict again.
                taken.rulings.append(_ruled("verdict", audit.fields or {}))
    if context.is_json and not has_log:
        outcome = Outcome(kind, None, rules, fields)
    else:
        outcome = Outcome(message_of(kind, fields), None, rules)
    outcome.step = taken
    return outcome


def _ruled(name: str, answer: Fields) -> tuple[str, int, list[str]]:
    return name, answer["ruling"], [each["code"] for each in answer["violations"]]


def _audit(log: v1.GameLog, record: MatchRecord, context: Context) -> Outcome:
    """Under the rules that the match began with, whatever this replica's files now say."""
    catalogue = context.built_in
    if record.operators_base:
        catalogue = Catalogue(list(catalogue.games.values()))
        catalogue.add(log.ruleset, record.operators_base, record.changes, "", "")
    return audit_game(v1.AuditGameRequest(log=log), Context(catalogue, room_for(log), None))
