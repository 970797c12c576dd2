"""`fairness` beside `audit`, on the same archive. The target is a tenth of the speed."""

from collections.abc import Iterator
from pathlib import Path

from rummy_referee.api.simulate import Simulator
from rummy_referee.codec.json_out import write_json

from .commands import run
from .measure import Pair, Trial, compare


def pairs(size: int, rounds: int, folder: Path) -> Iterator[Pair]:
    games = 4 * size
    for ruleset in ("penang", "rummy", "gin"):
        simulator, archive = Simulator(ruleset), folder / f"{ruleset}.jsonl"
        simulator.names = [f"Player {number}" for number in range(12)]
        archive.write_bytes(b"".join(write_json(simulator.log(0, n)) + b"\n" for n in range(games)))
        ours, theirs = (_whole(name, archive, games) for name in ("fairness", "audit"))
        yield compare(f"`fairness` on {ruleset}, a game", ours, "`audit`", theirs, 0.1, rounds)


def _whole(command: str, archive: Path, games: int) -> Trial:
    """On one core, with the time that it takes to start."""
    return lambda: run([command, "--jobs", "1", archive], archive.parent) / games
