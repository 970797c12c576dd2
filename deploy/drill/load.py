"""Keeps callers busy with cases, no two requests alike, and counts what became of them."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Final

from .callers import Caller, Lost, Shed, Signed
from .cases import Case
from .processes import wait_until
from .run import Run

_MOST_CALLS: Final = 2_000_000


class Load:
    def __init__(self, callers: Sequence[Caller], cases: Sequence[Case]) -> None:
        self.callers, self._cases = callers, cases
        self.sent = 0
        self.verified: Counter[str] = Counter()  # by caller and replica
        self.shed: Counter[str] = Counter()
        self.lost: Counter[str] = Counter()
        self.by_key: Counter[str] = Counter()
        self.latest: dict[str, Signed] = {}  # by caller
        self.slowest = 0.0
        self._most = 0

    async def call(self, caller: Caller) -> None:
        self.sent += 1
        case, started = self._cases[self.sent % len(self._cases)], time.monotonic()
        try:
            signed = await caller.ask(case, f"drill-{self.sent}")
        except Shed:
            self.shed[caller.name] += 1
        except Lost as why:
            self.lost[f"{caller.name}: {why}"] += 1
        else:
            self.verified[f"{caller.name}/{signed.issuer}"] += 1
            self.by_key[signed.keyid] += 1
            self.latest[caller.name] = signed
        self.slowest = max(self.slowest, time.monotonic() - started)

    async def send(self, count: int, lanes: int, pause: float = 0) -> None:
        """Each caller keeps `lanes` calls under way, until `count` more have been sent."""
        self._most = self.sent + count
        await self._keep_busy(lanes, pause)

    @asynccontextmanager
    async def running(self, lanes: int = 4, pause: float = 0) -> AsyncIterator[None]:
        """The same for as long as the block lasts. Calls under way are then waited for."""
        self._most = self.sent + _MOST_CALLS
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_busy(lanes, pause))
            yield
            self._most = 0

    async def _keep_busy(self, lanes: int, pause: float) -> None:
        async def lane(caller: Caller) -> None:
            while self.sent < self._most:
                await self.call(caller)
                if pause:
                    await asyncio.sleep(pause)

        async with asyncio.TaskGroup() as tasks:
            for caller in [*self.callers] * lanes:
                tasks.create_task(lane(caller))

    async def wait_for_both_replicas(self, calls: int = 10) -> None:
        """Until each caller has had this many more verdicts from each replica."""
        before = self.verified.copy()

        async def have_answered() -> bool:
            gained = self.verified - before
            return len(gained) == 2 * len(self.callers) and min(gained.values()) >= calls

        await wait_until("both replicas answered every caller", have_answered)

    def check_none_lost(self, run: Run, claim: str = "no request was lost") -> None:
        run.figure("verdicts verified, by transport/replica", self.verified)
        missing = self.sent - self.verified.total()
        why = "".join(f"; {count} × {cause}" for cause, count in self.lost.most_common(5))
        why += f"; {self.shed.total()} shed" if self.shed else ""
        run.check(claim, self.sent > 0 and not missing, f"{missing:,} of {self.sent:,}{why}")


@asynccontextmanager
async def load_of(callers: Sequence[Caller], cases: Sequence[Case]) -> AsyncIterator[Load]:
    try:
        yield Load(callers, cases)
    finally:
        for caller in callers:
            await caller.close()


def usual_pause(run: Run) -> float:
    """The short form leaves some of the cores to whatever else is running."""
    return run.size(0.05, 0.0)
