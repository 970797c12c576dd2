"""Each step that a real site's table needs, and what it must refuse."""

import json
from dataclasses import replace
from random import Random

import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_out import to_tree, write_json
from rummy_referee.core.errors import BadInput
from rummy_referee.verdicts.keys import Keyring
from rummy_referee.verdicts.receipts import open_receipt
from tests.matches.test_dishonest_operator import checked
from tests.support.logs import audit, run
from tests.support.matches import KEY, SIGNING, Table, sha256
from tests.support.server import running_server

PACK = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
STOCK = {"draw": {"pile": "PILE_STOCK"}}
NO_WINNER = {"outcome": "OUTCOME_NO_WINNER", "reason": "Split, by agreement"}


def says(receipt):
    return open_receipt(receipt, [KEY.public]).says


def codes(answer):
    return [each.code for each in answer.violations]


def signed_audit(log):
    return SIGNING.answer_binary("AuditGame", v1.AuditGameRequest(log=log)).response.verdict


def stacked(first, packs=1, jokers=0):
    """A deck for two that gives seat 1 these cards."""
    rest = Random(1).sample(deck := PACK * packs + ["JK"] * jokers, len(deck))
    for card in first:
        rest.remove(card)
    return [card for own in first for card in (own, rest.pop())] + rest


def with_a_short_opening(**house_rules):
    """Ben has drawn, and can lay three twos, which are too little to open with."""
    table = Table("rummy-30", **house_rules)
    table.step(deal={"deck": stacked(["2C", "2D", "2H"], 2, 2)})
    table.step(play={"player": 1, "moves": [STOCK]})
    return table, {"player": 1, "moves": [{"meld": {"cards": ["2C", "2D", "2H"]}}]}


def texts_of_replay(log, index=0):
    request = v1.ReplayGameRequest(log=log, round_index=index)
    return [step.text for step in SIGNING.rule("ReplayGame", request).steps]


def test_starting_totals_count_towards_the_target_and_canastas_minimum():
    table = Table("gin", carried=[99, 40], targetScore=100, forfeitPoints=1)
    assert says(table.receipts[0]).starting_totals == [99, 40]
    table.deal()
    last = table.step(resign={"player": 1})
    assert (last.standings.winners, last.log.starting_totals) == ([0], [99, 40])
    assert audit(last.log).standings == last.standings
    canasta = Table("canasta", carried=[3000, -5])
    needs = [
        each.details["needed"]
        for each in canasta.deal().spectator.labels
        if "needed" in each.details
    ]
    assert needs == ["120", "15"]


@pytest.mark.parametrize(
    ("carried", "house_rules", "error"),
    [
        ([1], {}, "startingTotals: found 1"),
        ([0, 100], {"targetScore": 100}, "startingTotals: 100 has reached targetScore"),
        ([0, 50], {"eliminateAt": 50}, r"startingTotals\[1\]: 50 has reached eliminateAt"),
        ([-(2**31), 0], {}, r"startingTotals\[0\]: found -2147483648"),
    ],
)
def test_totals_that_no_match_can_start_from_are_refused(carried, house_rules, error):
    with pytest.raises(BadInput, match=error):
        Table("rummy", carried=carried, **house_rules)


def test_canastas_partners_start_from_one_total_in_a_match_and_in_a_log():
    error = "startingTotals: partners share a total"
    with pytest.raises(BadInput, match=error):
        Table("canasta", 4, carried=[500, 90, 0, 90])
    table = Table("canasta", 4, carried=[500, 90, 500, 90])
    table.deal()
    log = table.view().log
    log.starting_totals[2] = 0
    with pytest.raises(BadInput, match=error):
        audit(log)


@pytest.mark.parametrize(
    ("ruleset", "house_rules", "last_phase"),
    [("indian-13", {"handSize": 15}, v1.PHASE_SHOW), ("gin", {}, v1.PHASE_REPLY)],
)
def test_a_match_that_stops_in_any_phase_can_be_opened_again(ruleset, house_rules, last_phase):
    table, phases = Table(ruleset, **house_rules), set()
    table.deal()
    while table.last.waiting_for:
        seat = table.last.waiting_for[0]
        state = table.last.views[seat].state
        if state.phase not in phases:
            phases.add(state.phase)
            for step in (
                {"end": {"outcome": "OUTCOME_NO_WINNER"}},
                {"leave": {"player": 1 - seat}},
            ):
                stopped = table.peek(**step)
                again = table.call("ViewMatch", {"match": stopped.match})
                assert again.spectator.state == stopped.spectator.state
        asked = v1.SuggestTurnRequest(ruleset=ruleset, house_rules=table.view().log.house_rules)
        asked.state.CopyFrom(state)
        move = SIGNING.rule("SuggestTurn", asked).moves[0]
        assert not table.step(play={"player": seat, "moves": [to_tree(move)]}).violations
    assert {v1.PHASE_DRAW, v1.PHASE_PLAY, last_phase} <= phases


