"""What an HTTP request meets before Flask: CORS, the gate, and the wait for its body."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Callable
from time import perf_counter
from typing import Any, Final

from flask import Flask

from ..api.rpcs import BATCH_AUDIT_ROUTE, RPCS, SERVICE
from ..core.errors import BadInput, quoted
from ..formats.streams import GZIP
from .bodies import discard, read_body
from .call import AUDIT_GAMES, CONNECT, REQUEST_ID, REST, UNKNOWN, Call
from .cors import cors_headers
from .gate import Gate
from .http_errors import error_reply
from .refusal import Refusal, refusal
from .wsgi_bridge import Reply, call_flask, environ_for

CALL: Final = "rummy_referee.call"  # where a view finds the call in the WSGI environ
METRICS_ROUTE: Final = "/metrics"

_CALLS: Final = {
    **{rpc.route: (rpc.name, REST) for rpc in RPCS.values()},
    **{f"/{SERVICE}/{name}": (name, CONNECT) for name in (*RPCS, AUDIT_GAMES)},
    BATCH_AUDIT_ROUTE: (AUDIT_GAMES, REST),
}
_PREFIXES: Final = (
    *((rpc.route.partition("{")[0], (rpc.name, REST)) for rpc in RPCS.values() if "{" in rpc.route),
    (f"/{SERVICE}/", (UNKNOWN, CONNECT)),
    ("/v1/", (UNKNOWN, REST)),
)
# Health checks, metrics and the page are not calls: never queued, counted or logged.
_NO_CALL: Final = ("", REST)
_NO_SNIFFING: Final = ("x-content-type-options", "nosniff")


def _route(path: str) -> tuple[str, str]:
    return next((found for prefix, found in _PREFIXES if path.startswith(prefix)), _NO_CALL)


class HttpFront:
    def __init__(self, gate: Gate, app: Flask, is_stopping: Callable[[], bool]) -> None:
        self._gate = gate
        self._app = app
        self._is_stopping = is_stopping
        self._origins = gate.settings.cors_origins

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        gate, headers = self._gate, dict(scope.headers.items())
        path = "/" + scope.path.lstrip("/")  # as Flask will read it
        call = Call(*(_CALLS.get(path) or _route(path)), headers.get(REQUEST_ID))
        is_preflight = scope.method == "OPTIONS" and "access-control-request-method" in headers
        if is_preflight and self._origins:
            protocol.response_empty(204, cors_headers(self._origins, headers, True))
            return
        gate.open_calls += 1
        try:
            try:
                status, sent, body = await self._reply(call, scope, protocol, path, headers)
            except Exception as error:
                refused = gate.refuse(call, error)
                status, sent, body = error_reply(call.transport, refused)
                if refused.error.code != 408 and "expect" not in headers:
                    await discard(protocol)
            sent.append((REQUEST_ID, call.id))
            if call.rpc or status >= 400:  # these may quote the caller
                sent.append(_NO_SNIFFING)
            if self._origins:
                sent += cors_headers(self._origins, headers, False)
            if self._is_stopping() and scope.http_version != "2":
                sent.append(("connection", "close"))  # send the caller to another replica
            if call.rpc:
                gate.finish(call)
            protocol.response_bytes(status, sent, body)
        finally:
            gate.open_calls -= 1

    async def _reply(
        self, call: Call, scope: Any, protocol: Any, path: str, headers: dict[str, str]
    ) -> Reply:
        gate = self._gate
        if not call.rpc:
            if path == METRICS_ROUTE:
                gate.keys.caller(headers.get("authorization"))
            return self._flask(call, environ_for(scope, path, headers, b""))
        gate.admit(call, headers.get("authorization"))
        if call.transport == CONNECT:
            _read_connect_headers(call, headers)
        body = b""
        if scope.method == "POST":
            length = headers.get("content-length", "")
            body = await read_body(gate, call, protocol, int(length) if length.isdigit() else None)
            call.is_zipped = "content-encoding" in headers or body.startswith(GZIP)
        gate.check_room(call, len(body))
        environ = environ_for(scope, path, headers, body)
        if call.deadline == math.inf:
            return await gate.run(call, len(body), self._flask, call, environ)
        try:
            async with asyncio.timeout(call.deadline - perf_counter()):
                return await gate.run(call, len(body), self._flask, call, environ)
        except TimeoutError:
            raise _too_late() from None

    def _flask(self, call: Call, environ: dict[str, Any]) -> Reply:
        if perf_counter() > call.deadline:
            raise _too_late()
        environ[CALL] = call
        reply = call_flask(self._app, environ)
        if perf_counter() > call.deadline:
            raise _too_late()
        return reply


def _too_late() -> Refusal:
    return refusal(504, "DEADLINE_EXCEEDED", "The call's timeout ran out")


def _read_connect_headers(call: Call, headers: dict[str, str]) -> None:
    version = headers.get("connect-protocol-version", "1")
    if version != "1":
        raise BadInput("", f"Connect-Protocol-Version is {quoted(version)}, but must be 1")
    timeout = headers.get("connect-timeout-ms")
    if timeout is not None:
        if not (timeout.isascii() and timeout.isdigit() and len(timeout) <= 10):
            raise BadInput("", f"Connect-Timeout-Ms is {quoted(timeout)}, not up to ten digits")
        call.deadline = call.started + int(timeout) / 1000
