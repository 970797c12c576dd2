"""Unknown members of an envelope, and malformed keys in a JWKS, are passed over everywhere."""

import json
import subprocess
import sys
import urllib.request

import pytest

from rummy_referee import BadVerdict, Client, InvalidRequest, open_verdict, v1
from rummy_referee.client.trust import Trust
from tests.client.samples import EXTRAS, HAND, NEWER_FIELD
from tests.support.server import running_server

VECTORS = EXTRAS["vectors"]
ACCEPTED = [vector["accept"] for vector in VECTORS]


@pytest.fixture(scope="module")
def jwks_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("keys") / "jwks.json"
    path.write_text(json.dumps(EXTRAS["jwks"]))
    return path


def test_offline():
    def is_genuine(vector):
        try:
            return open_verdict(vector["verdict"], EXTRAS["jwks"]).HasField("validate_move")
        except BadVerdict:
            return False

    assert set(ACCEPTED) == {True, False}
    assert [is_genuine(vector) for vector in VECTORS] == ACCEPTED


def test_by_the_command(jwks_file):
    command = [sys.executable, "-m", "rummy_referee", "verify", "--json", "--jwks", jwks_file]
    lines = "".join(json.dumps(vector["verdict"]) + "\n" for vector in VECTORS)
    done = subprocess.run(command, input=lines, capture_output=True, text=True)
    assert [json.loads(line)["genuine"] for line in done.stdout.splitlines()] == ACCEPTED


def test_by_a_server_with_that_key_retired(jwks_file):
    def over_rest(verdict):
        body = json.dumps({"verdict": verdict}).encode()
        with urllib.request.urlopen(f"{server.http}/v1/verdicts:verify", body, 60) as answer:
            return json.load(answer)["genuine"]

    with running_server("--retired-key", jwks_file) as server, Client(server.grpc) as client:
        assert [over_rest(vector["verdict"]) for vector in VECTORS] == ACCEPTED
        assert [client.verify_verdict(vector["verdict"]).genuine for vector in VECTORS] == ACCEPTED


def test_unknown_binary_fields_are_passed_over_in_an_envelope_alone(referee):
    verdict = referee.score_hand(HAND).verdict
    verdict.MergeFromString(NEWER_FIELD)
    verdict.signatures[0].MergeFromString(NEWER_FIELD)
    assert referee.verify_verdict(verdict).genuine
    request = v1.ScoreHandRequest(**HAND)
    request.MergeFromString(NEWER_FIELD)
    with pytest.raises(InvalidRequest):
        referee.score_hand(request)


def test_a_whole_answer_sent_as_its_verdict_is_called_that(referee):
    answer = referee.verify_verdict({"points": 17, "verdict": VECTORS[0]["verdict"]})
    assert not answer.genuine
    assert "give an answer's `verdict`" in answer.reason


def test_a_fetched_jwks_gives_its_one_good_key():
    cache = Trust(None)
    cache.fetched(json.dumps(EXTRAS["jwks"]).encode())
    assert [key.keyid for key in cache.keys] == [VECTORS[0]["verdict"]["signatures"][0]["keyid"]]
