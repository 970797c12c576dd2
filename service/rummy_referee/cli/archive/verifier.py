"""Checks a chunk of verdicts, whatever each is wrapped in. This is what a worker runs."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Final

from ... import v1
from ...api.rpcs import RPCS
from ...api.rule_again import replay_difference
from ...api.shareable import ruling_of
from ...codec.json_out import write_json
from ...core.errors import BadInput
from ...formats.answers import NOTHING_SIGNED, Answer, refused
from ...formats.house_rules import write_settings
from ...formats.standings import say_match, say_standings
from ...printable import printable
from ...verdicts.keys import read_public_keys
from ...verdicts.too_old import check_is_known
from ...version import VERSION
from ..words import say_ruling
from .inputs import Item, place
from .judge import error_line, line_at_fault

GENUINE: Final = "genuine"
NOT_GENUINE: Final = "not genuine"
RULED_OTHERWISE: Final = "genuine but ruled on differently by this version"
NO_VERDICT: Final = "errors in place of a verdict"
UNREADABLE: Final = "unreadable"

_RPC_NAMES: Final = {rpc.verdict_field: rpc.name for rpc in RPCS.values()}
_OWN_KEYS: Final = ". If you trust the keys that were saved with it, give this file as --jwks too"


@dataclass
class Checked:
    output: bytes = b""
    errors: list[str] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)  # from other versions' rulings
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
                answer = Answer(record)
                response = None if answer.is_error else self._check(answer)
            except BadInput as error:
                line = line_at_fault(error, record, None)
                checked.errors.append(f"error: {place(file, line)}: {error}")
                checked.counts[UNREADABLE] += 1
                parts.append(error_line(file, line, error) if self._as_json else b"")
                continue
            if response is None:
                checked.counts[NO_VERDICT] += 1
                response = refused(NOTHING_SIGNED)
            elif response.differences:
                checked.counts[RULED_OTHERWISE] += 1
                checked.differences += response.differences
            else:
                checked.counts[GENUINE if response.genuine else NOT_GENUINE] += 1
            if self._as_json:
                parts.append(write_json(response) + b"\n")
            else:
                parts.append(f"{self._say(where, response, answer)}\n".encode())
        checked.output = b"".join(parts)
        return checked

    def _check(self, answer: Answer) -> v1.VerifyVerdictResponse:
        response = answer.check(self._keys)
        if not (response.genuine and self._replay):
            return response
        if not response.HasField("payload"):
            return refused("The signature holds, but a shareable verdict has nothing to replay")
        if (envelope := answer.envelope()) is not None:
            check_is_known(envelope, response.payload)
        difference, version = replay_difference(response.payload), response.payload.referee_version
        if difference and version == VERSION:
            return refused(f"The signature holds, but {difference}")
        if difference:  # One of the two versions may have corrected the other.
            versions = f"version {version} signed it, and in this version, {VERSION},"
            response.differences.append(f"The signature holds, but {versions} {difference}")
        return response

    def _is_by_a_stranger(self, answer: Answer) -> bool:
        signers = {each.keyid for each in answer.saved_match().verdict.signatures}
        return signers.isdisjoint(key.keyid for key in self._keys)

    def _say(self, where: str, response: v1.VerifyVerdictResponse, answer: Answer) -> str:
        if not response.genuine:
            hint = _OWN_KEYS if answer.is_saved_match and self._is_by_a_stranger(answer) else ""
            return printable(f"{where}: Not genuine. {response.reason}{hint}")
        gist, details = _signed(response)
        finding = "Ruled on differently" if response.differences else "Genuine"
        lines = [f"{where}: {finding}. {gist}", *(f"  {line}" for line in details if self._in_full)]
        lines += [f"  {difference}" for difference in response.differences]
        if response.coverage:
            lines += ["  The log agrees with what was saved beside it.", f"  {response.coverage}"]
        if unsigned := answer.unsigned(response):
            lines.append(f"  Not signed, so anyone may have added it: {', '.join(unsigned[:8])}")
        if self._in_full and self._replay and not response.differences:
            lines.append("  Ruled on again, with the same answer")
        return "\n".join(map(printable, lines))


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
    standings = getattr(answer, "standings", v1.Standings())
    is_log = isinstance(request, v1.GameLog)
    details += say_match(request, standings) if is_log else say_standings(standings, players)
    for label in ("violations", "pending", "unchecked"):
        lead = "" if label == "violations" else f"{label.capitalize()} "
        for finding in getattr(answer, label, []):
            details.append(f"{lead}{finding.code}: {getattr(finding, 'message', '')}".rstrip(": "))
    about = ", ".join(filter(None, (request.ruleset, request.reference)))
    known = say_ruling(ruling) if ruling in v1.Ruling.values() else f"ruling {ruling}"
    return f"{name} ({about}): {known}", details
