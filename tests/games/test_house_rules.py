"""The house rules of the deal, the score and the words. tests/cases has those of a turn."""

import json

import pytest

from rummy_referee.api.simulate import Simulator
from rummy_referee.bots.quick import switch_one
from rummy_referee.codec.json_out import to_tree
from rummy_referee.core.errors import BadInput
from rummy_referee.core.game.bot_round import BotRound, Dice
from rummy_referee.core.game.words import paragraphs
from rummy_referee.core.table.state import FORFEITED
from rummy_referee.languages.voice import Voice
from tests.support.cases import load, part_of
from tests.support.crowded import cards_of, melds_of, position, rules_of
from tests.support.engine import game_of
from tests.support.hint_requests import ask, request, said
from tests.support.logs import OUTSIDE, audit, needs_outside

EXTRA = {"firstTurn": "FIRST_TURN_EXTRA_CARD"}
GIN_HAND = ["2H", "3H", "4H", "5H", "8C", "8D", "8S", "JS", "QS", "KS"]
DEFENCE = ["6H", "4D", "5D", "6D", "9C", "TC", "3S", "AD", "4C", "3C"]


def answer(rpc, **body):
    return to_tree(ask(rpc, body))


@pytest.mark.parametrize("case", load("house_rules.jsonl"), ids=lambda case: case["name"])
def test_a_request_that_restates_another_program_s_house_rule(case):
    body = {"log": case["request"]} if case["method"] == "AuditGame" else case["request"]
    assert part_of(answer(case["method"], **body), case["expect"]) == case["expect"]


@needs_outside
def test_the_facts_from_rules_pages_and_other_engines():
    rulesets = {"basic": "basic-rummy", "romme": "romme", "kalooki": "kalooki-40"}
    facts = map(json.loads, (OUTSIDE / "facts.jsonl").read_text("utf-8").splitlines())
    facts = [fact for fact in facts if fact["game"] in rulesets]
    assert len(facts) >= 35
    for fact in facts:
        found = _found(rulesets[fact["game"]], fact)
        assert part_of(found, fact["expected"]) == fact["expected"], fact


def _found(ruleset, fact):
    def is_legal(action, cards, meld):
        body = request(ruleset, " ".join([*cards, "2D", "3D"]), " ".join(meld), True)
        moves = [{"player": 0, action: {"meld": 0, "cards": cards}}]
        return not answer("ValidateMove", **body, moves=moves)["violations"]

    cards = fact["cards"]
    if "onto" in fact:
        return {"lay_off": is_legal("layOff", fact["cards"], fact["onto"])}
    if "joker_freed_by" in fact["expected"]:
        tens = ["10" + suit for suit in "CDHS"]
        return {"joker_freed_by": [ten for ten in tens if is_legal("switchJoker", [ten], cards)]}
    scored = answer("ScoreHand", ruleset=ruleset, melds=[{"cards": cards}])
    kind = "".join(meld["kind"].removeprefix("MELD_KIND_").lower() for meld in scored["melds"])
    return {"valid": not scored["violations"], "type": kind, "points": scored["meldPoints"]}


@pytest.mark.parametrize(
    ("score_to", "scores"),
    [("LOSERS", [0, 26, 10]), ("WINNER", [36, 0, 0]), ("BOTH", [36, -26, -10])],
)
def test_go_rummy_doubles_every_hand_before_the_winner_collects(score_to, scores):
    hands = [{}, {"cards": ["KD", "3C"]}, {"points": 5, "forfeited": True}]
    result = answer(
        "ScoreRound", ruleset="basic-rummy", houseRules={"scoreTo": f"SCORE_TO_{score_to}"},
        hands=hands, ending="ENDING_WENT_RUMMY", explain=True,
    )["result"]  # fmt: skip
    lines = result["workings"]
    assert result["scores"] == scores
    assert [sum(x["points"] for x in lines if x["player"] == seat) for seat in range(3)] == scores


