"""The `details` of real answers agree with the manual, and with the words beside them."""

import re
from pathlib import Path

import pytest

from rummy_referee import v1
from rummy_referee.codec.json_in import read_json
from rummy_referee.codec.json_out import write_json
from scripts.released.ask import ask, local_client
from tests.released.compare import recording

MANUAL = (Path(__file__).parents[2] / "docs/reference/codes.md").read_text("utf-8")
DOCUMENTED = {
    code: set(re.findall(r"[`{](\w+)[`}]", row))
    for code, row in re.findall(r"^\| `([A-Z_]+)` \|(.*)", MANUAL, re.M)
}
NUMBERS = {"points", "against", "claimed", "needed", "limit", "index", "place"}
CARDS = {"card", "drawn", "cards", "meld", "expected", "missing", "odd", "choices", "melds"}
SHORT = {
    "ruleset": "rummy",
    "houseRules": {"initialMeld": 30},
    "state": {
        "toMove": 0,
        "phase": "PHASE_PLAY",
        "turn": {},
        "players": [{"hand": ["9H", "9S", "9C", "2D", "KD"]}, {"hiddenCards": 5}],
    },
    "moves": [{"player": 0, "meld": {"cards": ["9H", "9S", "9C"]}}],
}


def detailed(tree):
    if isinstance(tree, dict) and isinstance(tree.get("details"), dict):  # An error's are a list.
        yield tree
    elif isinstance(tree, dict | list):
        for item in tree.values() if isinstance(tree, dict) else tree:
            yield from detailed(item)


def as_said(card):
    return card.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("T", "10").removeprefix("JK=")


def test_recorded_requests_get_only_documented_details_that_their_words_name():
    client, codes = local_client(), set()
    for case in recording("feef2f6")[1]:
        for each in detailed(ask(client, case["rpc"], case["request"])):
            codes.add(each["code"])
            words = each.get("message") or each["text"]
            for key, value in each["details"].items():
                name = key.rstrip("0123456789")
                assert name in DOCUMENTED[each["code"]], each
                assert name not in NUMBERS or value in re.findall(r"-?\d+", words), each
                if name in CARDS:
                    cards = [card for card in value.split() if card not in ("JK", "|")]
                    assert all(as_said(card) in words for card in cards), each
    assert len(codes) > 60
    assert codes <= DOCUMENTED.keys()


@pytest.fixture(scope="module")
def short():
    return local_client().validate_move(SHORT)


def test_the_manuals_example(short):
    [pending] = short.pending
    assert pending.message == "9♥ 9♠ 9♣ is worth 27; opening needs 30"
    assert dict(pending.details) == {"melds": "9H 9S 9C", "points": "27", "needed": "30"}


def test_details_are_written_in_one_order_and_read_back(short):
    [pending] = short.pending
    printed = write_json(pending)
    assert b'"details":{"melds":"9H 9S 9C","needed":"30","points":"27"}' in printed
    assert read_json(printed, v1.Finding) == pending
    assert pending.SerializeToString(deterministic=True) in short.verdict.payload


def test_a_draw_refused_tells_nothing_of_the_stock():
    state = SHORT["state"] | {"phase": "PHASE_DRAW", "stock": ["AS"], "discards": ["3D"]}
    draw = {"player": 0, "draw": {"pile": "PILE_STOCK", "card": "4C"}}
    [refused] = local_client().validate_move(SHORT | {"state": state, "moves": [draw]}).violations
    assert (refused.code, dict(refused.details)) == (
        "WRONG_CARD_DRAWN",
        {"seat": "0", "card": "4C"},
    )
