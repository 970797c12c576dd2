"""Costly calls hold up no small ones, work that nobody waits for is dropped, and a stuck worker
is replaced. The calls go straight to one replica, so they all meet in one worker for each port.
"""

from __future__ import annotations

import asyncio
import os
import signal
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from typing import Any, Final

import grpc

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.rpcs import RPCS, SERVICE
from rummy_referee.codec.json_out import write_json

from .callers import open_channel
from .cases import mixed_cases
from .fleet import Fleet, running_fleet
from .processes import wait_until
from .rest import Http, get_once
from .run import Halt, Run

_AT_ONCE: Final = 8
_ABANDONED: Final = 60
_SECONDS: Final = 300
_STUCK_SECONDS: Final = 5
_DECK: Final = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]

Request = tuple[str, Any]
Send = Callable[[], Awaitable[None]]


def _costliest(seed: int) -> dict[str, Request]:
    limits, hand = Limits(), Random(seed).sample(_DECK * 4, 112) + ["JK"] * 8
    players = [v1.Player(hand=hand, opened=True), *[v1.Player(hidden_cards=1)] * 2]
    state = v1.GameState(to_move=0, phase=v1.PHASE_PLAY, turn=v1.Turn(), players=players)
    rules = v1.HouseRules(decks=4, jokers=8)
    hint: dict[str, Any] = {"ruleset": "penang", "house_rules": rules, "state": state}

    def audit(moves: int) -> Request:
        move = {"player": 1, "meld": {"cards": ["4H", "5H", "6H"]}}
        dealt = {"dealer": 0, "shuffle": {"seeds": ["a"]}, "moves": [move] * moves}
        log = v1.GameLog(ruleset="penang", players="ABCD", rounds=[dealt] * limits.rounds)
        return "AuditGame", v1.AuditGameRequest(log=log)

    return {
        "the moves of 120 cards": ("ListMoves", v1.ListMovesRequest(limit=2**31 - 1, **hint)),
        "the best turn for 120 cards": ("SuggestTurn", v1.SuggestTurnRequest(**hint)),
        "1,000 seeded rounds": audit(0),
        "the longest log": audit(limits.moves // limits.rounds),
    }


class _Port:
    """One transport of the first replica. Requests are encoded ahead, so only waits are timed."""

    def __init__(self, name: str, fleet: Fleet, channel: grpc.aio.Channel) -> None:
        self.name, self.replica = name, fleet.replicas[0]
        self._channel, self._key = channel, fleet.api_key
        self._http = Http(self.replica.http, fleet.api_key, _SECONDS)
        fleet.cleanup.callback(self._http.close)

    def call(self, rpc: str, request: Any) -> Send:
        if self.name == "grpc":
            return self._grpc(f"/{SERVICE}/{rpc}", request.SerializeToString())
        body = write_json(request.log if rpc == "AuditGame" else request)

        async def send() -> None:
            if (status := (await self._http.post(RPCS[rpc].route, body)).status) != 200:
                raise Halt(f"{rpc} answered {status}")

        return send

    async def health(self) -> None:
        if self.name == "grpc":
            await self._grpc("/grpc.health.v1.Health/Check", b"")()
        elif (await get_once(self.replica.http, "/readyz")).status != 200:
            raise Halt("/readyz failed")

    def _grpc(self, method: str, data: bytes) -> Send:
        call: Any = self._channel.unary_unary(method)

        async def send() -> None:
            metadata = (("authorization", f"Bearer {self._key}"),)
            try:
                await call(data, metadata=metadata, timeout=_SECONDS)
            except grpc.aio.AioRpcError as error:
                raise Halt(f"{method} answered {error.code().name}") from None

        return send


async def drill(run: Run) -> None:
    costly = _costliest(run.seed)
    move = next(case for case in mixed_cases(1, run.seed) if case.rpc.name == "ValidateMove")
    hand = v1.ScoreHandRequest(ruleset="penang", cards=["4H", "5H", "6H"])
    # The short form sends the kinds together, since each would take seconds.
    loads = {name: [request] for name, request in costly.items()} if run.is_full else {}
    loads["all four kinds"] = list(costly.values())
    async with (
        running_fleet(run, "--stuck-timeout", str(_STUCK_SECONDS)) as fleet,
        open_channel(fleet.replicas[0].grpc) as channel,
    ):
        for port in (_Port(name, fleet, channel) for name in ("rest", "grpc")):
            move_call = port.call("ValidateMove", move.asked)
            small = [port.health, port.call("ScoreHand", hand), move_call]
            for send in small:
                await send()
            for name, requests in loads.items():
                sends = [port.call(*request) for request in requests] * (_AT_ONCE // len(requests))
                await _pass_costly_calls(run, f"{port.name}, behind {name}", sends, small)
            await _abandon(run, port, port.call(*costly["1,000 seeded rounds"]))
        await _freeze(fleet)
        fleet.check_faults(deaths=1)


async def _timed(send: Send) -> float:
    started = time.monotonic()
    await send()
    return time.monotonic() - started


async def _pass_costly_calls(run: Run, name: str, costly: list[Send], small: list[Send]) -> None:
    load, waits = asyncio.gather(*map(_timed, costly)), []
    while not load.done():
        waits += [await _timed(send) for send in small]
        await asyncio.sleep(0.01)
    lasted = max(await load)
    run.check(
        f"{name}: no small call waited 100 ms, or a tenth of their time",
        max(waits) < max(0.1, lasted / 10),
        f"the slowest of {len(waits):,} took {max(waits) * 1000:,.0f} ms, in {lasted:.1f} s",
    )


async def _abandon(run: Run, port: _Port, send: Send) -> None:
    """The callers leave as soon as most of their audits are in the queue."""
    alone = await _timed(send)

    async def dropped() -> int:
        wanted = {"transport": port.name, "status": "CANCELLED"}.items()
        samples = await port.replica.samples("requests_total")
        return int(sum(each.value for each in samples if wanted <= each.labels.items()))

    async def most_are_waiting() -> bool:
        return await port.replica.total("requests_in_flight") > _ABANDONED // 2

    async def many_were_dropped() -> bool:
        return await dropped() > _ABANDONED // 4

    calls = asyncio.gather(*(send() for _ in range(_ABANDONED)))
    await wait_until("the audits were waiting", most_are_waiting)
    calls.cancel()
    with suppress(asyncio.CancelledError):
        await calls
    after = await _timed(send)
    run.check(
        f"{port.name}: after {_ABANDONED} abandoned audits, the next took under 15 audits' time",
        after < 15 * alone,
        f"{after * 1000:,.0f} ms, against {alone * 1000:,.0f} ms alone",
    )
    await wait_until("the dropped calls were counted", many_were_dropped)
    run.figure("counted as CANCELLED", await dropped())


async def _freeze(fleet: Fleet) -> None:
    run, replica = fleet.run, fleet.replicas[0]
    pid = replica.first_workers()["grpc"]
    os.kill(pid, signal.SIGSTOP)
    run.figure("seconds until HAProxy dropped it", await fleet.wait_until_seen(replica, "DOWN"))
    run.figure("seconds more until it was back", await fleet.wait_until_seen(replica, "UP"))
    stuck = [event["pid"] for event in replica.events("worker_stuck")]
    run.check("the frozen gRPC worker was replaced", stuck == [pid], stuck)
    async with open_channel(replica.grpc) as channel:
        await _Port("grpc", fleet, channel).health()