@pytest.mark.parametrize(("claim", "ruling"), [(9, "RULING_ILLEGAL"), (60, "RULING_UNPROVEN")])
def test_a_hidden_hand_only_sets_a_floor_under_what_the_winner_collects(claim, ruling):
    hands = [{"hiddenCards": 10}, {"cards": ["KD"], "hiddenCards": 9}]
    moves = [{"player": 1, "forfeit": {}}]
    played = {"dealer": 0, "hands": hands, "upcard": "2C", "moves": moves}
    log = {"ruleset": "basic-rummy", "rounds": [played | {"claimedScores": [claim, 0]}]}
    assert answer("AuditGame", log=log)["ruling"] == ruling


@pytest.mark.parametrize(("ruleset", "players"), [("gin", 2), ("basic-rummy", 5)])
def test_the_extra_card_is_the_one_that_would_have_been_turned_up(ruleset, players):
    body = {"ruleset": ruleset, "playerCount": players, "dealer": 0, "shuffle": {"seeds": ["a"]}}
    usual = answer("DealRound", **body)["state"]
    extra = answer("DealRound", **body, houseRules=EXTRA)["state"]
    usual["players"][1]["hand"] += usual["discards"]
    assert (extra["players"], extra["stock"]) == (usual["players"], usual["stock"])
    assert (extra["phase"], extra["toMove"], extra["discards"]) == ("PHASE_PLAY", 1, [])


@pytest.mark.parametrize(
    ("dealer", "sizes", "codes"),
    [
        (2, [8, 7, 7], []),
        (0, [7, 8, 7], []),
        (0, [8, 7, 7], ["BAD_DEAL"]),
        (0, [7] * 3, ["BAD_DEAL"]),
    ],
)
def test_only_the_dealer_s_left_has_the_extra_card(dealer, sizes, codes):
    played = {"dealer": dealer, "hands": [{"hiddenCards": size} for size in sizes]}
    log = {"ruleset": "basic-rummy", "houseRules": EXTRA, "rounds": [played]}
    assert [each["code"] for each in answer("AuditGame", log=log)["violations"]] == codes


@pytest.mark.parametrize(
    ("ruleset", "rules", "says"),
    [
        ("penang", {"aces": "ACES_ROUND_THE_CORNER"}, "aces: this game is not played that way"),
        ("gin-oklahoma", EXTRA, "firstTurn: .* no upcard for Oklahoma's knock limit"),
        ("gin", EXTRA | {"spadesDouble": True}, "firstTurn: .* no upcard for spadesDouble"),
        ("gin", {"aceUpcardMeansGin": False}, "does not apply to gin"),
        ("kalooki-40", {"scoreTo": "SCORE_TO_WINNER"}, "eliminateAt: .* lowest total leads"),
    ],
)
def test_house_rules_that_a_game_cannot_be_played_under(ruleset, rules, says):
    with pytest.raises(BadInput, match=says):
        answer("ScoreHand", ruleset=ruleset, houseRules=rules, cards=["AS"])


@pytest.mark.parametrize(
    ("counts", "totals"), [([0, 20], [90 + 45 + 6 * 10, 50 + 10]), ([9, 4], [90, 80])]
)
def test_gin_earns_extra_boxes(counts, totals):
    rules = {"targetScore": 100, "boxBonus": 10, "ginBoxes": 2, "undercutBoxes": 1}
    hands = [{"points": points} for points in counts]
    body = {"houseRules": rules, "knocker": 0, "priorTotals": [90, 50], "priorWins": [3, 1]}
    assert answer("ScoreRound", ruleset="gin", hands=hands, **body)["totals"] == totals


def test_extra_boxes_last_from_one_scored_round_to_the_next():
    rules = {"targetScore": 100, "boxBonus": 10, "undercutBoxes": 1}
    body = {"ruleset": "gin", "houseRules": rules, "knocker": 0}
    first = answer("ScoreRound", hands=[{"points": 9}, {"points": 4}], **body)["standings"]
    body |= {"priorTotals": first["totals"], "priorWins": first["wins"], "knocker": 1}
    assert answer("ScoreRound", hands=[{"points": 80}, {"points": 1}], **body)["bonuses"] == [0, 30]