def test_an_end_takes_back_what_is_pending_and_voids_the_round():
    table, meld = with_a_short_opening(carried=[5, 9])
    table.step(play=meld)
    last = table.step(end={"outcome": "OUTCOME_BY_TOTALS"})
    seen = last.views[0]
    assert (seen.taken_back, seen.state.melds, seen.result.ending) == (1, [], v1.ENDING_VOID)
    assert seen.result.summary.startswith("The match was ended during this round")
    assert not seen.state.players[1].hand
    assert (last.standings.winners, last.standings.rounds_played) == ([0], 0)
    assert (audit(last.log).ruling, audit(last.log).standings) == (v1.RULING_LEGAL, last.standings)
    assert codes(table.peek(end=NO_WINNER)) == ["ROUND_OVER"]


@pytest.mark.parametrize(
    ("ruleset", "phase"), [("gin", v1.PHASE_REPLY), ("indian-13", v1.PHASE_SHOW)]
)
def test_an_end_voids_a_round_whose_closing_moves_a_log_may_leave_out(ruleset, phase):
    table = Table(ruleset)
    while table.last.spectator.state.phase != phase:
        table.go_on()
    last = table.step(end=NO_WINNER)
    assert audit(last.log).standings == last.standings
    assert checked(last.verdict, table.receipts).differences == []
    assert (
        len(texts_of_replay(last.log, len(last.log.rounds) - 1))
        == len(last.log.rounds[-1].moves) + 1
    )
    # Another program's log, which claims no void round, is scored with the moves that it left out.
    last.log.rounds[-1].ClearField("claimed_scores")
    assert audit(last.log).rounds[-1].ending != v1.ENDING_VOID


def test_an_end_needs_its_outcome_and_before_the_first_deal_names_no_winner():
    table = Table("gin", carried=[5, 0])
    with pytest.raises(BadInput, match=r"end\.outcome: required"):
        table.peek(end={"reason": "why"})
    last = table.step(end={"outcome": "OUTCOME_BY_TOTALS"})
    assert (last.standings.over, last.standings.winners, last.HasField("verdict")) == (
        True,
        [],
        False,
    )


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ({"moves": 5000}, "5000 moves"),
        ({"rounds": 1}, "1 round"),
        ({"body_bytes": 9000}, "9000 bytes"),
    ],
)
def test_the_verdict_of_a_match_that_a_limit_ended_says_so(limit, reason):
    table = Table("rummy", referee=Referee(Keyring(KEY), limits=replace(Limits(), **limit)))
    last = table.play_out()
    assert last.log.ended.reason.endswith(reason) and last.match.startswith(b"RRM1")
    found = checked(last.verdict, table.receipts)
    assert (found.differences, found.payload.audit_game.response.standings) == ([], last.standings)


def test_serve_warns_of_limits_that_cut_matches_short(server):
    assert "Warning" not in server.output()
    with running_server("--max-moves", "5000") as small:
        assert "Every match will end after its first round" in small.output()


def test_a_player_resigns_a_round_in_or_out_of_turn_and_stays_in_the_match():
    table = Table("penang", 3)
    assert codes(table.peek(resign={"player": 0})) == ["ROUND_OVER"]
    table.deal()
    last = table.step(resign={"player": 0})
    assert (last.spectator.texts, last.waiting_for) == (["Ana forfeits"], [1])
    assert table.peek(resign={"player": 0}).match == last.match
    while table.last.waiting_for:
        table.go_on()
    assert 0 not in table.last.spectator.result.winners
    assert table.deal().views[0].state.players[0].hand
    table, meld = with_a_short_opening()
    table.step(play=meld)
    assert table.step(resign={"player": 1}).spectator.result.winners == [0]


