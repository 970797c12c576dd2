"""After a knock the cards decide, whoever quits."""

import pytest

from rummy_referee import Client, v1
from rummy_referee.codec.json_out import to_tree

REFEREE = Client.in_process()
KNOCKER = ["AS", "2S", "3S", "4H", "5H", "6H", "9C", "9D", "9H", "9S"]
HOPELESS = ["KS", "QH", "JC", "TD", "8S", "7D", "5C", "4D", "2C", "KH"]
WEAK_KNOCKER = ["AS", "2S", "3S", "4H", "5H", "6H", "9C", "9D", "9H", "8C"]
UNDERCUTTER = ["KS", "KH", "KC", "QH", "QD", "QS", "4S", "5S", "7H", "AD"]


def audited(first, second, *after, **claims):
    moves = [
        {"player": 0, "draw": {"pile": "PILE_DISCARDS"}},
        {"player": 0, "knock": {"card": "KD"}},
        *after,
    ]
    hands = [
        {"cards": [*first[1:], "KD"]},
        second if isinstance(second, dict) else {"cards": second},
    ]
    logged = {"dealer": 1, "hands": hands, "upcard": first[0], "moves": moves, **claims}
    return to_tree(REFEREE.audit_game({"ruleset": "gin", "rounds": [logged]}))


@pytest.mark.parametrize("quits", ["forfeit", "leave"])
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("first", "second", "ending", "scores"),
    [
        (KNOCKER, HOPELESS, "ENDING_GIN", [101, 0]),
        (WEAK_KNOCKER, UNDERCUTTER, "ENDING_UNDERCUT", [0, 32]),
    ],
)
def test_the_round_is_scored_with_the_best_reply(first, second, ending, scores, seat, quits):
    answer = audited(first, second, {"player": seat, quits: {}})
    assert answer["ruling"] == "RULING_LEGAL"
    assert (answer["rounds"][0]["ending"], answer["rounds"][0]["scores"]) == (ending, scores)
    hands = [{"cards": cards, "forfeited": at == seat} for at, cards in enumerate((first, second))]
    result = REFEREE.score_round(ruleset="gin", hands=hands, knocker=0).result
    assert (v1.Ending.Name(result.ending), result.scores) == (ending, scores)


def test_a_reply_that_was_begun_is_finished():
    begun = {"player": 1, "meld": {"cards": ["KS", "KH", "KC"]}}
    answer = audited(WEAK_KNOCKER, UNDERCUTTER, begun, {"player": 1, "forfeit": {}})
    assert answer["rounds"][0]["scores"] == [0, 32]


def test_a_hand_shown_after_the_forfeit_gets_its_best_reply_too():
    shown = {"player": 1, "show": {"cards": UNDERCUTTER}}
    quits = {"player": 0, "forfeit": {}}
    answer = audited(WEAK_KNOCKER, {"hiddenCards": 10}, quits, shown, shown, claimedScores=[0, 32])
    assert (answer["violations"], answer["rounds"][0]["scores"]) == ([], [0, 32])
