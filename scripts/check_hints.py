"""Runs the solver's, the hints' and the bots' checks at full size. The tests run a sample.

From the repository's root: python -m scripts.check_hints [--scale 0.1] [--only TEXT]
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable

from tests.support import agreement

# What is checked, how, and for how many seeds. Some checks return how many states they judged.
CHECKS: list[tuple[str, Callable[[int], int | None], int]] = [
    ("crowded hands against an exhaustive search", agreement.check_hand, 5000),
    ("crowded hands, priced from the start", agreement.check_priced_hand, 5000),
    ("small turns against every way they can go", agreement.check_position, 1000),
    ("small turns, priced from the start", agreement.check_priced_position, 500),
    ("small turns that open before a switch", agreement.check_opening, 150),
    ("small turns under chosen house rules", agreement.check_house_rules, 1500),
    ("small turns that a caller made up", agreement.check_unreachable_turn, 300),
    ("rounds played at random from the list", agreement.check_listed_round, 200),
    ("rounds played from suggestions", agreement.check_suggested_round, 600),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="a share of the full size")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--only", default="", help="only the checks whose title has this text")
    options = parser.parse_args()
    seed, failures = options.first_seed, 0
    for title, check, full_size in CHECKS:
        count, hints, failed = max(round(full_size * options.scale), 1), 0, 0
        seeds, seed = range(seed, seed + count), seed + count
        if options.only not in title:
            continue
        start = time.process_time()
        for each in seeds:
            try:
                hints += check(each) or 0
            except AssertionError as error:
                failed += 1
                print(f"FAILED {check.__name__}({each}): {error}")
        judged = f" ({hints:,} states)" if hints else ""
        seconds = time.process_time() - start
        print(f"{count:,} {title}{judged}: {failed} failed, {seconds:.0f} s", flush=True)
        failures += failed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
