"""The limits that are fixed, because no real game comes near them."""

from __future__ import annotations

from typing import Final

from .errors import OverLimit

MOST_CARDS_IN_A_LIST: Final = 256
MOST_MELDS: Final = 80
MOST_SEATS: Final = 64
MOST_SEEDS: Final = 64
MOST_TAGS: Final = 100
# Low enough that no score or total can pass 32 bits.
MOST_POINTS: Final = 100_000
MOST_TOTAL: Final = 1_000_000_000


def check_count(path: str, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise OverLimit(path, f"{count:,} {what}, but the limit is {limit:,}")
