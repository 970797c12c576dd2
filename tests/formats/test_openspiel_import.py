import json
import random

import pyspiel
import pytest

from rummy_referee import v1
from rummy_referee.core.errors import BadInput
from rummy_referee.formats.openspiel import log_from_actions
from rummy_referee.formats.read import read_record
from rummy_referee.formats.split import split
from tests.support.logs import OUTSIDE, SAMPLES, audit, codes, needs_outside, read

SAMPLE = json.loads((SAMPLES / "openspiel.json").read_text())
ACTIONS = SAMPLE["actions"]
DEAL = ACTIONS[:21]
TAKE, PASS, KNOCK = 52, 54, 55


def played(actions, game="gin_rummy"):
    state = pyspiel.load_game(game).new_initial_state()
    for action in actions:
        assert action in state.legal_actions()
        state.apply_action(action)
    return state


def test_a_card_that_fits_a_set_and_a_run_goes_on_the_run_that_another_follows():
    log = read(json.dumps(SAMPLE))
    assert [move.lay_off.meld for move in log.rounds[0].moves if move.lay_off.cards] == [2, 2]
    assert (log.reference, log.house_rules.gin_bonus) == ("a run in pieces", 20)
    assert (audit(log).ruling, audit(log).totals) == (v1.RULING_LEGAL, [31, 0])


def test_every_meld_action_is_the_meld_that_openspiel_means():
    state = played([])
    for action in range(56, 241):
        cards = log_from_actions([*DEAL, action]).rounds[0].moves[0].meld.cards
        assert "".join(cards) == state.action_to_string(0, action).split()[-1].upper()


@pytest.mark.parametrize(
    "params",
    [{}, {"knock_card": 9, "hand_size": 5, "undercut_bonus": 10}, {"oklahoma": True}],
    ids=str,
)
def test_random_play_is_legal_and_scores_what_openspiel_returns(params):
    game, dice, endings = pyspiel.load_game("gin_rummy", params), random.Random(5), set()
    fresh = game.new_initial_state()
    for _ in range(12):
        state = fresh.clone()
        while not state.is_terminal():
            # The last action on offer is a knock, then a meld, whenever there is one.
            legal = state.legal_actions()
            state.apply_action(legal[-1] if legal[-1] >= KNOCK else dice.choice(legal))
        log = log_from_actions(state.history(), game.get_parameters(), state.returns())
        answer = audit(log)
        assert answer.ruling == (v1.RULING_UNPROVEN if log.tags else v1.RULING_LEGAL)
        assert answer.totals[0] - answer.totals[1] == state.returns()[0]
        endings.add(answer.rounds[0].ending)
    assert endings & {v1.ENDING_KNOCK, v1.ENDING_VOID}


@pytest.mark.parametrize(
    ("moves", "tag"),
    [
        ([TAKE, DEAL[20]] * 2, "both players threw back the upcard"),
        (
            [TAKE, DEAL[0]]
            + [a for n in range(49) for a in (TAKE, (DEAL[10], DEAL[20], DEAL[0])[n % 3])]
            + [TAKE],
            "the upcard was taken 50 times",
        ),
    ],
    ids=["repeat", "fifty"],
)
def test_an_ending_that_is_not_a_rule_of_gin_leaves_the_round_unproven(moves, tag):
    assert played(DEAL + moves).is_terminal()
    log = log_from_actions(DEAL + moves, returns=[0, 0])
    assert log.tags == {"openspielEnding": tag}
    assert [each.code for each in audit(log).unchecked] == ["ROUND_UNFINISHED"]
    assert not codes(log)


@pytest.mark.parametrize(
    ("actions", "returns", "expected"),
    [
        (ACTIONS, [30, -30], ["WRONG_SCORE"]),
        ([*DEAL, TAKE, DEAL[10]], None, ["CARD_NOT_HELD"]),
        ([*DEAL, PASS, PASS, 53, DEAL[10]], None, ["WRONG_CARD_DRAWN"]),
        ([DEAL[1], *DEAL[1:]], None, ["BAD_DEAL"]),
        ([*ACTIONS[:25], PASS], None, ["DEADWOOD_TOO_HIGH"]),
        ([*ACTIONS[:28], DEAL[19]], None, ["DOES_NOT_FIT"]),
        ([*ACTIONS, TAKE], None, ["ROUND_OVER"]),
    ],
)
def test_a_lists_own_fault_is_a_violation(actions, returns, expected):
    assert codes(log_from_actions(actions, returns=returns)) == expected


def test_no_list_that_stops_early_is_illegal():
    for end in range(21, len(ACTIONS)):
        assert not codes(log_from_actions(ACTIONS[:end]))


@pytest.mark.parametrize(
    "text",
    [
        lambda state: f"{ACTIONS}\n",
        lambda state: " ".join(map(str, ACTIONS)) + "\n",
        lambda state: state.serialize() + "\n",
        lambda state: json.dumps({"actions": [float(each) for each in ACTIONS]}, indent=2),
        lambda state: pyspiel.serialize_game_and_state(state.get_game(), state),
    ],
)
def test_each_way_to_save_a_history_reads_the_same_one_after_another(text):
    records = split(iter([text(played(ACTIONS)).encode() * 2]), 1 << 22)
    assert [read_record(record).log for record in records] == [log_from_actions(ACTIONS)] * 2


def test_a_serialised_game_brings_its_parameters():
    state = played(DEAL, "gin_rummy(oklahoma=true,gin_bonus=20)")
    log = read(pyspiel.serialize_game_and_state(state.get_game(), state))
    assert (log.ruleset, log.house_rules.gin_bonus) == ("gin-oklahoma", 20)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"actions": [*DEAL, 241]}, r"actions\[21\]: .*an action from 0 to 240"),
        ({"actions": [*DEAL, True]}, r"actions\[21\]: .*found true"),
        ({"actions": [*DEAL[:20], 53]}, r"actions\[20\]: .*a card here"),
        ({"actions": ACTIONS[21:]}, "the deal alone takes 21"),
        ({"returns": [31, 0]}, "add up to 0"),
        ({"params": {"num_ranks": 10}}, "the whole pack only"),
        ({"params": {"knock": 5}}, "gin_rummy has no 'knock'"),
        ({"return": [1, -1]}, "found 'return'"),
    ],
)
def test_what_openspiel_cannot_have_written_is_refused(change, message):
    with pytest.raises(BadInput, match=message):
        read(json.dumps(SAMPLE | change))


@needs_outside
def test_openspiels_own_scripted_games_give_their_recorded_returns():
    lines = (OUTSIDE / "openspiel" / "scripted_games.jsonl").read_text().splitlines()
    assert lines
    for line in lines:
        log = read(line)
        answer = audit(log)
        assert answer.ruling == (v1.RULING_UNPROVEN if log.tags else v1.RULING_LEGAL)
        assert answer.totals[0] - answer.totals[1] == json.loads(line)["returns"][0]
