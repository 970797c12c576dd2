"""Numbers that every process of one service sees."""

from __future__ import annotations

import mmap


def shared_numbers(count: int) -> memoryview[float]:
    """Zeros in memory that forked workers inherit: no file to clean up, and no lock to be held
    by a worker that is killed."""
    return memoryview(mmap.mmap(-1, 8 * count)).cast("d")
