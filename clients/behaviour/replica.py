"""A replica as a client sees it: a loopback address that can answer, be frozen or be stopped."""

from __future__ import annotations

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

# They share a port, as the replicas behind one name do.
ADDRESSES = {"a": "127.0.0.2", "b": "127.0.0.3"}


def listeners() -> dict[str, socket.socket]:
    while True:
        first = socket.create_server((ADDRESSES["a"], 0))
        try:
            return {"a": first, "b": socket.create_server((ADDRESSES["b"], first.getsockname()[1]))}
        except OSError:
            first.close()


class Replica:
    """Passes bytes to `backend`, and tells `connected` the port that each connection comes from."""

    def __init__(
        self, listener: socket.socket, backend: int, connected: Callable[[int], None]
    ) -> None:
        self.is_frozen = self.is_stopped = False
        self._listener, self._backend, self._connected = listener, backend, connected
        self._open: list[socket.socket] = []
        threading.Thread(target=self._accept, daemon=True).start()

    def drop_connections(self) -> None:
        for each in list(self._open):
            _hang_up(each)

    def _accept(self) -> None:
        while True:
            client, _ = self._listener.accept()
            self._open.append(client)
            if self.is_stopped:
                client.close()
                continue
            backend = socket.create_connection(("127.0.0.1", self._backend))
            self._connected(backend.getsockname()[1])
            for ends in ((client, backend), (backend, client)):
                ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if not self.is_frozen:
                    sink.sendall(data)
        # A frozen process's kernel keeps the connection open.
        if not self.is_frozen:
            _hang_up(sink)


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
