import base64
import gzip
import json

import pytest

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_in import read_json
from rummy_referee.codec.json_out import to_tree
from rummy_referee.verdicts import envelope
from rummy_referee.verdicts.keys import Keyring, SigningKey
from tests.support.logs import archive_lines, example, run
from tests.support.pasted import WRAPPINGS

KEY = SigningKey.generate()
REFEREE = Referee(Keyring(KEY), "the club")
STATE = {"toMove": 0, "turn": {}, "players": [{"hiddenCards": 9}] * 3}


def answer(mode=v1.VERDICT_MODE_FULL, name="false-dead"):
    request = v1.AuditGameRequest(log=example(name), verdict_mode=mode)
    return json.loads(REFEREE.answer_json("AuditGame", request).body)


def with_payload(change, is_signed_again):
    verdict = answer()["verdict"]
    payload = change(base64.b64decode(verdict["payload"]))
    verdict["payload"] = base64.b64encode(payload).decode()
    if is_signed_again:
        signature = envelope.sign(verdict["payloadType"], payload, KEY)
        verdict["signatures"][0]["sig"] = base64.b64encode(signature).decode()
    return verdict


@pytest.fixture
def verify(tmp_path):
    (tmp_path / "key.pem").write_bytes(KEY.public.pem())

    def verified(given, *flags):
        data = given if isinstance(given, bytes) else json.dumps(given, indent=1).encode()
        return run(tmp_path, "verify", "--key", tmp_path / "key.pem", *flags, stdin=data)

    return verified


@pytest.mark.parametrize(
    "wrap",
    [
        lambda whole: whole,
        lambda whole: whole["verdict"],
        lambda whole: {"verdict": whole["verdict"]},
        lambda whole: {"results": [{"index": 0, "audit": whole}]},
        lambda whole: [whole],
        lambda whole: json.dumps(whole).encode("utf-16"),
        lambda whole: gzip.compress(json.dumps(whole).encode()),
    ],
)
def test_a_genuine_verdict_is_shown_however_it_is_wrapped(verify, wrap):
    ran = verify(wrap(answer()), "--replay")
    assert ran.status == 0
    assert "Genuine. AuditGame (penang, club-night-4): Illegal" in ran.out
    assert all(each in ran.out for each in (KEY.public.keyid, "the club", "FALSE_DEAD: Chen"))


@pytest.mark.parametrize(
    ("rpc", "fields"),
    [
        (
            "ValidateMove",
            {"ruleset": "penang", "state": STATE, "moves": [{"player": 0, "dead": {}}]},
        ),
        ("ScoreHand", {"ruleset": "penang", "cards": ["JK", "AS"]}),
        ("ScoreRound", {"ruleset": "rummy", "hands": [{}, {"points": 9}]}),
    ],
)
@pytest.mark.parametrize("mode", ["VERDICT_MODE_FULL", "VERDICT_MODE_SHAREABLE"])
def test_every_signed_call_verifies_in_both_encodings(verify, rpc, fields, mode):
    request = read_json(json.dumps(fields | {"verdictMode": mode}), getattr(v1, f"{rpc}Request"))
    binary = to_tree(REFEREE.answer_binary(rpc, request).response)
    for given in (REFEREE.answer_json(rpc, request).body, binary):
        ran = verify(given, "--replay")
        assert (ran.status, f"Genuine. {rpc} (" in ran.out) == (0, True)


def test_json_is_the_verify_response_with_the_payload(verify):
    response = read_json(verify(answer(), "--json").data, v1.VerifyVerdictResponse)
    assert (response.genuine, response.keyid) == (True, KEY.public.keyid)
    assert response.payload.audit_game.request == example("false-dead")


def clear(payload):
    return payload.replace(b"RULING_ILLEGAL", b"RULING_LEGAL")


SHAREABLE = v1.VERDICT_MODE_SHAREABLE
FORGERIES = {
    "changed after it was signed": lambda: with_payload(clear, False),
    "differs in ruling, violations": lambda: (
        answer() | {"ruling": "RULING_LEGAL", "violations": []}
    ),
    "differs in": lambda: answer(name="gin") | {"verdict": answer()["verdict"]},
    "is not what was signed": lambda: answer() | {"totals": "none"},
    "has no verdict": lambda: answer(v1.VERDICT_MODE_NONE),
    "has no signature": lambda: answer()["verdict"] | {"signatures": []},
    "cannot be compared": lambda: answer(SHAREABLE) | {"verdict": None},
    "not the one made with": lambda: (
        answer(SHAREABLE) | {"shareableVerdict": answer(SHAREABLE, "gin")["shareableVerdict"]}
    ),
    "an error in place of a verdict": lambda: {"error": {"code": 400}},
}


