"""A rolling restart and a key rotation lose no request, though no caller retries.

The rotation takes the steps in docs/guides/operating.md, each of which is a rolling restart.
"""

from __future__ import annotations

from collections.abc import Iterable

import orjson

from rummy_referee import v1
from rummy_referee.codec.json_out import to_tree
from rummy_referee.verdicts.keys import read_public_keys

from .callers import Signed, plain_callers
from .cases import mixed_cases
from .fleet import Fleet, running_fleet
from .load import Load, load_of, usual_pause
from .rest import Http, get_once
from .run import Run


async def drill(run: Run) -> None:
    cases = mixed_cases(run.size(14, 140), run.seed)
    async with running_fleet(run) as fleet:
        # The callers know only the keys that they were served, and do not fetch more on a miss.
        keys = read_public_keys(await _published(fleet))
        old, new = fleet.key, fleet.make_key("new.pem")
        (run.folder / "new-public.pem").write_bytes(new.pem())
        async with load_of(plain_callers(fleet, keys), cases) as load:
            async with load.running(4, usual_pause(run)):
                await load.wait_for_both_replicas()
                kept = list(load.latest.values())
                statuses = await _roll(fleet, load, "first.pem", "new-public.pem")
                keys[:] = read_public_keys(await _published(fleet))
                early = load.by_key[new.keyid]
                statuses += await _roll(fleet, load, "new.pem", "first.pem")
                if run.is_full:
                    (run.folder / "saved.jwks").write_bytes(await _published(fleet))
                    (run.folder / "first.pem").unlink()
                    statuses += await _roll(fleet, load, "new.pem", "saved.jwks")
            load.check_none_lost(run)
            run.figure("slowest call, ms", load.slowest * 1000)
            run.check("each replica exited 0 on SIGTERM", not any(statuses), statuses)
            by_old, by_new = load.by_key[old.keyid], load.by_key[new.keyid]
            await load.send(40, 2)
            run.check(
                "the new key signed nothing until its step, and everything after it",
                not early and load.by_key[new.keyid] == by_new + 40,
                f"{by_old:,} verdicts under the old key, {by_new:,} under the new",
            )
        genuine = await _count_genuine(fleet, kept)
        run.check("both replicas accept verdicts under the retired key", genuine == 4, genuine)
        fleet.check_faults()


async def _published(fleet: Fleet) -> bytes:
    return (await get_once(fleet.http, "/.well-known/jwks.json")).body


async def _roll(fleet: Fleet, load: Load, signing: str, retired: str) -> list[int]:
    statuses = []
    for replica in fleet.replicas:
        statuses.append(await replica.stop())
        await fleet.wait_until_seen(replica, "DOWN")
        await replica.start(["--key-file", signing, "--retired-key", retired])
        await fleet.wait_until_seen(replica, "UP")
        await load.wait_for_both_replicas(5)
    return statuses


async def _count_genuine(fleet: Fleet, kept: Iterable[Signed]) -> int:
    genuine = 0
    for signed in kept:
        sealed = signed.envelope
        body = {"verdict": to_tree(sealed) if isinstance(sealed, v1.Envelope) else sealed}
        for replica in fleet.replicas:
            http = Http(replica.http, fleet.api_key)
            reply = await http.post("/v1/verdicts:verify", orjson.dumps(body))
            http.close()
            genuine += orjson.loads(reply.body).get("genuine") is True
    return genuine
