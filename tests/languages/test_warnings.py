"""What the guide says of timeouts and of leaving is what happens in a match."""

import re

import pytest

from rummy_referee import v1
from rummy_referee.games.catalogue import Catalogue
from tests.support.matches import SIGNING, Table

USUAL = [(name, each.usual_players, {}) for name, each in Catalogue().listed.items()]
CHANGED = [
    ("gin", 2, {"forfeitPoints": 25}),
    ("gin", 2, {"forfeitPoints": 25, "bonusesOnLeave": True, "gameBonus": 90, "boxBonus": 7}),
    ("indian-deals", 2, {}),
    ("indian-13", 2, {"firstDropPoints": 11, "middleDropPoints": 33, "maxTimeouts": 1}),
    ("okey", 4, {"partners": True, "lossPoints": 5}),
    ("okey-101", 4, {"partners": True}),
    ("okey-101", 2, {"unopenedPoints": 150, "maxTimeouts": 1}),
    ("tile-rummy", 2, {"unopenedPoints": 100, "failedTurnDraws": 3}),
    ("canasta", 2, {"maxTimeouts": 2}),
]
every_table = pytest.mark.parametrize(("ruleset", "seats", "rules"), USUAL + CHANGED, ids=str)


def dealt(ruleset, seats, rules):
    """The table, the seat to move, and the two warnings."""
    table = Table(ruleset, seats, **rules)
    table.step(deal={})
    asked = {"name": ruleset, "playerCount": seats, "houseRules": rules}
    *others, timeout, leave = table.call("GetRuleset", asked).ruleset.how_to_play
    assert [each.code for each in (*others, timeout, leave) if each.code] == ["TIMEOUT", "LEAVE"]
    assert all(1 <= each.text.count(".") <= 3 for each in (timeout, leave))
    return table, table.last.waiting_for[0], timeout.text, leave.text


def number(before, text):
    found = re.search(rf"{before} (\d+)", text)
    return found and int(found[1])


def own(table, seat):
    return table.last.views[seat].state.players[seat]


def finish(table, seat):
    """The others give up too, which ends the round with nothing doubled. Returns its result."""
    while table.last.waiting_for:
        others = [each for each in table.last.waiting_for if each != seat]
        assert not table.step(resign={"player": others[0]}).violations
    return table.last.spectator.result


def points_of(ruleset, cards):
    return SIGNING.rule("ScoreHand", v1.ScoreHandRequest(ruleset=ruleset, cards=cards)).points


def lines(result, seat):
    return [each for each in result.workings if each.player == seat]


@every_table
def test_leaving_costs_what_the_guide_says(ruleset, seats, rules):
    table, seat, _, said = dealt(ruleset, seats, rules)
    held = None if "costs" in said else points_of(ruleset, own(table, seat).hand)
    table.step(leave={"player": seat})
    assert ("ends at once" in said) <= (not table.last.waiting_for)
    result = finish(table, seat)
    standings, score = table.last.standings, result.scores[seat]
    assert seat in standings.out and seat not in standings.winners
    assert table.peek(rejoin={"player": seat}).violations
    if "their team" in said:
        assert sorted(standings.winners) == [1 - seat % 2, 3 - seat % 2]
    if "other player scores" in said:
        assert (score, result.scores[1 - seat]) == (0, number("scores", said))
        assert standings.totals[1 - seat] == number("scores", said) + (number("gains", said) or 0)
    elif "their team" in said and ruleset != "canasta":
        # The partner was the second to resign, so the round is lost.
        assert abs(lines(result, seat)[0].points) == number("costs", said)
    elif "costs" in said:
        assert abs(score) == number("costs", said)
    elif ruleset == "canasta":
        assert -held in [each.points for each in lines(result, seat)]
    elif ruleset == "basic-rummy":
        assert (score, result.scores[1 - seat]) == (0, held)
    else:
        assert seat not in result.winners
        assert abs(score) == (number("tiles count", said) or held)


@every_table
def test_so_many_timeouts_do_what_the_guide_says(ruleset, seats, rules):
    table, seat, said, leaving = dealt(ruleset, seats, rules)
    most = number("After", said) or 1
    for count in range(1, most + 1):
        while seat not in table.last.waiting_for:
            table.step(bot={"player": table.last.waiting_for[0], "level": "BOT_LEVEL_EASY"})
        held = len(own(table, seat).hand)
        events = table.step(timeout={"player": seat}).views[seat].events
        made = [each.WhichOneof("action") for each in events if each.player == seat]
        if count == most:
            assert made == ["forfeit" if "but not the match" in said else "leave"]
        elif "draws a tile" in said:
            assert (made, len(own(table, seat).hand)) == (["draw"], held + 1)
        elif "one play" in said:
            assert made in (["meld", "end_turn"], ["lay_off", "end_turn"], ["dead"])
        else:
            assert set(made) <= {"draw", "discard", "pass", "red_three"} and made
    result = finish(table, seat)
    assert (seat in table.last.standings.out) == ("for good" in said)
    assert said.split(". ")[-1] in leaving
    if "first draw" in said:
        assert abs(result.scores[seat]) == number("costs" if most == 1 else "draw, and", said)


@pytest.mark.parametrize("ruleset", ["rummy", "indian-13"])
def test_with_no_limit_timeouts_put_nobody_out(ruleset):
    table, _, said, _ = dealt(ruleset, 2, {"maxTimeouts": 0})
    assert said.endswith("There is no limit on timeouts.")
    for _ in range(12):
        assert table.step(timeout={"player": table.last.waiting_for[0]}).waiting_for


@pytest.mark.parametrize("step", ["timeout", "leave"])
@pytest.mark.parametrize("missed", [0, 77])
def test_the_show_costs_what_the_guide_says(step, missed):
    table, _, timeout, leave = dealt("indian-13", 2, {"missedShowPoints": missed, "drops": False})
    while table.last.views[0].state.phase != v1.PHASE_SHOW:
        table.go_on()
    [seat] = table.last.waiting_for
    at_best = table.peek(bot={"player": seat}).spectator.result.scores[seat]
    said = timeout if step == "timeout" else leave
    assert ("at its best" in said) == (not missed)
    cost = number("it costs(?: you)?", said) or at_best
    assert table.step(**{step: {"player": seat}}).spectator.result.scores[seat] == cost


def test_after_a_knock_the_cards_decide_and_boxes_are_paid_as_the_guide_says():
    rules = {"forfeitPoints": 99, "bonusesOnLeave": True, "gameBonus": 90, "boxBonus": 7}
    table, _, _, said = dealt("gin", 2, rules)
    while table.last.views[0].state.phase != v1.PHASE_REPLY:
        table.go_on()
    [seat] = table.last.waiting_for
    played = table.peek(bot={"player": seat}).spectator.result
    assert table.peek(timeout={"player": seat}).spectator.result.scores == played.scores
    assert table.step(leave={"player": seat}).spectator.result.scores == played.scores
    boxes = number("match, and", said) * (1 - seat in played.winners)
    bonus = table.last.standings.totals[1 - seat] - played.scores[1 - seat]
    assert bonus == number("gains", said) + boxes
