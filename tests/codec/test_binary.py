import pytest

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.codec.binary import framed, read_binary
from rummy_referee.codec.unpack import unpack
from rummy_referee.core.errors import BadInput

FIELD_999 = b"\xb8\x3e\x01"


def test_a_newer_clients_house_rule_is_refused_not_ignored():
    request = v1.ValidateMoveRequest(house_rules=v1.HouseRules.FromString(FIELD_999))
    with pytest.raises(BadInput, match=r"^houseRules: HouseRules has no field number 999"):
        read_binary(request.SerializeToString(), v1.ValidateMoveRequest)


def test_an_unknown_field_is_found_at_any_depth():
    log = v1.GameLog(rounds=[{}, {"moves": [{"dead": v1.Dead.FromString(FIELD_999)}]}])
    with pytest.raises(BadInput, match=r"^rounds\[1\]\.moves\[0\]\.dead: "):
        read_binary(log.SerializeToString(), v1.GameLog)


def test_a_message_in_another_order_is_the_same_message():
    parts = v1.GameLog(reference="a"), v1.GameLog(ruleset="gin")
    data = b"".join(part.SerializeToString() for part in parts)
    assert read_binary(data, v1.GameLog) == v1.GameLog(ruleset="gin", reference="a")


@pytest.mark.parametrize("size", [0, 125, 126, 16_380, 16_381, 3_000_000])
def test_a_framed_message_is_what_protobuf_writes(size):
    log = v1.GameLog(reference="x" * size)
    assert framed(1, log.SerializeToString()) == v1.AuditGameRequest(log=log).SerializeToString()


@pytest.mark.parametrize(
    "unknown",
    [
        FIELD_999,
        b"\xba\x3e\x02\x08\x05",  # bytes that look like a field
        b"\xb9\x3e" + b"\x08" * 8,
        b"\xbd\x3e" + b"\x08" * 4,
        b"\xbb\x3e\x08\x05\x0b\x08\x06\x0c\x08\x07\xbc\x3e",  # a group within a group
        b"\x0a\x01\x05",  # the number of `player`, with another type
    ],
)
def test_unpacking_passes_over_unknown_fields_of_every_form(unknown):
    fields = {"player": -1, "draw": {"card": "7H"}, "automatic": False}
    move = v1.Move.FromString(v1.Move(**fields).SerializeToString() + unknown * 2)
    assert unpack(v1.RoundLog(moves=[move, {}])) == {"moves": [fields, {}]}


def test_malformed_bytes_are_a_bad_request():
    with pytest.raises(BadInput, match="not a protobuf GameLog"):
        read_binary(b"\xff\xff\xff", v1.GameLog)


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("houseRules.aces", {"house_rules": {"aces": 9}}),
        ("verdictMode", {"verdict_mode": 9}),
        ("state.phase", {"state": {"phase": 99}}),
        ("state.ending", {"state": {"phase": v1.PHASE_OVER, "ending": 99}}),
        ("moves[1].draw.pile", {"moves": [{"player": 0, "draw": {"pile": 9}}]}),
        ("moves[1].meld.kind", {"moves": [{"player": 0, "meld": {"kind": 9}}]}),
    ],
)
def test_an_unknown_enum_value_is_refused(path, fields):
    state = {"to_move": 0, "turn": {}, "players": [{"hidden_cards": 5}] * 3}
    request = v1.ValidateMoveRequest(
        ruleset="penang", state=state, moves=[{"player": 0, "dead": {}}]
    )
    request.MergeFrom(v1.ValidateMoveRequest(**fields))
    with pytest.raises(BadInput) as refusal:
        Referee().answer_binary("ValidateMove", request)
    assert refusal.value.path == path
