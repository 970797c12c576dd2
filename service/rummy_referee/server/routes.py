"""The Flask app: a REST and a Connect route for each RPC, and the routes for operators."""

from __future__ import annotations

import gzip
from collections.abc import Callable
from typing import Any, Final

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from ..api.rpcs import BATCH_AUDIT_ROUTE, RPCS, SERVICE
from ..core.errors import quoted
from .bodies import accepts_gzip
from .call import AUDIT_GAMES, CONNECT, Call
from .gate import Gate
from .http_calls import HttpCalls, View
from .http_errors import JSON, error_reply
from .http_front import CALL, METRICS_ROUTE
from .openapi import openapi_json
from .page import page_blueprint
from .quick_flask import PlainAnswer, QuickFlask
from .refusal import Refusal, refusal

# Zipping a smaller answer costs more time than it saves.
_ZIP_FROM_BYTES: Final = 16 * 1024


def flask_app(gate: Gate, is_ready: Callable[[], bool]) -> Flask:
    app = QuickFlask()
    app.url_map.merge_slashes = False
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    calls = HttpCalls(gate)

    def add(route: str, method: str, name: str, view: View) -> None:
        rule = route.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, route.replace(".", "_"), _view(name, view), methods=[method])

    for rpc in RPCS.values():
        add(rpc.route, rpc.method, rpc.name, calls.rest(rpc))
        add(f"/{SERVICE}/{rpc.name}", "POST", rpc.name, calls.connect(rpc))
    add(BATCH_AUDIT_ROUTE, "POST", AUDIT_GAMES, calls.batch)
    add(f"/{SERVICE}/{AUDIT_GAMES}", "POST", AUDIT_GAMES, _no_streams)

    @app.get("/healthz")
    def healthz() -> Response:
        return Response(b'{"status":"SERVING"}', content_type=JSON)

    @app.get("/readyz")
    def readyz() -> Response:
        if not is_ready():
            raise refusal(503, "UNAVAILABLE", "The referee is starting or stopping", 1)
        return healthz()

    @app.get(METRICS_ROUTE)
    def metrics() -> Response:
        return Response(gate.metrics.exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/openapi.json")
    def openapi() -> Response:
        return Response(openapi_json(), content_type=JSON)

    if gate.settings.has_page:
        app.register_blueprint(page_blueprint())

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        call: Call = request.environ[CALL]
        cause = _from_flask(call, error) if isinstance(error, HTTPException) else error
        status, headers, body = error_reply(call.transport, gate.refuse(call, cause))
        if isinstance(error, MethodNotAllowed):
            headers.append(("allow", ", ".join(sorted(error.valid_methods or ()))))
        return Response(body, status, headers)

    app.index_posts()
    return app


def _view(name: str, view: View) -> Callable[..., Response]:
    def respond(**in_path: str) -> Response:
        environ = request.environ
        call: Call = environ[CALL]
        if call.rpc != name:  # the gate admitted it as something else
            raise NotFound
        content_type, body = view(call, environ, in_path)
        if len(body) < _ZIP_FROM_BYTES or not accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
            return PlainAnswer(body, content_type)
        headers = {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(gzip.compress(body, 1), headers=headers, content_type=content_type)

    return respond


def _no_streams(call: Call, environ: dict[str, Any], in_path: dict[str, str]) -> tuple[str, bytes]:
    problem = f"{AUDIT_GAMES} streams over gRPC only; over HTTP, post to {BATCH_AUDIT_ROUTE}"
    raise refusal(501, "UNIMPLEMENTED", problem)


def _from_flask(call: Call, error: HTTPException) -> Refusal:
    path = quoted(request.path.removeprefix(f"/{SERVICE}/"))
    if isinstance(error, MethodNotAllowed):
        methods = " or ".join(sorted(error.valid_methods or ()))
        return refusal(
            405, "UNIMPLEMENTED", f"{path} takes {methods}, not {quoted(request.method)}"
        )
    if isinstance(error, NotFound):
        status = "UNIMPLEMENTED" if call.transport == CONNECT else "NOT_FOUND"
        return refusal(404, status, f"There is nothing at {path}; /openapi.json lists the routes")
    return refusal(error.code or 400, "INVALID_ARGUMENT", error.name)
