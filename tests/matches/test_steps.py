"""What each step of a match does, and that nobody gains by quitting, stalling or cheating."""

from dataclasses import replace
from itertools import count

import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_out import to_tree
from rummy_referee.core.errors import BadInput
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.verdicts.keys import Keyring
from tests.support.matches import KEY, SIGNING, Table, sha256

DRAW = {"draw": {"pile": "PILE_STOCK"}}


def dealt(ruleset, seats=2, **more):
    table = Table(ruleset, seats, **more)
    table.step(deal={})
    return table


def codes(answer):
    return [each.code for each in answer.violations]


def hand(table, seat):
    return list(table.last.views[seat].state.players[seat].hand)


def actions(view):
    return [event.WhichOneof("action") for event in view.events]


def with_a_short_meld(seats=2):
    """Seat 1 has drawn, and laid a meld that is too little to open with."""
    for seed in count():
        table = dealt("rummy-150", seats, seed=str(seed), maxPlayers=3)
        request = v1.ScoreHandRequest(ruleset="rummy", cards=hand(table, 1))
        melds = SIGNING.rule("ScoreHand", request).best.melds
        if melds:
            table.step(
                play={"player": 1, "moves": [DRAW, {"meld": {"cards": list(melds[0].cards)}}]}
            )
            return table


def test_a_step_at_the_wrong_time_changes_nothing():
    table = Table("rummy", matchRounds=1)
    waiting, playing = table.last, table.step(deal={})
    ended = table.play_out()
    for at, step, code in (
        (waiting, {"bot": {"player": 0}}, "ROUND_OVER"),
        (waiting, {"rejoin": {"player": 0}}, "CANNOT_REJOIN"),
        (waiting, {"deal": {"seeds": ["never committed"]}}, "BAD_DEAL"),
        (playing, {"deal": {}}, "ROUND_UNFINISHED"),
        (playing, {"commit": {}}, "ROUND_UNFINISHED"),
        (playing, {"timeout": {"player": 0}}, "NOT_YOUR_TURN"),
        (playing, {"play": {"player": 0, "moves": [DRAW]}}, "NOT_YOUR_TURN"),
        (playing, {"rejoin": {"player": 0}}, "CANNOT_REJOIN"),
        (ended, {"deal": {}}, "ROUND_OVER"),
        (ended, {"leave": {"player": 0}}, "ROUND_OVER"),
    ):
        table.last = at
        answer = table.peek(**step)
        assert (codes(answer), answer.match) == ([code], at.match)
        assert not answer.HasField("receipt") and not answer.spectator.violations


@pytest.mark.parametrize(
    ("move", "path"),
    [
        ({"player": 0, **DRAW}, "player"),
        ({"draw": {"pile": "PILE_STOCK", "card": "AS"}}, "draw"),
        ({"automatic": True, **DRAW}, "automatic"),
        ({"at": "2030-01-31T20:15:00Z", **DRAW}, "at"),
        ({"show": {"cards": ["AS"]}}, "show"),
        ({"reshuffle": {"stock": ["AS"]}}, "reshuffle"),
        *(({name: {}}, name) for name in ("forfeit", "leave", "rejoin")),
    ],
)
def test_a_server_can_pass_on_whatever_a_player_sends(move, path):
    with pytest.raises(BadInput) as refusal:
        dealt("rummy").peek(play={"player": 1, "moves": [DRAW, move]})
    assert refusal.value.path == f"play.moves[1].{path}"


def test_a_refused_turn_keeps_its_draw_and_only_its_player_hears_why():
    table = dealt("gin")
    for seat in (1, 0):
        table.step(play={"player": seat, "moves": [{"pass": {}}]})
    moves = [{"note": "hello", **DRAW}, {"knock": {"card": hand(table, 1)[0]}}]
    answer = table.step(play={"player": 1, "moves": moves}, at="2030-01-31T20:15:00Z")
    assert (codes(answer), answer.violations[0].move_index) == (["DEADWOOD_TOO_HIGH"], 1)
    assert [codes(view) for view in (*answer.views, answer.spectator)] == [[], codes(answer), []]
    assert len(hand(table, 1)) == 11 and answer.views[0].texts == ["Ben draws from the stock"]
    logged = table.view().log.rounds[0].moves[-1]
    assert (logged.draw.card, logged.at, logged.note) == (
        hand(table, 1)[-1],
        "2030-01-31T20:15:00Z",
        "",
    )


