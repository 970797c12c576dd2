"""The descriptor-led JSON codec against protobuf's own, and where it is stricter on purpose."""

import json
import re
from random import Random

import pytest
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message import Message

from rummy_referee import v1
from rummy_referee.codec.json_in import read_json, read_tree
from rummy_referee.codec.json_out import to_tree, write_json
from rummy_referee.codec.unpack import unpack
from rummy_referee.core.errors import BadInput

MESSAGES = [
    each for each in vars(v1).values() if isinstance(each, type) and issubclass(each, Message)
]
LETTERS = 'aZ0 "\\/\0\n\x7f\xe9\u2028\u9648\uffff\U0001f0a1'


def any_text(rng):
    return "".join(rng.choices(LETTERS, k=rng.randrange(5)))


def any_value(field, rng):
    if field.message_type:
        return any_fields(field.message_type, rng)
    if field.enum_type:
        return rng.choice(field.enum_type.values).number
    if field.type == Field.TYPE_INT32:
        return rng.choice([0, 1, -1, 2**31 - 1, -(2**31), rng.randrange(-(2**31), 2**31)])
    if field.type == Field.TYPE_BYTES:
        return rng.randbytes(rng.randrange(6))
    return any_text(rng) if field.type == Field.TYPE_STRING else rng.random() < 0.5


def any_fields(descriptor, rng):
    fields = {}
    for field in [each for each in descriptor.fields if rng.random() < 0.5]:
        if field.message_type and field.message_type.GetOptions().map_entry:
            fields[field.name] = {any_text(rng): any_text(rng) for _ in range(rng.randrange(3))}
        elif field.is_repeated:
            fields[field.name] = [any_value(field, rng) for _ in range(rng.randrange(3))]
        else:
            fields[field.name] = any_value(field, rng)
    return fields


# Lists that an earlier release did not have, in messages that are signed or sent back to it.
LATER = {
    ("GameState", "totals"), ("Player", "groups"), ("Player", "redThrees"), ("Meld", "laidBy"),
    ("RoundLog", "upcards"), ("FinalHand", "laid"), ("RoundLog", "journal"),
    ("GameLog", "startingTotals"), ("Receipt", "startingTotals"), ("Turn", "laidOff"),
    ("Finding", "places"), ("AuditGameResponse", "bonusWorkings"), ("ScoreRoundRequest", "rejoins"),
    ("ScoreRoundResponse", "bonusWorkings"),
}  # fmt: skip


def as_sent_back(tree, descriptor):
    for field in descriptor.fields:
        value = tree.get(field.json_name)
        if value == [] and (descriptor.name, field.json_name) in LATER:
            del tree[field.json_name]
        elif value and field.message_type and not field.message_type.GetOptions().map_entry:
            for item in value if field.is_repeated else [value]:
                as_sent_back(item, field.message_type)
    return tree


@pytest.mark.parametrize("message_type", MESSAGES, ids=lambda each: each.__name__)
def test_it_writes_and_reads_what_json_format_does(message_type):
    rng = Random(message_type.__name__)
    for _ in range(20):
        check_against_json_format(message_type(**any_fields(message_type.DESCRIPTOR, rng)))


def check_against_json_format(message):
    message_type = type(message)
    theirs = json_format.MessageToJson(message, always_print_fields_with_no_presence=True)
    assert json.loads(write_json(message)) == as_sent_back(json.loads(theirs), message.DESCRIPTOR)
    assert read_json(theirs, message_type) == read_json(theirs.encode(), message_type) == message
    other = json_format.MessageToJson(
        message, preserving_proto_field_name=True, use_integers_for_enums=True
    )
    assert read_json(other, message_type) == message
    assert message_type(**unpack(message)) == message


