"""API keys with names, rates and calls of their own, in a file that changes."""

import grpc
import pytest

from rummy_referee import v1
from rummy_referee.core.errors import BadInput
from rummy_referee.server.api_keys import ApiKey, load_api_keys
from tests.support.server import eventually, running_server
from tests.support.wire import (
    AUDIT,
    BATCH,
    CONNECT,
    HAND,
    HAND_MESSAGE,
    SCORE,
    as_message,
    bearing,
    example,
    failure,
    samples,
    send,
    stub,
)

FILE = """\
old-style
acme-1 name=acme rate=0
acme-2 rate=0 name=acme
slow name=snail rate=0.01
scorer name=scorer rate=0 calls=ScoreHand,ScoreRound
watcher name=prometheus calls=metrics
"""


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return tmp_path_factory.mktemp("keys") / "keys.txt"


@pytest.fixture(scope="module")
def server(keys):
    keys.write_text(FILE)
    with running_server("--api-keys-file", keys, "--rate-limit", "0.02") as running:
        yield running


def status(server, key):
    return send(server, SCORE, HAND, bearing(key)).status


def used(server, name, **labels):
    return sum(
        sample.value
        for sample in samples(server, bearing("watcher"))
        if sample.name == f"rummy_referee_{name}" and labels.items() <= sample.labels.items()
    )


def rewrite(server, keys, text, event="api_keys_read"):
    before = len(server.events(event))
    keys.write_text(text)
    eventually(lambda: len(server.events(event)) > before)


def test_each_name_has_its_own_rate_and_others_have_the_service_s(server):
    assert [status(server, "acme-1") for _ in range(5)] == [200] * 5
    for key, rate in (("slow", "0.01"), ("old-style", "0.02")):
        assert status(server, key) == 200
        refused = send(server, SCORE, HAND, bearing(key)).error()
        assert refused["message"] == f"Over the rate limit of {rate} calls a second"


def test_a_key_makes_only_the_calls_that_it_is_given_on_every_transport(server):
    log, key = example("gin"), bearing("scorer")
    assert status(server, "scorer") == 200
    refused = send(server, AUDIT, log, key).error()
    assert (refused["code"], refused["status"]) == (403, "PERMISSION_DENIED")
    assert refused["message"].endswith("may not call AuditGame; it may call ScoreHand, ScoreRound")
    for path in (BATCH, CONNECT + "AuditGame", "/page/games:open"):
        assert send(server, path, {}, key).status == 403
    assert send(server, "/metrics", headers=key).status == 403
    assert status(server, "watcher") == 403
    metadata = [("authorization", "Bearer scorer")]
    for call, request in (
        (stub(server).AuditGame, v1.AuditGameRequest()),
        (stub(server).AuditGames, iter([])),
    ):
        assert failure(call, request, metadata=metadata).code() == grpc.StatusCode.PERMISSION_DENIED
    assert used(server, "caller_requests_total", caller="scorer", outcome="refused") == 6


@pytest.mark.parametrize("given", ["AuditGame", "AuditGames"])
def test_a_key_that_may_audit_in_one_way_may_in_both(server, keys, given):
    log, key = example("gin"), bearing(given)
    rewrite(server, keys, f"{FILE}{given} rate=0 calls={given}\n")
    assert send(server, AUDIT, log, key).status == 200
    assert send(server, BATCH, {"logs": [log]}, key).status == 200
    assert status(server, given) == 403
    rewrite(server, keys, FILE)


def test_a_name_keeps_its_counts_whatever_happens_to_the_file(server, keys):
    before = used(server, "caller_rulings_total", caller="acme")
    assert send(server, BATCH, {"logs": [example("gin")] * 3}, bearing("acme-1")).status == 200
    rewrite(
        server, keys, "new name=newcomer rate=0\n" + FILE.replace("acme-1 name=acme rate=0\n", "")
    )
    assert [status(server, key) for key in ("acme-1", "acme-2", "new")] == [401, 200, 200]
    metadata = [("authorization", "Bearer new"), ("x-request-id", "by-name")]
    assert stub(server).ScoreHand(HAND_MESSAGE, metadata=metadata, timeout=60).points
    assert used(server, "caller_rulings_total", caller="acme") == before + 4
    assert used(server, "caller_requests_total", caller="newcomer", rpc="ScoreHand") == 2
    (line,) = eventually(
        lambda: [e for e in server.events("request") if e["requestId"] == "by-name"]
    )
    assert line["callerName"] == "newcomer"
    rewrite(server, keys, FILE)


def test_a_bad_file_is_refused_aloud_and_the_last_good_keys_hold(server, keys):
    for text in (FILE + "a secret\n", ""):
        rewrite(server, keys, text, "api_keys_refused")
        assert (status(server, "acme-2"), used(server, "api_keys_stale")) == (200, 1)
    assert "line 7" in server.events("api_keys_refused")[0]["message"]
    assert "a secret" not in server.output()
    rewrite(server, keys, FILE)
    assert used(server, "api_keys_stale") == 0


def test_a_stream_ends_when_its_key_is_withdrawn(server, keys):
    request = v1.AuditGamesRequest(log=as_message(example("gin")))
    answered = []

    def logs():
        yield request
        eventually(lambda: answered)
        rewrite(server, keys, FILE.replace("acme-1", "acme-3"))
        yield request

    stream = stub(server).AuditGames(
        logs(), metadata=[("authorization", "Bearer acme-1")], timeout=60
    )
    with pytest.raises(grpc.RpcError) as ended:
        answered.extend(stream)
    assert (len(answered), ended.value.code()) == (1, grpc.StatusCode.UNAUTHENTICATED)
    rewrite(server, keys, FILE)


def test_a_line_may_be_typed_loosely(tmp_path):
    (tmp_path / "keys").write_text("  a+b/c==\tcalls=scorehand, AuditGames  name=x.y rate=2.5 \n")
    calls = frozenset(("ScoreHand", "AuditGames"))
    assert load_api_keys(tmp_path / "keys") == (ApiKey(b"a+b/c==", "x.y", 2.5, calls),)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("name=acme", "only name=, rate= and calls= may follow"),
        ("hush nmae=acme", "only name=, rate= and calls= may follow"),
        ("hush name=a name=b", "only name=, rate= and calls= may follow"),
        ("hush name=", "a name is up to 64"),
        ("hush rate=fast", "a rate is a number"),
        ("hush rate=nan", "a rate is a number"),
        ("hush calls=", "calls= takes a list"),
        ("hush calls=ScoreHands", "calls= takes a list"),
        ("hush name=first rate=5", "share one rate"),
        ("one name=other", "the same key other settings"),
    ],
)
def test_a_slip_in_the_file_is_named_by_its_line_and_never_quoted(tmp_path, line, says):
    (tmp_path / "keys").write_text(f"one name=first\n{line}\n")
    with pytest.raises(BadInput) as refused:
        load_api_keys(tmp_path / "keys")
    assert "line 2: " in refused.value.problem and says in refused.value.problem
    assert "hush" not in refused.value.problem
