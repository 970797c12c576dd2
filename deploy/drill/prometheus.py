"""A real Prometheus scrapes the replicas, and the dashboard's queries return data."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final
from urllib.parse import urlencode

from .callers import plain_callers
from .cases import mixed_cases
from .fleet import Fleet, running_fleet
from .load import load_of, usual_pause
from .processes import HOST, Program, find_program, free_port, wait_until
from .rest import get_once
from .run import DEPLOY, Halt, Run

_JOB: Final = "rummy-referee"
# What Grafana would fill in.
_VARIABLES: Final = {"$job": _JOB, "$__rate_interval": "1m"}


async def drill(run: Run) -> None:
    cases = mixed_cases(run.size(14, 140), run.seed)
    dashboard = json.loads((DEPLOY / "grafana" / "dashboard.json").read_text())
    queries = dict(_queries(dashboard))
    async with running_fleet(run) as fleet, load_of(plain_callers(fleet), cases) as load:
        port = await _start_prometheus(fleet)
        empty = set(queries)

        async def all_have_data() -> bool:
            for query in list(empty):
                if any(map(math.isfinite, await _values(port, query))):
                    empty.remove(query)
            return not empty and await _values(port, "up") == [1, 1]

        async with load.running(2, usual_pause(run)):
            with suppress(Halt):
                await wait_until("every query had data", all_have_data)
        up = await _values(port, "up")
        run.check("both replicas are scraped, with the API key", up == [1, 1], up)
        found = [queries[query] for query in empty] or f"{len(queries)} queries"
        run.check("every query of the dashboard returns data", bool(queries) and not empty, found)
        load.check_none_lost(run)
        for name in ("requests_total", "rulings_total", "request_duration_seconds_count"):
            total = await _settled(port, f"sum(rummy_referee_{name})", load.sent)
            run.check(f"{name} equals the calls sent", total == [load.sent], total)
        fleet.check_faults()


def _queries(panel: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each query, with the title of its panel."""
    for target in panel.get("targets", ()):
        query = target["expr"]
        for name, value in _VARIABLES.items():
            query = query.replace(name, value)
        yield query, panel["title"]
    for inner in panel.get("panels", ()):
        yield from _queries(inner)


async def _start_prometheus(fleet: Fleet) -> int:
    path, port = find_program("prometheus", "scripts/install_tools.sh installs it"), free_port()
    job = {
        "job_name": _JOB,
        "scrape_interval": "1s",
        "authorization": {"credentials_file": "api-keys.txt"},
        "static_configs": [{"targets": [f"{HOST}:{each.http}" for each in fleet.replicas]}],
    }
    (fleet.run.folder / "prometheus.yml").write_text(json.dumps({"scrape_configs": [job]}))
    words = [path, "--config.file=prometheus.yml", f"--web.listen-address={HOST}:{port}"]
    program = Program(words, fleet.run.folder / "prometheus.log", {})
    fleet.cleanup.callback(program.end)

    async def is_ready() -> bool:
        program.must_be_running()
        return (await get_once(port, "/-/ready")).status == 200

    await wait_until("Prometheus was ready", is_ready)
    return port


async def _values(port: int, query: str) -> list[float]:
    reply = await get_once(port, "/api/v1/query?" + urlencode({"query": query}))
    if reply.status != 200:
        return []
    return [float(series["value"][1]) for series in json.loads(reply.body)["data"]["result"]]


async def _settled(port: int, query: str, wanted: int) -> list[int]:
    """The last calls are counted only after another scrape."""

    async def has_caught_up() -> bool:
        return sum(await _values(port, query)) >= wanted

    with suppress(Halt):
        await wait_until("Prometheus caught up", has_caught_up)
    return [int(value) for value in await _values(port, query)]
