"""Reads and checks a verdict, whatever it came in. `verify` and the page both judge by this."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from typing import Final

import orjson

from .. import v1
from ..api.verify import check_receipts, check_verdict
from ..codec.json_in import load, members, read_tree
from ..codec.json_out import to_tree
from ..codec.newer import known_part, newer_in_tree
from ..codec.plans import plan_for
from ..core.errors import BadInput
from ..verdicts.envelope import is_verdict
from ..verdicts.keys import PublicKey
from ..verdicts.too_old import check_is_known
from .pasted import REWRAPPED
from .read import json_fault, refusal_in
from .records import BROKEN, JSON, TOO_LARGE, Record, text_of

NOTHING_SIGNED: Final = "There is an error in place of a verdict"
RECEIPTS: Final = ("receipts", "receipt")

_FULL: Final = ("verdict",)
_SHAREABLE: Final = ("shareableVerdict", "shareable_verdict")
_ANSWER_FIELDS: Final = {"ruling", "result", "points", "totals"}
_SAVED_MATCH: Final = {"verdict", "receipts", "seeds", "keys"}
_WHAT_WOULD_DO: Final = "give an answer as JSON, or its `verdict`"

Members = tuple[tuple[str, object], ...]


class Answer:
    """An answer, a saved match, an error or a bare envelope. Anything else raises `BadInput`."""

    def __init__(self, record: Record) -> None:
        self._members = _unwrapped(record)
        self._names = set(dict(self._members))
        self._is_bare = bool({"payloadType", "payload_type"} & self._names)
        self._is_rewrapped = record.kind == REWRAPPED
        self.is_error = "error" in self._names
        self.is_saved_match = "receipts" in self._names and self._names <= _SAVED_MATCH

    def saved_match(self) -> v1.VerifyVerdictRequest:
        """Its `keys` are not read, because a forger would bring keys to match."""
        held = tuple(pair for pair in self._members if pair[0] != "keys")
        request = read_tree(held, v1.VerifyVerdictRequest, strict=False)
        if not request.HasField("verdict"):
            raise BadInput(
                "verdict",
                "this was saved before the match ended; save it again, or hold the final verdict "
                "against it with --receipts",
            )
        return request

    def envelope(self) -> v1.Envelope | None:
        """The one that `check` goes by: the full verdict, or else the shareable one."""
        if self._is_bare:
            if self._names & {*_ANSWER_FIELDS, *_FULL, "audit"}:
                raise BadInput("", "this mixes an envelope's fields with an answer's")
            return read_tree(self._members, v1.Envelope, strict=False)
        full, shareable = _envelope(self._members, _FULL), _envelope(self._members, _SHAREABLE)
        return shareable if full is None else full

    def check(self, keys: Sequence[PublicKey]) -> v1.VerifyVerdictResponse:
        if self.is_saved_match:
            return _check_saved_match(self.saved_match(), keys)
        first = self.envelope()
        if first is None:
            if not _ANSWER_FIELDS & self._names:
                raise BadInput("", f"there is no verdict in this; {_WHAT_WOULD_DO}")
            return refused("The answer has no verdict")
        response = check_verdict(first, keys)
        if self._is_bare or not response.genuine:
            return response
        if "spectator" in self._names:
            # Its other fields are no copy of the audit, so nothing vouches for them.
            raise BadInput("", "this is a whole answer of a match call; give only its `verdict`")
        copy = tuple(pair for pair in self._members if pair[0] not in _FULL + _SHAREABLE)
        if copy and response.HasField("payload") and not response.payload.WhichOneof("call"):
            check_is_known(first, response.payload)
        if copy and (difference := _copy_difference(copy, response, self._is_rewrapped)):
            return refused(f"The signature holds, but the unsigned copy beside it {difference}")
        shareable = _envelope(self._members, _SHAREABLE)
        if shareable is not None and dict(self._members).get("verdict") is not None:
            shared = check_verdict(shareable, keys).shareable_payload
            if shared.verdict_sha256 != hashlib.sha256(first.payload).hexdigest():
                return refused("The shareable verdict is not the one made with this verdict")
        return response

    def unsigned(self, genuine: v1.VerifyVerdictResponse) -> list[str]:
        """The place of each field that `check` passed over, because the contract has no such."""
        if self.is_saved_match:
            return []
        call, envelope = genuine.payload.WhichOneof("call"), self.envelope()
        if self._is_bare or envelope is None:
            return newer_in_tree(self._members, plan_for(v1.Envelope.DESCRIPTOR))
        signed = getattr(genuine.payload, call).response if call else v1.AuditGameResponse()
        in_payload = _signed_members(envelope)
        beside = tuple(pair for pair in self._members if pair not in in_payload)
        return newer_in_tree(beside, plan_for(signed.DESCRIPTOR))


def _check_saved_match(
    saved: v1.VerifyVerdictRequest, keys: Sequence[PublicKey]
) -> v1.VerifyVerdictResponse:
    response = check_receipts(saved, keys)
    if response.differences:
        why = "The signature holds, but the verdict does not agree with what was saved beside it"
        return refused(f"{why}. {response.differences[0]}")
    return response


def _signed_members(envelope: v1.Envelope) -> Members:
    """Those of the answer in a JSON payload, which has a newer referee's fields too."""
    if not envelope.payload_type.endswith("+json"):
        return ()
    calls = [dict(each) for _, each in members(load(envelope.payload), "") if type(each) is tuple]
    return next((members(call["response"], "") for call in calls if "response" in call), ())


