"""Drives a loopback server with h2load, on another core than the server's."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from rummy_referee.api.rpcs import RPCS, SERVICE

# h2load repeats one body, so several run at once, and each trial gives them new bodies.
CLIENTS = 8


@dataclass
class Load:
    requests: int
    seconds: float
    answer_bytes: int
    latencies: list[float]


def drive(
    transport: str,
    address: str,
    bodies: list[bytes],
    each: int,
    folder: Path,
    rate: float = 0,
    rpc: str = "ValidateMove",
) -> Load:
    """Send each body `each` times from its own client, at `rate` a second in all or flat out."""
    assert address.startswith("127.0.0.1:")
    if transport == "grpc":
        route, options = f"/{SERVICE}/{rpc}", ["-H", "content-type: application/grpc"]
        options += ["-H", "te: trailers"]
        bodies = [b"\0" + len(body).to_bytes(4, "big") + body for body in bodies]
    else:
        route, options = (
            RPCS[rpc].route,
            ["--h1", "-H", "content-type: application/json"],
        )
    clients = []
    for index, body in enumerate(bodies):
        data, log = folder / f"body-{index}", folder / f"log-{index}"
        data.write_bytes(body)
        log.unlink(missing_ok=True)
        # Slightly different rates keep the clients from falling into step.
        pace = [f"--rps={rate / len(bodies) * (0.93 + 0.02 * index):.2f}"] if rate else []
        command = [
            "taskset",
            "-c",
            "1",
            "h2load",
            "-n",
            str(each),
            "-d",
            str(data),
            *options,
            *pace,
        ]
        command += ["-N", "20", f"--log-file={log}", f"http://{address}{route}"]
        clients.append((subprocess.Popen(command, stdout=subprocess.PIPE, text=True), log))
    answer_bytes, rows = 0, []
    for client, log in clients:
        report = client.communicate(timeout=120)[0]
        data_bytes = re.search(r"\((\d+)\) data", report)
        if f"status codes: {each} 2xx" not in report or data_bytes is None:
            raise RuntimeError(f"not every request was answered:\n{report}")
        answer_bytes += int(data_bytes[1])
        rows += [[int(cell) for cell in line.split()] for line in log.read_text().splitlines()]
    span = max(start + took for start, _, took in rows) - min(start for start, _, _ in rows)
    return Load(len(rows), span / 1e6, answer_bytes, sorted(took / 1e6 for _, _, took in rows))
