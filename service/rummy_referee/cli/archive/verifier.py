"""Checks a chunk of verdicts, whatever each is wrapped in. This is what a worker runs."""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Final

from ... import v1
from ...api.rpcs import RPCS
from ...api.rule_again import replay_difference
from ...api.shareable import ruling_of
from ...api.verify import check_verdict
from ...codec.json_in import load, members, read_tree
from ...codec.json_out import to_tree, write_json
from ...core.errors import BadInput
from ...formats.house_rules import write_settings
from ...formats.read import json_fault, refusal_in
from ...formats.records import BROKEN, JSON, TOO_LARGE, Record, text_of
from ...printable import printable
from ...verdicts.keys import read_public_keys
from ..words import say_ruling
from .inputs import Item, place
from .judge import error_line, line_at_fault

GENUINE: Final = "genuine"
NOT_GENUINE: Final = "not genuine"
NO_VERDICT: Final = "errors in place of a verdict"
UNREADABLE: Final = "unreadable"

_FULL: Final = ("verdict",)
_SHAREABLE: Final = ("shareableVerdict", "shareable_verdict")
_ANSWER_FIELDS: Final = {"ruling", "result", "points", "totals"}
_WHAT_WOULD_DO: Final = "give an answer as JSON, or its `verdict`"
_RPC_NAMES: Final = {rpc.verdict_field: rpc.name for rpc in RPCS.values()}

Members = tuple[tuple[str, object], ...]


@dataclass
class Checked:
    output: bytes = b""
    errors: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


class Verifier:
    def __init__(self, jwks: bytes, replay: bool, as_json: bool, in_full: bool) -> None:
        self._keys = read_public_keys(jwks)
        self._replay = replay
        self._as_json = as_json
        self._in_full = in_full

    def __call__(self, chunk: list[Item]) -> Checked:
        checked, parts = Checked(), list[bytes]()
        for file, record in chunk:
            where = place(file, record.line)
            try:
                answer = _unwrapped(record)
                response = None if "error" in dict(answer) else self._check(answer)
            except BadInput as error:
                line = line_at_fault(error, record, None)
                checked.errors.append(f"error: {place(file, line)}: {error}")
                checked.counts[UNREADABLE] += 1
                parts.append(error_line(file, line, error) if self._as_json else b"")
                continue
            if response is None:
                checked.counts[NO_VERDICT] += 1
                response = _refused("There is an error in place of a verdict")
            else:
                checked.counts[GENUINE if response.genuine else NOT_GENUINE] += 1
            written = write_json(response) if self._as_json else self._say(where, response).encode()
            parts.append(written + b"\n")
        checked.output = b"".join(parts)
        return checked

    def _check(self, answer: Members) -> v1.VerifyVerdictResponse:
        if {"payloadType", "payload_type"} & set(dict(answer)):
            if set(dict(answer)) & {*_ANSWER_FIELDS, *_FULL, "audit"}:
                raise BadInput("", "this mixes an envelope's fields with an answer's")
            response = check_verdict(read_tree(answer, v1.Envelope, strict=False), self._keys)
        else:
            response = self._check_answer(answer)
        if not (response.genuine and self._replay):
            return response
        if not response.HasField("payload"):
            return _refused("The signature holds, but a shareable verdict has nothing to replay")
        difference = replay_difference(response.payload)
        return _refused(f"The signature holds, but {difference}") if difference else response

    def _check_answer(self, answer: Members) -> v1.VerifyVerdictResponse:
        full, shareable = _envelope(answer, _FULL), _envelope(answer, _SHAREABLE)
        copy = tuple(pair for pair in answer if pair[0] not in _FULL + _SHAREABLE)
        first = shareable if full is None else full
        if first is None:
            if not _ANSWER_FIELDS & set(dict(answer)):
                raise BadInput("", f"there is no verdict in this; {_WHAT_WOULD_DO}")
            return _refused("The answer has no verdict")
        response = check_verdict(first, self._keys)
        if not response.genuine:
            return response
        if copy and (difference := _copy_difference(copy, response)):
            return _refused(f"The signature holds, but the unsigned copy beside it {difference}")
        if full is not None and shareable is not None:
            shared = check_verdict(shareable, self._keys).shareable_payload
            if shared.verdict_sha256 != hashlib.sha256(full.payload).hexdigest():
                return _refused("The shareable verdict is not the one made with this verdict")
        return response

    def _say(self, where: str, response: v1.VerifyVerdictResponse) -> str:
        if not response.genuine:
            return printable(f"{where}: Not genuine. {response.reason}")
        gist, details = _signed(response)
        lines = [f"{where}: Genuine. {gist}", *(f"  {line}" for line in details if self._in_full)]
        if self._in_full and self._replay:
            lines.append("  Ruled on again, with the same answer")
        return "\n".join(map(printable, lines))


