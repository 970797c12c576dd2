"""The order in which a helper gets its work. Nothing here is timed."""

import asyncio
import gzip
import json
import pickle
from functools import partial

from rummy_referee import v1
from rummy_referee.api.batch import read_batch
from rummy_referee.api.referee import Referee
from rummy_referee.server.access import Rates
from rummy_referee.server.batches import BatchInPieces
from rummy_referee.server.call import REST, Call, Caller
from rummy_referee.server.http.bodies import zipped
from rummy_referee.server.jobs import Desk
from rummy_referee.server.turns import Turns
from tests.support.wire import example


def order_of(arrivals, gives_up=()):
    """Each arrival is its name, its RPC, its caller and how many pieces it has."""
    turns, done = Turns(), []

    async def work(name, rpc, slot, pieces):
        call = Call(rpc, REST, None)
        call.caller = Caller(slot=slot)
        for _ in range(pieces):
            async with turns.turn_of(call):
                done.append(name)
                await asyncio.sleep(0)
            for each in gives_up:
                tasks[each].cancel()

    async def main():
        tasks.update({each[0]: asyncio.create_task(work(*each)) for each in arrivals})
        await asyncio.wait_for(asyncio.gather(*tasks.values(), return_exceptions=True), 60)

    tasks = {}
    asyncio.run(main())
    return "".join(done)


def test_a_live_call_waits_only_for_the_piece_in_hand():
    batches = [(name, "AuditGames", 1, 2) for name in "abc"]
    assert order_of([*batches, ("L", "AdvanceMatch", 2, 1), ("M", "ViewMatch", 1, 1)])[:3] == "aLM"


def test_callers_take_turns_however_much_one_has_queued():
    hints = [(name, "SuggestTurn", 1, 1) for name in "abcd"]
    assert order_of([*hints, ("X", "AdvanceMatch", 2, 1), ("Y", "AdvanceMatch", 2, 1)]) == "aXbYcd"


def test_a_call_that_gives_up_passes_on_its_turn_even_as_it_comes():
    assert order_of([(name, "AuditGame", 1, 1) for name in "abcd"], gives_up="bc") == "ad"


def test_a_long_batch_is_many_pieces_that_make_one_answer():
    referee, logs = Referee(), [example("gin")] * 150
    logs[70] = {"ruleset": "gim"}
    limits = referee.context.limits
    batch = read_batch(json.dumps({"logs": logs}).encode(), limits)
    as_asked = partial(zipped, accept_encoding="gzip")
    made = BatchInPieces(batch, v1.AuditGameRequest(), limits, as_asked)
    pieces, count = pickle.loads(pickle.dumps(made)), 0
    while job := pieces.next_job():
        pieces.add(job(Desk(referee, Rates(1), True)))
        count += 1
    results = json.loads(gzip.decompress(asyncio.run(pieces.whole()).body))["results"]
    assert count >= 3
    assert [each["index"] for each in results] == list(range(150))
    assert [each["index"] for each in results if "audit" not in each] == [70]
