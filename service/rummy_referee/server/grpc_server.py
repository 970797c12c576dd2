"""Runs grpcio in one worker, with the standard health and reflection services."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Final

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from ..api.rpcs import SERVICE
from ..v1 import service_pb2  # noqa: F401  (registers the service, for reflection to find)
from .settings import Settings
from .supervisor import Life

# Callers reconnect this often, so that new workers and replicas get their share.
_CONNECTION_AGE_MS: Final = 300_000


async def serve_grpc(
    handler: grpc.GenericRpcHandler,
    settings: Settings,
    most_bytes: int,
    life: Life,
    is_busy: Callable[[], bool],
) -> None:
    server = grpc.aio.server(
        handlers=[handler],
        options=[
            ("grpc.so_reuseport", 1),
            ("grpc.max_receive_message_length", min(most_bytes, 2**31 - 1)),
            ("grpc.max_connection_age_ms", _CONNECTION_AGE_MS),
            ("grpc.server_handshake_timeout_ms", max(int(settings.read_timeout * 1000), 1000)),
            # grpcio would cancel a backlog itself, with no hint to retry, and health checks too.
            ("grpc.server.max_pending_requests", 100_000),
            ("grpc.server.max_pending_requests_hard_limit", 100_000),
        ],
    )
    checks = health.aio.HealthServicer()
    await checks.set(SERVICE, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection(
        (SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME), server
    )
    if tls := settings.tls:
        credentials = grpc.ssl_server_credentials(
            [(tls.key, tls.cert)], tls.client_ca, require_client_auth=tls.client_ca is not None
        )
        server.add_secure_port(str(settings.grpc), credentials)
    else:
        server.add_insecure_port(str(settings.grpc))
    await server.start()
    life.announce_serving()

    await life.told_to_stop.wait()
    await checks.enter_graceful_shutdown()
    await life.wait_out_grace()
    await life.drain(asyncio.create_task(server.stop(settings.drain_timeout)), is_busy)
