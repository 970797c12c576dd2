"""Carries a blocking client's calls: sends, retries, fetches keys and checks verdicts."""

from __future__ import annotations

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from queue import SimpleQueue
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


class Link:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._fetching = threading.Lock()
        if setup.local is None:
            self._wire = Wire(grpc, setup.settings)

    def close(self) -> None:
        self._setup.is_closed = True
        if self._setup.local is None:
            self._wire.channel.close()

    def call(self, request: Any, _answer_type: type[R], timeout: float | None) -> R:
        answer: R = self._answer(request, self._setup.attempts(timeout))
        return answer

    def audit_games(
        self, logs: Iterator[Log], backlog: Backlog, timeout: float | None
    ) -> Generator[v1.AuditGamesResponse, None, None]:
        stream = _Stream(backlog)
        try:
            while True:
                while backlog.has_room():
                    try:
                        backlog.add(next(logs))
                    except Exception as cause:
                        backlog.end(cause)
                first = backlog.first()
                if first is None:
                    return stream.hang_up()
                yield backlog.settle(self._outcome(first, stream, self._setup.attempts(timeout)))
        finally:
            stream.cancel()

    def _outcome(
        self, request: v1.AuditGameRequest | RefereeError, stream: _Stream, attempts: Attempts
    ) -> Outcome:
        if isinstance(request, RefereeError):
            return request
        if self._setup.local is None:
            outcome = stream.next_outcome(self._wire, attempts)
            if outcome is not None and outcome.HasField("error"):
                return outcome.error
            if outcome is not None:
                audit: v1.AuditGameResponse = self._checked(request, outcome.audit, attempts)
                return audit
        try:
            alone: Outcome = self._answer(request, attempts)
        except (InvalidRequest, TooLarge) as error:
            return error
        return alone

    def _answer(self, request: Any, attempts: Attempts) -> Any:
        if self._setup.local is not None:
            return self._setup.local.call(request)
        return self._checked(request, self._send(request, attempts), attempts)

    def _send(self, request: Any, attempts: Attempts) -> Any:
        while True:
            try:
                return self._wire.call(request, attempts.seconds_left())
            except grpc.RpcError as error:
                time.sleep(attempts.pause_after(failure(error, self._setup.settings.address)))

    def _checked(self, request: Any, response: Any, attempts: Attempts) -> Any:
        if isinstance(request, MATCH_REQUESTS):
            self._fetch_keys(response.receipt, attempts)
            self._fetch_keys(response.verdict, attempts)
            return match_answer(response, self._setup.trust.keys)
        if not wants_verdict(request):
            return unsigned_answer(request, response)
        self._fetch_keys(response.verdict, attempts)
        return signed_answer(request, response, self._setup.trust.keys)

    def _fetch_keys(self, envelope: v1.Envelope, attempts: Attempts) -> None:
        trust = self._setup.trust
        if trust.must_fetch(envelope):
            if not self._fetching.acquire(timeout=attempts.seconds_left()):
                raise attempts.too_late()
            try:
                if trust.must_fetch(envelope):
                    trust.fetched(self._jwks(attempts))
            except RefereeError as error:
                trust.not_fetched(error)
            finally:
                self._fetching.release()

    def _jwks(self, attempts: Attempts) -> Any:
        if self._setup.settings.jwks_url is None:
            return self._send(v1.ListKeysRequest(), attempts)
        return download_jwks(self._setup.settings, attempts)


class _Stream:
    """Opened when first needed, and again after it breaks."""

    def __init__(self, backlog: Backlog) -> None:
        self._backlog = backlog
        self._call: Any = None
        self._outbox: SimpleQueue[v1.AuditGamesRequest | None] = SimpleQueue()

    def next_outcome(self, wire: Wire, attempts: Attempts) -> v1.AuditGamesResponse | None:
        """None if the first log must go by itself."""
        if self._backlog.is_first_stranded():
            return None
        if self._call is None:
            self._outbox = SimpleQueue()
            self._call = wire.stream(iter(self._outbox.get, None))
        for request in self._backlog.unsent():
            self._outbox.put(request)
        outcome = self._read(attempts.seconds_left())
        if outcome is None:
            self.cancel()
            self._backlog.broke()
        else:
            self._backlog.received(outcome)
        return outcome

    def hang_up(self) -> None:
        if self._call is not None:
            self._outbox.put(None)
            self._read(SECONDS_TO_HANG_UP)

    def cancel(self) -> None:
        if self._call is not None:
            self._call.cancel()
            self._outbox.put(None)
            self._call = None

    def _read(self, seconds: float) -> v1.AuditGamesResponse | None:
        # gRPC's own deadline would be for the whole stream, which may run for hours.
        watchdog = threading.Timer(seconds, self._call.cancel)
        watchdog.daemon = True
        watchdog.start()
        try:
            with suppress(grpc.RpcError):
                return next(self._call, None)
            return None
        finally:
            watchdog.cancel()
