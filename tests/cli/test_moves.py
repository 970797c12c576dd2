import orjson

from tests.support.hint_requests import request
from tests.support.logs import run

VIEW = orjson.dumps(request("rummy", "7S 9C", "4S 5S 6S", True))


def test_each_move_is_a_line_in_words(tmp_path):
    ran = run(tmp_path, "moves", "-", stdin=VIEW)
    lines = ["Seat 0 discards 9♣", "Seat 0 discards 7♠", "Seat 0 lays off 7♠ on meld 0"]
    assert (ran.status, ran.out.splitlines()) == (0, lines)


def test_a_list_that_is_cut_says_so_in_words_and_in_json(tmp_path):
    words = run(tmp_path, "moves", "-", "--limit", 1, stdin=VIEW).out
    assert words == "Seat 0 discards 9♣\nThere are more; raise --limit to see them.\n"
    answer = orjson.loads(run(tmp_path, "moves", "-", "--limit", 1, "--json", stdin=VIEW).out)
    assert ([move["discard"] for move in answer["moves"]], answer["truncated"]) == (
        [{"card": "9C"}],
        True,
    )


def test_a_dead_end_says_what_is_pending(tmp_path):
    stuck = orjson.dumps(request("rummy-30", "9S KD", "2C 3C 4C", turn={"newMelds": 1}))
    pending, reason = run(tmp_path, "moves", "-", stdin=stuck).out.splitlines()
    assert pending.startswith("Pending INITIAL_MELD_SHORT") and reason.startswith("No moves.")


def test_an_unreadable_card_is_named_by_its_path(tmp_path):
    ran = run(tmp_path, "moves", "-", stdin=VIEW.replace(b"9C", b"9X"))
    assert ran.status == 2 and "state.players[0].hand[1]" in ran.err
