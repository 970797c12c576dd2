"""Runs grpc.aio in one worker, with the standard health and reflection services."""

from __future__ import annotations

import asyncio
from typing import Final

import grpc
import uvloop

from ..processes.life import Life
from ..settings import Settings
from .standard import StandardServices

# Callers reconnect this often, so that new workers and replicas get their share.
_CONNECTION_AGE_MS: Final = 300_000


def serve_grpc(
    handler: grpc.GenericRpcHandler, most_bytes: int, settings: Settings, life: Life
) -> None:
    uvloop.run(_serve(handler, most_bytes, settings, life))


async def _serve(
    handler: grpc.GenericRpcHandler, most_bytes: int, settings: Settings, life: Life
) -> None:
    standard = StandardServices(settings)
    server = grpc.aio.server(
        handlers=[handler, *await standard.handlers()],
        options=[
            ("grpc.so_reuseport", 1),
            ("grpc.enable_channelz", 0),
            ("grpc.max_receive_message_length", min(most_bytes, 2**31 - 1)),
            ("grpc.max_connection_age_ms", _CONNECTION_AGE_MS),
            ("grpc.server_handshake_timeout_ms", max(int(settings.read_timeout * 1000), 1000)),
            # Any keepalive is welcome: a ping costs less than a health check, which is open too.
            ("grpc.http2.max_ping_strikes", 0),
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
    await server.start()

    await life.serve_until_sigterm()
    # Not awaited, because it writes to each watcher of health, and one may not be reading.
    telling = asyncio.create_task(standard.health.enter_graceful_shutdown())
    await life.wait_out_grace()
    stopping = asyncio.create_task(server.stop(settings.drain_timeout))
    await life.drain(lambda: stopping.done() and telling.done())
