"""What every call passes through, whatever its transport: access, the queue, metrics and logs.

An HTTP worker has one event loop. It waits for uploads, which so hold no thread, and answers short
calls itself. Calls that may be long go to a few threads, so that the loop stays free for short
ones and for health checks. A gRPC worker has a thread for each call; the counts here need no lock,
because the GIL is not given up within `+=` on a number.
"""

from __future__ import annotations

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import Any, Final, TypeVar

from .. import v1
from ..api.batch import Result, from_the_log, verifiable
from ..api.errors import error_for
from ..api.referee import Answer, Referee
from ..codec.binary import read_binary
from ..core.errors import BadInput
from . import verdict_room
from .access import ApiKeys, Rates
from .call import AUDIT_GAMES, Call
from .logs import Log, fault_fields
from .metrics import OVERLOAD, RATE, Metrics
from .refusal import Refusal, refusal
from .settings import Settings

T = TypeVar("T")

OPEN_RPC: Final = "ListKeys"
_VERIFY: Final = "VerifyVerdict"
# The work of these grows only with the request's size. The others may search.
_SHORT_RPCS: Final = frozenset(
    ("ValidateMove", "AuditGame", AUDIT_GAMES, "ScoreRound", "DealRound", _VERIFY, OPEN_RPC)
)
SHORT_BYTES: Final = 32 * 1024
_THREADS: Final = 4
# A worker holds at most this many requests of the largest size, arriving or waiting.
_BODIES_HELD: Final = 16


def is_short(call: Call, size: int) -> bool:
    return size <= SHORT_BYTES and not call.is_zipped and call.rpc in _SHORT_RPCS


class Gate:
    """Made before the workers are forked, so that they share its metrics and rates."""

    def __init__(self, referee: Referee, settings: Settings) -> None:
        self.referee = referee
        self.settings = settings
        self.limits = referee.context.limits
        keyring = referee.context.keyring
        keyid = keyring.signing.public.keyid if keyring else ""
        self.metrics = Metrics(list(referee.context.catalogue.listed), 2 * settings.workers, keyid)
        self.rates = Rates(settings.rate, len(settings.api_keys))
        self.keys = ApiKeys(settings.api_keys)
        self.log = Log()
        self.open_calls = 0  # in this worker, uploads and streams included
        self.spare_bytes = _BODIES_HELD * max(self.limits.body_bytes, 1024 * 1024)
        self._most_weight = self.limits.weight
        self._in_flight = 0
        self._threads = ThreadPoolExecutor(_THREADS, "call")

    def most_bytes(self, rpc: str) -> int:
        if rpc == OPEN_RPC:  # it is empty, and anyone may send it
            return min(self.limits.body_bytes, 1024)
        return self.limits.verdict_bytes if rpc == _VERIFY else self.limits.body_bytes

    def admit(self, call: Call, authorization: str | None) -> None:
        """Check the key and its rate, before any of the request is read."""
        if call.rpc == OPEN_RPC:
            return
        call.caller = self.keys.caller(authorization)
        if self.rates.per_second and (wait := self.rates.take(call.caller)):
            self.metrics.count_shed(call.transport, RATE)
            message = f"Over the rate limit of {self.rates.per_second:g} calls a second"
            raise refusal(429, "RESOURCE_EXHAUSTED", message, math.ceil(wait))

    def shed(self, call: Call) -> Refusal:
        self.metrics.count_shed(call.transport, OVERLOAD)
        return refusal(429, "RESOURCE_EXHAUSTED", "The referee is busy; try again shortly", 1)

    def check_room(self, call: Call, size: int) -> None:
        if self._in_flight >= self.settings.in_flight and call.rpc != OPEN_RPC:
            raise self.shed(call)
        # Large requests that fill the memory never keep a small one out.
        if size > SHORT_BYTES and size > self.spare_bytes:
            raise self.shed(call)

    def count_in_flight(self, call: Call, size: int, change: int) -> None:
        self._in_flight += change
        self.spare_bytes -= size * change
        self.metrics.add_in_flight(call.transport, change)

    async def run(self, call: Call, size: int, work: Callable[..., T], *arguments: Any) -> T:
        """Queue the work for an HTTP request of `size` bytes."""
        self.count_in_flight(call, size, 1)
        try:
            if is_short(call, size):
                # Let every request that has arrived be counted, or none would ever be shed.
                await asyncio.sleep(0)
                return work(*arguments)
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, work, *arguments)
        finally:
            self.count_in_flight(call, size, -1)

    def answer_json(self, call: Call, request: object) -> bytes:
        call.answer = verifiable(self.referee.answer_json, call.rpc, request, self.limits)
        return call.answer.body

    def answer_binary(self, call: Call, data: bytes, request_type: Any) -> bytes:
        verdict_room.check_binary(data, self.limits.body_bytes)
        try:
            request = read_binary(data, request_type, self._most_weight)
        except BadInput as bad:
            raise from_the_log(bad) from None
        call.answer = verifiable(self.referee.answer_binary, call.rpc, request, self.limits)
        return call.answer.body

    def refuse(self, call: Call, error: Exception) -> Refusal:
        """Turn whatever stopped a call into what the caller is told."""
        if isinstance(error, Refusal):
            refused = error
        elif isinstance(error, BadInput):
            refused = Refusal(error_for(error))
        else:
            self._log("fault", {"requestId": call.id, **fault_fields(error)}, "error")
            message = f"The referee failed, through no fault of the request (request id {call.id})"
            refused = refusal(500, "INTERNAL", message)
        call.status, call.message, call.answer = refused.error.status, refused.error.message, None
        return refused

    def finish(self, call: Call) -> None:
        seconds = perf_counter() - call.started
        self.metrics.count_call(call, seconds)
        if call.answer is not None:
            self._record(call, call.answer, None)
        if self.settings.logs_requests:
            fields: dict[str, object] = {
                "requestId": call.id,
                "rpc": call.rpc,
                "transport": call.transport,
                "status": call.status,
                "durationMs": int(seconds * 1e6) / 1000,
            }
            if call.caller:
                fields["caller"] = call.caller
            if call.message and self.settings.logs_messages:
                fields["message"] = call.message
            self._log("request", fields)

    def record_result(self, call: Call, index: int, result: Result) -> None:
        """Count one log of a batch or a stream."""
        if result.answer is None:
            self.metrics.count_unreadable_log()
        else:
            self._record(call, result.answer, index)

    def _record(self, call: Call, answer: Answer, index: int | None) -> None:
        ruling = answer.ruling()
        if not ruling:
            return
        self.metrics.count_ruling(answer, ruling)
        if self.settings.logs_decisions:
            fields: dict[str, object] = {
                "requestId": call.id,
                "rpc": call.rpc,
                "ruleset": answer.request.ruleset,
                "reference": answer.request.reference,
                "ruling": v1.Ruling.Name(ruling),
                "codes": list(dict.fromkeys(answer.codes())),
            }
            if index is not None:
                fields["index"] = index
            self._log("decision", fields)

    def _log(self, event: str, fields: dict[str, object], level: str = "info") -> None:
        if not self.log.add(event, fields, level):
            self.metrics.count_dropped_line()
