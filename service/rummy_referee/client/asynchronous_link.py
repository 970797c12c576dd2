"""Carries an asyncio client's calls: sends, retries, fetches keys and checks verdicts."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Iterable
from contextlib import suppress
from typing import Any, TypeVar

import grpc

from .. import v1
from .attempts import SECONDS_TO_HANG_UP, Attempts
from .backlog import Backlog, Log, Outcome
from .base import Setup
from .errors import InvalidRequest, RefereeError, TooLarge
from .matches import MATCH_REQUESTS, match_answer
from .trust import download_jwks
from .verify import signed_answer, unsigned_answer, wants_verdict
from .wire import Wire, failure

R = TypeVar("R")


class AsyncLink:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._fetching = asyncio.Lock()
        self._opened: tuple[Wire, asyncio.AbstractEventLoop] | None = None

    @property
    def _wire(self) -> Wire:
        """A channel belongs to the loop that it is made in, which need not be running yet."""
        loop = asyncio.get_running_loop()
        if self._opened is None:
            self._opened = Wire(grpc.aio, self._setup.settings), loop
        if self._opened[1] is not loop:
            raise RuntimeError("an AsyncClient works in one event loop; make another for this one")
        return self._opened[0]

    async def close(self) -> None:
        self._setup.is_closed = True
        if self._opened is not None:
            await self._opened[0].channel.close()

    async def call(self, request: Any, _answer_type: type[R], timeout: float | None) -> R:
        answer: R = await self._answer(request, self._setup.attempts(timeout))
        return answer

    async def audit_games(
        self, logs: Iterable[Log] | AsyncIterable[Log], backlog: Backlog, timeout: float | None
    ) -> AsyncGenerator[v1.AuditGamesResponse, None]:
        source = aiter(logs) if isinstance(logs, AsyncIterable) else _one_by_one(logs)
        stream = _Stream(backlog)
        try:
            while True:
                while backlog.has_room():
                    try:
                        backlog.add(await anext(source))
                    except Exception as cause:
                        backlog.end(cause)
                first = backlog.first()
                if first is None:
                    break
                attempts = self._setup.attempts(timeout)
                yield backlog.settle(await self._outcome(first, stream, attempts))
            await stream.hang_up()
        finally:
            stream.cancel()

    async def _outcome(
        self, request: v1.AuditGameRequest | RefereeError, stream: _Stream, attempts: Attempts
    ) -> Outcome:
        if isinstance(request, RefereeError):
            return request
        if self._setup.local is None:
            outcome = await stream.next_outcome(self._wire, attempts)
            if outcome is not None and outcome.HasField("error"):
                return outcome.error
            if outcome is not None:
                audit: v1.AuditGameResponse = await self._checked(request, outcome.audit, attempts)
                return audit
        try:
            alone: Outcome = await self._answer(request, attempts)
        except (InvalidRequest, TooLarge) as error:
            return error
        return alone

    async def _answer(self, request: Any, attempts: Attempts) -> Any:
        if self._setup.local is not None:
            return await asyncio.to_thread(self._setup.local.call, request)
        return await self._checked(request, await self._send(request, attempts), attempts)

    async def _send(self, request: Any, attempts: Attempts) -> Any:
        while True:
            try:
                return await self._wire.call(request, attempts.seconds_left())
            except grpc.RpcError as error:
                failed = failure(error, self._setup.settings.address)
            await asyncio.sleep(attempts.pause_after(failed))

    async def _checked(self, request: Any, response: Any, attempts: Attempts) -> Any:
        if isinstance(request, MATCH_REQUESTS):
            await self._fetch_keys(response.receipt, attempts)
            await self._fetch_keys(response.verdict, attempts)
            return match_answer(response, self._setup.trust.keys)
        if not wants_verdict(request):
            return unsigned_answer(request, response)
        await self._fetch_keys(response.verdict, attempts)
        return signed_answer(request, response, self._setup.trust.keys)

    async def _fetch_keys(self, envelope: v1.Envelope, attempts: Attempts) -> None:
        trust = self._setup.trust
        if trust.must_fetch(envelope):
            try:
                async with asyncio.timeout(attempts.seconds_left()), self._fetching:
                    if trust.must_fetch(envelope):
                        trust.fetched(await self._jwks(attempts))
            except TimeoutError:
                trust.not_fetched(attempts.too_late())
            except RefereeError as error:
                trust.not_fetched(error)

    async def _jwks(self, attempts: Attempts) -> Any:
        if self._setup.settings.jwks_url is None:
            return await self._send(v1.ListKeysRequest(), attempts)
        return await asyncio.to_thread(download_jwks, self._setup.settings, attempts)


async def _one_by_one(logs: Iterable[Log]) -> AsyncIterator[Log]:
    for log in logs:
        yield log


async def _until_none(outbox: asyncio.Queue[Any]) -> AsyncIterator[v1.AuditGamesRequest]:
    while (request := await outbox.get()) is not None:
        yield request


class _Stream:
    """Opened when first needed, and again after it breaks."""

    def __init__(self, backlog: Backlog) -> None:
        self._backlog = backlog
        self._call: Any = None
        self._outbox: asyncio.Queue[v1.AuditGamesRequest | None] = asyncio.Queue()

    async def next_outcome(self, wire: Wire, attempts: Attempts) -> v1.AuditGamesResponse | None:
        """None if the first log must go by itself."""
        if self._backlog.is_first_stranded():
            return None
        if self._call is None:
            self._outbox = asyncio.Queue()
            self._call = wire.stream(_until_none(self._outbox))
        for request in self._backlog.unsent():
            self._outbox.put_nowait(request)
        outcome = await self._read(attempts.seconds_left())
        if outcome is None:
            self.cancel()
            self._backlog.broke()
        else:
            self._backlog.received(outcome)
        return outcome

    async def hang_up(self) -> None:
        if self._call is not None:
            self._outbox.put_nowait(None)
            await self._read(SECONDS_TO_HANG_UP)

    def cancel(self) -> None:
        if self._call is not None:
            self._call.cancel()
            self._outbox.put_nowait(None)
            self._call = None

    async def _read(self, seconds: float) -> v1.AuditGamesResponse | None:
        with suppress(grpc.RpcError, TimeoutError):
            async with asyncio.timeout(seconds):
                outcome = await self._call.read()
            if isinstance(outcome, v1.AuditGamesResponse):
                return outcome
        return None
