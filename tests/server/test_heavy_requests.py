"""Requests that are small in bytes, but would be huge or slow once parsed."""

import json
from pathlib import Path

import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.codec.binary import framed
from rummy_referee.codec.json_out import write_json
from tests.support.server import family, running_server
from tests.support.wire import HAND, SCORE, failure, send, stub

AUDIT, BATCH = "/v1/games:audit", "/v1/games:batchAudit?verdictMode=VERDICT_MODE_NONE"
BINARY = "/rummy.referee.v1.RefereeService/AuditGame"
PROTO = {"content-type": "application/proto"}


def peak_megabytes(server, worker=0):
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in family(server.workers()[worker])]
    return max(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="memory is read from /proc")
def test_millions_of_empty_values_are_refused_before_they_fill_the_memory():
    empty_rounds = b"\x3a\x00" * 2_000_000
    with running_server() as server:
        before = peak_megabytes(server)
        for path, body, headers in (
            (AUDIT, b'{"rounds":[%b{}]}' % (b"{}," * 1_300_000), None),
            (AUDIT, b'{"rounds":[%b{}]}' % (b"[]," * 1_300_000), None),
            (BATCH, b'{"logs":[{"rounds":[%b{}]}]}' % (b"{}," * 1_300_000), None),
            (BINARY, framed(1, empty_rounds), PROTO),
            (BINARY, framed(1, b"\x7d0000" + empty_rounds), PROTO),
            (BINARY, framed(1, framed(7, b"\x3a\x00" * 2_000_000)), PROTO),
        ):
            assert b"more objects and values" in send(server, path, body, headers).body
        assert peak_megabytes(server) - before < 100


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="memory is read from /proc")
def test_large_requests_that_are_refused_leave_the_memory_at_once():
    hand = {**HAND, "reference": "x" * 4_000_000}
    body, request = json.dumps(hand).encode(), v1.ScoreHandRequest(**hand)
    with running_server() as server:
        referee, before = stub(server), [peak_megabytes(server, worker) for worker in (0, 1)]
        for _ in range(30):
            assert send(server, SCORE, body).status == 413
            assert "characters" in failure(referee.ScoreHand, request).details()
        assert all(peak_megabytes(server, worker) - before[worker] < 80 for worker in (0, 1))


def test_the_longest_log_allowed_is_not_too_heavy(server):
    limits = Limits()
    move = {"player": 1, "meld": {"cards": ["4H", "5H", "6H"], "kind": v1.MELD_KIND_RUN}}
    logged = {
        "dealer": 0,
        "shuffle": {"seeds": ["a"]},
        "moves": [move] * (limits.moves // limits.rounds),
    }
    log = v1.GameLog(ruleset="rummy", rounds=[logged] * limits.rounds)
    assert send(server, AUDIT, write_json(log)).status == 200
    assert send(server, BINARY, framed(1, log.SerializeToString()), PROTO).status == 200


def test_a_batch_of_cheaply_written_rounds_is_cut_off(server):
    logged = {"dealer": 0, "shuffle": {"seeds": ["a"]}, "upcard": "2C"}
    logs = [{"ruleset": "rummy", "rounds": [logged] * 1000}] * 20
    error = send(server, BATCH, json.dumps({"logs": logs}).encode()).error()
    assert (error["code"], error["message"]) == (
        413,
        "logs: 6,000 rounds or more, but the limit is 5,000",
    )
