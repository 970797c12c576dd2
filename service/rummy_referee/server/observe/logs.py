"""JSON logs on standard output, one event a line."""

from __future__ import annotations

import json
import os
import re
import select
import threading
import time
import traceback
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final

import orjson

_OPTIONS: Final = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
_NOT_PLAIN: Final = re.compile(r"[^ -~\n]")
_MOST_WAITING: Final = 20_000
_FLUSH_SECONDS: Final = 0.05


class Log:
    """Lines wait here for a thread to write them, so a slow reader never holds up a call."""

    def __init__(self, has_thread: bool = True) -> None:
        self._needs_thread = has_thread
        self._waiting: deque[bytes] = deque()
        self._writing = threading.Lock()

    def add(self, event: str, fields: dict[str, object], level: str = "info") -> bool:
        """False if the line was dropped, because too many are waiting."""
        if len(self._waiting) >= _MOST_WAITING:
            return False
        line = {"time": datetime.now(UTC), "level": level, "event": event, **fields}
        self._waiting.append(_harmless(orjson.dumps(line, option=_OPTIONS)))
        if self._needs_thread:  # only now, since a thread does not survive a fork
            self._needs_thread = False
            threading.Thread(target=self._keep_flushing, name="log", daemon=True).start()
        return True

    def flush(self, patience: float | None = 0.5) -> None:
        """Write what is waiting, giving up if the reader takes nothing for `patience` seconds."""
        if not self._writing.acquire(timeout=-1 if patience is None else patience):
            return
        try:
            with suppress(OSError):  # a closed log must not stop the service
                while self._waiting and select.select([], [1], [], patience)[1]:
                    self._write_some()
        finally:
            self._writing.release()

    def _write_some(self) -> None:
        # A pipe keeps a write of this size whole, so workers' lines do not mingle.
        chunk = self._waiting.popleft()
        while self._waiting and len(chunk) + len(self._waiting[0]) <= select.PIPE_BUF:
            chunk += self._waiting.popleft()
        while chunk:
            chunk = chunk[os.write(1, chunk) :]

    def _keep_flushing(self) -> None:
        while True:
            time.sleep(_FLUSH_SECONDS)
            self.flush(None)


def _harmless(line: bytes) -> bytes:
    """JSON may hold raw characters that a terminal obeys, or that reorder a line. Escape them."""
    if line.isascii() and b"\x7f" not in line:
        return line
    return _NOT_PLAIN.sub(
        lambda found: found[0] if found[0].isprintable() else json.dumps(found[0])[1:-1],
        line.decode(),
    ).encode()


def log_now(event: str, fields: dict[str, object], level: str = "info") -> None:
    """For the supervisor, which forks and so must have no threads."""
    log = Log(has_thread=False)
    log.add(event, fields, level)
    log.flush()


def fault_fields(error: BaseException) -> dict[str, object]:
    """Where a bug struck, without its message, which might quote a request."""
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "exception": type(error).__name__,
        "stack": [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames],
    }
