"""A progress bar, for a terminal and a run that takes long enough to need one."""

import sys
import time
from typing import Final

from .inputs import Inputs

_QUIET_SECONDS: Final = 0.5
_REDRAW_SECONDS: Final = 0.1
_WIDTH: Final = 24


class Progress:
    """One line of standard error, which `clear` takes away before anything else is shown."""

    def __init__(self, inputs: Inputs, noun: str) -> None:
        self._inputs = inputs
        self._noun = noun
        self._is_wanted = sys.stderr.isatty()
        self._started = time.monotonic()
        self._next_draw = self._started + _QUIET_SECONDS
        self._size: int | None = None
        self._line = ""

    def show(self, done: int) -> None:
        now = time.monotonic()
        if not self._is_wanted or (now < self._next_draw and not self._line):
            return
        if not self._line:
            self._size = self._inputs.size()
        if now >= self._next_draw:
            self._next_draw = now + _REDRAW_SECONDS
            self._line = self._describe(done, now - self._started)
        print(f"\r{self._line}\x1b[K", end="", file=sys.stderr, flush=True)

    def _describe(self, done: int, seconds: float) -> str:
        count = f"{done:,} {self._noun}"
        if not self._size:
            return count
        part = min(max(self._inputs.bytes_read, 1) / self._size, 1)
        minutes, left = divmod(round(seconds / part - seconds), 60)
        return (
            f"[{'#' * int(part * _WIDTH):<{_WIDTH}}] {part:4.0%}  {count}, {minutes}:{left:02} left"
        )

    def clear(self) -> None:
        if self._line:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
