"""`score --set`, and the labels that `deal` prints."""

import pytest

from tests.support.logs import run

SCORE = ("score", "--ruleset", "indian-13")
ROUND = (*SCORE, "--hand", "", "--hand", "QH 7C")


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ((*SCORE, "7C", "KH", "--set", "wild-card = 7♠"), "Left in hand: 10 points"),
        ((*SCORE, "--meld", "4H 5H 6H", "--meld", "7C 8C JK"), "A valid declaration"),
        ((*ROUND, "--set", "wildCard=queen"), "Seat 1 scores 7"),
        ((*ROUND, "--set", "1.melds=2S 3S 4S | 9C 9D 9H"), "Seat 1 scores 44"),
        ((*ROUND, "--set", "1.dropped", "--set", "1.hasDrawn=yes"), "40  Middle drop"),
        ((*ROUND, "--hand", "", "--set", "declarer=2"), "Seat 2 won the round"),
        (("deal", "--ruleset", "indian-13", "--seed", "a"), "Wild joker ("),
    ],
)
def test_the_command_takes_and_prints_what_only_the_game_knows(tmp_path, words, line):
    ran = run(tmp_path, *words)
    assert (ran.status, line in ran.out) == (0, True), ran


@pytest.mark.parametrize(
    ("ruleset", "hand", "more"),
    [
        ("penang", "KH", ("--hand", "KH QH")),
        ("rummy-30", "KH", ()),
        ("gin", "KH", ()),
        ("five-hundred", "KH", ("--laid", "", "--laid", "")),
        ("okey", "", ()),
        ("okey-101", "", ()),
    ],
)
def test_a_seat_may_have_forfeited_in_any_game(tmp_path, ruleset, hand, more):
    hands = ("--hand", hand and "2C", "--hand", hand, *more)
    ran = run(tmp_path, "score", "--ruleset", ruleset, *hands, "--set", "0.forfeited")
    assert (ran.status, "Seat 1 won the round" in ran.out) == (0, True), ran


@pytest.mark.parametrize(
    ("setting", "says"),
    [
        ("dropped", "takes wildCard, declarer, SEAT.melds"),
        ("2.dropped", "there is no seat 2"),
        ("1.dropped=maybe", "expected true or false"),
        ("declarer=Ana", "expected a seat's number"),
        ("wildCard", "expected a card"),
        ("wildCard=J", "write jack, JH or JK"),
    ],
)
def test_a_bad_setting_says_what_would_do(tmp_path, setting, says):
    ran = run(tmp_path, *ROUND, "--set", setting)
    assert (ran.status, says in ran.err) == (2, True), ran


@pytest.mark.parametrize("ruleset", ["five-hundred", "canasta"])
def test_where_laid_cards_score_a_round_asks_for_them(tmp_path, ruleset):
    hands = ("score", "--ruleset", ruleset, "--hand", "4", "--hand", "K 7")
    for unsaid in ((), ("--set", "0.forfeited")):
        ran = run(tmp_path, *hands, *unsaid)
        assert (ran.status, "--laid: required in this game" in ran.err) == (2, True), ran
    for laid in (("--laid", "", "--laid", "9C 9D 9H"), ("--set", "1.melds=9C 9D 9H")):
        ran = run(tmp_path, *hands, *laid)
        assert (ran.status, "Seat 1 won the round" in ran.out) == (0, True), ran