def _refused(reason: str) -> v1.VerifyVerdictResponse:
    return v1.VerifyVerdictResponse(reason=reason)


def _unwrapped(record: Record) -> Members:
    """An answer or an envelope, out of a batch's result if it is in one."""
    if record.kind in (BROKEN, TOO_LARGE):
        raise refusal_in(record)
    if record.kind != JSON:
        raise BadInput("", f"this is not JSON; {_WHAT_WOULD_DO}")
    try:
        answer = members(load(text_of(record)), "an answer or a verdict")
    except BadInput as error:
        raise json_fault(record, error) from None
    names = [name for name, _ in answer]
    if len(set(names)) < len(names):
        raise BadInput("", "a field is given twice, and readers differ on which one counts")
    if set(names) - {"index"} == {"audit"}:
        answer = members(dict(answer)["audit"], "an answer")
    if "error" in dict(answer) and set(dict(answer)) - {"index", "error"}:
        raise BadInput("error", "cannot stand beside an answer")
    return answer


def _envelope(answer: Members, names: tuple[str, ...]) -> v1.Envelope | None:
    trees = [tree for name, tree in answer if name in names and tree is not None]
    try:
        if len(trees) > 1:
            raise BadInput("", "given twice; keep one")
        return read_tree(trees[0], v1.Envelope, strict=False) if trees else None
    except BadInput as error:
        raise error.under(names[0]) from None


def _copy_difference(copy: Members, response: v1.VerifyVerdictResponse) -> str:
    """Whoever opens the file reads the copy, so it must say just what was signed."""
    call = response.payload.WhichOneof("call")
    if call is None:
        return "cannot be compared with this kind of verdict"
    signed = getattr(response.payload, call).response
    try:
        unsigned = read_tree(copy, type(signed), strict=False)
    except BadInput as error:
        return f"is not what was signed: {error}"
    if unsigned == signed:
        return ""
    said, true = to_tree(unsigned), to_tree(signed)
    return f"differs in {', '.join(n for n in said | true if said.get(n) != true.get(n))}"


def _signed(response: v1.VerifyVerdictResponse) -> tuple[str, list[str]]:
    """What the payload says: in a line, and then in full."""
    payload: Any = response.payload if response.HasField("payload") else response.shareable_payload
    details = [
        f"Signed with key {response.keyid}",
        f"Issued by {payload.issuer} (version {payload.referee_version}) at {payload.issued_at}",
    ]
    if not response.HasField("payload"):
        name, request, answer, ruling = f"Shareable {payload.rpc}", payload, payload, payload.ruling
    elif (call := payload.WhichOneof("call")) is None:
        return "It is for a call that this version does not have", details
    else:
        request, answer = getattr(payload, call).request, getattr(payload, call).response
        name, ruling = _RPC_NAMES[call], ruling_of(answer)
        if request.house_rules.ByteSize():
            details.append(f"House rules: {', '.join(write_settings(request.house_rules))}")
    if players := getattr(request, "players", []):
        details.append(f"Players: {', '.join(players)}")
    if hasattr(answer, "points"):
        details.append(f"Points: {answer.points}")
    if getattr(answer, "leaders", []):  # Without them, the totals leave some rounds out.
        details.append(f"Totals: {', '.join(map(str, answer.totals))}")
    for label in ("violations", "pending", "unchecked"):
        lead = "" if label == "violations" else f"{label.capitalize()} "
        for finding in getattr(answer, label, []):
            details.append(f"{lead}{finding.code}: {getattr(finding, 'message', '')}".rstrip(": "))
    about = ", ".join(filter(None, (request.ruleset, request.reference)))
    known = say_ruling(ruling) if ruling in v1.Ruling.values() else f"ruling {ruling}"
    return f"{name} ({about}): {known}", details
