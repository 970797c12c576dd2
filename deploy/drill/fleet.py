"""Two replicas, and HAProxy in front of them with the configuration that is shipped."""

from __future__ import annotations

import asyncio
import csv
import json
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Final

from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample

from rummy_referee.verdicts.keys import PublicKey, SigningKey, save_signing_key

from .processes import HOST, Program, find_program, free_port, wait_until
from .rest import get_once
from .run import DEPLOY, Halt, Run

# HAProxy needs 0.7 s to drop a replica, and more on a busy machine.
_GRACE_SECONDS: Final = 2


class Replica:
    """It signs its name into its verdicts as their issuer, which is HAProxy's name for it too."""

    program: Program

    def __init__(self, name: str, run: Run, api_key: str, cleanup: ExitStack) -> None:
        self.name = name
        self.http, self.grpc = free_port(), free_port()
        self._run, self._api_key, self._cleanup = run, api_key, cleanup
        self._log = run.folder / f"replica-{name}.log"

    async def start(self, flags: Sequence[str]) -> None:
        earlier = len(self.events("started"))
        words = [
            *(self._run.python, "-m", "rummy_referee", "serve", "--workers", "1"),
            *("--http", f"{HOST}:{self.http}", "--grpc", f"{HOST}:{self.grpc}"),
            *("--issuer", self.name, "--api-keys-file", "api-keys.txt"),
            *("--shutdown-grace", str(_GRACE_SECONDS), *flags),
        ]
        self.program = Program(words, self._log, {})
        self._cleanup.callback(self.program.end)

        async def has_started() -> bool:
            self.program.must_be_running()
            return len(self.events("started")) > earlier

        await wait_until(f"replica {self.name} started", has_started)

    async def stop(self) -> int:
        """SIGTERM, and the exit status."""
        self.program.process.terminate()
        await wait_until(f"replica {self.name} exited", self.program.has_exited)
        return self.program.process.returncode

    def first_workers(self) -> dict[str, int]:
        """The process ids that it last started with."""
        return dict(zip(("rest", "grpc"), self.events("started")[-1]["workers"], strict=True))

    def events(self, name: str) -> list[dict[str, Any]]:
        if not self._log.exists():
            return []
        mark = f'"event":"{name}"'.encode()
        with self._log.open("rb") as lines:
            return [json.loads(line) for line in lines if mark in line and line.endswith(b"\n")]

    async def samples(self, name: str) -> list[Sample]:
        reply = await get_once(self.http, "/metrics", self._api_key)
        if reply.status != 200:
            raise Halt(f"/metrics of replica {self.name} answered {reply.status}")
        families = text_string_to_metric_families(reply.body.decode())
        wanted = f"rummy_referee_{name}"
        return [each for family in families for each in family.samples if each.name == wanted]

    async def total(self, name: str) -> int:
        return int(sum(sample.value for sample in await self.samples(name)))


class Fleet:
    def __init__(self, run: Run, flags: Sequence[str], cleanup: ExitStack) -> None:
        self.run, self.cleanup = run, cleanup
        self.http, self.grpc = free_port(), free_port()
        self.api_key = secrets.token_hex(16)
        (run.folder / "api-keys.txt").write_text(self.api_key)
        self.key = self.make_key("first.pem")
        self.flags = ["--key-file", "first.pem", *flags]
        self.replicas = [Replica(name, run, self.api_key, cleanup) for name in ("one", "two")]
        self._stats: Path = run.folder / "stats"

    def make_key(self, file: str) -> PublicKey:
        key = SigningKey.generate()
        save_signing_key(key, self.run.folder / file)
        return key.public

    async def start(self) -> None:
        haproxy = find_program("haproxy", "install your system's haproxy package")
        await asyncio.gather(*(replica.start(self.flags) for replica in self.replicas))
        ports = {"PROXY_HTTP": self.http, "PROXY_GRPC": self.grpc}
        for number, replica in enumerate(self.replicas, 1):
            ports[f"REFEREE_{number}_HTTP"] = replica.http
            ports[f"REFEREE_{number}_GRPC"] = replica.grpc
        # All that the drill adds is a way to ask HAProxy what it sees.
        addition = self.run.folder / "stats.cfg"
        addition.write_text(f"global\n    stats socket unix@{self._stats.name}\n")
        self._proxy = Program(
            [haproxy, "-db", "-f", str(DEPLOY / "haproxy.cfg"), "-f", str(addition)],
            self.run.folder / "haproxy.log",
            {name: f"{HOST}:{port}" for name, port in ports.items()},
        )
        self.cleanup.callback(self._proxy.end)
        for replica in self.replicas:
            await self.wait_until_seen(replica, "UP")

    async def seen(self, replica: Replica) -> dict[str, str]:
        """The replica's row in HAProxy's statistics."""
        self._proxy.must_be_running()
        reader, writer = await asyncio.open_unix_connection(self._stats)
        try:
            writer.write(b"show stat\n")
            rows = csv.DictReader((await reader.read()).decode().splitlines())
        finally:
            writer.close()
        wanted = ("referee_http", replica.name)
        return next(row for row in rows if (row["# pxname"], row["svname"]) == wanted)

    async def wait_until_seen(self, replica: Replica, status: str) -> float:
        async def is_so() -> bool:
            return (await self.seen(replica))["status"] == status

        return await wait_until(f"HAProxy saw replica {replica.name} {status}", is_so)

    def check_faults(self, deaths: int = 0) -> None:
        """HAProxy sends an unanswered request again, which could hide a crash from the callers."""
        faults = [event for replica in self.replicas for event in replica.events("fault")]
        died = sum(len(replica.events("worker_died")) for replica in self.replicas)
        self.run.check("the replicas logged no fault", not faults, faults[:3])
        self.run.check("no worker died unless it was killed", died == deaths, f"{died} died")


@asynccontextmanager
async def running_fleet(run: Run, *flags: str) -> AsyncIterator[Fleet]:
    with ExitStack() as cleanup:
        fleet = Fleet(run, flags, cleanup)
        await fleet.start()
        yield fleet
