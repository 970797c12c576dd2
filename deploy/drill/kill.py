"""After `kill -9` of a worker and of a replica, clients that retry lose no request."""

from __future__ import annotations

import asyncio
import os
import signal
from contextlib import suppress
from typing import Final

from rummy_referee import AsyncClient, RefereeError
from rummy_referee.verdicts.keys import PublicKey

from .callers import Lost, RestCaller, Signed, Unreachable, believe_binary
from .cases import Case, mixed_cases
from .fleet import Fleet, Replica, running_fleet
from .load import load_of, usual_pause
from .processes import HOST, children, family, is_alive, wait_until
from .run import Run

# As in the project's own clients.
_PAUSES: Final = (0.1, 0.2, 0.4, 0.8, 1.6)
_FROZEN_SECONDS: Final = 0.3


class _RetryingRest(RestCaller):
    retries = 0

    async def ask(self, case: Case, reference: str) -> Signed:
        for pause in _PAUSES:
            with suppress(Unreachable):
                return await super().ask(case, reference)
            self.retries += 1
            await asyncio.sleep(pause)
        return await super().ask(case, reference)


class _PythonClient:
    """`rummy_referee.AsyncClient`, with its default retries."""

    name = "grpc"

    def __init__(self, fleet: Fleet, keys: list[PublicKey]) -> None:
        self._keys = keys
        self._client = AsyncClient(
            f"{HOST}:{fleet.grpc}", api_key=fleet.api_key, keys=fleet.key.pem()
        )

    async def ask(self, case: Case, reference: str) -> Signed:
        asked = case.with_reference(reference)
        try:
            answer = await getattr(self._client, case.rpc.verdict_field)(asked)
        except RefereeError as error:
            raise Lost(f"{error.status} ({error.message})") from None
        return believe_binary(case, asked, answer.verdict, self._keys)

    async def close(self) -> None:
        await self._client.close()


async def drill(run: Run) -> None:
    cases, rounds = mixed_cases(run.size(14, 140), run.seed), run.size(1, 4)
    async with running_fleet(run) as fleet:
        rest = _RetryingRest(fleet, [fleet.key])
        async with load_of([rest, _PythonClient(fleet, [fleet.key])], cases) as load:
            async with load.running(4, usual_pause(run)):
                for number in range(rounds):
                    hurt, doomed = fleet.replicas[number % 2], fleet.replicas[1 - number % 2]
                    await load.wait_for_both_replicas()
                    for pid in hurt.first_workers().values():
                        await _kill_in_mid_call([pid], pid)
                        await load.wait_for_both_replicas()
                    replaced = await hurt.total("worker_restarts_total")
                    run.check(f"replica {hurt.name} replaced both workers", replaced == 2, replaced)
                    await _kill_replica(fleet, doomed)
                    await doomed.start(fleet.flags)
                    await fleet.wait_until_seen(doomed, "UP")
                await load.wait_for_both_replicas()
            load.check_none_lost(run)
            run.figure("slowest call with its retries, ms", load.slowest * 1000)
        run.figure("REST calls that the client sent again", rest.retries)
        fleet.check_faults(deaths=2 * rounds)


async def _kill_replica(fleet: Fleet, replica: Replica) -> None:
    """Only the supervisor is killed. Its workers must go with it."""
    supervisor = replica.program.process.pid
    leaders = children(supervisor)
    workers = [pid for leader in leaders for pid in family(leader)]
    await _kill_in_mid_call(workers, supervisor)

    async def are_gone() -> bool:
        return not any(map(is_alive, workers))

    try:
        await wait_until("the killed replica's workers exited", are_gone)
    finally:
        for orphan in filter(is_alive, workers):
            with suppress(ProcessLookupError):
                os.kill(orphan, signal.SIGKILL)
    claim = f"every process of replica {replica.name} went with it"
    fleet.run.check(claim, len(workers) > len(leaders) == 2, len(workers))
    await fleet.wait_until_seen(replica, "DOWN")


async def _kill_in_mid_call(workers: list[int], victim: int) -> None:
    """The workers are frozen first, so that calls are sure to be waiting on them."""
    try:
        for pid in workers:
            os.kill(pid, signal.SIGSTOP)
        await asyncio.sleep(_FROZEN_SECONDS)
        os.kill(victim, signal.SIGKILL)
    finally:
        for pid in workers:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)
