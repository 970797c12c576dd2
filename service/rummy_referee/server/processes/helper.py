"""A process that does a worker's costly jobs, one at a time.

Compiled code neither gives up the GIL nor notices signals, so only another process leaves the
worker free, and only killing it stops a job. The standard pools cannot kill one job, and a worker
cannot fork once its server runs. So a keeper, forked beforehand, forks each helper in its turn.
"""

from __future__ import annotations

import asyncio
import os
import pickle
import signal
import socket
from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

J = TypeVar("J")
R = TypeVar("R")

_SIZE_BYTES: Final = 8
# Where cores are short, workers must still get their turn to shed calls and answer health checks.
_NICENESS: Final = 5


class Helper(Generic[J, R]):
    def __init__(self, work: Callable[[J], R], most_seconds: float) -> None:
        self._most_seconds = most_seconds
        self._turn = asyncio.Lock()
        self._line: socket.socket | None = None
        self._keeper, orders = socket.socketpair()
        if not os.fork():
            try:
                self._keeper.close()
                _keep(orders, work)
            finally:
                os._exit(0)
        orders.close()

    async def run(self, job: J) -> R:
        """Cancel this to drop the job, waiting or begun.

        It raises ConnectionError if the helper dies, and TimeoutError if it is stuck.
        """
        async with self._turn:
            try:
                async with asyncio.timeout(self._most_seconds):
                    line = await self._send(pickle.dumps(job))
                    size = int.from_bytes(await _receive(line, _SIZE_BYTES))
                    result: R = pickle.loads(await _receive(line, size))
                    return result
            except BaseException:
                self._replace()
                raise

    async def _send(self, data: bytes) -> socket.socket:
        loop, line = asyncio.get_running_loop(), self._line or self._replace()
        try:
            await loop.sock_sendall(line, data)
        except ConnectionError:  # it died before this job began
            await loop.sock_sendall(line := self._replace(), data)
        return line

    def _replace(self) -> socket.socket:
        if self._line:
            self._line.close()
        self._line, theirs = socket.socketpair()
        self._line.setblocking(False)
        with theirs:
            try:
                socket.send_fds(self._keeper, [b"."], [theirs.fileno()])
            except ConnectionError:
                os._exit(1)  # only the supervisor can make another keeper, with a new worker
        return self._line


async def _receive(line: socket.socket, size: int) -> bytearray:
    data, count = bytearray(size), 0
    while count < size:
        more = await asyncio.get_running_loop().sock_recv_into(line, memoryview(data)[count:])
        if not more:
            raise ConnectionError
        count += more
    return data


def _keep(orders: socket.socket, work: Callable[[Any], object]) -> None:
    """For each socket that the worker sends, kill the last helper and fork one to serve it."""
    os.nice(_NICENESS)
    helper = 0
    while lines := socket.recv_fds(orders, 1, 1)[1]:
        if helper:
            os.kill(helper, signal.SIGKILL)
            os.waitpid(helper, 0)
        if not (helper := os.fork()):
            orders.close()
            return _serve(socket.socket(fileno=lines[0]), work)
        os.close(lines[0])


def _serve(line: socket.socket, work: Callable[[Any], object]) -> None:
    jobs = line.makefile("rb")
    while True:  # until the line closes, which raises
        data = pickle.dumps(work(pickle.load(jobs)))
        line.sendall(len(data).to_bytes(_SIZE_BYTES) + data)
