"""Times the command line as a user runs it."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from .measure import Trial

COMMAND = (sys.executable, "-m", "rummy_referee")


def run(arguments: Sequence[str | Path], folder: Path) -> float:
    """The seconds that a command took. Its key and its output stay in the folder."""
    environment = {**os.environ, "XDG_DATA_HOME": str(folder)}
    with (folder / "output").open("wb") as output:
        started = time.perf_counter()
        done = subprocess.run(
            [*COMMAND, *arguments], env=environment, stdout=output, stderr=subprocess.PIPE
        )
        seconds = time.perf_counter() - started
    if done.returncode:
        raise RuntimeError(f"{arguments[0]} exited with {done.returncode}: {done.stderr.decode()}")
    return seconds


def archive_audit(lines: list[bytes], jobs: int, folder: Path) -> Trial:
    """`audit --json` of legal games, less the time that it takes for one game."""
    archive, single = folder / f"archive-{len(lines)}.jsonl", folder / "single.jsonl"
    archive.write_bytes(b"\n".join(lines) + b"\n")
    single.write_bytes(lines[0] + b"\n")
    audit = ["audit", "--json", "--jobs", str(jobs)]

    def trial() -> float:
        start_up = run([*audit, single], folder)
        seconds = run([*audit, archive], folder) - start_up
        with (folder / "output").open("rb") as output:
            assert sum(b'"signatures"' in line for line in output) == len(lines)
        return seconds / (len(lines) - 1)

    return trial