def test_provisional_moves_are_seen_taken_back_and_never_logged():
    table = with_a_short_meld()
    laid = table.last
    assert laid.ruling == v1.RULING_PROVISIONAL and not laid.HasField("receipt")
    assert [len(view.pending) for view in (*laid.views, laid.spectator)] == [0, 1, 0]
    assert len(laid.spectator.state.melds) == 1
    back = table.step(takeBack={"player": 1})
    assert (back.spectator.taken_back, len(back.spectator.state.melds), len(hand(table, 1))) == (
        1,
        0,
        14,
    )
    assert [move.WhichOneof("action") for move in table.view().log.rounds[0].moves] == ["draw"]
    assert table.peek(takeBack={"player": 1}).match == back.match


def test_a_leave_leaves_no_provisional_card_on_the_table():
    for leaver in (0, 1):
        ended = with_a_short_meld().step(leave={"player": leaver})
        assert (list(ended.standings.winners), len(ended.spectator.state.melds)) == (
            [1 - leaver],
            0,
        )
    going_on = with_a_short_meld(3).step(leave={"player": 2})
    assert (going_on.waiting_for, len(going_on.views[1].pending)) == ([1], 1)


def test_a_timeout_takes_back_and_throws_the_card_that_was_drawn():
    table = with_a_short_meld()
    drawn = table.last.views[1].events[0].draw.card
    (thrown,) = table.step(timeout={"player": 1}).spectator.events
    assert (thrown.discard.card, thrown.automatic) == (drawn, True)


def test_a_timeout_never_knocks():
    table = dealt("gin", knockLimit=100, maxTimeouts=0)
    while table.last.waiting_for:
        assert "knock" not in actions(
            table.step(timeout={"player": table.last.waiting_for[0]}).spectator
        )
    assert table.last.spectator.result.ending == v1.ENDING_VOID


def test_only_a_turn_that_the_player_finishes_resets_the_timeouts():
    table = dealt("rummy")

    def turn(**step):
        table.step(**step)
        return table.last.standings.over or table.step(bot={"player": 0, "level": 1}).standings.over

    turn(timeout={"player": 1}), turn(timeout={"player": 1})
    turn(play={"player": 1, "moves": [DRAW, {"discard": {"card": hand(table, 1)[0]}}]})
    turn(timeout={"player": 1}), turn(bot={"player": 1})
    table.step(play={"player": 1, "moves": [DRAW]})
    assert not turn(timeout={"player": 1})
    assert turn(timeout={"player": 1})
    assert (actions(table.last.spectator), table.last.standings.winners) == (["leave"], [0])


def test_only_its_own_view_counts_the_timeouts_of_a_seat():
    table = dealt("rummy")

    def counts(**step):
        table.step(**step)
        answer = table.step(bot={"player": 0, "level": 1})
        return [to_tree(view).get("timeouts") for view in [*answer.views, answer.spectator]]

    assert counts(timeout={"player": 1}) == [None, 1, None]
    assert counts(timeout={"player": 1}) == [None, 2, None]
    turn = [DRAW, {"discard": {"card": hand(table, 1)[0]}}]
    assert counts(play={"player": 1, "moves": turn}) == [None, None, None]


def test_a_leader_who_quits_has_not_won():
    table = Table("gin", targetScore=1000)
    while not any(table.go_on().standings.totals):
        pass
    leader = 0 if table.last.standings.totals[0] else 1
    ended = table.step(leave={"player": leader})
    assert (ended.standings.over, ended.standings.winners) == (True, [1 - leader])
    signed = SIGNING.rule("VerifyVerdict", v1.VerifyVerdictRequest(verdict=ended.verdict)).payload
    assert signed.audit_game.response.standings == ended.standings


def test_a_leave_before_the_first_deal_ends_it_with_no_winner_and_no_verdict():
    ended = Table("penang", 4).step(leave={"player": 2})
    assert (ended.standings.over, ended.standings.winners, ended.HasField("verdict")) == (
        True,
        [],
        False,
    )