def test_commitments_are_replaced_only_when_asked_and_only_by_new_ones():
    table, first = Table("gin", matchRounds=1), [sha256("ana"), sha256("lost")]
    table.step(commit={"commitments": first})
    assert codes(table.peek(commit={"commitments": [sha256("new")]})) == ["BAD_DEAL"]
    assert codes(table.peek(commit={"commitments": first[:1], "again": True})) == ["BAD_DEAL"]
    table.step(commit={"commitments": [sha256("new")], "again": True})
    assert len({says(each).commitments[0] for each in table.receipts[1:]}) == 2
    assert codes(table.peek(deal={"seeds": ["ana", "lost"]})) == ["BAD_DEAL"]
    table.step(deal={"seeds": ["new"]})
    last = table.play_out()
    found = checked(last.verdict, table.receipts, ["ana", "new"])
    assert "In 0 of 1 round" in found.coverage and "chosen among 2 deals" in found.coverage
    assert checked(last.verdict, table.receipts, ["never"]).differences
    last.log.rounds[0].ClearField("replaced_commits")
    for held in (table.receipts[1:2], table.receipts[2:3], table.receipts[-1:]):
        assert checked(signed_audit(last.log), held).differences


@pytest.mark.parametrize("deck", [PACK[1:], [*PACK[1:], "JK"], [*PACK[1:], "KS"]])
def test_a_deck_that_is_not_the_rulesets_is_a_bad_deal(deck):
    table = Table("gin")
    refused = table.peek(deal={"deck": deck})
    assert (codes(refused), refused.match) == (["BAD_DEAL"], table.last.match)


def test_an_own_deck_cannot_follow_a_commit_or_be_changed_afterwards():
    table = Table("gin", matchRounds=1)
    committed = table.peek(commit={"commitments": []})
    assert codes(
        table.call("AdvanceMatch", {"match": committed.match, "deal": {"deck": PACK}})
    ) == ["BAD_DEAL"]
    assert table.step(deal={"deck": PACK}).views[1].state.players[1].hand == PACK[:20:2]
    last = table.step(resign={"player": 0})
    [salt] = last.log.rounds[0].shuffle.seeds
    assert says(table.receipts[1]).deck_sha256 == sha256(" ".join([salt, *PACK]))
    assert "the house chose the deal" in checked(last.verdict, table.receipts).coverage
    last.log.rounds[0].deck[-2:] = PACK[:-3:-1]
    assert "deck is not the one" in checked(signed_audit(last.log), table.receipts).differences[0]
    assert checked(signed_audit(last.log), table.receipts[-1:]).differences


def test_the_houses_seed_decides_an_own_decks_reshuffles():
    table = Table("rummy", decks=1, jokers=0, handSize=23, maxTimeouts=0)
    table.step(deal={"deck": PACK})
    for _ in range(12):
        table.step(timeout={"player": table.last.waiting_for[0]})
    log = table.view().log
    [first, _] = [move.reshuffle for move in log.rounds[0].moves if move.HasField("reshuffle")]
    assert not audit(log).violations
    first.stock.reverse()
    assert codes(audit(log)) == ["BAD_RESHUFFLE"]


@pytest.mark.parametrize(
    "change",
    [
        lambda log: log.ClearField("ended"),
        lambda log: setattr(log.ended, "outcome", v1.OUTCOME_BY_TOTALS),
        lambda log: setattr(log.ended, "reason", "Ben cheated"),
        lambda log: (log.starting_totals.reverse(), log.ClearField("claimed_totals")),
    ],
)
def test_the_last_receipt_shows_a_changed_end_or_starting_total(change):
    table = Table("rummy", carried=[7, 3])
    table.deal()
    table.step(resign={"player": 0})
    log = table.step(end=NO_WINNER).log
    change(log)
    assert checked(signed_audit(log), table.receipts[-1:]).differences


@pytest.mark.parametrize("is_hidden", [False, True])
def test_take_backs_are_counted_and_can_be_hidden_from_the_other_seats(is_hidden):
    table, meld = with_a_short_opening(hideProvisional=is_hidden)
    receipts, before = len(table.receipts), table.view()
    for _ in range(30):
        answers = [
            table.step(play=meld),
            table.view(lastStep=True),
            table.step(takeBack={"player": 1}),
        ]
        assert answers[0].views[1].state.melds and answers[2].views[1].taken_back == 1
        for answer in answers:
            assert (answer.views[0] == before.views[0]) == is_hidden
            assert (answer.spectator == before.spectator) == is_hidden
    assert len(table.receipts) - receipts == (0 if is_hidden else 30)
    taken = {"kind": "TAKE_BACK", "player": 1, "moveIndex": 1, "count": 30}
    assert to_tree(table.view().log)["rounds"][0]["journal"] == [taken]
    table.step(timeout={"player": 1})
    log = table.view().log
    assert to_tree(log)["rounds"][0]["journal"] == [
        taken,
        {"kind": "TIMEOUT", "player": 1, "moveIndex": 1},
    ]
    assert texts_of_replay(log)[2].startswith(
        "Ben takes moves back 30 times in this turn. Ben runs out of time. Ben discards"
    )


