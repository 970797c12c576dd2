"""Rummy 500: its state, its bots, and facts about the game from elsewhere."""

import json

import pytest

from rummy_referee.api.simulate import Simulator
from rummy_referee.codec.json_out import to_tree
from tests.conformance.tables import audit
from tests.support.hint_requests import ask, request
from tests.support.logs import OUTSIDE, needs_outside
from tests.support.matches import Table

FACTS = OUTSIDE / "facts.jsonl"
FIVE = {"ruleset": "five-hundred"}


def validate(hand, moves, **state):
    body = request("five-hundred", hand, **state)
    return ask("ValidateMove", body | {"moves": [{"player": 0} | move for move in moves]})


@pytest.mark.parametrize(
    ("cards", "laid_by", "expected"),
    [
        ("6H 4H JK", [0, 1, 1], [1, 1, 0]),
        ("7H JK 7S", [0, 1, 0], [0, 1, 0]),
        ("AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH", [0] + [1] * 13, [1] * 13 + [0]),
    ],
)
def test_each_seat_stays_with_its_card_when_a_meld_is_put_in_order(cards, laid_by, expected):
    melds = [{"cards": cards.split(), "laidBy": laid_by}]
    answer = validate("2C 9C", [{"discard": {"card": "2C"}}], melds=melds, rules={"decks": 2})
    assert answer.state.melds[0].laid_by == expected


@pytest.mark.parametrize(
    ("run", "cards", "expected"),
    [
        ("AH 2H 3H", "4H KH", [0, 1, 1, 1, 0]),
        ("7H 8H 9H TH JH QH KH AH 2H 3H 4H", "5H JK", [1, 1, 1, 0, 0] + [1] * 8),
    ],
)
def test_each_seat_stays_with_its_card_round_the_corner(run, cards, expected):
    rules = {"aces": "ACES_ROUND_THE_CORNER", "lowAcePoints": 15}
    melds, move = [{"cards": run.split(), "owner": 1}], {"meld": 0, "cards": cards.split()}
    answer = validate(cards, [{"layOff": move}], melds=melds, rules=rules)
    assert answer.state.melds[0].laid_by == expected


def test_labels_give_the_points_laid_and_the_card_owed():
    logged = {
        "dealer": 1,
        "hands": [{"cards": ["AH", "2H", "JK", "9S"]}, {"cards": ["2C", "9D", "KS", "5S"]}],
        "upcard": "KD",
        "moves": [
            {"player": 0, "draw": {"pile": "PILE_STOCK", "card": "3C"}},
            {"player": 0, "meld": {"cards": ["AH", "2H", "JK"]}},
            {"player": 0, "discard": {"card": "9S"}},
            {"player": 1, "draw": {"pile": "PILE_DISCARDS", "count": 2}},
        ],
    }
    log = FIVE | {"houseRules": {"handSize": 4}, "rounds": [logged]}
    labels = ask("ReplayGame", {"log": log}).steps[-1].labels
    assert [(each.player, each.text, each.cards) for each in labels] == [
        (0, "Laid 18", []),
        (1, "Must lay", ["KD"]),
    ]


def test_a_round_that_is_called_off_scores_nothing():
    melds = [{"cards": ["KC", "KD", "KH"], "owner": 0}]
    over = {"phase": "PHASE_OVER", "ending": "ENDING_VOID", "melds": melds}
    result = validate("2C", [{"show": {"cards": ["2C"]}}], **over).result
    assert (result.scores, result.winners, result.partial) == ([0, 0], [], False)


def test_a_hands_best_melds_are_valued_as_this_game_values_them():
    answer = to_tree(ask("ScoreHand", FIVE | {"cards": ["AH", "2H", "3H", "4H", "JK", "KH"]}))
    # The ace is worth more above the king, with the joker for a queen.
    assert answer["bestOpening"]["points"] == 49
    assert sum(meld["points"] for meld in answer["best"]["melds"]) == 49


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_quick_bots_finish_a_match(players):
    log = Simulator("five-hundred", None, players).log(players, rounds=60)
    answer = audit(log)
    assert answer.standings.over and not answer.violations
    assert any(move.draw.count for logged in log.rounds for move in logged.moves)


def test_the_best_bot_beats_the_easy_one_in_two_matches_of_three():
    wins = 0
    for seed in range(6):
        levels = ["BOT_LEVEL_EASY"] * 2
        levels[seed % 2] = "BOT_LEVEL_BEST"
        ended = Table("five-hundred", seed=str(seed), targetScore=250).play_out(levels)
        wins += ended.standings.winners == [seed % 2]
    assert wins >= 4


@needs_outside
def test_facts_from_rules_pages_and_other_engines():
    facts = [json.loads(line) for line in FACTS.read_text("utf-8").splitlines()]
    facts = [fact for fact in facts if fact["game"] == "500"]
    assert facts
    for fact in facts:
        found = scored(fact) if fact["kind"] == "round_score" else laid(fact)
        assert {name: found[name] for name in fact["expected"]} == fact["expected"], fact


def scored(fact):
    hands = [
        {
            "cards": seat["hand"],
            "melds": [{"cards": cards} for cards in seat.get("melds", [])],
            "laid": seat.get("laid_off", []),
        }
        for seat in fact["seats"]
    ]
    # Some facts have one seat, or two empty hands, which only this ending lets by.
    body = FIVE | {"hands": [*hands, {"points": 1}], "ending": "ENDING_STOCK_OUT"}
    return {"scores": ask("ScoreRound", body).result.scores[:-1]}


def laid(fact):
    cards = fact["cards"]
    if "onto" in fact:
        melds = [{"cards": fact["onto"], "owner": 1}]
        answer = validate(" ".join(cards), [{"layOff": {"meld": 0, "cards": cards}}], melds=melds)
        return {"lay_off": not answer.violations}
    moves = [{"meld": {"cards": cards}}]
    if "taken" in fact:
        moves.insert(0, {"draw": {"pile": "PILE_DISCARDS", "count": fact["taken"]}})
        hand = " ".join(fact["hand"])
        answer = validate(hand, moves, phase="PHASE_DRAW", discards=fact["discards"])
    else:
        answer = validate(" ".join(cards), moves)
    is_legal = not (answer.violations or answer.pending)
    kinds = [meld["kind"] for meld in to_tree(answer)["state"]["melds"]]
    kind = kinds[0].removeprefix("MELD_KIND_").lower() if kinds else None
    return {"valid": is_legal, "pickup_legal": is_legal, "type": kind}
