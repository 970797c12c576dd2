"""Puts a call into a verdict and signs it, in the encoding that the call came in."""

from __future__ import annotations

import base64
import hashlib
import secrets
import time
from functools import lru_cache
from typing import Any, Final

import orjson

from .. import v1
from ..codec.binary import framed
from ..codec.json_in import read_tree
from ..codec.json_out import tree_of_fields, write_json
from ..codec.plans import plan_for
from ..codec.unpack import unpack
from ..core.game.wire import Fields
from ..core.rules.in_force import Rules
from ..verdicts import envelope
from ..verdicts.keys import SigningKey
from ..version import VERSION
from . import write
from .context import Outcome
from .shareable import shareable_part

_SALT_BYTES: Final = 32
# By RPC: its field in a verdict.
_CALLS: Final = {
    field.plan.name.removesuffix("Call"): field
    for field in plan_for(v1.Verdict.DESCRIPTOR).fields
    if field.oneof
}


@lru_cache(maxsize=256)
def _written_rules(rules: Rules | None) -> tuple[v1.HouseRules, orjson.Fragment]:
    assert rules is not None, "a signed call is always made under some rules"
    message = write.house_rules(rules.written)
    return message, orjson.Fragment(write_json(message))


@lru_cache(maxsize=256)
def _heading(issuer: str, now: str, rules: Rules | None) -> bytes:
    verdict = v1.Verdict(issuer=issuer, issued_at=now, referee_version=VERSION)
    verdict.rules.CopyFrom(_written_rules(rules)[0])
    return verdict.SerializeToString()


@lru_cache(maxsize=1)
def _timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


class Signer:
    """`request` is what the verdict holds: for an audit, the log."""

    def __init__(self, key: SigningKey, issuer: str) -> None:
        self._key = key
        self._keyid = key.public.keyid
        self._issuer = issuer

    def verdict(self, rpc: str, request: Any, outcome: Outcome, is_json: bool) -> Any:
        """The full verdict alone, as a message."""
        if is_json:
            return read_tree(self.sign_json(rpc, request, outcome, False)["verdict"], v1.Envelope)
        self.sign_binary(rpc, request, outcome, False)
        return outcome.response.verdict

    def sign_binary(self, rpc: str, request: Any, outcome: Outcome, shareable: bool) -> None:
        """Add the verdicts to the outcome's response."""
        now, response = _timestamp(int(time.time())), outcome.response
        # Serialised messages merge when joined, which spares copying the call into a Verdict.
        call = framed(1, request.SerializeToString())
        call += framed(2, response.SerializeToString(deterministic=True))
        payload = _heading(self._issuer, now, outcome.rules)
        payload += framed(_CALLS[rpc].number, call)
        if shareable:
            payload += v1.Verdict(salt=secrets.token_bytes(_SALT_BYTES)).SerializeToString()
        if outcome.ruleset is not None and outcome.ruleset.base:
            payload += v1.Verdict(base_ruleset=outcome.ruleset.base).SerializeToString()
        self._seal(response.verdict, envelope.VERDICT_PROTOBUF, payload)
        if shareable:
            shared = self._shareable(rpc, request, outcome, now, payload).SerializeToString()
            self._seal(response.shareable_verdict, envelope.SHAREABLE_PROTOBUF, shared)

    def sign_json(self, rpc: str, request: Any, outcome: Outcome, shareable: bool) -> Fields:
        """The response as a JSON tree, with its verdicts."""
        now, answer = _timestamp(int(time.time())), outcome.tree()
        given = tree_of_fields(outcome.given or unpack(request), plan_for(request.DESCRIPTOR))
        call = {"request": given, "response": answer}
        verdict: Fields = {
            "issuer": self._issuer,
            "issuedAt": now,
            "refereeVersion": VERSION,
            "rules": _written_rules(outcome.rules)[1],
            _CALLS[rpc].json_name: call,
        }
        if shareable:
            verdict["salt"] = _base64(secrets.token_bytes(_SALT_BYTES))
        if outcome.ruleset is not None and outcome.ruleset.base:
            verdict["baseRuleset"] = outcome.ruleset.base
        payload = orjson.dumps(verdict)
        answer["verdict"] = self._sealed_tree(envelope.VERDICT_JSON, payload)
        if shareable:
            shared = write_json(self._shareable(rpc, request, outcome, now, payload))
            answer["shareableVerdict"] = self._sealed_tree(envelope.SHAREABLE_JSON, shared)
        return answer

    def _shareable(
        self, rpc: str, request: Any, outcome: Outcome, now: str, full_payload: bytes
    ) -> v1.ShareableVerdict:
        shared = shareable_part(request, outcome.response, outcome.played)
        shared.issuer = self._issuer
        shared.issued_at = now
        shared.referee_version = VERSION
        shared.rules.CopyFrom(_written_rules(outcome.rules)[0])
        shared.rpc = rpc
        shared.verdict_sha256 = hashlib.sha256(full_payload).hexdigest()
        return shared

    def _seal(self, sealed: Any, payload_type: str, payload: bytes) -> None:
        sealed.payload_type = payload_type
        sealed.payload = payload
        sealed.signatures.add(
            keyid=self._keyid, sig=envelope.sign(payload_type, payload, self._key)
        )

    def _sealed_tree(self, payload_type: str, payload: bytes) -> Fields:
        signature = _base64(envelope.sign(payload_type, payload, self._key))
        return {
            "payloadType": payload_type,
            "payload": _base64(payload),
            "signatures": [{"keyid": self._keyid, "sig": signature}],
        }


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
