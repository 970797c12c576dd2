"""Starting programs on loopback ports, waiting for them, and looking at them in /proc."""

from __future__ import annotations

import asyncio
import os
import random
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from .run import DEPLOY, Halt

HOST: Final = "127.0.0.1"
PATIENCE: Final = 30
# Below the ports that Linux hands out, so that none is taken while its replica restarts.
_PORTS: Final = range(20_000, 32_000)
_given: set[int] = set()


def free_port() -> int:
    for port in random.SystemRandom().sample(_PORTS, 100):
        with suppress(OSError), socket.socket() as probe:
            probe.bind((HOST, port))
            if port not in _given:
                _given.add(port)
                return port
    raise Halt("found no free port")


def find_program(name: str, advice: str) -> str:
    folders = (str(DEPLOY.parent / ".tools" / "bin"), os.environ.get("PATH", ""), "/usr/sbin")
    found = shutil.which(name, path=os.pathsep.join(folders))
    if found is None:
        raise Halt(f"{name} is not installed; {advice}")
    return found


async def wait_until(what: str, look: Callable[[], Awaitable[object]]) -> float:
    """How long it took. A connection that fails means not yet."""
    started = time.monotonic()
    while time.monotonic() < started + PATIENCE:
        with suppress(OSError):
            if await look():
                return time.monotonic() - started
        await asyncio.sleep(0.05)
    raise Halt(f"waited {PATIENCE} s in vain until {what}")


class Program:
    """It stays in the drill's process group, so whatever stops the group stops it too."""

    def __init__(self, words: Sequence[str], log: Path, settings: Mapping[str, str]) -> None:
        self.log = log
        own = {key: text for key, text in os.environ.items() if not key.startswith("RUMMY_REF")}
        with log.open("ab") as out:
            self.process = subprocess.Popen(
                words,
                cwd=log.parent,
                env={**own, **settings},
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=out,
            )

    def must_be_running(self) -> None:
        if self.process.poll() is not None:
            said = self.log.read_text(errors="replace")[-2000:]
            raise Halt(f"{self.log.stem} exited with status {self.process.returncode}:\n{said}")

    async def has_exited(self) -> bool:
        return self.process.poll() is not None

    def end(self) -> None:
        """Ctrl-C first, so that a supervisor reaps its own workers."""
        self.process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        self.process.kill()
        self.process.wait()


def _status(pid: int) -> dict[str, str]:
    lines = Path(f"/proc/{pid}/status").read_text(errors="replace").splitlines()
    return {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}


def is_alive(pid: int) -> bool:
    try:
        return _status(pid)["State"][0] not in "ZX"
    except OSError:
        return False


def children(pid: int) -> list[int]:
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if _status(int(folder.name))["PPid"] == str(pid):
                found.append(int(folder.name))
    return found


def family(worker: int) -> list[int]:
    """The worker's process group: itself, its helper, and the idle processes that forked them."""
    group, found = os.getpgid(worker), []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getpgid(int(folder.name)) == group and is_alive(int(folder.name)):
                found.append(int(folder.name))
    return found


def megabytes(pid: int, *, peak: bool = False) -> float:
    """Resident memory, with the pages that it shares counted in full."""
    if not is_alive(pid):
        raise Halt(f"worker {pid} has died")
    return int(_status(pid)["VmHWM" if peak else "VmRSS"].split()[0]) * 1024 / 1e6
