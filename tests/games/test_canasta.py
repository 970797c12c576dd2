"""Canasta: its tables, hidden cards, bots, and facts about the game from elsewhere."""

import json
from itertools import count

import pytest

from rummy_referee import v1
from rummy_referee.api.simulate import Simulator
from rummy_referee.core.errors import BadInput
from rummy_referee.games.canasta.rules import minimum_for
from tests.conformance.tables import audit
from tests.support.hint_requests import ask
from tests.support.logs import OUTSIDE, needs_outside
from tests.support.matches import Table

CANASTA = {"ruleset": "canasta"}
KINGS = {"owner": 0, "cards": ["KC", "KD", "KH"]}


def state(**changes):
    players = [{"hand": ["5C", "6C"]}, *[{"hiddenCards": 5}] * 3]
    return {"phase": "PHASE_DRAW", "toMove": 0, "players": players, "discards": ["9C"]} | changes


def codes(findings):
    return [each.code for each in findings]


@pytest.mark.parametrize(
    ("rpc", "body"),
    [
        ("DealRound", {"playerCount": 3}),
        ("StartMatch", {"players": ["Ana", "Ben", "Cy"]}),
        ("ScoreRound", {"hands": [{"points": 5}] * 3}),
        ("ScoreHand", {"cards": ["5C"], "playerCount": 3}),
        ("ListMoves", {"state": state(players=[{"hand": ["5C"]}, *[{"hiddenCards": 5}] * 2])}),
        ("DealRound", {"houseRules": {"maxPlayers": 3}}),
        ("DealRound", {"houseRules": {"maxPlayers": 6}}),
    ],
)
def test_only_two_or_four_may_play(rpc, body):
    with pytest.raises(BadInput, match="is for 2 or 4 players"):
        ask(rpc, CANASTA | body)


@pytest.mark.parametrize(
    ("changes", "path"),
    [
        ({"melds": [{"cards": KINGS["cards"]}]}, "melds[0].owner"),
        ({"melds": [KINGS, KINGS | {"owner": 2}]}, "melds[1]"),
        ({"melds": [{"owner": 1, "cards": ["3C", "3C", "3S"]}]}, "melds[0]"),
        ({"totals": [0, 0, 5, 0]}, "totals"),
        ({"totals": [0, 0]}, "totals"),
        ({"concealed": True}, "concealed"),
        ({"discards": [], "hiddenDiscards": 2}, "discards"),
        ({"turn": {"tookPile": True}}, "turn"),
        ({"phase": "PHASE_PLAY", "turn": {"tookPile": True}}, "turn.tookPile"),
        ({"players": [{"hand": ["5C"], "redThrees": ["3C"]}] * 2}, "players[0].redThrees[0]"),
        ({"players": [{"hand": ["5C"], "opened": True}] * 2}, "players[0].opened"),
        ({"players": [{"hand": ["5C"]}, {}]}, "players[1]"),
    ],
)
def test_a_state_that_cannot_be_is_refused_at_its_field(changes, path):
    with pytest.raises(BadInput) as refusal:
        ask("ListMoves", CANASTA | {"state": state(**changes)})
    assert refusal.value.path == f"state.{path}"


@pytest.mark.parametrize(
    ("hands", "says"),
    [
        ([{"cards": ["3H"], "redThrees": 2}, {"points": 5, "redThrees": 2}], "5 red threes"),
        ([{"cards": ["K", "K"], "melds": [{"cards": ["K"] * 7}]}, {}], "more cards of one rank"),
        ([{"cards": ["KC"], "melds": [{"cards": ["KC", "KC", "KD"]}]}, {}], "one K♣ too many"),
        ([{"laid": ["3H"], "redThrees": 2}, {"points": 5}], "cards name 1"),
        ([{"laid": ["9H"]}, {"points": 5}], "9♥ is not a red three"),
        ([{"melds": [{"cards": ["K", "K", "ZZ"]}]}, {"points": 5}], r"melds\[0\].cards\[2\]"),
    ],
)
def test_a_score_pad_with_cards_that_cannot_be_is_refused(hands, says):
    with pytest.raises(BadInput, match=says):
        ask("ScoreRound", CANASTA | {"hands": hands})