@pytest.mark.parametrize("reason", FORGERIES)
def test_a_forgery_is_not_genuine_and_nothing_of_it_is_shown(verify, reason):
    ran = verify(FORGERIES[reason]())
    assert (ran.status, ran.out.count("\n")) == (1, 1)
    assert "Not genuine" in ran.out
    assert reason in ran.out
    response = json.loads(verify(FORGERIES[reason](), "--json").out)
    assert not response["genuine"]
    assert "payload" not in response


def test_replay_catches_a_signed_answer_that_the_rules_do_not_give(verify):
    lie = with_payload(clear, True)
    assert verify(lie).status == 0
    ran = verify(lie, "--replay")
    assert (ran.status, "differs in ruling" in ran.out) == (1, True)


def test_a_shareable_verdict_verifies_but_cannot_be_replayed(verify):
    shared = answer(SHAREABLE)["shareableVerdict"]
    assert "Genuine. Shareable AuditGame (penang, club-night-4): Illegal" in verify(shared).out
    assert verify(shared, "--replay").status == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (b"", "nothing in it"),
        (archive_lines(1)[0], "there is no verdict in this"),
        (b"Game: gin", "this is not JSON"),
        (b"Dear auditor", "this is not JSON"),
        (b'{"verdict": {"payload": "!"}}', "verdict.payload: found '!', but expected base64"),
        (b'{"ruling": "RULING_LEGAL", ' + json.dumps(answer())[1:].encode(), "given twice"),
        (answer() | {"ruling": "RULING_LEGAL", "error": {}}, "cannot stand beside"),
        (answer()["verdict"] | {"ruling": "RULING_LEGAL"}, "mixes an envelope's fields"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_holds_no_verdict_is_unreadable(verify, given, message):
    ran = verify(given)
    assert (ran.status, message in ran.err) == (2, True)


def test_a_whole_file_is_checked_in_order_and_one_forgery_fails_it(tmp_path):
    lines = run(tmp_path, "audit", "--json", stdin=b"".join(archive_lines(8)) + b"{").data
    ran = run(tmp_path, "verify", stdin=lines)
    assert ran.out.endswith("9 checked: 8 genuine, 0 not genuine, 1 errors in place of a verdict\n")
    assert ran.status == 0
    ran = run(tmp_path, "verify", "--json", stdin=clear(lines))
    genuine = [json.loads(line)["genuine"] for line in ran.out.splitlines()]
    assert (ran.status, genuine) == (1, [True] * 6 + [False, True, False])


def test_only_the_keys_given_are_trusted_and_none_is_ever_made(tmp_path):
    data = json.dumps(answer()).encode()
    ran = run(tmp_path, "verify", stdin=data)
    assert (ran.status, "--jwks" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
    other = tmp_path / "other.json"
    other.write_bytes(run(tmp_path, "keygen", "--json").data)
    assert "not signed by any of the trusted keys" in run(tmp_path, "verify", stdin=data).out
    (tmp_path / "jwks.json").write_text(json.dumps({"keys": [to_tree(KEY.public.jwk())]}))
    both = ("--jwks", other, "--jwks", tmp_path / "jwks.json")
    assert run(tmp_path, "verify", *both, stdin=data).status == 0


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
def test_a_pasted_answer_is_found_in_its_wrapping_and_a_changed_one_still_fails(verify, wrap):
    assert verify(wrap(json.dumps(answer())).encode()).status == 0
    changed = verify(wrap(json.dumps(answer() | {"ruling": "RULING_LEGAL"})).encode())
    assert (changed.status, "differs in ruling" in changed.out) == (1, True)


@pytest.mark.parametrize("form", ["[%s,", '%s, "ruling": 1', "%s\n{", 'x"}\n%s', "%s\n\0\0"])
def test_damage_beside_a_verdict_is_not_taken_for_a_greeting(verify, form):
    assert verify((form % json.dumps(answer())).encode()).status == 2
