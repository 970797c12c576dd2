"""The match calls, and the checks of their receipts and verdicts."""

import hashlib
import json
from pathlib import Path

import pytest

from rummy_referee import BadVerdict, Client, open_receipt

VECTORS = json.loads((Path(__file__).parents[2] / "clients/vectors/receipts.json").read_bytes())
MINE = hashlib.sha256(b"ana").hexdigest()


def play_match(referee):
    """Bots play one round, and each receipt is checked as the player with the seed "ana" would."""
    keys = referee.list_keys()
    answer = referee.start_match(
        ruleset="gin", players=["Ana", "Ben"], house_rules={"matchRounds": 1}, seed="a test"
    )
    steps = [{"commit": {"commitments": [MINE]}}, {"deal": {"seeds": ["ana"]}}]
    while steps or answer.waiting_for:
        step = steps.pop(0) if steps else {"bot": {"player": answer.waiting_for[0]}}
        held, answer = answer.receipt, referee.advance_match(answer.match, step)
        says = open_receipt(answer.receipt, keys, previous=held, commitment=MINE)
    assert says.over
    return answer


@pytest.fixture(scope="module")
def ended(server):
    with Client(server.grpc) as referee:
        return play_match(referee)


def test_a_match_is_played_to_its_verdict(referee):
    end = play_match(referee)
    assert end.standings.over and end.HasField("verdict")
    assert referee.view_match(end.match).log == end.log
    assert not referee.verify_verdict(
        end.verdict, receipts=[end.receipt], seeds=["ana"]
    ).differences
    assert referee.verify_verdict(end.verdict, receipts=[end.receipt], seeds=["eve"]).differences


@pytest.mark.parametrize(
    ("doctor", "cause"),
    [
        (lambda answer: answer.log.players.reverse(), "another request"),
        (lambda answer: answer.standings.totals.reverse(), "standings"),
        (lambda answer: answer.standings.winners.append(0), "standings"),
        (lambda answer: answer.ClearField("verdict"), "without its verdict"),
        (lambda answer: answer.receipt.CopyFrom(answer.verdict), "not a receipt's"),
    ],
)
def test_a_doctored_end_of_a_match_is_refused(connect, relay, ended, doctor, cause):
    relay.after = lambda rpc, answer, _: rpc == "ViewMatch" and doctor(answer)
    with pytest.raises(BadVerdict, match=cause):
        connect(relay.address).view_match(ended.match)


def test_every_way_of_ending_a_match_passes_the_checks(connect, server, ended):
    referee = connect(server.grpc)
    start = referee.start_match(ruleset="rummy-30", players=["Ana", "Ben"])
    assert referee.advance_match(start.match, {"leave": {"player": 0}}).standings.over
    dealt = referee.advance_match(start.match, {"deal": {}})
    assert referee.advance_match(dealt.match, {"leave": {"player": 0}}).standings.winners == [1]
    assert referee.advance_match(ended.match, {"deal": {}}).violations[0].code == "ROUND_OVER"


@pytest.mark.parametrize("vector", VECTORS["vectors"], ids=lambda vector: vector["name"])
def test_a_receipt_is_judged_as_its_vector_says(vector):
    checks = {name: vector.get(name) for name in ("previous", "commitment")}
    if vector["accept"]:
        assert open_receipt(vector["receipt"], VECTORS["jwks"], **checks).step == vector["step"]
    else:
        with pytest.raises(BadVerdict, match=vector["because"]):
            open_receipt(vector["receipt"], VECTORS["jwks"], **checks)
