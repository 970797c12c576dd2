"""Request bodies: waiting for them, and undoing gzip."""

from __future__ import annotations

import asyncio
import gzip
import io
import zlib
from contextlib import suppress
from typing import Any, Final

from granian.rsgi import ProtocolClosed, ProtocolError

from ..engine.errors import BadInput, OverLimit, quoted
from .call import Call
from .gate import Gate
from .refusal import refusal, stalled, too_large

_SMALL_BYTES: Final = 16 * 1024
_DISCARD_SECONDS: Final = 1
# A worker holds at most this many bodies of the largest size, arriving or waiting.
_BODIES_HELD: Final = 16


class Uploads:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._room = _BODIES_HELD * max(gate.limits.body_bytes, 1024 * 1024)

    async def read(self, call: Call, protocol: Any, length: int | None) -> bytes:
        """The whole body, which the caller must `release`. `length` is the one declared."""
        gate = self._gate
        limit, seconds = gate.most_bytes(call.rpc), gate.settings.read_timeout
        if length is not None and length > limit:
            raise too_large(limit)
        try:
            async with asyncio.timeout(seconds):
                if length is not None and length <= _SMALL_BYTES:
                    body: bytes = await protocol()
                else:
                    body = await self._read_large(call, protocol, limit)
        except TimeoutError:
            raise stalled(seconds) from None
        except (ProtocolClosed, ProtocolError, RuntimeError):
            body, length = b"", 1
        if length is not None and len(body) < length:
            self.release(body)
            raise refusal(400, "CANCELLED", "The request was cut short")
        return body

    def release(self, body: bytes) -> None:
        if len(body) > _SMALL_BYTES:
            self._room += len(body)

    async def _read_large(self, call: Call, protocol: Any, limit: int) -> bytes:
        chunks, size = [], 0
        try:
            async for chunk in protocol:
                chunks.append(chunk)
                size += len(chunk)
                self._room -= len(chunk)
                if size > limit:
                    raise too_large(limit)
                if self._room < 0 and size > _SMALL_BYTES:
                    raise self._gate.shed(call)
        finally:
            self._room += size
        if size > _SMALL_BYTES:
            self._room -= size
        return b"".join(chunks)


async def discard(protocol: Any) -> None:
    """Let a refused upload finish, briefly: most clients cannot read an answer until it has."""
    with suppress(TimeoutError, ProtocolClosed, ProtocolError, RuntimeError):
        async with asyncio.timeout(_DISCARD_SECONDS):
            async for _ in protocol:
                pass


def decompressed(body: bytes, encoding: str, limit: int) -> bytes:
    encoding = encoding.strip().lower()
    if encoding in ("", "identity"):
        return body
    if encoding not in ("gzip", "x-gzip"):
        problem = f"Content-Encoding {quoted(encoding)} is not supported; use gzip or none"
        raise refusal(415, "UNIMPLEMENTED", problem)
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(body)).read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise BadInput("", "Content-Encoding says gzip, but the body is not whole gzip") from None
    if len(data) > limit:
        raise OverLimit("", f"Unzipped, the request is over the limit of {limit:,} bytes")
    return data


def accepts_gzip(accept_encoding: str) -> bool:
    for offer in accept_encoding.lower().replace(" ", "").split(","):
        name, _, weight = offer.partition(";q=")
        if name == "gzip":
            return not weight or bool(weight.strip("0."))
    return False
