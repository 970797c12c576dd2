"""The threads that gRPC calls run on. Handing calls between them is most of what a call costs."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

_Job = tuple[Callable[..., object], tuple[Any, ...]]


def let_threads_finish_their_turn() -> None:
    """On Linux, stop a woken thread from preempting the one that holds the GIL that it needs."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


class CallThreads:
    """As much of an executor as grpcio uses.

    Unlike ThreadPoolExecutor it makes no futures, and reuses the thread that finished last, so the
    hundreds that a burst has left behind stay asleep.
    """

    def __init__(self, most: int) -> None:
        self._spare = most
        self._idle: list[SimpleQueue[_Job]] = []
        self._waiting: deque[_Job] = deque()
        self._lock = Lock()

    def submit(self, work: Callable[..., object], *arguments: Any) -> None:
        """grpcio needs a future only to count calls for a limit of its own, which is not set."""
        with self._lock:
            if self._idle:
                self._idle.pop().put((work, arguments))
            elif not self._start_thread((work, arguments)):
                self._waiting.append((work, arguments))

    def _start_thread(self, job: _Job) -> bool:
        if not self._spare:
            return False
        inbox: SimpleQueue[_Job] = SimpleQueue()
        inbox.put(job)
        try:
            Thread(target=self._serve, args=(inbox,), name="grpc", daemon=True).start()
        except RuntimeError:  # a container may allow fewer threads than we would use
            return False
        self._spare -= 1
        return True

    def _serve(self, inbox: SimpleQueue[_Job]) -> None:
        while True:
            work, arguments = inbox.get()
            with suppress(Exception):  # grpcio has told the caller; the thread must live on
                work(*arguments)
            del work, arguments
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)
