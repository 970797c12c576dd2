"""A batch of logs, audited in short pieces so that other calls get their turn between them."""

from __future__ import annotations

import asyncio
import pickle
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Final

from .. import v1
from ..api.batch import Batch, audit_in_batch, batch_body
from ..api.limits import Limits
from ..core.limits import check_count
from .call import Tally
from .jobs import Desk, Done, tally_of

_PIECE_SECONDS: Final = 0.025
_PIECE_LOGS: Final = 64
_PIECE_BYTES: Final = 64 * 1024


class BatchInPieces:
    """What a job gives when the rest of its work is to be done in further jobs.

    Each log is pickled by itself, so that the worker passes it on and never parses it.
    """

    def __init__(
        self,
        batch: Batch,
        options: v1.AuditGameRequest,
        limits: Limits,
        zipped: Callable[[Done], Done],
    ) -> None:
        self._logs = [pickle.dumps(log) for log in batch.logs]
        self._options = options.SerializeToString()
        self._limits = limits
        self._zipped = zipped
        self._bodies: list[bytes] = []
        self._tallies: list[Tally] = []
        self._rounds = self._size = 0

    def next_job(self) -> Job | None:
        first, size = len(self._tallies), 0
        logs: list[bytes] = []
        for log in self._logs[first : first + _PIECE_LOGS]:
            if size < _PIECE_BYTES:
                logs.append(log)
                size += len(log)
        return partial(_audit_some, first, logs, self._options) if logs else None

    def add(self, piece: Done) -> None:
        self._bodies.append(piece.body)
        self._tallies += piece.tallies
        self._size += len(piece.body)
        self._rounds += piece.rounds
        check_count("logs", self._size, self._limits.verdict_bytes, "bytes or more in the answer")
        check_count("logs", self._rounds, self._limits.batch_rounds, "rounds or more")

    async def whole(self) -> Done:
        done = Done(batch_body(self._bodies), self._tallies)
        # zlib lets go of the GIL, so the worker goes on answering.
        return await asyncio.to_thread(self._zipped, done)


Job = Callable[[Desk], Done | BatchInPieces]


def _audit_some(first: int, logs: list[bytes], options: bytes, desk: Desk) -> Done:
    """At least one, and then as many as there is time for."""
    request, until = v1.AuditGameRequest.FromString(options), perf_counter() + _PIECE_SECONDS
    bodies, tallies, rounds = [], [], 0
    for index, log in enumerate(logs, first):
        result = audit_in_batch(desk.referee, index, pickle.loads(log), request)
        bodies.append(result.body)
        tallies.append(tally_of(result, index))
        rounds += len(result.answer.response.rounds) if result.answer else 0
        if perf_counter() > until:
            break
    return Done(b",".join(bodies), tallies, rounds=rounds)
