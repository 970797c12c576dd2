"""Lets a busy gRPC worker see its backlog, so that it can shed it.

grpcio hands over one call at a time, and keeps the rest where they cannot be counted. A worker
that answers each call as it comes would never find its queue full, however long callers waited.
So a worker that has done little but answer for a while stops, and takes calls in until no more
come.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import Any, Final, TypeVar

T = TypeVar("T")

# How long a worker answers before it looks, and the longest that it then looks for.
_STINT_SECONDS: Final = 0.2
# Below this share of its time, a worker has time to spare, or shedding would save it little.
_BUSY_SHARE: Final = 0.7
# No more are coming once none has for half the time of an answer, within these bounds.
_LEAST_QUIET_SECONDS: Final = 0.002
_MOST_QUIET_SECONDS: Final = 0.03


class _Stint:
    """How much of its recent time one thread has spent on answers."""

    def __init__(self) -> None:
        self.seconds_each = 0.0  # in the last stint
        self.restart()

    def restart(self) -> None:
        self._began, self._worked, self._answers = perf_counter(), 0.0, 0

    def timed(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        started = perf_counter()
        try:
            return work(*arguments)
        finally:
            self._worked += perf_counter() - started
            self._answers += 1

    def needs_pause(self) -> bool:
        lasted = perf_counter() - self._began
        if lasted < _STINT_SECONDS:
            return False
        was_busy = self._worked >= _BUSY_SHARE * lasted
        self.seconds_each = self._worked / max(self._answers, 1)
        self.restart()
        return was_busy


class Backlog:
    def __init__(self) -> None:
        self.arrivals = 0
        self._short, self._long = _Stint(), _Stint()
        self._pause: asyncio.Task[None] | None = None
        # A second thread would hold the GIL through the first one's pause.
        self._thread = ThreadPoolExecutor(1, "call")

    async def run_short(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        while self._pause is not None or self._short.needs_pause():
            self._pause = self._pause or asyncio.create_task(self._pause_the_loop())
            await asyncio.shield(self._pause)
        return self._short.timed(work, arguments)

    async def run_long(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._in_thread, work, arguments)

    async def _pause_the_loop(self) -> None:
        for seconds in self._while_calls_come(self._short):
            await asyncio.sleep(seconds)
        self._pause = None

    def _in_thread(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        if self._long.needs_pause():
            for seconds in self._while_calls_come(self._long):
                time.sleep(seconds)
        return self._long.timed(work, arguments)

    def _while_calls_come(self, stint: _Stint) -> Iterator[float]:
        quiet = min(max(stint.seconds_each / 2, _LEAST_QUIET_SECONDS), _MOST_QUIET_SECONDS)
        deadline, seen = perf_counter() + _STINT_SECONDS, -1
        while seen != self.arrivals and perf_counter() < deadline:
            seen = self.arrivals
            yield quiet
        stint.restart()
