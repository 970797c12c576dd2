"""Sends one case over REST or gRPC, and verifies its verdict. Nothing here retries.

A verdict must be signed by a trusted key, hold the very request that was sent, and hold the
answer that the case expects.
"""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol

import grpc
import orjson

from rummy_referee import v1
from rummy_referee.api.rpcs import RPCS, SERVICE
from rummy_referee.verdicts.envelope import VERDICT_JSON, NotGenuine, open_envelope
from rummy_referee.verdicts.keys import PublicKey

from .cases import Case
from .fleet import Fleet
from .processes import HOST
from .rest import DEADLINE, Http

_CHANNEL_OPTIONS: Final = (
    ("grpc.enable_retries", 0),  # not even those that gRPC calls transparent
    ("grpc.enable_http_proxy", 0),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.max_receive_message_length", 1 << 26),
)


class Lost(Exception):
    """A call got no verdict that could be believed."""


class Unreachable(Lost):
    """A call got no answer, and a careful client would send it again."""


class Shed(Lost):
    """The referee said that it was busy, and when to try again."""


@dataclass(frozen=True, slots=True)
class Signed:
    issuer: str
    keyid: str
    envelope: Any  # as JSON or as a message, whichever came


class Caller(Protocol):
    name: str

    async def ask(self, case: Case, reference: str) -> Signed: ...

    async def close(self) -> None: ...


def open_json(envelope: Any, keys: Sequence[PublicKey]) -> tuple[Any, str]:
    """The payload as plain JSON, which is several times quicker than a message, and its key."""
    kind, payload = envelope["payloadType"].encode(), b64decode(envelope["payload"])
    signed = b"DSSEv1 %d %b %d %b" % (len(kind), kind, len(payload), payload)
    for signature in envelope["signatures"]:
        for key in keys:
            if key.keyid == signature["keyid"] and key.signed(b64decode(signature["sig"]), signed):
                return orjson.loads(payload), key.keyid
    raise Lost("no trusted key signed the verdict")


def open_binary(envelope: v1.Envelope, keys: Sequence[PublicKey]) -> tuple[Any, str]:
    try:
        opened = open_envelope(envelope, keys)
    except NotGenuine as refusal:
        raise Lost(str(refusal)) from None
    return opened.payload, opened.keyid


def _compare(signed_request: object, sent: object, signed_answer: object, expected: object) -> None:
    if signed_request != sent:
        raise Lost("the verdict is about another request")
    if signed_answer != expected:
        raise Lost("the verdict holds the wrong answer")


def believe_binary(case: Case, asked: Any, envelope: v1.Envelope, keys: list[PublicKey]) -> Signed:
    verdict, keyid = open_binary(envelope, keys)
    if not isinstance(verdict, v1.Verdict):
        raise Lost("the verdict is not a full one")
    call = getattr(verdict, case.rpc.verdict_field)
    _compare(call.request, asked, call.response, case.answer)
    return Signed(verdict.issuer, keyid, envelope)


def believe_json(case: Case, asked: Any, envelope: Any, keys: list[PublicKey]) -> Signed:
    if envelope is None or envelope["payloadType"] != VERDICT_JSON:
        raise Lost("the answer has no full verdict in JSON")
    verdict, keyid = open_json(envelope, keys)
    call = verdict.get(case.rpc.name[0].lower() + case.rpc.name[1:], {})
    _compare(call.get("request"), asked, call.get("response"), case.answer_tree)
    return Signed(verdict["issuer"], keyid, envelope)


class RestCaller:
    name = "rest"

    def __init__(self, fleet: Fleet, keys: list[PublicKey]) -> None:
        self._http, self._keys = Http(fleet.http, fleet.api_key), keys

    async def ask(self, case: Case, reference: str) -> Signed:
        asked = {**case.asked_tree, "reference": reference}
        try:
            reply = await self._http.post(case.rpc.route, orjson.dumps(asked))
        except TimeoutError:
            raise Lost(f"no answer in {DEADLINE} s") from None
        except OSError as error:
            raise Unreachable(str(error)) from None
        if reply.status == 429 and "retry-after" in reply.headers:
            raise Shed("shed")
        if reply.status != 200:
            raise (Unreachable if reply.status in (502, 503) else Lost)(f"HTTP {reply.status}")
        return believe_json(case, asked, orjson.loads(reply.body).get("verdict"), self._keys)

    async def close(self) -> None:
        self._http.close()


def open_channel(port: int) -> grpc.aio.Channel:
    return grpc.aio.insecure_channel(f"{HOST}:{port}", _CHANNEL_OPTIONS)


class GrpcCaller:
    name = "grpc"

    def __init__(self, fleet: Fleet, keys: list[PublicKey]) -> None:
        self._channel, self._keys = open_channel(fleet.grpc), keys
        self._metadata = (("authorization", f"Bearer {fleet.api_key}"),)
        self._methods: dict[str, Any] = {
            name: self._channel.unary_unary(f"/{SERVICE}/{name}") for name in RPCS
        }

    async def ask(self, case: Case, reference: str) -> Signed:
        asked, send = case.with_reference(reference), self._methods[case.rpc.name]
        body = case.request(asked).SerializeToString()
        try:
            data = await send(body, timeout=DEADLINE, metadata=self._metadata)
        except grpc.aio.AioRpcError as error:
            is_busy = error.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
            if is_busy and error.trailing_metadata().get("retry-after"):
                raise Shed("shed") from None
            raise Lost(f"{error.code().name} ({error.details()})") from None
        response: Any = case.rpc.response_type.FromString(data)
        return believe_binary(case, asked, response.verdict, self._keys)

    async def close(self) -> None:
        await self._channel.close()


def plain_callers(fleet: Fleet, keys: list[PublicKey] | None = None) -> list[Caller]:
    """They trust whatever is in `keys` at the time of each answer."""
    keys = [fleet.key] if keys is None else keys
    return [RestCaller(fleet, keys), GrpcCaller(fleet, keys)]
