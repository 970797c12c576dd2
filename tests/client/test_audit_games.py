import asyncio
import itertools

import grpc
import pytest

from rummy_referee import AsyncClient, BadVerdict, RefereeError, v1
from tests.client.samples import log
from tests.support.server import eventually, running_server


def references(outcomes):
    """Each outcome's signed reference, or its error's code."""
    outcomes = list(outcomes)
    assert [each.index for each in outcomes] == list(range(len(outcomes)))
    return [
        each.error.code
        or v1.Verdict.FromString(each.audit.verdict.payload).audit_game.request.reference
        for each in outcomes
    ]


def games(count):
    return [f"game-{number}" for number in range(count)]


def test_a_bad_log_fails_alone(referee):
    logs = [{"rulset": "gin"}, log(1), log(2) | {"ruleset": "snap"}, log(3), None, 7]
    outcomes = list(referee.audit_games(logs, read_ahead=3))
    assert references(outcomes) == [400, "game-1", 400, "game-3", 400, 400]
    assert outcomes[2].error.details[0].field_violations[0].field == "ruleset"


def test_no_logs_have_no_outcomes(referee):
    assert list(referee.audit_games([])) == []


def test_one_log_is_not_taken_for_many(referee):
    with pytest.raises(TypeError, match="iterable of logs"):
        referee.audit_games(log())


def test_logs_go_on_one_stream(connect, relay):
    assert references(connect(relay.address).audit_games(map(log, range(40)))) == games(40)
    assert relay.calls == {"AuditGames": 1, "ListKeys": 1}


@pytest.mark.parametrize("every", [2, 7])
def test_broken_streams_lose_and_repeat_nothing(connect, relay, server, every):
    sent = itertools.count(1)

    def break_now_and_then(rpc, response, context):
        if next(sent) % every == 0:
            context.abort(grpc.StatusCode.UNAVAILABLE, "restarting")

    relay.after, count = break_now_and_then, 3 * every
    referee = connect(relay.address, keys=server.key_file)
    logs = [{"x": 1}, *map(log, range(count)), {"x": 1}]
    assert references(referee.audit_games(logs, read_ahead=3)) == [400, *games(count), 400]
    assert relay.calls["AuditGames"] > 1


def test_a_log_too_large_for_grpc_and_an_idle_stream_cost_no_other_log(connect):
    def logs():
        yield from (log(0), log(1) | {"reference": "x" * 9_000_000}, log(2), log(3), log(4), log(5))
        eventually(lambda: "DEADLINE_EXCEEDED" in server.output())
        yield log(6)

    with running_server("--max-body-bytes", "50000", "--idle-timeout", "0.3") as server:
        outcomes = connect(server.grpc).audit_games(logs(), read_ahead=2)
        assert references(outcomes) == ["game-0", 413, *games(7)[2:]]


def test_an_endless_source_is_read_only_a_little_ahead(referee):
    numbers = itertools.count()
    outcomes = referee.audit_games(map(log, numbers), read_ahead=4)
    assert references(itertools.islice(outcomes, 3)) == games(3)
    assert next(numbers) == 6


def test_logs_read_before_the_source_fails_are_answered(referee):
    def logs():
        yield from map(log, range(3))
        raise OSError("the disk went")

    outcomes = referee.audit_games(logs())
    assert references(itertools.islice(outcomes, 3)) == games(3)
    with pytest.raises(OSError, match="the disk went"):
        next(outcomes)


def test_another_logs_verdict_is_refused(connect, relay):
    referee = connect(relay.address)
    other = referee.audit_game(log(9))
    relay.after = lambda rpc, outcome, _: outcome.audit.CopyFrom(other)
    with pytest.raises(BadVerdict, match="another request"):
        list(referee.audit_games([log(0)]))


def test_outcomes_out_of_order_are_refused(connect, relay):
    relay.after = lambda rpc, outcome, _: setattr(outcome, "index", 1)
    with pytest.raises(RefereeError, match="in order"):
        list(connect(relay.address).audit_games([log(0), log(1)]))


def test_an_async_source_is_taken(server):
    async def logs():
        for number in range(3):
            yield log(number)

    async def audit():
        async with AsyncClient(server.grpc) as referee:
            return [each async for each in referee.audit_games(logs())]

    assert references(asyncio.run(audit())) == games(3)