def out_with_a_hidden_partner(claim, red_threes_seen):
    """Seat 0 goes out concealed, and seat 2 holds eleven hidden cards."""
    reds = ["3H", "3H", "3D", "3D"] if red_threes_seen else []
    aces, fours = ["AC", "AC", "AD", "AD", "AH", "AH", "AS"], ["4C", "4D", "4H", "4S"]
    hands = [{"cards": aces + fours}, {"cards": reds, "hiddenCards": 11 - len(reds)}]
    moves = [{"draw": {"pile": "PILE_STOCK", "card": "9D"}}, {"meld": {"cards": aces}}]
    moves += [{"meld": {"cards": fours}}, {"discard": {"card": "9D"}}]
    logged = {
        "dealer": 3,
        "hands": hands + [{"hiddenCards": 11}] * 2,
        "upcards": ["9C"],
        "moves": [{"player": 0} | move for move in moves],
        "claimedScores": [claim, -2000, claim, -2000],
    }
    return ask("AuditGame", {"log": CANASTA | {"rounds": [logged]}})


def test_a_hidden_red_three_may_raise_a_score_and_no_other_card_does():
    known = out_with_a_hidden_partner(0, True).rounds[0].scores[0]
    assert known == 140 + 20 + 500 + 200
    assert codes(out_with_a_hidden_partner(known + 5, True).violations) == ["WRONG_SCORE"] * 2
    assert not out_with_a_hidden_partner(known + 5, False).violations
    assert not out_with_a_hidden_partner(known - 55, True).violations


def test_the_winners_are_named_when_no_hidden_cards_could_change_them():
    assert out_with_a_hidden_partner(0, True).rounds[0].winners == [0, 2]


def round_that_ends_on_a_red_three():
    """Four players throw what they draw. The first red three is the stock's last card."""
    deck = [rank + suit for rank in "2456789TJQKA" for suit in "CDHS"] * 2
    deck += ["3C", "3C", "3S", "3S", "JK", "JK", "JK", "JK"]
    hands = [{"cards": deck[seat:44:4]} for seat in range(4)]
    moves = []
    stock = [*deck[45:], "3H", "3H", "3D"]
    turns = count()
    for card in stock[:-3]:
        seat = next(turns) % 4
        moves += [{"player": seat, "draw": {"pile": "PILE_STOCK", "card": card}}]
        moves += [{"player": seat, "discard": {"card": card}}]
    seat = next(turns) % 4
    moves += [{"player": seat, "draw": {"pile": "PILE_STOCK", "card": "3H"}}]
    for card, replacement in (("3H", "3H"), ("3H", "3D"), ("3D", None)):
        moves += [{"player": seat, "redThree": {"card": card, "replacement": replacement}}]
    return {"dealer": 3, "hands": hands, "upcards": [deck[44]], "moves": moves}, seat


def test_a_log_that_stops_at_an_unnamed_last_card_is_not_accused():
    logged, seat = round_that_ends_on_a_red_three()
    after = {"dealer": 0, "hands": [{"hiddenCards": 11}] * 4, "upcards": ["9C"]}
    answer = ask("AuditGame", {"log": CANASTA | {"rounds": [logged, after]}})
    assert not answer.violations and answer.rounds[0].ending == v1.ENDING_STOCK_OUT
    assert (answer.unchecked[0].code, answer.unchecked[0].round_index) == ("ROUND_UNFINISHED", 0)

    shown = logged | {"moves": [*logged["moves"], {"player": seat, "show": {"cards": ["3D"]}}]}
    answer = ask("AuditGame", {"log": CANASTA | {"rounds": [shown]}})
    assert codes(answer.unchecked) == ["CARD_NOT_HELD"] and not answer.rounds[0].partial

    winners = list(answer.rounds[0].winners)
    left = logged | {"claimedWinners": winners}
    left["moves"] = [*logged["moves"], {"player": winners[0], "leave": {}}]
    assert not ask("AuditGame", {"log": CANASTA | {"rounds": [left]}}).violations


