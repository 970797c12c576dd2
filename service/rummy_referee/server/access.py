"""Lets callers in by their keys, as the file now has them, and holds each to its rate."""

from __future__ import annotations

import hashlib
import time
from pathlib import Path
from typing import Final, NamedTuple

from ..core.errors import BadInput
from .api_keys import ApiKey, load_api_keys
from .call import AUDIT_GAMES, UNKNOWN, Caller
from .observe.logs import log_now
from .processes.shared import Bulletin, shared_numbers
from .refusal import refusal
from .settings import Settings

_HOW: Final = "send `Authorization: Bearer KEY`"
# For callers that are added while the service runs. A slot is never used again.
_SPARE_SLOTS: Final = 10_000
_BYTES_FOR_A_SLOT: Final = 1024
# One log or many, it is the same right.
_AUDITS: Final = frozenset(("AuditGame", AUDIT_GAMES))


class _Roll(NamedTuple):
    # A digest gives nothing of a key away by the time that it takes to compare.
    by_digest: dict[bytes, Caller]
    slots: dict[str | bytes, int]  # by name, or by the digest of a key that has none


class Callers:
    """The supervisor reads the file again when it changes, and every worker sees what it read."""

    def __init__(self, settings: Settings) -> None:
        self.slots = 1 + len(settings.api_keys) + _SPARE_SLOTS
        self._settings = settings
        self._anyone = None if settings.api_keys else Caller(rate=settings.rate)
        self._roll = Bulletin(self._enrol(settings.api_keys, {}), self.slots * _BYTES_FOR_A_SLOT)
        self._is_stale = shared_numbers(1)
        self._read = self._seen = _version_of(settings.api_keys_file)

    def find(self, authorization: str | None) -> Caller:
        if self._anyone is not None:
            return self._anyone
        scheme, _, key = (authorization or "").strip().partition(" ")
        if scheme.lower() != "bearer":
            raise refusal(401, "UNAUTHENTICATED", f"This referee needs an API key: {_HOW}")
        digest = hashlib.sha256(key.strip().encode(errors="replace")).digest()
        caller = self._roll.read().by_digest.get(digest)
        if caller is None:
            raise refusal(401, "UNAUTHENTICATED", "The API key is not one of this referee's")
        return caller

    def named_slots(self) -> dict[str, int]:
        """Those of names that have been taken out of the file too."""
        slots = self._roll.read().slots
        return {name: slot for name, slot in slots.items() if isinstance(name, str)}

    def is_stale(self) -> bool:
        """Whether the file has changed, and was refused."""
        return bool(self._is_stale[0])

    def look_at_file(self) -> None:
        """A file is read only once it has stopped changing, and so not half written."""
        path, before = self._settings.api_keys_file, self._seen
        self._seen = _version_of(path)
        if path is None or self._seen != before or self._seen == self._read:
            return
        self._read = self._seen
        try:
            keys = load_api_keys(path)
            self._roll.post(self._enrol(keys, self._roll.read().slots.copy()))
        except BadInput as error:
            self._is_stale[0] = 1
            log_now("api_keys_refused", {"message": error.problem}, "error")
        else:
            self._is_stale[0] = 0
            log_now("api_keys_read", {"keys": len(keys)})

    def _enrol(self, keys: tuple[ApiKey, ...], slots: dict[str | bytes, int]) -> _Roll:
        by_digest = {}
        for number, key in enumerate(keys, 1):
            digest = hashlib.sha256(key.secret).digest()
            slot = slots.setdefault(key.name or digest, len(slots) + 1)
            rate = self._settings.rate if key.rate is None else key.rate
            by_digest[digest] = Caller(number, key.name, slot, rate, key.calls)
        if max(len(slots), len(keys)) >= self.slots:
            raise BadInput("", f"over {_SPARE_SLOTS:,} keys have been added; restart to add more")
        return _Roll(by_digest, slots)


def _version_of(path: Path | None) -> tuple[int, ...]:
    """A pipe cannot be read again, so it never changes."""
    try:
        if path is None or path.is_fifo():
            return ()
        found = path.stat()
    except OSError:
        return (-1,)
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def check_may_call(caller: Caller, name: str) -> None:
    if caller.calls is None or name == UNKNOWN:
        return
    if caller.calls.isdisjoint(_AUDITS if name in _AUDITS else (name,)):
        allowed = ", ".join(sorted(caller.calls))
        problem = f"This API key may not call {name}; it may call {allowed}"
        raise refusal(403, "PERMISSION_DENIED", problem)


class Rates:
    """A token bucket for each caller, over all workers, that holds one second's calls.

    A bucket is kept as the time when it will be full again. Two workers that write it at the
    same instant let one extra call through, which is cheaper than a lock between processes.
    """

    def __init__(self, slots: int) -> None:
        self._full_at = shared_numbers(slots)

    def take(self, caller: Caller) -> float:
        """0 if the caller may go ahead, or else the seconds to wait."""
        if not caller.rate:
            return 0
        wait = self._full_at[caller.slot] - max(1 - 1 / caller.rate, 0) - time.monotonic()
        if wait > 0:
            return wait
        self.charge(caller, 1)
        return 0

    def charge(self, caller: Caller, calls: int) -> None:
        if caller.rate:
            since = max(self._full_at[caller.slot], time.monotonic())
            self._full_at[caller.slot] = since + calls / caller.rate
