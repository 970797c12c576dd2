"""Workings, replays, names in sentences, and what GetRuleset says."""

import json
from pathlib import Path

import pytest

from rummy_referee import Client, InvalidRequest, v1
from rummy_referee.api.rulesets import describe
from rummy_referee.codec.json_out import to_tree
from rummy_referee.games.catalogue import Catalogue
from tests.support.cases import load
from tests.support.wire import send

REFEREE = Client.in_process()
LOGS = Path(__file__).parents[2] / "examples/logs"
UNDERCUT = {"ruleset": "gin", "knocker": 0, "hands": [{"points": 8}, {"points": 3}]}


def example(name):
    return json.loads((LOGS / f"{name}.json").read_text())


def rule(ruleset, code):
    return next(
        each.rule for each in REFEREE.get_ruleset(ruleset).ruleset.rules if each.code == code
    )


def test_an_undercut_has_two_lines():
    result = REFEREE.score_round(UNDERCUT, explain=True).result
    lines = [(each.player, each.points, each.text) for each in result.workings]
    assert lines == [(1, 5, "Deadwood 8 against 3"), (1, 25, "Undercut bonus")]
    assert result.summary == "The knocker was undercut. Seat 1 won the round."
    assert not REFEREE.score_round(UNDERCUT).result.workings


def test_a_hand_is_explained_from_its_costliest_cards_down():
    answer = REFEREE.score_hand(
        ruleset="penang", cards=["7D", "JK", "AS", "KH", "QC", "2C"], explain=True
    )
    assert [(each.points, each.text, each.cards) for each in answer.workings] == [
        (20, "1 joker in hand at 20", ["JK"]),
        (15, "1 ace in hand at 15", ["AS"]),
        (20, "2 cards in hand at 10 each", ["QC", "KH"]),
        (9, "2 cards in hand at face value", ["2C", "7D"]),
    ]
    assert answer.points == 64


def test_rest_audits_take_explain_in_the_query(server):
    for query, explained in (("", False), ("?explain=true", True), ("?explain=false", False)):
        one = send(server, f"/v1/games:audit{query}", example("gin")).json()
        many = send(server, f"/v1/games:batchAudit{query}", {"logs": [example("gin")]}).json()
        for answer in (one, many["results"][0]["audit"]):
            assert bool(answer["rounds"][0]["workings"]) == explained


def test_a_replay_names_the_players_and_marks_the_turn_ends_that_it_implied():
    log = example("false-dead")
    log["rounds"][0]["moves"] = [
        each for each in log["rounds"][0]["moves"] if "endTurn" not in each
    ]
    steps = REFEREE.replay_game(log).steps
    assert steps[0].text.endswith(" deals") and not steps[0].HasField("move")
    implied = [step for step in steps if step.implied]
    assert implied and all(each.text.endswith("ends the turn") for each in implied)
    assert not any(step.HasField("move_index") for step in implied)
    assert (steps[-1].text, steps[-1].violations[0].code) == ("Chen declares Dead", "FALSE_DEAD")
    assert steps[-1].violations[0].message.startswith("Chen declared Dead while holding")
    assert steps[-1].state == steps[-2].state


def test_a_replay_plays_the_defenders_best_reply():
    log = example("gin")
    moves = log["rounds"][0]["moves"]
    del moves[next(at for at, move in enumerate(moves) if "knock" in move) + 1 :]
    answer = REFEREE.replay_game(log)
    assert answer.steps[-1].implied and answer.steps[-1].state.phase == v1.PHASE_OVER
    assert answer.result == REFEREE.audit_game(log, explain=True).rounds[0]


def test_a_replay_of_a_round_that_is_not_there_is_refused():
    with pytest.raises(InvalidRequest, match="roundIndex: found 9, but the log has 1 round,"):
        REFEREE.replay_game(example("gin"), round_index=9)


def test_each_rule_is_worded_under_the_house_rules_in_force():
    assert "may be thrown back" in rule("rummy-30", "REDISCARD")
    assert "may not be thrown back" in rule("gin", "REDISCARD")
    assert "may be melded, laid off or discarded" in rule("rummy-30", "MUST_KEEP_DISCARD")
    assert "must be worth 30" in rule("rummy-30", "INITIAL_MELD_SHORT")
    assert "cut" not in rule("gin", "WRONG_DEALER") and "cut" in rule("penang", "WRONG_DEALER")


def test_an_operators_ruleset_says_what_it_changes():
    catalogue = Catalogue()
    catalogue.add("club", "rummy-30", {"rediscard": 0, "jokers": 2, "targetScore": 200}, "", "")
    club = describe("club", None, catalogue)
    assert (club.base, to_tree(club.changes)) == (
        "rummy-30",
        {"rediscard": False, "targetScore": 200},
    )
    guide = {each.name: (each.default_value, each.value) for each in club.house_rule_guide}
    assert (guide["rediscard"], guide["aces"][1]) == (("true", "false"), "ACES_HIGH_OR_LOW")
    assert "reaches 200" in club.how_to_play[-3].text and not club.highest_leads


def test_what_can_be_sent_back_has_only_the_first_releases_fields_where_only_they_are_in_use():
    """An older replica would refuse any other."""
    last = {
        "GameState": 13,
        "Player": 5,
        "Meld": 4,
        "Turn": 6,
        "Move": 14,
        "Draw": 2,
        "HouseRules": 33,
    }

    def check(tree, descriptor):
        for name, value in tree.items():
            field = descriptor.fields_by_camelcase_name[name]
            assert field.number <= last.get(descriptor.name, field.number), name
            for item in value if field.is_repeated else [value]:
                if field.message_type and not field.message_type.GetOptions().map_entry:
                    check(item, field.message_type)

    for name in ("penang", "rummy", "rummy-30", "gin", "gin-oklahoma"):
        rules = to_tree(REFEREE.get_ruleset(name).ruleset.house_rules)
        check(rules, v1.HouseRules.DESCRIPTOR)
        assert ("targetScore" in rules) == name.startswith("gin")
    for case in load("moves/basics.jsonl"):
        check(to_tree(REFEREE.validate_move(case["request"])), v1.ValidateMoveResponse.DESCRIPTOR)
