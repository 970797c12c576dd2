"""Runs grpcio in one worker, with the standard health and reflection services."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any, Final

import grpc

from .grpc_standard import StandardServices
from .grpc_threads import CallThreads, let_threads_finish_their_turn
from .grpc_waits import MOST_WAITS, Waits
from .settings import Settings
from .supervisor import Life

# Callers reconnect this often, so that new workers and replicas get their share.
_CONNECTION_AGE_MS: Final = 300_000
# Threads beyond those that waits and work can hold, for health checks and for shedding.
_SPARE_THREADS: Final = 128


async def serve_grpc(
    handler: grpc.GenericRpcHandler,
    waits: Waits,
    settings: Settings,
    most_bytes: int,
    life: Life,
    is_busy: Callable[[], bool],
) -> None:
    """On threads, which are made only when needed: `grpc.aio` costs half as much again a call."""
    let_threads_finish_their_turn()
    threads: Any = CallThreads(MOST_WAITS + settings.in_flight + _SPARE_THREADS)
    standard = StandardServices(waits)
    server = grpc.server(
        threads,
        handlers=[handler, *standard.handlers()],
        options=[
            ("grpc.so_reuseport", 1),
            ("grpc.enable_channelz", 0),
            ("grpc.max_receive_message_length", min(most_bytes, 2**31 - 1)),
            ("grpc.max_connection_age_ms", _CONNECTION_AGE_MS),
            ("grpc.server_handshake_timeout_ms", max(int(settings.read_timeout * 1000), 1000)),
            # grpcio would cancel a backlog itself, with no hint to retry, and health checks too.
            ("grpc.server.max_pending_requests", 100_000),
            ("grpc.server.max_pending_requests_hard_limit", 100_000),
        ],
    )
    if tls := settings.tls:
        credentials = grpc.ssl_server_credentials(
            [(tls.key, tls.cert)], tls.client_ca, require_client_auth=tls.client_ca is not None
        )
        server.add_secure_port(str(settings.grpc), credentials)
    else:
        server.add_insecure_port(str(settings.grpc))
    server.start()
    watching = asyncio.create_task(waits.watch())
    life.announce_serving()

    await life.told_to_stop.wait()
    # In a thread, because it writes to each watcher of health, and one may not be reading.
    asyncio.get_running_loop().run_in_executor(None, standard.health.enter_graceful_shutdown)
    await life.wait_out_grace()
    stopped = server.stop(settings.drain_timeout)
    await life.drain(asyncio.create_task(asyncio.to_thread(stopped.wait)), is_busy)
    watching.cancel()
