"""The operator rewrites a match and has it audited again. The player's receipts must show it."""

import json
from functools import cache
from random import Random

import pytest

from rummy_referee import v1
from rummy_referee.codec.json_out import to_tree, write_json
from tests.support.logs import run
from tests.support.matches import KEY, SIGNING, Table, sha256


@cache
def honest(as_json=False):
    """Three rounds. The stock is small, so that the discards are reshuffled."""
    rules = {"matchRounds": 3, "decks": 1, "handSize": 22, "initialMeld": 60}
    table = Table("rummy", as_json=as_json, **rules)
    table.play_out(["BOT_LEVEL_EASY", "BOT_LEVEL_EASY"])
    return table


def signed(log):
    return SIGNING.answer_binary("AuditGame", v1.AuditGameRequest(log=log)).response.verdict


def rewritten(change, table=None):
    log = v1.GameLog()
    log.CopyFrom((table or honest()).last.log)
    change(log)
    return signed(log)


def checked(verdict, receipts, seeds=()):
    request = v1.VerifyVerdictRequest(verdict=verdict, receipts=receipts, seeds=seeds)
    response = SIGNING.rule("VerifyVerdict", request)
    assert response.genuine
    return response


@pytest.mark.parametrize("as_json", [False, True])
def test_an_honest_match_passes_with_all_its_receipts_or_any_few(as_json):
    table, rng = honest(as_json), Random(1)
    assert table.receipts[0].payload_type.endswith("+json") == as_json
    whole = checked(table.last.verdict, table.receipts, table.seeds)
    assert (whole.differences, whole.coverage) == (
        [],
        "The receipts vouch for the whole match, to its end. "
        "In 3 of 3 rounds, they show that the house could not choose the deal.",
    )
    for size in (1, 1, 2, 3, 10):
        few = checked(table.last.verdict, rng.choices(table.receipts[:-1], k=size))
        assert not few.differences and "whole match" not in few.coverage


def without_claims(log):
    del log.claimed_totals[:]
    for logged in log.rounds:
        del logged.claimed_scores[:], logged.claimed_winners[:]


def change_a_move(log):
    """The loser of the first round is made to have resigned it."""
    without_claims(log)
    del log.rounds[0].moves[4:]
    del log.rounds[0].journal[:]
    log.rounds[0].moves.add(player=1 - log.rounds[1].dealer, forfeit={})


def swap_the_names(log):
    log.players.reverse()


def change_a_rule(log):
    without_claims(log)
    log.house_rules.joker_points = 99


def change_a_seed(log):
    log.rounds[1].shuffle.seeds[0] = "the best of 200"
    log.rounds[1].shuffle.commitments[0] = sha256("the best of 200")


def add_a_seed(log):
    log.rounds[0].shuffle.seeds.append("chosen last")
    log.rounds[0].shuffle.commitments.append(sha256("chosen last"))


def change_a_total(log):
    log.claimed_totals[0] += 1


def drop_the_last_round(log):
    without_claims(log)
    del log.rounds[-1]


def drop_the_first_round(log):
    without_claims(log)
    del log.rounds[0]


def add_a_round(log):
    log.rounds.append(log.rounds[0])


def choose_a_reshuffle(log):
    moves = (move for logged in log.rounds for move in logged.moves)
    next(move for move in moves if move.HasField("reshuffle")).reshuffle.stock.reverse()