def test_an_undercut_earns_extra_boxes():
    rules = {"targetScore": 30, "boxBonus": 10, "undercutBoxes": 1}
    body = {"houseRules": rules, "knocker": 0, "hands": [{"points": 9}, {"points": 4}]}
    assert answer("ScoreRound", ruleset="gin", **body)["bonuses"] == [0, 20]


@pytest.mark.parametrize(("means_gin", "codes"), [(True, ["DEADWOOD_TOO_HIGH"]), (False, [])])
def test_an_ace_upcard_may_allow_a_knock_with_one(means_gin, codes):
    body = {"houseRules": {"aceUpcardMeansGin": means_gin}, "knocker": 0, "firstUpcard": "AS"}
    found = answer(
        "ScoreRound", ruleset="gin-oklahoma", hands=[{"points": 1}, {"points": 9}], **body
    )
    assert [each["code"] for each in found["violations"]] == codes


@pytest.mark.parametrize(
    ("eleventh", "knock", "score"), [("KD", {"card": "KD"}, 55), ("8H", {}, 61)]
)
def test_a_card_laid_off_on_gin_does_not_make_it_big_gin(eleventh, knock, score):
    hands = [{"cards": [*GIN_HAND, eleventh]}, {"cards": DEFENCE}]
    played = {"dealer": 1, "hands": hands, "moves": [{"player": 0, "knock": knock}]}
    rules = EXTRA | {"layOffOnGin": True, "bigGinBonus": 31}
    log = {"ruleset": "gin", "houseRules": rules, "rounds": [played]}
    assert answer("AuditGame", log=log)["totals"] == [score, 0]

    hands[0] = {"cards": [eleventh], "hiddenCards": 10}
    played["moves"] += [
        {"player": 1, "layOff": {"meld": 0, "cards": ["6H"]}},
        {"player": 1, "meld": {"cards": ["4D", "5D", "6D"]}},
        {"player": 1, "endTurn": {}},
        {"player": 0, "show": {"cards": GIN_HAND}},
    ]
    assert answer("AuditGame", log=log)["totals"] == [score, 0]


@pytest.mark.parametrize(
    ("rules", "knocker", "says"),
    [({}, {"points": 0}, "bigGinBonus"), ({"bigGinBonus": 31}, {"cards": GIN_HAND}, "11 cards")],
)
def test_big_gin_must_be_possible(rules, knocker, says):
    hands = [knocker, {"points": 20}]
    with pytest.raises(BadInput, match=f"bigGin: .*{says}"):
        answer("ScoreRound", ruleset="gin", houseRules=rules, knocker=0, hands=hands, bigGin=True)


def test_a_defender_lays_off_round_the_corner():
    hands = [{"cards": ["2H", "3H", "4H", "8C", "8D", "8S", "JS", "QS", "KS", "2C"]}]
    hands.append({"cards": ["AS", "2S", "KD", "AD", "2D", "9C", "9D", "9H", "7C", "5C"]})
    rules = {"aces": "ACES_ROUND_THE_CORNER"}
    result = answer("ScoreRound", ruleset="gin", houseRules=rules, knocker=0, hands=hands)["result"]
    assert (result["scores"], result["hands"][1]["cards"]) == ([10, 0], ["7C", "5C"])


@pytest.mark.parametrize(
    ("rules", "points", "opens"),
    [
        ({}, 60, True),
        ({"maxMeldsPerTurn": 1}, 30, False),
        ({"openingNeedsPureRun": True}, 60, False),
    ],
)
def test_the_best_opening_is_one_that_a_turn_could_lay(rules, points, opens):
    cards = ["KC", "KD", "KH", "QC", "QD", "QS"]
    best = answer("ScoreHand", ruleset="romme", houseRules=rules, cards=cards)["bestOpening"]
    assert (best["points"], best["opens"]) == (points, opens)


