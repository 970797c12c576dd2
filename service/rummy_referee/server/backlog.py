"""Lets a busy gRPC worker see its backlog, so that it can shed it.

grpcio hands over one call at a time, and keeps the rest where they cannot be counted. A worker
that answers each call as it comes would never find its queue full, however long callers waited.
So a worker that has done little but answer for a while stops, and takes calls in until no more
come.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from time import perf_counter
from typing import Any, Final, TypeVar

from .call import AUDIT_GAMES, Call
from .gate import Gate, is_short

T = TypeVar("T")

# How long a worker answers before it looks, and the longest that it then looks for.
_STINT_SECONDS: Final = 0.2
# Below this share of its time, a worker has time to spare, or shedding would save it little.
_BUSY_SHARE: Final = 0.7
# No more are coming once none has for half the time of an answer, within these bounds.
_LEAST_QUIET_SECONDS: Final = 0.002
_MOST_QUIET_SECONDS: Final = 0.03


class _Stint:
    """How much of the recent time has been spent on answers."""

    def __init__(self) -> None:
        self.seconds_each = 0.0  # in the last stint
        self.pausing = Lock()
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
    """Runs each call's work: a short one on the call's own thread, and long ones in turn."""

    def __init__(self, gate: Gate) -> None:
        self.arrivals = 0
        self._gate = gate
        self._short, self._long = _Stint(), _Stint()
        # A second thread would hold the GIL through the first one's pause.
        self._thread = ThreadPoolExecutor(1, "call")

    def run(self, call: Call, data: bytes, work: Callable[..., T], *arguments: Any) -> T:
        gate, size = self._gate, len(data)
        gate.count_in_flight(call, size, 1)
        try:
            if is_short(call, size):
                return self._paced(self._short, call, work, arguments)
            return self._thread.submit(self._paced, self._long, call, work, arguments).result()
        finally:
            gate.count_in_flight(call, size, -1)

    def _paced(
        self, stint: _Stint, call: Call, work: Callable[..., T], arguments: tuple[Any, ...]
    ) -> T:
        if call.rpc == AUDIT_GAMES:  # a stream hides no callers behind it
            return work(*arguments)
        if stint.needs_pause():
            with stint.pausing:
                self._wait_while_calls_come(stint)
        elif stint.pausing.locked():
            with stint.pausing:
                pass
        return stint.timed(work, arguments)

    def _wait_while_calls_come(self, stint: _Stint) -> None:
        quiet = min(max(stint.seconds_each / 2, _LEAST_QUIET_SECONDS), _MOST_QUIET_SECONDS)
        deadline, seen = perf_counter() + _STINT_SECONDS, -1
        while seen != self.arrivals and perf_counter() < deadline:
            seen = self.arrivals
            time.sleep(quiet)
        stint.restart()