def test_hidden_moves_are_told_once_they_stand():
    table = Table("rummy-30", hideProvisional=True)
    table.step(deal={"deck": stacked(["2C", "2D", "2H", "KC", "KD", "KH", "9S"], 2, 2)})
    melds = [{"meld": {"cards": [rank + suit for suit in "CDH"]}} for rank in "2K"]
    first = table.step(play={"player": 1, "moves": [STOCK, melds[0]]})
    assert first.views[0].texts == ["Ben draws from the stock"]
    then = table.step(play={"player": 1, "moves": [melds[1], {"discard": {"card": "9S"}}]})
    assert [len(view.events) for view in then.views] == [3, 2]
    assert table.view(lastStep=True).views == then.views


@pytest.mark.parametrize(
    ("ruleset", "words"),
    [
        ("rummy", "Ben is removed after 3 timeouts"),
        ("indian-13", "Ben forfeits the round after 3 timeouts"),
    ],
)
def test_support_can_tell_timeouts_from_bots_and_a_removal_from_leaving(ruleset, words):
    table = Table(ruleset)
    table.deal()
    while table.last.waiting_for:
        seat = table.last.waiting_for[0]
        table.step(**{"timeout" if seat else "bot": {"player": seat}})
    assert table.last.spectator.texts == table.view(lastStep=True).spectator.texts == [words]
    log = table.view().log
    kinds = [entry.kind for entry in log.rounds[0].journal]
    assert kinds == [*["TIMEOUT", "BOT"] * 2, "TIMEOUT", "REMOVED_FOR_TIMEOUTS"]
    texts = texts_of_replay(log)
    assert texts[-1] == words and texts[3].startswith("A bot plays for Ana. Ana draws")


def test_the_last_step_outlasts_a_refused_one_and_is_given_only_when_asked():
    table = Table("gin")
    dealt = table.deal()
    table.step(play={"player": 0, "moves": [STOCK]})
    assert table.view(lastStep=True).receipt == dealt.receipt
    assert not table.view().HasField("receipt")


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ({"kind": "BOT", "player": 2, "moveIndex": 0}, "journal[0].player"),
        ({"kind": "BOT", "player": 0, "moveIndex": 2}, "journal[0].moveIndex: found 2"),
        ({"kind": "BOT", "player": 0}, "journal[0].moveIndex: required"),
        ({"kind": 'A "later" kind', "player": 0, "moveIndex": 1, "count": 2}, ""),
    ],
)
def test_the_command_line_knows_each_addition(tmp_path, entry, error):
    table = Table("gin", carried=[7, 3])
    table.deal()
    table.step(resign={"player": 0})
    log = to_tree(table.step(end=NO_WINNER).log)
    log["rounds"][0]["journal"], log["players"] = [entry], ["Ended", "Starting totals"]
    (tmp_path / "log.json").write_text(json.dumps(log))
    ran = run(tmp_path, "audit", tmp_path / "log.json")
    assert (ran.status, error in ran.err) == (2 if error else 0, True)
    if not error:
        assert "Carried in: Ended 7" in ran.out and "ended early: Split, by agreement" in ran.out
        run(tmp_path, "convert", tmp_path / "log.json", "--out", tmp_path / "log.txt")
        back = json.loads(run(tmp_path, "convert", tmp_path / "log.txt", "--to", "json").out)
        assert (back["ended"], back["startingTotals"]) == (NO_WINNER, [7, 3])
        assert back["rounds"][0]["journal"] == [entry]


def test_a_match_that_uses_nothing_new_keeps_the_first_format():
    table = Table("rummy", carried=[0, 0], matchRounds=1)
    table.deal()
    table.step(timeout={"player": 1})
    assert table.step(resign={"player": 0}).match.startswith(b"RRM1")
    assert b"tarting" not in write_json(says(table.receipts[0])) + write_json(table.last.log)
    assert Table("rummy", carried=[1, 0]).last.match.startswith(b"RRM2")
