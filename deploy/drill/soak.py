"""Over 1,000,000 requests, memory is flat and under 150 MB a worker."""

from __future__ import annotations

import time
from statistics import median
from typing import Final

from .callers import plain_callers
from .cases import mixed_cases
from .fleet import running_fleet
from .load import load_of
from .processes import family, megabytes
from .run import Run

MOST_MEGABYTES: Final = 150
# In the full run, this is about 20 bytes for each call that a worker answers in between.
MOST_GROWTH: Final = 3
_READINGS: Final = 40
_LANES: Final = 16


async def drill(run: Run) -> None:
    count, cases = run.count or run.size(4000, 1_000_000), mixed_cases(run.size(14, 140), run.seed)
    async with running_fleet(run) as fleet, load_of(plain_callers(fleet), cases) as load:
        workers = {
            f"{transport}/{replica.name}": pid
            for replica in fleet.replicas
            for transport, pid in replica.first_workers().items()
        }
        readings: dict[str, list[float]] = {name: [] for name in workers}
        started = time.monotonic()
        for step in range(1, _READINGS + 1):
            await load.send(count * step // _READINGS - load.sent, _LANES)
            for name, pid in workers.items():
                readings[name].append(megabytes(pid))
            if run.is_full and step % 4 == 0:
                latest = {name: sizes[-1] for name, sizes in readings.items()}
                run.figure(f"MB after {load.sent:,} calls", latest)
        run.figure("positions, logs and hands to draw from", len(cases))
        run.figure("calls a second", count / (time.monotonic() - started))
        load.check_none_lost(run)
        peaks = {
            name: max(megabytes(pid, peak=True) for pid in family(worker))
            for name, worker in workers.items()
        }
        claim = f"each worker's and helper's peak was under {MOST_MEGABYTES} MB"
        run.check(claim, max(peaks.values()) < MOST_MEGABYTES, peaks)
        grown = {name: growth(sizes) for name, sizes in readings.items()}
        claim = f"once warm, no worker grew by {MOST_GROWTH} MB"
        run.check(claim, max(grown.values()) < MOST_GROWTH, grown)
        fleet.check_faults()


def growth(sizes: list[float]) -> float:
    """From the fourth tenth of the run to the last."""
    tenth = len(sizes) // 10
    return median(sizes[-tenth:]) - median(sizes[3 * tenth : 4 * tenth])
