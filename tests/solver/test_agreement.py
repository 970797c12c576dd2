import pytest

from tests.support import agreement


@pytest.mark.parametrize("first", [0, 50])
def test_the_list_and_the_suggestion_match_every_way_a_small_turn_can_go(first):
    seeds = range(first, first + 50)
    assert sum(agreement.check_position(seed, agreement.BOTH_WAYS) for seed in seeds) > 75


def test_they_match_when_an_opening_must_come_before_a_switch():
    assert sum(agreement.check_opening(seed) for seed in range(15)) > 20


def test_they_match_under_each_house_rule_that_changes_a_turn():
    assert sum(agreement.check_house_rules(seed) for seed in range(50)) > 75


def test_every_suggestion_in_a_whole_round_is_legal():

    assert sum(agreement.check_suggested_round(seed) for seed in range(90)) > 1000


def test_they_match_in_a_turn_that_no_play_could_have_led_to():
    assert sum(agreement.check_unreachable_turn(seed) for seed in range(50)) > 70


def test_a_client_that_plays_from_the_list_is_never_stuck():
    assert sum(agreement.check_listed_round(seed) for seed in range(30)) > 2000
