"""Puts the service together: its ports, its workers of both kinds, and their supervisor."""

from __future__ import annotations

import gc
import resource
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from flask import Flask

from ..api.referee import Referee
from .gate import Gate
from .grpc_calls import GrpcCalls
from .grpc_server import serve_grpc
from .grpc_waits import Waits
from .http_front import HttpFront
from .http_server import serve_http
from .logs import log_now
from .ports import reserved
from .routes import flask_app
from .settings import Settings
from .supervisor import Board, Life, Supervisor


def run_service(
    referee: Referee,
    settings: Settings,
    on_ready: Callable[[Settings], None],
    app: Flask | None = None,
) -> None:
    """Serve until SIGTERM or Ctrl-C. `on_ready` is given the settings with the real ports.

    A benchmark gives an `app` of its own, to be served with nothing before it.
    """
    with reserved("--http", settings.http) as http, reserved("--grpc", settings.grpc) as rpc:
        settings = replace(settings, http=http, grpc=rpc)
        count = settings.workers
        gate, board = Gate(referee, settings), Board(2 * count)

        def is_ready() -> bool:
            return not board.is_stopping() and any(board.serving[count:])

        front = HttpFront(gate, flask_app(gate, is_ready), board.is_stopping)

        def is_busy() -> bool:
            return gate.open_calls > 0

        async def work(life: Life) -> None:
            gate.metrics.write_as(life.index)
            gate.log.start()
            if life.index < count:
                await serve_http(app or front, settings, life, is_busy)
            else:
                waits = Waits(settings.read_timeout, settings.idle_timeout)
                calls = GrpcCalls(gate, waits).handler()
                await serve_grpc(calls, waits, settings, gate.limits.verdict_bytes, life, is_busy)
            gate.log.flush()

        def announce(pids: list[int]) -> None:
            log_now("started", {"http": str(http), "grpc": str(rpc), "workers": pids})
            on_ready(settings)

        _allow_many_connections()
        gc.freeze()  # so that collections in a worker leave the pages it shares untouched
        supervisor = Supervisor([work] * 2 * count, board, settings.grace, settings.drain_timeout)
        supervisor.run(announce, gate.metrics.count_death)
        log_now("stopped", {})


def _allow_many_connections() -> None:
    """The usual 1,024 open files would let a few idle callers keep everyone else out."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