def use_the_older_shuffle(log):
    log.rounds[0].shuffle.algorithm = "hmac-sha256-v1"


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (change_a_move, "(bot, round 1): as move 5 the receipt has “Ben "),
        (swap_the_names, "Step 0 (start, before the first deal): the receipt's players are 'Ana',"),
        (
            change_a_rule,
            "Step 0 (start, before the first deal): the log has other house rules: jok",
        ),
        (change_a_seed, "(commit, round 2): the log's seeds are not the ones that were committed"),
        (add_a_seed, "Step 1 (commit, before the first deal): the log's seeds are not the ones"),
        (change_a_total, "round 3): the log breaks a rule in its totals. WRONG_SCORE"),
        (drop_the_last_round, "(commit, round 3): the log stops before the round"),
        (drop_the_first_round, "Step 1 (commit, before the first deal): the log's seeds"),
        (add_a_round, "round 3): the match ended here, but the log goes on"),
        (choose_a_reshuffle, "BAD_RESHUFFLE"),
        (use_the_older_shuffle, "Step 2 (deal, round 1): a name, a rule, a deal or a move"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_each_rewriting_is_caught_and_its_step_named(change, says):
    table, verdict = honest(), rewritten(change)
    differences = checked(verdict, table.receipts).differences
    assert differences[0].startswith("Step ") and any(says in each for each in differences)
    (first, *_) = checked(verdict, table.receipts[-1:]).differences
    assert first.startswith(f"Step {len(table.receipts) - 1} "), "the last receipt is enough"


def test_a_fork_shows_in_the_final_log_and_between_the_receipts():
    table = Table("rummy", matchRounds=1)
    table.deal()
    told = table.peek(timeout={"player": 1}).receipt
    table.step(play={"player": 1, "moves": [{"draw": {"pile": "PILE_DISCARDS"}}]})
    final = table.play_out().verdict
    assert checked(final, [told]).differences[0].startswith("Step 3 (timeout, round 1): as move 1")
    assert "forked" in checked(final, [told, table.receipts[3]]).differences[0]
    assert "does not follow step 3" in checked(final, [told, table.receipts[4]]).differences[0]


def test_a_seed_that_was_never_used_and_a_receipt_of_another_match_or_key_are_named():
    table = honest()
    assert checked(table.last.verdict, [], ["mine"]).differences == [
        "Your seed 'mine' is in no round's shuffle"
    ]
    other = Table("rummy", seed="other").receipts
    assert (
        "another match" in checked(table.last.verdict, [*other, table.receipts[5]]).differences[0]
    )
    other[0].payload += b" "
    assert "not genuine" in checked(table.last.verdict, other).differences[0]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = honest(True)
    (tmp_path / "key.pem").write_bytes(KEY.public.pem())
    (tmp_path / "final.json").write_bytes(write_json(table.last.verdict))
    (tmp_path / "cut.json").write_bytes(write_json(rewritten(drop_the_last_round, table)))
    (tmp_path / "early.jsonl").write_bytes(b"\n".join(map(write_json, table.receipts[:9])))
    (tmp_path / "late.json").write_text(
        json.dumps([to_tree(e) for e in table.receipts[9:]], indent=1)
    )
    return lambda *words: run(tmp_path, *words)


def test_verify_holds_a_final_verdict_against_receipts(files):
    held = ("--key", "key.pem", "--receipts", "early.jsonl", "--receipts", "late.json")
    ran = files("verify", "final.json", *held, "--my-seed", "Ana's seed 0")
    assert (ran.status, ran.err) == (0, "") and "In 1 of 3 rounds" in ran.out
    ran = files("verify", "cut.json", *held)
    assert ran.status == 1 and "(commit, round 3): the log stops before the round" in ran.out
    assert json.loads(files("verify", "cut.json", *held, "--json").out)["differences"]
    assert files("verify", "final.json", "cut.json", *held).status == 2
    assert files("verify", "final.json", "--key", "key.pem", "--receipts", "key.pem").status == 2


def test_a_player_can_get_their_game_out_of_a_verdict(files):
    assert "Legal (rummy, table-7). Totals: Ana" in files("audit", "final.json").out
    assert json.loads(files("convert", "final.json", "--to", "json").out)["players"] == [
        "Ana",
        "Ben",
    ]
    assert "only the full verdict of an audit" in files("audit", "early.jsonl").err


def test_verify_says_whether_a_shareable_verdict_belongs_with_a_full_one(files, tmp_path):
    request = v1.AuditGameRequest(log=honest().last.log, verdict_mode=v1.VERDICT_MODE_SHAREABLE)
    answer = SIGNING.answer_binary("AuditGame", request).response
    (tmp_path / "full.json").write_bytes(write_json(answer.verdict))
    (tmp_path / "shared.json").write_bytes(write_json(answer.shareable_verdict))
    for full, words, status in (("full.json", "was made", 0), ("final.json", "was not made", 1)):
        assert (
            f"{words} with this full one"
            in files("verify", "shared.json", full, "--key", "key.pem").out
        )
        ran = files("verify", full, "--shareable", "shared.json", "--key", "key.pem")
        assert (ran.status, f"{words} with this full one" in ran.out) == (status, True)
