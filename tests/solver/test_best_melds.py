from random import Random

import pytest

from rummy_referee.core.cards.faces import JOKER
from rummy_referee.core.table.melds import total_points
from rummy_referee.core.work import DEFAULT_WORK, OutOfWork, Work
from rummy_referee.solver.hand import best_melds, best_opening, deadwood
from tests.support import agreement
from tests.support.crowded import cards_of, crowded_hand, random_rules, rules_of
from tests.support.french import names

HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"


def written(melds):
    return [" ".join(names(meld.cards)) for meld in melds]


@pytest.mark.parametrize(
    ("ruleset", "house_rules", "hand", "melds", "left"),
    [
        ("penang", {}, "6D 7D 7C 7H 8D 8C 9C TH", ["7C 8C 9C", "6D 7D 8D"], "7H TH"),
        ("penang", {}, f"{HEARTS} AH", [f"{HEARTS} AH"], ""),
        ("penang", {}, "KH AH 2H", [], "AH 2H KH"),
        ("penang", {"aces": 2}, "QH KH AH 2H 3H", ["AH 2H 3H"], "QH KH"),
        ("penang", {"aces": 3}, "QH KH AH 2H 3H", ["QH KH AH"], "2H 3H"),
        ("penang", {"maxRunSize": 3}, "5H 6H 7H 8H", ["6H 7H 8H"], "5H"),
        ("penang", {}, "9C 9C 9D 9D 9H 9H 9S", ["9C 9C 9D 9D 9H 9H 9S"], ""),
        ("penang", {"minRunNaturals": 1}, "JK JK JK", ["JK=A JK=A JK=A"], ""),
        ("penang", {"minSetNaturals": 1}, "JK JK JK", ["JK=QS JK=KS JK=AS"], ""),
        ("rummy", {"distinctSuits": 1}, "9C 9C 9D", [], "9C 9C 9D"),
        ("rummy", {"minSetNaturals": 2}, "5H JK JK", [], "5H JK JK"),
        ("rummy", {"minSetNaturals": 2}, "5H 8H JK JK", ["5H JK=6H JK=7H 8H"], ""),
        ("penang", {"acePoints": 0}, "AC AD AH", ["AC AD AH"], ""),
        ("gin", {}, "QH KH AH 4C 4D 4S", ["4C 4D 4S"], "AH QH KH"),
    ],
)
def test_the_least_deadwood_follows_the_house_rules(ruleset, house_rules, hand, melds, left):
    found = best_melds(cards_of(hand), rules_of(ruleset, **house_rules))
    assert written(found) == melds
    assert " ".join(names(deadwood(cards_of(hand), found))) == left


@pytest.mark.parametrize(
    ("ruleset", "hand", "points"),
    [
        ("rummy", "2H 3H KC KD JK", 30),
        ("rummy", "QH KH AH 2H 3H", 31),
        ("rummy", "AH JK JK 4C", 33),
        ("penang", "2C 2D JK JK JK", 33),
        ("gin", "AC AD AH 2H 3H", 6),
    ],
)
def test_an_opening_counts_a_joker_as_the_card_it_stands_for(ruleset, hand, points):
    assert total_points(best_opening(cards_of(hand), rules_of(ruleset))) == points


def test_the_solver_agrees_with_an_exhaustive_search_on_crowded_hands():
    for seed in range(500):
        agreement.check_hand(seed, agreement.BOTH_WAYS)


def test_a_hand_that_is_priced_from_the_start_is_searched_another_way():
    hand, rules = cards_of("5S 6S 7S 7H 7D 8S 8H 8D JK"), rules_of("penang")
    usual, priced = Work(), Work()
    best_melds(hand, rules, usual)
    with agreement.priced():
        best_melds(hand, rules, priced)
    assert priced.left != usual.left


def test_ties_break_the_same_way_in_whatever_order_the_cards_come():
    rng = Random(1)
    for _ in range(60):
        rules = random_rules(rng, "penang")
        hand = crowded_hand(rng, rules, 25)
        for solve in (best_melds, best_opening):
            melds = solve(hand, rules)
            agreement.check_melds(melds, hand, rules)
            assert written(solve(rng.sample(hand, 25), rules)) == written(melds)


# Found by benchmarks/worst_cases.py. Each has at some time been past the limit on work.
@pytest.mark.parametrize(
    ("hand", "house_rules"),
    [
        (
            "AC 2C 3C 3C 4C TC JC QC QC QC AD 4D TD QD QD QH 9S TS JS QS QS KS",
            {"jokerPoints": 100, "acePoints": 0, "minRunNaturals": 2},
        ),
        (
            "AC AC AC 2C 3C 3C 6C 8C 9C TC JC QC KC KC AD AD TD JD AH AH AS",
            {"minSetNaturals": 2, "minRunNaturals": 3, "maxRunSize": 13, "acePoints": 0},
        ),
        (
            "AC AC AC AC 2C 3C 3C 3C 4C 9C 9C TC QC KC KC AD AD AH AH QH AS AS",
            {"minSetNaturals": 2, "minRunNaturals": 1, "acePoints": 1},
        ),
    ],
)
def test_the_hardest_hands_known_stay_far_below_the_limit(hand, house_rules):
    cards, work = cards_of(hand), Work()
    cards += [JOKER] * (25 - len(cards))
    rules = rules_of("penang", decks=4, jokers=8, **house_rules)
    for solve in (best_melds, best_opening):
        agreement.check_melds(solve(cards, rules, work), cards, rules)
    assert work.left > DEFAULT_WORK * 0.8


def test_a_search_short_of_work_gives_no_answer_rather_than_a_worse_one():
    rules = rules_of("penang")
    hand = cards_of("AC 2C 4C 6C 9C TC KC AD 4D 5D 7D 7D TD QD 3H 8H 2S JK JK JK")
    work = Work()
    exact = written(best_melds(hand, rules, work))
    needed = DEFAULT_WORK - work.left
    assert written(best_melds(hand, rules, Work(needed))) == exact
    for steps in range(0, needed, needed // 40):
        with pytest.raises(OutOfWork):
            best_melds(hand, rules, Work(steps))
