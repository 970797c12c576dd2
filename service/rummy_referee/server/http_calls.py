"""Reads REST and Connect requests, and hands them to the referee."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final
from urllib.parse import parse_qsl

from .. import v1
from ..api.batch import audit_in_batch, batch_body, from_the_log, read_batch
from ..api.limits import check_count
from ..api.rpcs import Rpc
from ..codec.json_in import read_json, read_tree
from ..codec.plans import plan_for
from ..codec.weight import check_json_weight
from ..core.errors import BadInput, quoted
from ..formats import read_one_log
from . import verdict_room
from .bodies import decompressed
from .call import Call
from .gate import Gate
from .http_errors import JSON, PROTO
from .refusal import Refusal, refusal
from .text_logs import TEXT_TYPES, is_text, read_text_batch

Environ = dict[str, Any]
# From the call, the WSGI environ and the fields in the path, to a content type and a body.
View = Callable[[Call, Environ, dict[str, str]], tuple[str, bytes]]

# What curl, fetch and the like call JSON when nobody tells them.
_MAY_BE_JSON: Final = frozenset(
    (JSON, "", "text/json", "application/x-www-form-urlencoded", "application/octet-stream")
)
_MODE: Final = ("verdictMode", "verdict_mode")


class HttpCalls:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def rest(self, rpc: Rpc) -> View:
        gate, request_type = self._gate, rpc.request_type
        fields = plan_for(request_type.DESCRIPTOR).by_name

        def get(call: Call, environ: Environ, in_path: dict[str, str]) -> tuple[str, bytes]:
            query = _query(environ, tuple(name for name in fields if name not in in_path))
            return JSON, gate.answer_json(call, read_tree((*in_path.items(), *query), request_type))

        def post(call: Call, environ: Environ, in_path: dict[str, str]) -> tuple[str, bytes]:
            _query(environ, ())
            _rest_type(environ)
            return JSON, gate.answer_json(call, self._json(call, environ, request_type))

        if rpc.name == "AuditGame":
            return self._audit
        return get if rpc.method == "GET" else post

    def _audit(self, call: Call, environ: Environ, in_path: dict[str, str]) -> tuple[str, bytes]:
        gate, mode, media_type = self._gate, _verdict_mode(environ), _rest_type(environ)
        body = self._body(call, environ)
        if is_text(media_type, body):
            log = read_one_log(body, gate.limits)
        else:
            check_json_weight(body, gate.limits.weight)
            log = read_json(body, v1.GameLog)
        return JSON, gate.answer_json(call, v1.AuditGameRequest(log=log, verdict_mode=mode))

    def batch(self, call: Call, environ: Environ, in_path: dict[str, str]) -> tuple[str, bytes]:
        gate, mode, media_type = self._gate, _verdict_mode(environ), _rest_type(environ)
        body = self._body(call, environ)
        batch = (read_text_batch if is_text(media_type, body) else read_batch)(body, gate.limits)
        if mode and batch.verdict_mode and mode != batch.verdict_mode:
            raise BadInput("verdictMode", "the query and the body disagree; keep one")
        gate.rates.charge(call.caller, max(len(batch.logs) - 1, 0))
        bodies, size, rounds = [], 0, 0
        for index, log in enumerate(batch.logs):
            result = audit_in_batch(gate.referee, index, log, mode or batch.verdict_mode)
            gate.record_result(call, index, result)
            bodies.append(result.body)
            size += len(result.body)
            check_count("logs", size, gate.limits.verdict_bytes, "bytes or more in the answer")
            rounds += len(result.answer.response.rounds) if result.answer else 0
            check_count("logs", rounds, gate.limits.batch_rounds, "rounds or more")
        return JSON, batch_body(bodies)

    def connect(self, rpc: Rpc) -> View:
        gate, request_type = self._gate, rpc.request_type

        def post(call: Call, environ: Environ, in_path: dict[str, str]) -> tuple[str, bytes]:
            media_type = _media_type(environ)
            if media_type == PROTO:
                return PROTO, gate.answer_binary(call, self._body(call, environ), request_type)
            if media_type != JSON:
                raise _unsupported(media_type, f"{JSON} or {PROTO}")
            try:
                request = self._json(call, environ, request_type)
            except BadInput as bad:
                raise from_the_log(bad) from None
            return JSON, gate.answer_json(call, request)

        return post

    def _body(self, call: Call, environ: Environ) -> bytes:
        body: bytes = environ["wsgi.input"].read()
        if not call.is_zipped:
            return body
        encoding = environ.get("HTTP_CONTENT_ENCODING", "")
        return decompressed(body, encoding, self._gate.most_bytes(call.rpc))

    def _json(self, call: Call, environ: Environ, message_type: Any) -> Any:
        body = self._body(call, environ)
        verdict_room.check_json(body, self._gate.limits.body_bytes)
        check_json_weight(body, self._gate.limits.weight)
        return read_json(body, message_type)


def _media_type(environ: Environ) -> str:
    media_type: str = environ.get("CONTENT_TYPE", "")
    return media_type if media_type == JSON else media_type.partition(";")[0].strip().lower()


def _rest_type(environ: Environ) -> str:
    media_type = _media_type(environ)
    if not (media_type in _MAY_BE_JSON or media_type in TEXT_TYPES or media_type.endswith("+json")):
        raise _unsupported(media_type, JSON)
    return media_type


def _unsupported(media_type: str, wanted: str) -> Refusal:
    return refusal(
        415,
        "INVALID_ARGUMENT",
        f"Content-Type {quoted(media_type)} is not supported; send {wanted}",
    )


def _query(environ: Environ, known: tuple[str, ...]) -> list[tuple[str, str]]:
    if not environ["QUERY_STRING"]:
        return []
    pairs = parse_qsl(environ["QUERY_STRING"].encode("latin-1").decode(), keep_blank_values=True)
    for name, _ in pairs:
        if name not in known:
            takes = ", ".join(each for each in known if "_" not in each) or "none"
            path = (
                name if name.isascii() and name.isidentifier() and len(name) <= 40 else quoted(name)
            )
            raise BadInput(path, f"no such query parameter; this route takes {takes}")
    # `?playerCount=` is a form's way of leaving it out.
    return [(name, value) for name, value in pairs if value]


def _verdict_mode(environ: Environ) -> v1.VerdictMode:
    query = _query(environ, _MODE)
    if not query:
        return v1.VERDICT_MODE_UNSPECIFIED
    members = tuple((name, int(text) if text in set("0123") else text) for name, text in query)
    return read_tree(members, v1.AuditGameRequest).verdict_mode
