"""Calls Flask for a request that Granian has handed over through RSGI.

Granian's own WSGI mode reads a body inside a thread, with no way to time out, so a few stalled
uploads would hold every thread. Here the body is read first, and Flask is given it whole.
"""

from __future__ import annotations

import io
import sys
from typing import Any, Final

from flask import Flask

Headers = list[tuple[str, str]]
Reply = tuple[int, Headers, bytes]

_CONSTANT: Final = {
    "SCRIPT_NAME": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "0",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}
# The only headers that a view reads.
_HEADERS: Final = {
    "content-type": "CONTENT_TYPE",
    "content-encoding": "HTTP_CONTENT_ENCODING",
    "accept-encoding": "HTTP_ACCEPT_ENCODING",
    "if-none-match": "HTTP_IF_NONE_MATCH",
    "if-modified-since": "HTTP_IF_MODIFIED_SINCE",
}


def environ_for(scope: Any, path: str, headers: dict[str, str], body: bytes) -> dict[str, Any]:
    environ = {
        **_CONSTANT,
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": path if path.isascii() else path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": io.BytesIO(body),
    }
    for name, key in _HEADERS.items():
        if name in headers:
            environ[key] = headers[name]
    return environ


def call_flask(app: Flask, environ: dict[str, Any]) -> Reply:
    started: list[Any] = []

    def start_response(status: str, headers: Headers, exc_info: object = None) -> Any:
        started[:] = status, headers

    chunks: Any = app.wsgi_app(environ, start_response)
    try:
        body = b"".join(chunks)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()
    return int(started[0][:3]), started[1], body


class BareFlask:
    """Serves a Flask app with no access checks, limits, metrics or logs: a benchmark's floor."""

    def __init__(self, app: Flask) -> None:
        self._app = app

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        environ = environ_for(scope, scope.path, dict(scope.headers.items()), await protocol())
        protocol.response_bytes(*call_flask(self._app, environ))
