"""Runs Granian in one worker."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from flask import Flask
from granian.constants import Interfaces, SSLProtocols
from granian.http import HTTP1Settings, HTTP2Settings
from granian.server.embed import Server

from .http_front import HttpFront
from .settings import Address, Settings
from .supervisor import Life
from .wsgi_bridge import BareFlask

_MOST_CONNECTIONS: Final = 30_000
_MOST_HEADER_BYTES: Final = 64 * 1024


async def serve_http(
    app: HttpFront | Flask, settings: Settings, life: Life, is_busy: Callable[[], bool]
) -> None:
    tls = settings.tls
    server = Server(
        BareFlask(app) if isinstance(app, Flask) else app,
        address=settings.http.host,
        port=settings.http.port,
        interface=Interfaces.RSGI,
        websockets=False,
        backlog=2048,
        backpressure=_MOST_CONNECTIONS,
        http1_settings=HTTP1Settings(
            # This clock also runs while a kept-alive connection waits for its next request.
            header_read_timeout=min(max(int(settings.idle_timeout * 1000), 1), 60_000),
            max_buffer_size=_MOST_HEADER_BYTES,
        ),
        http2_settings=HTTP2Settings(
            max_headers_size=_MOST_HEADER_BYTES, keep_alive_interval=60_000
        ),
        log_enabled=False,
        ssl_cert=tls.cert_file if tls else None,
        ssl_key=tls.key_file if tls else None,
        ssl_ca=tls.client_ca_file if tls else None,
        ssl_client_verify=bool(tls and tls.client_ca_file),
        ssl_protocol_min=SSLProtocols.tls12,
    )
    serving = asyncio.create_task(server.serve())
    await _listening(settings.http, serving)
    life.announce_serving()
    stopping = asyncio.create_task(life.wait_out_grace())
    await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
    if serving.done():
        serving.result()
        raise RuntimeError("Granian stopped by itself")
    server.stop()  # type: ignore[no-untyped-call]
    await life.drain(serving, is_busy)


async def _listening(address: Address, serving: asyncio.Task[None]) -> None:
    """Granian does not say when it listens, so knock."""
    while not (await asyncio.wait([serving], timeout=0.01))[0]:
        with (
            suppress(ConnectionRefusedError),
            socket.create_connection((address.host, address.port)),
        ):
            return
    serving.result()
    raise RuntimeError(f"Granian could not listen on {address}")
