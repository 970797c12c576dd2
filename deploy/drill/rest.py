"""Just enough HTTP/1.1 to call the servers of the drill.

It never retries, as libraries do on a stale connection, and it leaves the cores to the referee.
"""

from __future__ import annotations

import asyncio
from collections import deque
from dataclasses import dataclass
from typing import Final

from .processes import HOST

JSON: Final = "application/json"
# An answer that takes longer is a hang.
DEADLINE: Final = 20


@dataclass(slots=True)
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes


class Http:
    """Keeps as many connections as it has had calls at once. A broken call is an `OSError`."""

    def __init__(self, port: int, api_key: str = "", seconds: float = DEADLINE) -> None:
        self._port, self._seconds = port, seconds
        self._headers = f"host: {HOST}:{port}\r\n"
        if api_key:
            self._headers += f"authorization: Bearer {api_key}\r\n"
        # They are used in turn, so that none idles until HAProxy closes it.
        self._idle: deque[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = deque()

    async def post(self, path: str, body: bytes, media_type: str = JSON) -> Reply:
        head = f"POST {path} HTTP/1.1\r\n{self._headers}content-type: {media_type}\r\n"
        return await self._send(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)

    async def get(self, path: str) -> Reply:
        return await self._send(f"GET {path} HTTP/1.1\r\n{self._headers}\r\n".encode())

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _send(self, request: bytes) -> Reply:
        async with asyncio.timeout(self._seconds):
            if self._idle:
                reader, writer = self._idle.popleft()
            else:
                reader, writer = await asyncio.open_connection(HOST, self._port)
            is_kept = False
            try:
                writer.write(request)
                reply = await _read_reply(reader)
                is_kept = reply.headers.get("connection") != "close"
                return reply
            except asyncio.IncompleteReadError:
                raise ConnectionError("the connection closed before the answer ended") from None
            finally:
                if is_kept:
                    self._idle.append((reader, writer))
                else:
                    writer.close()


async def get_once(port: int, path: str, api_key: str = "") -> Reply:
    http = Http(port, api_key)
    try:
        return await http.get(path)
    finally:
        http.close()


async def _read_reply(reader: asyncio.StreamReader) -> Reply:
    first, *lines = (await reader.readuntil(b"\r\n\r\n"))[:-4].decode("latin-1").split("\r\n")
    headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
    if "transfer-encoding" in headers:
        body = b""
        while size := int(await reader.readuntil(b"\r\n"), 16):
            body += (await reader.readexactly(size + 2))[:-2]
        await reader.readexactly(2)
    else:
        body = await reader.readexactly(int(headers.get("content-length", 0)))
    return Reply(int(first.split()[1]), headers, body)
