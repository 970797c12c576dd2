import orjson

from tests.support.hint_requests import request
from tests.support.logs import run


def suggest(home, view, *flags):
    ran = run(home, "suggest", "-", *flags, stdin=orjson.dumps(view))
    assert ran.status == 0
    return ran.out


def test_the_turn_is_given_in_words_with_what_it_sheds(tmp_path):
    assert suggest(tmp_path, request("rummy", "7S 9C", "4S 5S 6S")).splitlines() == [
        "Seat 0 lays off 7♠ on meld 0",
        "Seat 0 discards 9♣",
        "This sheds 16 points, and goes out.",
    ]


def test_a_draw_from_the_stock_says_to_ask_again(tmp_path):
    view = request("rummy", "7S 9C", phase="PHASE_DRAW", discards=["2D"])
    assert suggest(tmp_path, view).endswith("the stock\nAsk again once the card is known.\n")


def test_the_suggested_json_can_be_sent_back_as_moves(tmp_path):
    view = request("penang", "2C 3C 4C 5S KD KH 9D", "4S JK 6S")
    moves = orjson.loads(suggest(tmp_path, view, "--json"))["moves"]
    ran = run(tmp_path, "validate", "-", stdin=orjson.dumps(view | {"moves": moves}))
    assert (len(moves), ran.status) == (4, 0)
