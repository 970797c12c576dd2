"""Figures that have no peer."""

import gc
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from rummy_referee.api.simulate import Simulator

from .commands import run
from .measure import alternate
from .replay import signed_audits


def figures(size: int, rounds: int, folder: Path) -> Iterator[tuple[str, str]]:
    # As the server does. Otherwise a long log pays for collections over the peers' libraries.
    gc.collect()
    gc.freeze()
    for name, ruleset, players in (
        ("Penang, 4 players", "penang", 4),
        ("Penang, 8 players", "penang", 8),
        ("Rummy 30", "rummy-30", 2),
        ("Indian rummy, 4 players", "indian-13", 4),
        ("Rummy 500, 4 players", "five-hundred", 4),
        ("Canasta", "canasta", 4),
    ):
        simulator = Simulator(ruleset, players=players)
        logs = [simulator.log("benchmark", game) for game in range(size)]
        seconds = median(alternate([signed_audits(logs)], rounds)[0])
        moves = sum(len(log.rounds[0].moves) for log in logs) / size
        figure = f"{1 / seconds:,.0f} a second ({moves:.0f} moves each)"
        yield f"Signed audits of one round of {name}", figure

    simulator = Simulator("rummy-30")
    usual = [simulator.log("usual", game, rounds=10) for game in range(10 * (size // 100 + 1))]
    long = [simulator.log("long", game, rounds=100) for game in range(size // 100 + 1)]
    short_times, long_times = alternate([signed_audits(usual), signed_audits(long)], rounds)
    growth = median(long_times) / median(short_times)
    yield "A Rummy 30 match of 100 rounds, against one of 10", f"{growth:.1f} times as long"

    score = ["score", "--ruleset", "penang", "JK", "AS", "KH", "7D"]
    seconds = median(run(score, folder) for _ in range(rounds))
    yield "`rummy-referee score`, start to exit", f"{seconds * 1e3:.0f} ms"
