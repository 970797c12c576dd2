"""The Flask app: a REST and a Connect route for each RPC, and the routes for operators."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any, Final

from flask import Flask, Response, g, request
from flask_cors import CORS
from prometheus_client import generate_latest
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ...api.rpcs import BATCH_AUDIT_ROUTE, RPCS, SERVICE
from ...core.errors import BadInput, quoted
from ..access import check_may_call
from ..api_keys import METRICS
from ..call import AUDIT_GAMES, CONNECT, REQUEST_ID, REST, UNKNOWN, Call
from ..gate import OPEN_RPC, Gate
from ..jobs import Done
from ..processes.life import Board
from ..refusal import refusal
from . import jobs, page_jobs
from .bodies import discard, read_body
from .bridge import PROTOCOL, wait
from .errors import JSON, PROTO, error_response, from_flask
from .page import page_blueprint

_CONNECT_PATH: Final = f"/{SERVICE}/"
_METRICS_TYPE: Final = "text/plain; version=0.0.4; charset=utf-8"
# Key rotation waits this long for cached copies of the public keys to expire.
_KEYS_CACHE: Final = "public, max-age=300"


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is a coroutine. Flask would inspect each again for every request."""
        return func


def flask_app(gate: Gate, board: Board) -> Flask:
    app = _App(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    if gate.settings.cors_origins:
        _allow_origins(app, gate.settings.cors_origins)
    if gate.settings.has_page:
        app.register_blueprint(page_blueprint())
    _add_operators_routes(app, gate, board)
    calls = _add_calls(app, gate)

    @app.before_request
    def admit() -> None:
        environ = request.environ
        rpc, transport = calls.get(request.endpoint) or _no_call(request.path)
        call = g.call = Call(
            rpc, transport, environ.get("HTTP_X_REQUEST_ID"), environ.get("HTTP_TRACEPARENT")
        )
        if rpc:
            gate.admit(call, environ.get("HTTP_AUTHORIZATION"))
        if transport == CONNECT:
            _read_connect_headers(call, environ)

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        cause = from_flask(g.call, error) if isinstance(error, HTTPException) else error
        refused = gate.refuse(g.call, cause)
        if refused.error.code != 408 and "Expect" not in request.headers:
            wait(discard(request.environ[PROTOCOL]))
        response = error_response(g.call.transport, refused)
        if isinstance(error, MethodNotAllowed):
            response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        return response

    @app.after_request
    def add_headers(response: Response) -> Response:
        if call := g.get("call"):  # a CORS preflight has none
            response.headers.add(REQUEST_ID, call.id)
        response.headers.add("x-content-type-options", "nosniff")
        if board.is_stopping() and request.environ["SERVER_PROTOCOL"] != "HTTP/2":
            response.headers["Connection"] = "close"  # send the caller to another replica
        return response

    @app.teardown_request
    def finish(error: BaseException | None) -> None:
        if (call := g.get("call")) and call.rpc:
            if error is not None:  # only a cancelled task gets past `refuse`
                call.status = "CANCELLED"
            gate.finish(call)

    return app


def _allow_origins(app: Flask, origins: frozenset[str]) -> None:
    """Call this first: a preflight carries no API key, so it is answered before the gate."""
    CORS(
        app,
        # Flask-CORS would take the brackets of an IPv6 address for a pattern.
        origins=[each if each == "*" else re.compile(re.escape(each) + "$") for each in origins],
        send_wildcard=True,
        methods=["GET", "POST"],
        expose_headers=["Retry-After", "X-Request-Id"],
        max_age=7200,
        vary_header=False,
    )

    @app.before_request
    def answer_preflight() -> Response | None:
        is_one = request.method == "OPTIONS" and request.access_control_request_method
        return Response(status=204) if is_one else None

    @app.after_request
    def vary(response: Response) -> Response:
        # Flask-CORS says so only to a listed origin, and a cache would give it a stranger's copy.
        response.vary.add("Origin")
        return response


def _add_operators_routes(app: Flask, gate: Gate, board: Board) -> None:
    """Like the page, these are not calls: they are never queued, counted or logged."""
    description = files(__package__).joinpath("openapi.json").read_bytes()

    @app.get("/healthz")
    def healthz() -> Response:
        return Response(b'{"status":"SERVING"}', content_type=JSON)

    @app.get("/readyz")
    def readyz() -> Response:
        if not board.is_ready():
            problem = "The referee is starting or stopping, or a port has no worker that answers"
            raise refusal(503, "UNAVAILABLE", problem, 1)
        return healthz()

    @app.get("/metrics")
    def metrics() -> Response:
        check_may_call(gate.callers.find(request.headers.get("Authorization")), METRICS)
        return Response(
            generate_latest(gate.metrics) + generate_latest(gate.usage), content_type=_METRICS_TYPE
        )

    @app.get("/openapi.json")
    def openapi() -> Response:
        return Response(description, content_type=JSON)


def _add_calls(app: Flask, gate: Gate) -> dict[str | None, tuple[str, str]]:
    """Returns the RPC and the transport of each endpoint."""
    calls: dict[str | None, tuple[str, str]] = {}

    def add(rpc: str, transport: str, method: str, route: str, read: jobs.Reader) -> None:
        endpoint, rule = f"{method} {route}", route.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, endpoint, _view(gate, read), methods=[method])
        calls[endpoint] = rpc, transport

    for name, rpc in RPCS.items():
        usual = jobs.rest_get if rpc.method == "GET" else jobs.rest_post
        add(name, REST, rpc.method, rpc.route, jobs.rest_audit if name == "AuditGame" else usual)
        add(name, CONNECT, "POST", _CONNECT_PATH + name, jobs.connect)
    add(AUDIT_GAMES, REST, "POST", BATCH_AUDIT_ROUTE, jobs.rest_batch)
    add(AUDIT_GAMES, CONNECT, "POST", _CONNECT_PATH + AUDIT_GAMES, jobs.connect_stream)
    if gate.settings.has_page:
        for route, (name, read) in page_jobs.ROUTES.items():
            add(name, REST, "POST", route, read)
    return calls


