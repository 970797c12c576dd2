"""Runs Granian in one worker. Granian forks the process that serves, and exits if that dies."""

from __future__ import annotations

import asyncio
import multiprocessing
import signal
from typing import Any, Final

from flask import Flask
from granian import Granian
from granian.constants import Interfaces, Loops, SSLProtocols
from granian.http import HTTP1Settings, HTTP2Settings

from ..processes.life import Life
from ..settings import Settings
from .bridge import respond

_MOST_CONNECTIONS: Final = 30_000
_MOST_HEADER_BYTES: Final = 64 * 1024


def serve_http(app: Flask, settings: Settings, life: Life) -> None:
    tls = settings.tls
    multiprocessing.set_start_method("fork", force=True)  # the metrics' memory is inherited
    Granian(
        "rummy-referee",
        address=settings.http.host,
        port=settings.http.port,
        interface=Interfaces.RSGI,
        loop=Loops.uvloop,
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
    ).serve(target_loader=lambda _: _Rsgi(app, settings, life))  # type: ignore[arg-type,return-value]


class _Rsgi:
    """An application as Granian's RSGI specification has it."""

    def __init__(self, app: Flask, settings: Settings, life: Life) -> None:
        self._app, self._address, self._life = app, settings.http, life

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._living = loop.create_task(self._live())

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        await respond(self._app, scope, protocol)

    def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._life.end()

    async def _live(self) -> None:
        while not await self._is_listening():
            await asyncio.sleep(0.01)
        await self._life.serve_until_sigterm()
        await self._life.wait_out_grace()
        # Granian now gets the signal, closes its port, and ends when its connections have.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
        await self._life.drain(lambda: False)

    async def _is_listening(self) -> bool:
        """Granian does not say when it listens, so knock."""
        try:
            (await asyncio.open_connection(self._address.host, self._address.port))[1].close()
        except ConnectionError:
            return False
        return True
