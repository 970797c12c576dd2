import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.referee import Referee
from rummy_referee.core.errors import OverLimit

_REFEREE = Referee()


def score(ruleset, cards, referee=None):
    request = v1.ScoreHandRequest(ruleset=ruleset, cards=cards.split())
    return (referee or _REFEREE).rule("ScoreHand", request)


def test_the_answer_has_the_melds_the_deadwood_and_its_cost():
    best = score("penang", "6D 7D 7C 7H 8D 8C 9C TH").best
    assert [list(meld.cards) for meld in best.melds] == [["7C", "8C", "9C"], ["6D", "7D", "8D"]]
    assert (list(best.deadwood), best.deadwood_points) == (["7H", "TH"], 17)


@pytest.mark.parametrize(
    ("ruleset", "cards", "points", "opens"),
    [
        ("rummy-30", "KH KC KD 2S", 30, True),
        ("rummy-30", "9H TH JH 2S", 29, False),
        ("rummy", "2H 2C 2D", 6, True),
        ("rummy", "2H 2C 3D", 0, False),
        ("penang", "2H 2C JK", 6, True),
        ("penang", "2H 9C JK", 0, False),
    ],
)
def test_an_opening_says_whether_it_opens(ruleset, cards, points, opens):
    opening = score(ruleset, cards).best_opening
    assert (opening.points, opening.HasField("opens"), opening.opens) == (points, True, opens)


def test_gin_has_no_opening_to_reach():
    assert not score("gin", "KH KC KD").best_opening.HasField("opens")


def test_a_rank_alone_is_counted_but_not_arranged():
    answer = score("penang", "KH KC K")
    assert answer.points == 30
    assert not answer.HasField("best") and not answer.HasField("best_opening")


def test_a_hand_past_the_limit_on_work_is_refused():
    referee = Referee(limits=Limits(solver_work=100))
    with pytest.raises(OverLimit, match=r"cards: .* 100 steps"):
        score("penang", "6D 7D 7C 7H 8D 8C 9C TH JK JK", referee)