@pytest.mark.parametrize(("top", "count"), [("5S", 2), ("6S", 1)])
def test_a_discard_is_listed_only_if_it_can_be_melded(top, count):
    body = request(
        "kalooki-51", "5C 5D 9S KH", "7S 8S 9S", True, phase="PHASE_DRAW", discards=[top]
    )
    assert len(ask("ListMoves", body).moves) == count


def test_a_taken_joker_may_pass_through_a_new_meld_on_its_way_to_an_older_one():
    rules = {"takeDiscard": "TAKE_DISCARD_TO_MELD", "minRunNaturals": 3, "finalDiscard": True}
    turn = {"takenDiscard": "JK"}
    body = request("rummy", "JK 9C 9D 9H 6H 7H KD", "2H 3H 4H", True, rules, turn=turn)
    best = ask("SuggestTurn", body)
    assert best.goes_out and any("switches" in move for move in said(best))


@pytest.mark.parametrize("ruleset", ["basic-rummy", "romme", "kalooki-40", "kalooki-51"])
def test_the_quick_bots_finish_their_rounds(ruleset):
    endings = [audit(Simulator(ruleset).log(seed)).rounds[0].ending for seed in range(8)]
    assert FORFEITED not in endings


@pytest.mark.parametrize(
    ("ruleset", "rules", "sentence"),
    [
        ("kalooki-51", {}, "must go into a new meld in the same turn"),
        ("kalooki-51", {}, "complete its four suits"),
        ("kalooki-40", {}, "an ace is worth 11."),
        ("basic-rummy", {}, "The winner scores the cards left in all other hands"),
        ("rummy", {"openingNeedsPureRun": 1}, "must include a pure run"),
        ("rummy", {"maxMeldsPerTurn": 1}, "at most 1 new meld"),
        ("rummy", {"aces": 1}, "a run at most 14"),
        ("rummy", {"aces": 2}, "a run at most 13"),
        ("rummy", {"aces": 3}, "a run at most 13"),
        ("rummy", {"aces": 4}, "a run at most 13"),
        ("rummy-30", {"takeDiscard": 5}, "into the melds that they open with"),
        ("rummy", {"firstTurn": 3, "dealerStarts": 1}, "dealer plays first. The rest of the cards"),
        ("romme", {"goRummyPenalty": 25}, "2 times, and then 25 is added"),
        ("kalooki-40", {"closedSetKeepsJoker": 1}, "A set of 4 is closed"),
        ("kalooki-40", {"maxRejoins": 1}, "Nobody may rejoin more than once"),
        ("kalooki-40", {}, "come back with the highest total of those still in."),
        ("kalooki-40", {"rejoinPenalty": 5}, "the highest total of those still in, plus 5."),
        ("okey-101", {}, "simply of a joker, it means an okey"),
        ("gin", {"forfeitPoints": 25}, "the other scores 25"),
        ("gin", {"bonusesOnLeave": 1, "gameBonus": 100}, "also gains 100 for the match"),
        ("five-hundred", {"aces": 4}, "1 while it begins a run"),
        ("penang", {"maxMeldJokers": 2}, "at most 2 jokers"),
        ("gin", {"firstTurn": 2}, "first turn without drawing"),
        ("gin", {"layOffOnGin": 1}, "may lay off against gin"),
    ],
)
def test_how_to_play_follows_the_house_rules(ruleset, rules, sentence):
    table = rules_of(ruleset, **rules)
    texts = [text for _, _, text in paragraphs(game_of(table).words, table)]
    assert sentence in " ".join(map(Voice(table.spelling).words, texts))


def test_a_bot_does_not_complete_the_suits_of_a_set_that_has_no_room_for_them():
    rules = rules_of("kalooki-40", distinctSuits=0)
    state = position(rules, cards_of("8C 8S 2D"), melds_of("8D 8H 8H JK", rules), True)
    assert not switch_one(BotRound(game_of(state.rules).play, state, Dice("")))
