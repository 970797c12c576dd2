"""Shows that `audit --json` needs no more memory for a larger archive, and linear time.

    python benchmarks/archive_scale.py                      # 100,000 and 1,000,000 games
    python benchmarks/archive_scale.py --games 2000 20000   # a quick look

The games are simulated gin hands, each with players of its own and one in ten with a fault. They
are piped in and the signed verdicts are thrown away, so the disk is neither filled nor timed.
Linux and macOS only. It exits with 1 if a limit is passed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

COMMAND = [sys.executable, "-m", "rummy_referee"]
MOST_MEGABYTES = 150
MOST_SLOWDOWN = 1.25  # of the time for each game, from the smallest archive to the largest
DISTINCT_HANDS = 1000


@dataclass
class Measured:
    games: int
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process


def simulated_hands() -> list[bytes]:
    flags = f"--ruleset gin --games {DISTINCT_HANDS} --seed 1 --fault any --fault-every 10"
    lines = subprocess.check_output([*COMMAND, "simulate", *flags.split()]).splitlines()
    unnamed = ({k: v for k, v in json.loads(line).items() if k != "players"} for line in lines)
    return [json.dumps(log, separators=(",", ":")).encode() + b"\n" for log in unnamed]


def measure(hands: list[bytes], games: int, jobs: int | None) -> Measured:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as errors:
        key = os.path.join(home, "key.pem")
        subprocess.run([*COMMAND, "keygen", key], check=True, stdout=subprocess.DEVNULL)
        flags = ["--json", "--key-file", key, *(["--jobs", str(jobs)] if jobs else [])]
        started = time.perf_counter()
        with subprocess.Popen(
            [*COMMAND, "audit", "-", *flags],
            bufsize=1 << 20,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        ) as audit:
            assert audit.stdin is not None
            for game in range(games):
                hand = hands[game % len(hands)]
                audit.stdin.write(b'{"players":["a%d","b%d"],%b' % (game, game, hand[1:]))
            audit.stdin.close()
            usage = os.wait4(audit.pid, 0)[2]
        seconds = time.perf_counter() - started
        errors.seek(0)
        summary = errors.readline().decode()
    if not (summary.startswith(f"{games:,} games") and summary.endswith(" 0 unreadable\n")):
        sys.exit(f"the audit did not get through the archive: {summary}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Measured(games, seconds, usage.ru_utime + usage.ru_stime, megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--jobs", type=int, help="by default, one for each core")
    arguments = parser.parse_args()
    hands = simulated_hands()
    print("| games | seconds | µs a game | CPU µs a game | largest process, MB |")
    print("|---|---|---|---|---|")
    runs: list[Measured] = []
    for games in sorted(arguments.games):
        run = measure(hands, games, arguments.jobs)
        runs.append(run)
        each = f"{run.seconds / games * 1e6:.0f} | {run.cpu_seconds / games * 1e6:.0f}"
        print(f"| {games:,} | {run.seconds:.1f} | {each} | {run.megabytes:.0f} |", flush=True)
    slowdown = (runs[-1].seconds / runs[-1].games) / (runs[0].seconds / runs[0].games)
    peak = max(run.megabytes for run in runs)
    print(f"\nA game takes {slowdown:.2f} times as long in the largest (at most {MOST_SLOWDOWN}).")
    print(f"The largest process took {peak:.0f} MB (at most {MOST_MEGABYTES}).")
    sys.exit(slowdown > MOST_SLOWDOWN or peak > MOST_MEGABYTES)


if __name__ == "__main__":
    main()
