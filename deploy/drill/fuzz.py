"""100,000 mutated JSON and protobuf bodies give no 500, crash or hang."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

import grpc
import orjson
from google.protobuf.message import DecodeError

from rummy_referee import v1
from rummy_referee.api.rpcs import RPCS
from rummy_referee.v1.service_pb2_grpc import RefereeServiceStub

from .bodies import GRPC, REST, STREAM, Bodies, Body
from .callers import GrpcCaller, Lost, open_binary, open_channel, open_json, plain_callers
from .cases import mixed_cases
from .fleet import Fleet, running_fleet
from .load import load_of
from .processes import family, megabytes
from .rest import DEADLINE, JSON, Http
from .run import Run
from .soak import MOST_MEGABYTES

_LANES: Final = 8
# Any more would say nothing new, and each hang costs a deadline.
_MOST_FAILURES: Final = 25
_FAIR_REFUSALS: Final = ("INVALID_ARGUMENT", "RESOURCE_EXHAUSTED", "NOT_FOUND")
_ANSWERED: Final = "answered"


async def drill(run: Run) -> None:
    count, cases = run.count or run.size(2000, 100_000), mixed_cases(run.size(14, 140), run.seed)
    async with running_fleet(run) as fleet, open_channel(fleet.grpc) as channel:
        signer = GrpcCaller(fleet, [fleet.key])
        verdicts = [(await signer.ask(case, "sound")).envelope for case in cases[:20]]
        await signer.close()
        fuzzer = _Fuzzer(
            fleet, channel, Bodies(cases, verdicts, await _match_steps(fleet, channel), run.seed)
        )
        fleet.cleanup.callback(fuzzer.http.close)
        workers = [pid for replica in fleet.replicas for pid in replica.first_workers().values()]
        numbers = iter(range(count))
        async with asyncio.TaskGroup() as tasks:
            for _ in range(_LANES):
                tasks.create_task(fuzzer.lane(numbers))
        run.figure("bodies, by transport", fuzzer.transports)
        run.figure("outcomes", fuzzer.outcomes)
        run.figure("signatures verified", fuzzer.verdicts)
        run.figure("slowest call, ms", fuzzer.slowest * 1000)
        sent = fuzzer.transports.total()
        run.check(
            "each body was answered or fairly refused, in time",
            sent == count and not fuzzer.failures,
            "".join(f"\n         {line}" for line in fuzzer.failures) or sent,
        )
        share = fuzzer.outcomes[_ANSWERED] / sent
        run.check("a tenth or more got past the parsers", share >= 0.1, f"{share:.0%}")
        fleet.check_faults()
        peak = max(megabytes(pid, peak=True) for worker in workers for pid in family(worker))
        run.check(f"each process's peak was under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES, peak)
        async with load_of(plain_callers(fleet), cases) as load:
            await load.send(run.size(200, len(cases)), 4)
            load.check_none_lost(run, "afterwards, no sound call got a wrong answer or none")


async def _match_steps(fleet: Fleet, channel: grpc.aio.Channel) -> list[v1.AdvanceMatchRequest]:
    """Sound steps from the start of a match of each ruleset, under the fleet's own key."""
    referee: Any = RefereeServiceStub(channel)  # type: ignore[no-untyped-call]
    options = {"timeout": DEADLINE, "metadata": (("authorization", f"Bearer {fleet.api_key}"),)}
    steps = []
    for ruleset in (await referee.ListRulesets(v1.ListRulesetsRequest(), **options)).rulesets:
        names = [f"Player {seat}" for seat in range(ruleset.player_count)]
        start = v1.StartMatchRequest(ruleset=ruleset.name, players=names, seed="drill")
        last = await referee.StartMatch(start, **options)
        for _ in range(5):
            step = v1.AdvanceMatchRequest(match=last.match, deal={})
            for seat in last.waiting_for[:1]:
                step.bot.player = seat
            last = await referee.AdvanceMatch(step, **options)
            steps.append(step)
            if step.HasField("bot"):
                moves = last.spectator.events
                for move in moves:
                    move.ClearField("automatic")
                play = v1.PlayStep(player=step.bot.player, moves=moves)
                steps.append(v1.AdvanceMatchRequest(match=step.match, play=play))
    return steps


class _Fuzzer:
    def __init__(self, fleet: Fleet, channel: grpc.aio.Channel, bodies: Bodies) -> None:
        self.http = Http(fleet.http, fleet.api_key)
        self._fleet, self._channel, self._bodies = fleet, channel, bodies
        self._metadata = (("authorization", f"Bearer {fleet.api_key}"),)
        self.transports: Counter[str] = Counter()
        self.outcomes: Counter[str] = Counter()
        self.failures: list[str] = []
        self.verdicts = 0
        self.slowest = 0.0

    async def lane(self, numbers: Iterator[int]) -> None:
        for number in numbers:
            if len(self.failures) >= _MOST_FAILURES:
                return
            body, started = self._bodies.make(number), time.monotonic()
            self.transports[body.transport] += 1
            try:
                send = self._over_grpc if body.transport == GRPC else self._over_http
                self.outcomes[await send(body)] += 1
            except (Lost, OSError, orjson.JSONDecodeError, DecodeError) as why:
                file = self._fleet.run.folder / f"body-{number}"
                file.write_bytes(body.data)
                self.failures.append(f"{file.name} to {body.path()} by {body.transport}: {why!r}")
            self.slowest = max(self.slowest, time.monotonic() - started)

    async def _over_http(self, body: Body) -> str:
        media_type = JSON if body.is_json() else "application/proto"
        reply = await self.http.post(body.path(), body.data, media_type)
        if reply.status >= 500 or "retry-after" in reply.headers:
            raise Lost(f"HTTP {reply.status}")
        if reply.status != 200:
            tree = orjson.loads(reply.body)
            if body.transport == REST:
                return _fair(tree["error"]["status"], tree["error"]["message"])
            return _fair(tree["code"].upper(), tree["message"])
        if not body.is_json():
            return self._read_binary(body, reply.body)
        answer = orjson.loads(reply.body)
        outcomes = [_ANSWERED]
        for result in answer["results"] if body.rpc == STREAM else [{"audit": answer}]:
            if "error" in result:
                outcomes.append(_fair(result["error"]["status"], result["error"]["message"]))
            elif body.rpc == STREAM or RPCS[body.rpc].verdict_field:
                for name in {"verdict", "shareableVerdict"} & set(result["audit"]):
                    open_json(result["audit"][name], [self._fleet.key])
                    self.verdicts += 1
        return outcomes[-1]

    async def _over_grpc(self, body: Body) -> str:
        # On the wire, a stream of one message each way is no different from this.
        send: Any = self._channel.unary_unary(body.path())
        try:
            data = await send(body.data, timeout=DEADLINE, metadata=self._metadata)
        except grpc.aio.AioRpcError as error:
            return _fair(error.code().name, error.details() or "")
        return self._read_binary(body, data)

    def _read_binary(self, body: Body, data: bytes) -> str:
        answer: Any
        if body.rpc == STREAM:
            result = v1.AuditGamesResponse.FromString(data)
            if result.HasField("error"):
                return _fair(result.error.status, result.error.message)
            answer = result.audit
        else:
            answer = RPCS[body.rpc].response_type.FromString(data)
        for _, value in answer.ListFields():
            if isinstance(value, v1.Envelope) and "receipt" not in value.payload_type:
                open_binary(value, [self._fleet.key])
                self.verdicts += 1
        return _ANSWERED


def _fair(status: str, message: str) -> str:
    if status not in _FAIR_REFUSALS or not message:
        raise Lost(f"{status} ({message})")
    return status