@pytest.mark.parametrize(
    "text",
    ['{"toMove": "2"}', '{"toMove": 2.0}', '{"toMove": 2e0, "turn": null}', '{"to_move": 2}'],
)
def test_the_mappings_other_spellings_are_read(text):
    assert read_json(text, v1.GameState) == json_format.Parse(text, v1.GameState())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_unicode_encoding_reads_alike(encoding):
    assert read_json('{"players": ["陈"]}\r\n'.encode(encoding), v1.GameLog).players == ["陈"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('{"state": {"phase": true}}', "state.phase: found true, but expected one of PHASE_DRAW"),
        ('{"state": {"phase": 1.7}}', "state.phase: found 1.7"),
        ('{"state": {"phase": 99}}', "state.phase: found 99"),
        ('{"state": {"phase": "PLAY"}}', "state.phase: found 'PLAY'"),
        ('{"state": []}', "state: found a list, but expected an object"),
        ('{"state": {"toMove": 0, "to_move": 1}}', "state.toMove: given twice"),
        ('{"ruleset": "gin", "ruleset": "rummy"}', "ruleset: given twice"),
        ('{"ruleset": "gin", "ruleset": "\\u003a"}', "ruleset: given twice"),
        ('{"state": {"toMove": 18446744073709551617}}', "found 18446744073709551617"),
        ('{"state": {"turn": {}, "turn": {}}}', "state.turn: given twice"),
        ('{"state": {"toMove": true}}', "state.toMove: found true"),
        ('{"state": {"toMove": NaN}}', "state.toMove: found NaN"),
        ('{"state": {"toMove": 4294967296}}', "fits 32 bits"),
        ('{"houseRules": {"distinctSuit": true}}', "did you mean `distinctSuits`?"),
        ('{"houseRules": {"distinctSuits": 1}}', "true or false"),
        ('{"moves": [{"discard": "2C"}]}', "expected an object (Discard, with card)"),
        ('{"moves": [null]}', "moves[0]: found null"),
        (
            '{"moves": [{"dead": {}, "endTurn": {}}]}',
            "moves[0].endTurn: cannot stand beside `dead`",
        ),
        ('{"moves": [{"meld": {"cards": "4H"}}]}', "moves[0].meld.cards: found '4H'"),
        ('{"reference": "\\ud800"}', "reference: holds half of a surrogate pair"),
        ('{"\\ud800": 1}', "has no such field"),
        ('{"ruleset": ', "not valid JSON at line 1, column 13"),
        ('{"ruleset": "gin",}', "comma"),
        ("// a note\n{}", "no comments"),
        ("", "found nothing"),
        ("[" * 100_000, "nested"),
        ("1" * 5000, "thousands of digits"),
        (b'{"reference": "\xe9"}', "byte 15 is not UTF-8"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_request_is_refused_with_its_place(text, error):
    with pytest.raises(BadInput, match=re.escape(error)) as refusal:
        read_json(text if isinstance(text, bytes) else text.encode(), v1.ValidateMoveRequest)
    assert str(refusal.value).encode()


@pytest.mark.parametrize("move", ['{"player":true,"dead":{}}', '{"player":1,"dead":[]}'])
def test_a_move_is_not_taken_for_a_like_one_that_was_read_before(move):
    text = '{"moves": [{"player":1,"dead":{}}, ' + move + "]}"
    with pytest.raises(BadInput, match=re.escape("moves[1].")):
        read_json(text, v1.ValidateMoveRequest)


def test_a_newer_answer_is_read_leniently():
    text = '{"ruling": "RULING_NEWER", "newer": {"a": [1]}, "state": {"toMove": 1, "newer": 2}}'
    expected = v1.ValidateMoveResponse(state={"to_move": 1})
    assert read_json(text, v1.ValidateMoveResponse, strict=False) == expected


def test_a_move_that_has_been_read_before_is_still_read_strictly_and_is_the_callers_own():
    def log(**move):
        return {"rounds": [{"moves": [{"player": 1, "discard": {"card": "7H"}} | move]}]}

    for _ in range(3):
        read = read_tree(log(), v1.GameLog)
        assert json.loads(write_json(read)) == to_tree(read)
        assert read.rounds[0].moves[0].player == 1
        read.rounds[0].moves[0].player = 2
    for player in (True, "one", 1.5):
        with pytest.raises(BadInput, match="player"):
            read_tree(log(player=player), v1.GameLog)
