"""Times out gRPC callers that are slow to send or to read, each of which holds a thread."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from time import perf_counter
from typing import Any, Final, NoReturn, TypeVar

import grpc

from .refusal import Refusal, refusal, stalled

T = TypeVar("T")

# Past this many, the longest waits are cut short, so that threads are left for other callers.
MOST_WAITS: Final = 512
_LEAST_WAIT_SECONDS: Final = 0.25
_LOOK_SECONDS: Final = 0.1


class Waits:
    def __init__(self, read_timeout: float, idle_timeout: float) -> None:
        self._read_timeout = read_timeout
        self._idle_timeout = idle_timeout
        # By call, oldest first: when its wait began, and whether it is a stream.
        self._waits: dict[grpc.ServicerContext, tuple[float, bool]] = {}

    def read(
        self, requests: Iterator[T], context: grpc.ServicerContext, is_stream: bool = False
    ) -> T | None:
        """The next request, or None if the caller has sent its last."""
        self._waits[context] = perf_counter(), is_stream
        try:
            return next(requests, None)
        finally:
            self._end(context, is_stream)

    def read_all(self, requests: Iterator[T], context: grpc.ServicerContext) -> Iterator[T]:
        while (request := self.read(requests, context, True)) is not None:
            yield request

    def write_all(self, answers: Iterator[T], context: grpc.ServicerContext) -> Iterator[T]:
        for answer in answers:
            self._waits[context] = perf_counter(), True
            try:
                yield answer
            finally:
                self._end(context, True)

    def _end(self, context: grpc.ServicerContext, is_stream: bool) -> None:
        if self._waits.pop(context, None) is None:
            raise self._timed_out(is_stream)

    def _timed_out(self, is_stream: bool) -> Refusal:
        if not is_stream:
            return stalled(self._read_timeout)
        return refusal(
            408, "DEADLINE_EXCEEDED", f"The stream was idle for {self._idle_timeout:g} s"
        )

    async def watch(self) -> NoReturn:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            now, waits = perf_counter(), self._waits.copy()
            for place, (context, (began, is_stream)) in enumerate(waits.items()):
                if now - began > (self._idle_timeout if is_stream else self._read_timeout):
                    message = self._timed_out(is_stream).error.message
                    self._cut(context, grpc.StatusCode.DEADLINE_EXCEEDED, message)
                elif len(waits) - place > MOST_WAITS and now - began > _LEAST_WAIT_SECONDS:
                    self._cut(context, grpc.StatusCode.UNAVAILABLE, "Too many callers are stalled")

    def _cut(self, context: Any, code: grpc.StatusCode, message: str) -> None:
        if self._waits.pop(context, None) is None:
            return
        try:
            # grpcio's public `cancel` is this with no way to give the caller a status.
            context._rpc_event.call.cancel(code.value[0], message.encode())
        except (AttributeError, TypeError):
            context.cancel()
