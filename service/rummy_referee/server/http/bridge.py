"""Runs a WSGI app on Granian's event loop, each request in a greenlet of its own.

Granian's own WSGI mode gives each request a thread, which can neither time out an upload nor learn
that its caller has gone. Here a view calls `wait`, and the loop serves others meanwhile.
"""

from __future__ import annotations

import io
import sys
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")
Headers = list[tuple[str, str]]

# Where the environ has Granian's side of the request. The body is read from it, not `wsgi.input`.
PROTOCOL: Final = "granian.protocol"
_CONSTANT: Final = {
    "SCRIPT_NAME": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "0",
    "wsgi.version": (1, 0),
    "wsgi.input": io.BytesIO(),
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}
_NOT_PREFIXED: Final = {"content-type": "CONTENT_TYPE", "content-length": "CONTENT_LENGTH"}
# Greenlets are used again, because a new one has to map memory for its stack.
_idle: Final[deque[greenlet]] = deque(maxlen=64)


def wait(awaitable: Awaitable[T]) -> T:
    """`await`, for a view."""
    result: T = _loop().switch(awaitable)
    return result


def _loop() -> greenlet:
    parent = getcurrent().parent
    assert parent is not None
    return parent


async def respond(app: Callable[..., Any], scope: Any, protocol: Any) -> None:
    runner = _idle.pop() if _idle else greenlet(_run_requests)
    step = runner.switch(app, _environ(scope, protocol))
    while not isinstance(step, tuple):
        try:
            result = await step
        except BaseException as error:
            step = runner.throw(type(error), error, error.__traceback__)
        else:
            step = runner.switch(result)
    _idle.append(runner)
    protocol.response_bytes(*step)


def _run_requests(*request: Any) -> None:
    while True:
        request = _loop().switch(_call(*request))


def _environ(scope: Any, protocol: Any) -> dict[str, Any]:
    environ = {
        **_CONSTANT,
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_PROTOCOL": "HTTP/" + scope.http_version,
        "wsgi.url_scheme": scope.scheme,
        PROTOCOL: protocol,
    }
    for name, value in scope.headers.items():
        if name != "host":  # no answer depends on it, so no spelling of it is refused
            environ[_NOT_PREFIXED.get(name) or "HTTP_" + name.upper().replace("-", "_")] = value
    return environ


def _call(app: Callable[..., Any], environ: dict[str, Any]) -> tuple[int, Headers, bytes]:
    started: list[Any] = []

    def start_response(status: str, headers: Headers, exc_info: object = None) -> None:
        started[:] = status, headers

    chunks = app(environ, start_response)
    try:
        body = b"".join(chunks)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()
    return int(started[0][:3]), started[1], body
