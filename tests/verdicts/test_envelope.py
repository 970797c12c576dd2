import base64
import json
from pathlib import Path

import pytest
from google.protobuf import json_format
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import VerificationError
from securesystemslib.signer import SSlibKey

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rule_again import replay_difference
from rummy_referee.codec.json_in import read_json
from rummy_referee.codec.json_out import to_tree
from rummy_referee.verdicts.envelope import NotGenuine, open_envelope
from rummy_referee.verdicts.keys import Keyring, SigningKey, load_public_keys, load_signing_key

FROZEN = Path(__file__).parent.parent / "frozen"
KEYRING = Keyring(SigningKey.generate())
REFEREE = Referee(KEYRING, "Clube de Cartas São João")
REQUEST = v1.ScoreHandRequest(ruleset="penang", reference="mesa é 7", cards=["10♥", "joker"])


@pytest.fixture(params=["json", "protobuf"])
def answer(request):
    if request.param == "json":
        return read_json(REFEREE.answer_json("ScoreHand", REQUEST).body, v1.ScoreHandResponse)
    return v1.ScoreHandResponse.FromString(REFEREE.answer_binary("ScoreHand", REQUEST).body)


def outsider_verifies(envelope):
    jwk = REFEREE.rule("ListKeys", v1.ListKeysRequest()).keys[0]
    public = {"public": base64.urlsafe_b64decode(jwk.x + "=").hex()}
    key = SSlibKey(jwk.kid, "ed25519", "ed25519", public)
    return Envelope.from_dict(to_tree(envelope)).verify([key], 1)


def test_securesystemslib_verifies_a_verdict_and_refuses_a_changed_one(answer):
    assert list(outsider_verifies(answer.verdict)) == [KEYRING.signing.public.keyid]
    answer.verdict.payload = answer.verdict.payload.replace(b"penang", b"Penang")
    with pytest.raises(VerificationError):
        outsider_verifies(answer.verdict)
    with pytest.raises(NotGenuine, match="changed after it was signed"):
        open_envelope(answer.verdict, KEYRING.trusted)


def test_the_payload_holds_the_request_as_sent_and_the_answer(answer):
    verdict = open_envelope(answer.verdict, KEYRING.trusted).payload
    answer.ClearField("verdict")
    assert (verdict.score_hand.request, verdict.score_hand.response) == (REQUEST, answer)
    assert (verdict.issuer, verdict.rules.decks) == ("Clube de Cartas São João", 3)
    assert replay_difference(verdict) == ""
    verdict.score_hand.response.points += 1
    assert replay_difference(verdict) == "the answer now differs in points"


def test_a_json_payload_is_the_proto3_mapping_of_a_verdict():
    request = v1.ScoreHandRequest(verdict_mode=v1.VERDICT_MODE_SHAREABLE)
    request.MergeFrom(REQUEST)
    payload = read_json(
        REFEREE.answer_json("ScoreHand", request).body, v1.ScoreHandResponse
    ).verdict.payload
    assert to_tree(json_format.Parse(payload, v1.Verdict())) == json.loads(payload)


def test_no_verdict_is_signed_when_none_is_asked_for():
    request = v1.ScoreHandRequest(ruleset="gin", cards=["AS"], verdict_mode=v1.VERDICT_MODE_NONE)
    assert "verdict" not in json.loads(REFEREE.answer_json("ScoreHand", request).body)
    assert not REFEREE.answer_binary("ScoreHand", request).response.HasField("verdict")


def test_a_retired_key_still_verifies_and_a_strangers_does_not(answer):
    request = v1.VerifyVerdictRequest(verdict=answer.verdict)
    successor = SigningKey.generate()
    checked = Referee(Keyring(successor, KEYRING.trusted)).rule("VerifyVerdict", request)
    assert (checked.genuine, checked.payload.score_hand.response.points) == (True, 30)
    checked = Referee(Keyring(successor)).rule("VerifyVerdict", request)
    assert (checked.genuine, checked.HasField("payload")) == (False, False)


def test_frozen_keys_and_verdicts_still_open_and_replay():
    keys = load_public_keys(FROZEN / "jwks.json")
    assert load_signing_key(FROZEN / "signing-key.pem").public.keyid == keys[0].keyid
    lines = (FROZEN / "verdicts.jsonl").read_bytes().splitlines()
    payloads = [open_envelope(read_json(line, v1.Envelope), keys).payload for line in lines]
    full, shareable = payloads[::2], payloads[1::2]
    assert [replay_difference(verdict) for verdict in full] == [""] * 8
    assert [list(each.totals) for each in shareable[::2]] == [[17], [], [0, 26], [0, 26]]
