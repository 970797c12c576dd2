"""Forks the workers, replaces any that die, and stops them all.

SIGTERM is passed on, and each worker then drains by itself, so a signal sent to the whole
process group has the same effect. Ctrl-C stops everything at once.
"""

from __future__ import annotations

import asyncio
import os
import select
import signal
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Final, NoReturn

from .logs import fault_fields, log_now
from .shared import shared_numbers

_SIGNALS: Final = (signal.SIGTERM, signal.SIGINT, signal.SIGCHLD)
# A worker that dies young is replaced after a pause, so that a crash loop does not spin.
_RESTART_SECONDS: Final = 0.5
# How long the last answers have to reach their callers.
_LAST_BYTES_SECONDS: Final = 3


class CannotStart(OSError):
    """A worker died before the service was ready."""


class Board:
    """Which workers are serving, and whether the service is stopping."""

    def __init__(self, workers: int) -> None:
        self._stopping = shared_numbers(1)
        self.serving = shared_numbers(workers)

    def is_stopping(self) -> bool:
        return bool(self._stopping[0])

    def stop(self) -> None:
        self._stopping[0] = 1


class Life:
    """What a worker knows of its own life."""

    def __init__(self, index: int, board: Board, grace: float, drain: float) -> None:
        self.index = index
        self._board = board
        self._grace = grace
        self._drain = drain
        self.told_to_stop = asyncio.Event()

    def announce_serving(self) -> None:
        self._board.serving[self.index] = 1

    async def wait_out_grace(self) -> None:
        """Return when it is time to stop taking calls."""
        await self.told_to_stop.wait()
        await asyncio.sleep(self._grace)

    async def drain(self, stopping: asyncio.Task[object], is_busy: Callable[[], bool]) -> None:
        """Wait for a server to close its connections, but not for one that carries no call:
        a watch on health, or a connection that has never said anything, may stay for ever."""
        now = time.monotonic()
        deadline, last_busy = now + self._drain, now
        while not stopping.done() and now < min(deadline, last_busy + _LAST_BYTES_SECONDS):
            await asyncio.wait([stopping], timeout=0.05)
            now = time.monotonic()
            if is_busy():
                last_busy = now


Worker = Callable[[Life], Coroutine[None, None, None]]


class Supervisor:
    def __init__(self, workers: Sequence[Worker], board: Board, grace: float, drain: float) -> None:
        self._workers = workers
        self._board = board
        self._grace = grace
        self._drain = drain
        self._running: dict[int, int] = {}  # process id to worker
        self._next_start = [0.0] * len(workers)
        # Only the supervisor keeps the writing end, so its death, however sudden, closes the pipe.
        self._lifeline, self._lifeline_held = os.pipe()
        self._signals, self._signals_in = os.pipe()

    def run(self, on_ready: Callable[[list[int]], None], on_death: Callable[[int], None]) -> None:
        os.set_blocking(self._signals_in, False)
        signal.set_wakeup_fd(self._signals_in)
        for number in _SIGNALS:
            signal.signal(number, lambda *_: None)
        try:
            if self._keep_running(on_ready, on_death) == signal.SIGTERM:
                self._drain_workers()
        finally:
            for pid in self._running:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def _keep_running(
        self, on_ready: Callable[[list[int]], None], on_death: Callable[[int], None]
    ) -> int:
        """Returns the signal that ended the service."""
        is_ready = False
        while True:
            self._start_missing()
            is_whole = is_ready and len(self._running) == len(self._workers)
            received = self._wait_for_signals(None if is_whole else 0.01)
            for number in (signal.SIGINT, signal.SIGTERM):
                if number in received:
                    return number
            for pid, index, status in self._reap():
                log_now("worker_died", {"pid": pid, "exitStatus": status}, "error")
                if not is_ready:
                    raise CannotStart("a worker failed to start; the log above says where")
                on_death(index)
            if not is_ready and all(self._board.serving):
                is_ready = True
                on_ready(list(self._running))

    def _drain_workers(self) -> None:
        self._board.stop()
        log_now("stopping", {})
        for pid in self._running:
            os.kill(pid, signal.SIGTERM)
        deadline = time.monotonic() + self._grace + self._drain + 2
        while self._running and (left := deadline - time.monotonic()) > 0:
            if signal.SIGINT in self._wait_for_signals(left):
                return
            self._reap()

    def _wait_for_signals(self, seconds: float | None) -> bytes:
        is_signalled = select.select([self._signals], [], [], seconds)[0]
        return os.read(self._signals, 256) if is_signalled else b""

    def _reap(self) -> list[tuple[int, int, int]]:
        dead = []
        for pid, index in list(self._running.items()):
            ended, status = os.waitpid(pid, os.WNOHANG)
            if ended:
                del self._running[pid]
                self._board.serving[index] = 0
                dead.append((pid, index, os.waitstatus_to_exitcode(status)))
        return dead

    def _start_missing(self) -> None:
        for index in set(range(len(self._workers))) - set(self._running.values()):
            if time.monotonic() < self._next_start[index]:
                continue
            self._next_start[index] = time.monotonic() + _RESTART_SECONDS
            # Held back until the child has handlers of its own.
            signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)
            pid = os.fork()
            if not pid:
                self._be_worker(index)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _SIGNALS)
            self._running[pid] = index

    def _be_worker(self, index: int) -> NoReturn:
        status = 1
        try:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for descriptor in (self._lifeline_held, self._signals, self._signals_in):
                os.close(descriptor)
            threading.Thread(target=self._die_with_supervisor, daemon=True).start()
            asyncio.new_event_loop().run_until_complete(self._work(index))
            status = 0
        except Exception as error:
            # No request is in hand here, so the message quotes no cards.
            log_now("fault", {**fault_fields(error), "message": str(error)}, "error")
        finally:
            os._exit(status)

    async def _work(self, index: int) -> None:
        life = Life(index, self._board, self._grace, self._drain)
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, life.told_to_stop.set)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _SIGNALS)
        await self._workers[index](life)

    def _die_with_supervisor(self) -> None:
        with suppress(OSError):
            os.read(self._lifeline, 1)
        os._exit(1)