def test_a_player_who_withholds_a_seed_and_leaves_cannot_block_the_deal():
    table = dealt("penang", 4)
    while table.last.waiting_for:
        table.go_on()
    table.step(commit={"commitments": [sha256("withheld")]})
    assert codes(table.peek(deal={})) == codes(table.peek(commit={})) == ["BAD_DEAL"]
    table.step(leave={"player": 3})
    assert to_tree(table.deal().spectator.state)["players"][3]["out"]


def test_a_round_that_goes_on_for_ever_is_void_and_audits_as_that():
    table = dealt("rummy", matchRounds=1)
    while table.last.waiting_for:
        top = table.last.spectator.state.discards[-1]
        moves = [{"draw": {"pile": "PILE_DISCARDS"}}, {"discard": {"card": top}}]
        table.step(play={"player": table.last.waiting_for[0], "moves": moves})
    assert not table.last.standings.over
    table.step(leave={"player": 0})
    audited = SIGNING.rule("AuditGame", v1.AuditGameRequest(log=table.last.log))
    assert len(table.last.log.rounds[0].moves) == 5001
    assert (audited.ruling, audited.rounds[0].ending) == (v1.RULING_LEGAL, v1.ENDING_VOID)
    assert audited.standings == table.last.standings


def test_a_reshuffle_at_the_last_move_of_an_endless_round_audits_as_legal():
    table = dealt("rummy", decks=1, handSize=24, maxTimeouts=0)
    moves = 0
    while moves % 2 == 0 or table.last.spectator.state.stock_size:
        moves += len(table.step(timeout={"player": table.last.waiting_for[0]}).spectator.events)
    top = table.last.spectator.state.discards[-1]
    stall = [{"draw": {"pile": "PILE_DISCARDS"}}, {"discard": {"card": top}}]
    for _ in range(moves, 4999, 2):
        table.step(play={"player": table.last.waiting_for[0], "moves": stall})
    assert not table.step(timeout={"player": table.last.waiting_for[0]}).waiting_for
    verdict = table.step(leave={"player": 0}).verdict
    request = v1.VerifyVerdictRequest(verdict=verdict, receipts=table.receipts[-3:])
    assert SIGNING.rule("VerifyVerdict", request).differences == []


def test_a_match_ends_before_its_log_could_pass_the_limits():
    ended = Table(
        "gin", referee=Referee(Keyring(KEY), limits=replace(Limits(), rounds=2))
    ).play_out()
    totals = list(ended.standings.totals)
    assert (len(ended.log.rounds), ended.standings.winners) == (2, [totals.index(max(totals))])


def test_the_referee_reshuffles_as_the_seeds_say():
    table = dealt("rummy", decks=1, handSize=24, maxTimeouts=0)
    while "reshuffle" not in actions(
        table.step(timeout={"player": table.last.waiting_for[0]}).spectator
    ):
        pass
    assert not table.last.views[0].events[0].reshuffle.stock
    log = table.step(leave={"player": 0}).log
    assert SIGNING.rule("AuditGame", v1.AuditGameRequest(log=log)).ruling == v1.RULING_LEGAL
    next(
        each for each in log.rounds[0].moves if each.HasField("reshuffle")
    ).reshuffle.stock.reverse()
    assert codes(SIGNING.rule("AuditGame", v1.AuditGameRequest(log=log))) == ["BAD_RESHUFFLE"]


def test_a_match_keeps_its_rules_on_a_replica_that_lacks_the_operators_file():
    catalogue = Catalogue()
    catalogue.add("club", "rummy", {"matchRounds": 1, "jokerPoints": 50}, "", "")
    table = Table("club", referee=Referee(Keyring(KEY), catalogue=catalogue))
    table.referee = SIGNING
    request = v1.VerifyVerdictRequest(verdict=table.play_out().verdict, receipts=table.receipts)
    checked = SIGNING.rule("VerifyVerdict", request)
    assert (checked.payload.rules.joker_points, checked.differences) == (50, [])


def test_a_referee_with_no_key_plays_matches_and_signs_nothing():
    table = Table("gin", referee=Referee(), matchRounds=1)
    ended = table.play_out()
    assert ended.log.rounds and not table.receipts and not ended.HasField("verdict")
    table.referee = SIGNING
    with pytest.raises(BadInput, match="not signed"):
        table.view()
