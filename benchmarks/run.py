"""`make bench`: prints the tables of docs/evidence.md."""

import argparse
import os
import shutil
import tempfile
from itertools import chain
from pathlib import Path

from rummy_referee.build_info import engine_build

from . import (
    fairness,
    indian,
    languages,
    matches,
    okey,
    pictures,
    replay,
    service,
    solving,
    stages,
    tiles,
)
from .figures import figures
from .plot import plot

PARTS = (
    "replay", "solving", "tiles", "pictures", "languages", "service", "matches", "fairness",
    "figures", "stages",
)  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--size", type=int, default=500, help="scales the work in each round")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--plot", type=Path, help="a PNG to write")
    options = parser.parse_args()
    parts, size, rounds = options.only or PARTS, options.size, options.rounds
    if {"service", "matches"} & set(parts) and not (
        shutil.which("h2load") and {0, 1} <= os.sched_getaffinity(0)
    ):
        parser.error("the service needs h2load (Debian's nghttp2-client), and cores 0 and 1")

    print(f"The engine is {engine_build()}.\n")
    print("| work | ours | beside | theirs | ratio (range) | target |\n|---|--:|---|--:|--:|--:|")
    pairs = []
    notes: list[tuple[str, str]] = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for pair in chain(
            replay.pairs(size, rounds, folder, notes) if "replay" in parts else (),
            solving.pairs(size, rounds) if "solving" in parts else (),
            indian.pairs(size, rounds) if "solving" in parts else (),
            okey.pairs(size, rounds) if "tiles" in parts else (),
            tiles.pairs(size, rounds) if "tiles" in parts else (),
            pictures.pairs(size, rounds) if "pictures" in parts else (),
            languages.pairs(size, rounds) if "languages" in parts else (),
            service.pairs(size, rounds, folder, notes) if "service" in parts else (),
            matches.pairs(size, rounds, folder, notes) if "matches" in parts else (),
            fairness.pairs(size, rounds, folder) if "fairness" in parts else (),
        ):
            print(pair.row(), flush=True)
            pairs.append(pair)
        notes += figures(size, rounds, folder) if "figures" in parts else ()
    print("\n| what | figure |\n|---|---|")
    print("\n".join(f"| {what} | {figure} |" for what, figure in notes))
    if "stages" in parts:
        print(f"\n{stages.table(size, rounds, pairs)}")
    if options.plot:
        plot(pairs, options.plot)


if __name__ == "__main__":
    main()
