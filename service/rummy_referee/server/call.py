"""One request, from its arrival to its line in the log."""

from __future__ import annotations

import math
import re
from collections.abc import Awaitable, Callable
from random import getrandbits
from time import perf_counter
from typing import Final, NamedTuple

REST: Final = "rest"
CONNECT: Final = "connect"
GRPC: Final = "grpc"
# A batch counts as the stream, and anything under the API's paths that is no call as unknown.
AUDIT_GAMES: Final = "AuditGames"
UNKNOWN: Final = "unknown"

REQUEST_ID: Final = "x-request-id"
_is_plain_id: Final = re.compile(r"[A-Za-z0-9._:/+=@-]{1,128}").fullmatch


class Tally(NamedTuple):
    """What is counted and logged of one ruling. For a log that could not be read, it is 0."""

    ruling: int
    ruleset: str
    codes: list[str]
    ruleset_as_asked: str
    reference: str
    place: int | None  # in a batch or a stream


class Call:
    def __init__(self, rpc: str, transport: str, given_id: object) -> None:
        self.started = perf_counter()
        self.rpc = rpc
        self.transport = transport
        # The caller's id is echoed and logged, so one that is not plain is replaced.
        is_kept = isinstance(given_id, str) and _is_plain_id(given_id)
        self.id = str(given_id) if is_kept else f"{getrandbits(96):024x}"
        self.caller = 0
        self.deadline = math.inf  # on the clock of `started`
        # Ends when an HTTP caller has gone. In gRPC, the call's task is cancelled.
        self.hang_up: Callable[[], Awaitable[None]] | None = None
        self.status = "OK"
        self.message = ""
