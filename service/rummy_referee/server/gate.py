"""What every call passes through, whatever its transport: access, the queue, metrics and logs.

A worker has one event loop, so nothing here needs a lock. The loop answers small calls itself,
and waits for uploads and for its helper process, which does the costly ones in turn.
"""

from __future__ import annotations

import asyncio
import math
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import Any, Final, cast

from .. import v1
from ..api.errors import error_for
from ..api.referee import Referee
from ..core.errors import BadInput
from .access import Callers, Rates, check_may_call
from .batches import BatchInPieces, Job
from .call import GRPC, Call, Tally
from .costs import SMALL_BYTES, Costly, SmallCallsOnly, small_bytes
from .jobs import Desk, Done
from .observe.logs import Log, fault_fields
from .observe.metrics import OVERLOAD, RATE, Metrics
from .observe.usage import Usage
from .processes.helper import Helper
from .refusal import Fault, Refusal, caller_gone, refusal, too_late
from .settings import Settings
from .turns import Turns

OPEN_RPC: Final = "ListKeys"
# A worker holds at most this many requests of the largest size, arriving or waiting.
_BODIES_HELD: Final = 16


class Gate:
    """Made before the workers are forked, so that they share its metrics and rates."""

    def __init__(self, referee: Referee, settings: Settings) -> None:
        self.settings = settings
        self.limits = referee.context.limits
        keyring = referee.context.keyring
        keyid = keyring.signing.public.keyid if keyring else ""
        self.metrics = Metrics(list(referee.context.catalogue.listed), 2 * settings.workers, keyid)
        self.callers = Callers(settings)
        self.usage = Usage(self.callers, 2 * settings.workers)
        self.rates = Rates(self.callers.slots)
        self.log = Log()
        self.open_calls = 0  # in this worker, uploads and streams included
        self.spare_bytes = _BODIES_HELD * max(self.limits.body_bytes, 1024 * 1024)
        self._in_flight = 0
        self._desk = Desk(SmallCallsOnly(referee), self.rates, is_helper=False)
        self._helpers_desk = Desk(referee, self.rates, is_helper=True)

    def open_in(self, worker: int) -> None:
        """This forks, so call it before the worker has a thread or a server."""
        self.metrics.write_as(worker)
        self.usage.write_as(worker)
        self._helper, self._turns = Helper(self._work_in_helper), Turns()
        self.keeper_beat = self._helper.keeper_beat

    def most_bytes(self, rpc: str) -> int:
        if rpc == OPEN_RPC:  # it is empty, and anyone may send it
            return min(self.limits.body_bytes, 1024)
        return self.limits.verdict_bytes if rpc == "VerifyVerdict" else self.limits.body_bytes

    def admit(self, call: Call, authorization: str | None) -> None:
        """Check the key and its rate, before any of the request is read. `finish` must follow."""
        self.open_calls += 1
        if call.rpc == OPEN_RPC:
            return
        call.authorization = authorization
        self.check_key(call)
        if wait := self.rates.take(call.caller):
            self.metrics.count_shed(call.transport, RATE)
            message = f"Over the rate limit of {call.caller.rate:g} calls a second"
            raise refusal(429, "RESOURCE_EXHAUSTED", message, math.ceil(wait))

    def check_key(self, call: Call) -> None:
        call.caller = self.callers.find(call.authorization)
        check_may_call(call.caller, call.rpc)

    def shed(self, call: Call) -> Refusal:
        self.metrics.count_shed(call.transport, OVERLOAD)
        return refusal(429, "RESOURCE_EXHAUSTED", "The referee is busy; try again shortly", 1)

    def check_room(self, call: Call, size: int) -> None:
        if self._in_flight >= self.settings.in_flight and call.rpc != OPEN_RPC:
            raise self.shed(call)
        # Large requests that fill the memory never keep a small one out.
        if size > SMALL_BYTES and size > self.spare_bytes:
            raise self.shed(call)

    async def answer(self, call: Call, size: int, job: Job) -> Done:
        """Do the job of a request of `size` bytes, unless its caller goes away first."""
        self._count_in_flight(call, size, 1)
        try:
            if call.transport != GRPC:  # which takes in one call at a time in any case
                # Let every request that has arrived be counted, or no small one would be shed.
                await asyncio.sleep(0)
            if perf_counter() > call.deadline:
                raise too_late()
            result = self._if_small(call, size, job) or await self._from_helper(call, job)
            if perf_counter() > call.deadline:
                raise too_late()
        finally:
            self._count_in_flight(call, size, -1)
        call.about = result.about or call.about
        for tally in result.tallies:
            self._record(call, tally)
        return result

    def _count_in_flight(self, call: Call, size: int, change: int) -> None:
        self._in_flight += change
        self.spare_bytes -= size * change
        self.metrics.add_in_flight(call.transport, change)

    def _if_small(self, call: Call, size: int, job: Job) -> Done | None:
        try:
            result = job(self._desk) if size <= small_bytes(call.rpc) else None
        except Costly:
            return None
        return result if isinstance(result, Done) else None

    async def _from_helper(self, call: Call, job: Job) -> Done:
        work = asyncio.create_task(self._every_piece(call, job))
        waits: list[asyncio.Future[Any]] = [work]
        if call.hang_up:
            waits.append(asyncio.create_task(_awaited(call.hang_up)))
        seconds = None if call.deadline == math.inf else call.deadline - perf_counter()
        try:
            ended, _ = await asyncio.wait(
                waits, timeout=seconds, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            for each in waits:
                each.cancel()
        if work not in ended:
            raise caller_gone() if ended else too_late()
        return work.result()

    async def _every_piece(self, call: Call, job: Job) -> Done:
        call.worked = 0  # Each log of a stream has the whole time.
        first = await self._in_its_turn(call, job)
        if isinstance(first, Done):
            return first
        while (following := first.next_job()) is not None:
            first.add(cast(Done, await self._in_its_turn(call, following)))
        return await first.whole()

    async def _in_its_turn(self, call: Call, job: Job) -> Done | BatchInPieces:
        async with self._turns.turn_of(call):
            started = perf_counter()
            try:
                result = await self._helper.run(job, self.settings.work_timeout - call.worked)
            except (TimeoutError, ConnectionError) as error:
                raise self._lost_helper(call, isinstance(error, TimeoutError)) from None
            call.worked += perf_counter() - started
        if isinstance(result, Exception):
            raise result
        return result

    def _work_in_helper(self, job: Job) -> Done | BatchInPieces | Refusal | Fault:
        try:
            return job(self._helpers_desk)
        except Exception as error:
            return _explained(error)

    def _lost_helper(self, call: Call, is_stuck: bool) -> Refusal:
        self.metrics.count_restart()
        self._log("helper_stuck" if is_stuck else "helper_died", _ids(call), "error")
        if is_stuck:
            problem = f"The work was not done within {self.settings.work_timeout:g} s"
            return refusal(504, "DEADLINE_EXCEEDED", problem)
        return refusal(503, "UNAVAILABLE", "The process that had this call died; try again", 1)

    def refuse(self, call: Call, error: Exception) -> Refusal:
        """Turn whatever stopped a call into what the caller is told."""
        refused = _explained(error)
        # Its frames hold both the request and the error, which would wait for the collector.
        error.__traceback__ = error.__context__ = None
        if isinstance(refused, Fault):
            self._log("fault", _ids(call) | refused.args[0], "error")
            message = f"The referee failed, through no fault of the request (request id {call.id})"
            refused = refusal(500, "INTERNAL", message)
        call.status, call.message = refused.error.status, refused.error.message
        return refused

    def finish(self, call: Call) -> None:
        self.open_calls -= 1
        seconds = perf_counter() - call.started
        self.metrics.count_call(call, seconds)
        self.usage.count_call(call)
        if self.settings.logs_requests:
            fields = _ids(call) | {
                "rpc": call.rpc,
                "transport": call.transport,
                "status": call.status,
                "durationMs": int(seconds * 1e6) / 1000,
                "queuedMs": int(call.queued_so_far() * 1e6) / 1000,
                **call.about,
            }
            if call.caller.number:
                fields["caller"] = call.caller.number
            if call.message and self.settings.logs_messages:
                fields["message"] = call.message
            self._log("request", fields)

    def _record(self, call: Call, tally: Tally) -> None:
        self.metrics.count_tally(tally)
        if tally.ruling:
            self.usage.count_ruling(call.caller)
        if self.settings.logs_decisions and tally.ruling:
            fields = _ids(call) | {
                "rpc": call.rpc,
                "ruleset": tally.ruleset_as_asked,
                "reference": tally.reference,
                "ruling": v1.Ruling.Name(tally.ruling),
                "codes": list(dict.fromkeys(tally.codes)),
            }
            if tally.place is not None:
                fields["index"] = tally.place
            if tally.step:
                fields["step"] = tally.step
            self._log("decision", fields)

    def _log(self, event: str, fields: dict[str, object], level: str = "info") -> None:
        if not self.log.add(event, fields, level):
            self.metrics.count_dropped_line()


def _ids(call: Call) -> dict[str, object]:
    """What every line about a call starts with."""
    fields: dict[str, object] = {"requestId": call.id}
    if call.trace_id:
        fields["traceId"] = call.trace_id
    if call.caller.name:
        fields["callerName"] = call.caller.name
    return fields


async def _awaited(start: Callable[[], Awaitable[None]]) -> None:
    await start()


def _explained(error: Exception) -> Refusal | Fault:
    if isinstance(error, Refusal | Fault):
        return error
    return Refusal(error_for(error)) if isinstance(error, BadInput) else Fault(fault_fields(error))