def envelopes_in(record: Record, wrappers: tuple[str, ...]) -> list[v1.Envelope]:
    """Every envelope in a record: bare, in a list, or under one of these names."""
    return list(_within(_tree(record, "give signed envelopes, one a line"), wrappers))


def receipts_among(envelopes: list[v1.Envelope]) -> list[v1.Envelope]:
    """A verdict may have been saved among a player's receipts."""
    return [each for each in envelopes if not is_verdict(each)]


def _tree(record: Record, what_would_do: str) -> object:
    if record.kind in (BROKEN, TOO_LARGE):
        raise refusal_in(record)
    if record.kind not in (JSON, REWRAPPED):
        raise BadInput("", f"this is not JSON; {what_would_do}")
    return load(text_of(record))


def _within(tree: object, wrappers: tuple[str, ...]) -> Iterator[v1.Envelope]:
    members = dict(tree) if isinstance(tree, tuple) else {}
    if isinstance(tree, list):
        for item in tree:
            yield from _within(item, wrappers)
    elif "payloadType" in members or "payload_type" in members:
        yield read_tree(tree, v1.Envelope, strict=False)
    else:
        for name in wrappers:
            yield from _within(members[name], wrappers) if name in members else ()


def refused(reason: str) -> v1.VerifyVerdictResponse:
    return v1.VerifyVerdictResponse(reason=reason)


def _unwrapped(record: Record) -> Members:
    """An answer or an envelope, out of a batch's result if it is in one."""
    try:
        answer = members(_tree(record, _WHAT_WOULD_DO), "an answer or a verdict")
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


def _copy_difference(copy: Members, response: v1.VerifyVerdictResponse, is_rewrapped: bool) -> str:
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
    # A binary payload keeps a newer referee's fields, which its copy in JSON cannot have.
    unsigned, signed = known_part(unsigned), known_part(signed)
    if unsigned == signed:
        return ""
    said, true = to_tree(unsigned), to_tree(signed)
    names = [name for name in said | true if said.get(name) != true.get(name)]
    if is_rewrapped and _unspaced(said) == _unspaced(true):
        return ""
    return f"differs in {', '.join(names)}"


def _unspaced(tree: object) -> bytes:
    return orjson.dumps(tree).replace(b" ", b"")