def _view(gate: Gate, read: jobs.Reader) -> Callable[..., Response]:
    def view(**in_path: str) -> Response:
        call, environ = g.call, request.environ
        media_type = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
        done = wait(answer(call, environ, media_type, in_path))
        is_binary = call.transport == CONNECT and media_type == PROTO
        response = Response(done.body, content_type=PROTO if is_binary else JSON)
        if done.is_zipped:
            response.content_encoding = "gzip"
            response.vary.add("Accept-Encoding")
        if call.rpc == OPEN_RPC and call.transport == REST:
            response.headers["Cache-Control"] = _KEYS_CACHE
        return response

    async def answer(
        call: Call, environ: dict[str, Any], media_type: str, in_path: dict[str, str]
    ) -> Done:
        protocol, body = environ[PROTOCOL], b""
        if environ["REQUEST_METHOD"] == "POST":
            body = await read_body(gate, call, protocol, environ.get("CONTENT_LENGTH", ""))
        gate.check_room(call, len(body))
        sent = jobs.Sent(
            call.rpc,
            call.caller,
            in_path,
            environ["QUERY_STRING"],
            media_type,
            environ.get("HTTP_CONTENT_ENCODING", ""),
            environ.get("HTTP_ACCEPT_ENCODING"),
            body,
            gate.most_bytes(call.rpc),
        )
        call.hang_up = protocol.client_disconnect
        return await gate.answer(call, len(body), partial(jobs.job, read, sent))

    return view


def _no_call(path: str) -> tuple[str, str]:
    """Under the API's paths, even a request that has no route needs a key, and is counted."""
    if path.startswith(_CONNECT_PATH):
        return UNKNOWN, CONNECT
    return UNKNOWN if path.startswith("/v1/") else "", REST


def _read_connect_headers(call: Call, environ: dict[str, Any]) -> None:
    version = environ.get("HTTP_CONNECT_PROTOCOL_VERSION", "1")
    if version != "1":
        raise BadInput("", f"Connect-Protocol-Version is {quoted(version)}, but must be 1")
    timeout = environ.get("HTTP_CONNECT_TIMEOUT_MS")
    if timeout is not None:
        if not (timeout.isascii() and timeout.isdigit() and len(timeout) <= 10):
            raise BadInput("", f"Connect-Timeout-Ms is {quoted(timeout)}, not up to ten digits")
        call.deadline = call.started + int(timeout) / 1000