def test_after_a_round_with_no_score_the_minimum_is_unchecked():
    fours = ["4C", "4D", "4H"]
    moves = [{"draw": {"pile": "PILE_STOCK"}}, {"meld": {"cards": fours}}]
    moves = [{"player": 0} | move for move in [*moves, {"discard": {"card": "9D"}}]]
    deal = {"hands": [{"hiddenCards": 11}] * 4, "upcards": ["9C"]}
    short = deal | {"dealer": 3, "moves": moves}
    hidden = deal | {"dealer": 2, "moves": [{"player": 1, "forfeit": {}}]}
    alone = ask("AuditGame", {"log": CANASTA | {"rounds": [short]}})
    assert codes(alone.violations) == ["INITIAL_MELD_SHORT"]
    later = ask("AuditGame", {"log": CANASTA | {"rounds": [hidden, short]}})
    assert not later.violations and "INITIAL_MELD_SHORT" in codes(later.unchecked)


def test_a_void_round_scores_nothing():
    over = state(phase="PHASE_OVER", ending="ENDING_VOID", melds=[KINGS])
    moves = [{"player": 0, "show": {"cards": ["5C"]}}]
    result = ask("ValidateMove", CANASTA | {"state": over, "moves": moves}).result
    assert (list(result.scores), list(result.winners)) == ([0] * 4, [])


@pytest.mark.parametrize("players", [2, 4])
def test_the_quick_bots_finish_a_match_without_resigning(players):
    log = Simulator("canasta", players=players).log(1, rounds=50)
    answer = audit(log)
    assert answer.ruling == v1.RULING_LEGAL and max(answer.totals) >= 5000
    assert answer.standings.over
    assert v1.ENDING_FORFEIT not in [each.ending for each in answer.rounds]


def test_the_best_bots_beat_the_easy_ones_and_never_see_a_partners_hand():
    wins = 0
    for seed in "abc":
        table = Table("canasta", 4, seed=seed, targetScore=2000)
        dealt = table.deal()
        for seat, view in enumerate(dealt.views):
            assert [at for at, each in enumerate(view.state.players) if each.hand] == [seat]
        wins += table.play_out(["BOT_LEVEL_BEST", "BOT_LEVEL_EASY"] * 2).standings.winners == [0, 2]
    assert wins >= 2


def test_timeouts_never_meld():
    table = Table("canasta", 2, maxTimeouts=0)
    answer = table.deal()
    while answer.waiting_for:
        answer = table.step(timeout={"player": answer.waiting_for[0]})
    assert answer.spectator.result.ending == v1.ENDING_STOCK_OUT
    assert not answer.spectator.state.melds


@needs_outside
def test_facts_from_rules_pages_and_other_engines():
    facts = [json.loads(line) for line in (OUTSIDE / "facts.jsonl").read_text("utf-8").splitlines()]
    facts = [fact for fact in facts if fact["game"] == "canasta"]
    assert facts
    for fact in facts:
        found = figures_for(fact)
        assert {name: found[name] for name in fact["expected"]} == fact["expected"], fact


def figures_for(fact):
    if fact["kind"] == "hand_points":
        return {"points": ask("ScoreHand", CANASTA | {"cards": fact["cards"]}).points}
    if fact["kind"] == "meld":
        answer = ask("ScoreHand", CANASTA | {"melds": [{"cards": fact["cards"]}]})
        points, is_valid = answer.meld_points, not answer.violations
        bonus = is_valid and score_of({"melds": [fact["cards"]]}) - points
        return {"points": points, "valid": is_valid, "canasta_bonus": bonus}
    if "team_score" in fact:
        return {"minimum_meld": minimum_for(fact["team_score"])}
    if "seats" in fact:
        return {"scores": [score_of(seat) for seat in fact["seats"]]}
    seat = {"melds": [KINGS["cards"]] if fact["melded"] else []}
    return {"red_three_points": score_of(seat, fact["red_threes"]) - score_of(seat)}


def score_of(seat, red_threes=0):
    melds = [{"cards": cards} for cards in seat["melds"]]
    hand = {"cards": seat.get("hand", []), "melds": melds, "redThrees": red_threes}
    body = {
        "houseRules": {"canastasToGoOut": 1},
        "hands": [hand, {"points": 5}],
        "ending": "ENDING_WENT_OUT" if seat.get("went_out") else "ENDING_STOCK_OUT",
        "concealed": seat.get("concealed", False),
    }
    return ask("ScoreRound", CANASTA | body).result.scores[0]
