"""ValidateMove over each transport, beside a server that does no refereeing."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.simulate import Simulator
from rummy_referee.codec.json_out import write_json
from tests.support.french import NAMES

from .commands import COMMAND
from .load import CLIENTS, Load, drive
from .measure import Pair, Trial, alternate, pair

SERVE = (*COMMAND, "serve", "--http", "127.0.0.1:0", "--grpc", "127.0.0.1:0", "--workers", "1")
_BASELINES = (sys.executable, "-m", "benchmarks.baselines")


def mid_game_requests(count: int) -> list[v1.ValidateMoveRequest]:
    """The middle move of Rummy 30 rounds, with every card in view, the stock's too."""
    referee, simulator, requests = Referee(), Simulator("rummy-30"), []
    deck = Counter(dict(zip(NAMES, simulator.rules.copies, strict=False)))
    for game in range(count):
        log = simulator.log("benchmark", game)
        moves = log.rounds[0].moves
        middle = v1.Move.FromString(moves[len(moves) // 2].SerializeToString())
        del moves[len(moves) // 2 :]
        state = referee.rule("AuditGame", v1.AuditGameRequest(log=log)).rounds[0].state
        seen = [
            *state.discards,
            *state.stock,
            *(card for player in state.players for card in player.hand),
        ]
        seen += [card[:2] for meld in state.melds for card in meld.cards]
        stock = list((deck - Counter(seen)).elements())
        if middle.draw.pile == v1.PILE_STOCK and stock and not state.stock:
            stock.insert(0, stock.pop(stock.index(middle.draw.card)))
        state.stock.extend(stock)
        requests.append(v1.ValidateMoveRequest(ruleset="rummy-30", state=state, moves=[middle]))
        assert not referee.rule("ValidateMove", requests[-1]).violations
    return requests


@contextmanager
def started(command: Sequence[str], folder: Path) -> Iterator[dict[str, Any]]:
    """A server held to one core, its log going to a file. Gives its addresses and workers."""
    log = folder / f"server-{time.monotonic_ns()}"
    environment = {**os.environ, "XDG_DATA_HOME": str(folder), "GRPC_ENABLE_FORK_SUPPORT": "0"}
    with log.open("wb") as output:
        server = subprocess.Popen(
            ["taskset", "-c", "0", *command], env=environment, stdout=output, stderr=output
        )
    try:
        for _ in range(600):
            lines = [line for line in log.read_text().splitlines() if '"started"' in line]
            if lines or server.poll() is not None:
                break
            time.sleep(0.1)
        if not lines:
            raise RuntimeError(f"the server did not start: {log.read_text()}")
        yield json.loads(lines[0])
    finally:
        server.terminate()
        server.wait(30)


class Caller:
    """Sends the same sequence of requests as every other Caller."""

    def __init__(
        self, transport: str, address: str, requests: list[v1.ValidateMoveRequest], folder: Path
    ) -> None:
        encode = v1.ValidateMoveRequest.SerializeToString if transport == "grpc" else write_json
        self.bodies = cycle([encode(request) for request in requests])
        self.transport, self.address, self.folder = transport, address, folder

    def send(self, each: int, rate: float = 0) -> Load:
        bodies = list(islice(self.bodies, CLIENTS))
        load = drive(self.transport, self.address, bodies, each, self.folder, rate)
        # A gRPC error is an HTTP 200 with no data, and every answer holds its request.
        assert load.answer_bytes > each * sum(map(len, bodies))
        return load

    def trial(self, each: int) -> Trial:
        return lambda: self.send(each).seconds / (each * CLIENTS)


def _megabytes(pid: int) -> float:
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def work_over(transport: str) -> str:
    return f"`ValidateMove` over {transport}"


def pairs(size: int, rounds: int, folder: Path, notes: list[tuple[str, str]]) -> Iterator[Pair]:
    requests = mid_game_requests(CLIENTS * (rounds + 2))
    with ExitStack() as stack:
        ours, floor = (stack.enter_context(started(each, folder)) for each in (SERVE, _BASELINES))
        for transport, name, beside, target in (
            ("grpc", "gRPC", "grpcio, only parsing and signing", 0.7),
            ("http", "REST", "Flask, only parsing and signing", 0.65),
        ):
            callers = [Caller(transport, at[transport], requests, folder) for at in (ours, floor)]
            for caller in callers:
                caller.send(20)
            times, floor_times = alternate([caller.trial(size) for caller in callers], rounds)
            yield pair(work_over(name), times, beside, floor_times, target)
            half = 0.5 / median(times)
            took = callers[0].send(2 * size, half).latencies
            p50, p99 = took[len(took) // 2] * 1e3, took[len(took) * 99 // 100] * 1e3
            figure = f"p50 {p50:.2f} ms, p99 {p99:.2f} ms at {half:,.0f} a second"
            notes.append((f"`ValidateMove` over {name} at half of capacity", figure))
        peaks = ", ".join(f"{_megabytes(pid):.0f} MB" for pid in ours["workers"])
        notes.append(("Peak resident memory of the REST and the gRPC worker", peaks))
