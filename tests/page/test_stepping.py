"""The page steps through the API, and a report through the engine. Both end as the audit did."""

import copy
import json

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_in import read_json
from rummy_referee.core.cards import NAMES
from rummy_referee.core.spelling import _CARD_SPELLINGS
from rummy_referee.formats.replay_steps import replay_steps
from tests.support import cases
from tests.support.page import case_log

# Goes backwards, as a reader does from a violation, so that no step leans on the one before.
STEP_THROUGH = """async (log) => {
    const load = (name) => import(`/page/scripts/${name}.js`);
    const [{ audit }, { Stepper }, { Replay }, { lastStep, legalMoves, wasPlayed }] =
        await Promise.all(["replay-tab", "stepper", "replay", "timeline"].map(load));
    const game = await audit(log);
    const stepper = new Stepper(game);
    const replay = new Replay(game, stepper, []);
    const rounds = [];
    for (const [round, result] of game.audit.rounds.entries()) {
        for (let step = lastStep(game, round); step >= 0; step--) {
            await replay.go({ round, step });
            if (!replay.stage.querySelector(".felt")) throw new Error(replay.stage.textContent);
        }
        const steps = [];
        for (let count = 0; wasPlayed(game, round) && count <= legalMoves(game, round); count++) {
            steps.push(await stepper.after(round, count));
        }
        rounds.push({ steps, end: result.ending ? await stepper.end(round) : result.state });
    }
    return JSON.stringify(rounds);
}"""


def _without_turn_ends(log):
    log = copy.deepcopy(log)
    for each in log["rounds"]:
        each["moves"] = [move for move in each["moves"] if "endTurn" not in move]
    return log


def _table(state):
    hands = [sorted(player["hand"]) for player in state["players"]]
    return hands, [meld["cards"] for meld in state["melds"]]


def _step_both_ways(page, log):
    text = json.dumps(log)
    written = replay_steps(read_json(text.encode(), v1.GameLog), Referee())
    live = json.loads(page.evaluate(STEP_THROUGH, text))
    assert [each["steps"] for each in live] == [each["steps"] for each in written], text
    return [(one, other) for one, other in zip(live, written, strict=True) if one["steps"]]


def _check(page, log):
    for live, written in _step_both_ways(page, log):
        assert _table(live["end"]) == _table(written["end"]), log
        last = live["steps"][-1]["state"]
        if last["phase"] != "PHASE_REPLY":
            assert _table(last) == _table(written["end"]), log


def test_every_audit_case_replays_to_the_table_that_the_audit_ended_with(page):
    page.goto("/")
    logs = [case["request"] for case in cases.load("audits.jsonl") if "error" not in case]
    assert len(logs) > 60
    for log in logs:
        _check(page, log)


def test_whole_games_replay_with_their_turn_ends_and_without(page):
    page.goto("/")
    logs = cases.load("logs.jsonl")
    penang = {**logs[0], "rounds": logs[0]["rounds"][:1], "claimedTotals": []}
    rummy = min((log for log in logs if log["ruleset"] != "penang"), key=lambda log: len(str(log)))
    for log in (penang, _without_turn_ends(penang), rummy):
        _check(page, log)


def test_a_turn_end_is_implied_across_shows_and_forfeits(page):
    page.goto("/")
    hands = ["4H 5H 6H 7H 8H KC", "2C 2D 2S 9D KS 5S", "3C 8D QS 6D TC AH", "3D 8C QH 6C TD AS"]
    moves = [
        {"player": 0, "meld": {"cards": ["4H", "5H", "6H"]}},
        {"player": 2, "show": {"cards": ["3C"]}},
        {"player": 3, "forfeit": {}},
        {"player": 1, "meld": {"cards": ["2C", "2D", "2S"]}},
        {"player": 1, "forfeit": {}},
        {"player": 2, "dead": {}},
        {"player": 0, "layOff": {"meld": 0, "cards": ["7H", "8H"]}},
        {"player": 0, "dead": {}},
    ]
    deal = {"dealer": 3, "hands": [{"cards": hand.split()} for hand in hands]}
    log = {"ruleset": "penang", "houseRules": {"handSize": 6}, "rounds": [{**deal, "moves": moves}]}
    ((live, _),) = _step_both_ways(page, log)
    assert live["end"]["ending"] == "ENDING_ALL_DEAD"


def test_a_best_reply_from_a_partly_hidden_hand_loses_no_card(page):
    page.goto("/")
    log = case_log("a gin log that stops at the knock gets the defender's best reply")
    (logged,) = log["rounds"]
    defender = logged["hands"][1 - logged["moves"][-1]["player"]]
    defender.update(cards=defender["cards"][:-1], hiddenCards=1)
    ((live, written),) = _step_both_ways(page, log)
    (hands, melds), (true_hands, true_melds) = _table(live["end"]), _table(written["end"])
    assert hands == true_hands
    laid = sorted(card for meld in melds for card in meld)
    assert laid == sorted(card for meld in true_melds for card in meld)
    assert len(laid) > sum(len(meld["cards"]) for meld in live["steps"][-1]["state"]["melds"])


def test_the_page_draws_every_spelling_as_the_card_that_the_referee_reads(page):
    page.goto("/")
    read = page.evaluate(
        "async (names) => names.map((await import('/page/scripts/cards.js')).physical)",
        [f" {spelling.upper()}" for spelling in _CARD_SPELLINGS],
    )
    assert read == [NAMES[card] for card in _CARD_SPELLINGS.values()]
