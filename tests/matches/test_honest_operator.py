"""`verify` accuses no honest site, whatever a player kept, and claims no more than it knows."""

from dataclasses import replace

import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_out import write_json
from rummy_referee.verdicts.keys import Keyring
from tests.matches.test_dishonest_operator import checked
from tests.support.logs import run
from tests.support.matches import KEY, SIGNING, Table, sha256


def played(*seeds, lapsed=None, referee=SIGNING):
    """A round for each seed. Before the second, a player leaves after `lapsed` is committed to."""
    table = Table("penang", 4, referee, matchRounds=len(seeds))
    for index, seed in enumerate(seeds):
        if index == 1 and lapsed:
            table.step(commit={"commitments": [sha256(lapsed)]})
            table.step(leave={"player": 3})
        table.step(commit={"commitments": [sha256(seed)]})
        table.step(deal={"seeds": [seed]})
        while table.last.waiting_for:
            table.go_on()
    return table


def test_a_match_played_under_higher_limits_still_agrees_with_its_receipts():
    table = played(
        "s" * 2000, referee=Referee(Keyring(KEY), limits=replace(Limits(), text_length=2000))
    )
    assert checked(table.last.verdict, table.receipts).differences == []


def test_a_seed_that_may_have_lapsed_is_no_accusation():
    table = played("one", "two", lapsed="lapsed")
    verdict, last = table.last.verdict, table.receipts[-1:]
    assert "lapsed" not in checked(verdict, table.receipts, ["lapsed"]).coverage
    found = checked(verdict, last, ["one", "lapsed", "two"])
    assert not found.differences and "it may have lapsed" in found.coverage
    assert checked(verdict, last, ["lapsed", "ignored"]).differences, "one leave, one lapse"
    assert checked(verdict, table.receipts, ["ignored"]).differences, "no step is unseen"


@pytest.mark.parametrize(
    ("second", "lapsed", "fair"), [("one", None, 1), ("two", "two", 1), ("two", "other", 2)]
)
def test_a_seed_that_the_house_may_have_known_proves_nothing(second, lapsed, fair):
    table = played("one", second, lapsed=lapsed)
    found = checked(table.last.verdict, table.receipts, ["one", second])
    assert f"In {fair} of 2 rounds" in found.coverage


@pytest.mark.parametrize(("is_late", "fair"), [(False, 2), (True, 1)])
def test_a_rejoin_after_the_commit_could_have_chosen_between_two_deals(is_late, fair):
    totals = played("one").last.standings.totals
    table = Table("penang", 4, matchRounds=2, eliminateAt=max(totals), rejoinUpTo=max(totals) - 1)
    for seed in ("one", "two"):
        steps = [{"rejoin": {"player": seat}} for seat in table.last.standings.may_rejoin]
        steps.insert(0 if is_late else len(steps), {"commit": {"commitments": [sha256(seed)]}})
        for step in (*steps, {"deal": {"seeds": [seed]}}):
            assert not table.step(**step).violations
        while table.last.waiting_for:
            table.go_on()
    found = checked(table.last.verdict, table.receipts, ["one", "two"])
    assert f"In {fair} of 2 rounds" in found.coverage


@pytest.fixture
def verify(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = played("one")
    request = v1.AuditGameRequest(log=table.last.log, verdict_mode=v1.VERDICT_MODE_SHAREABLE)
    for name, envelopes in {
        "final": [table.last.verdict],
        "shared": [SIGNING.answer_binary("AuditGame", request).response.shareable_verdict],
        "answer": [table.last],
        "receipts": table.receipts,
        "last": table.receipts[-1:],
        "all": [*table.receipts, table.last.verdict],
    }.items():
        (tmp_path / name).write_bytes(b"\n".join(map(write_json, envelopes)))
    (tmp_path / "cut").write_bytes(b"\n".join(map(write_json, table.receipts[:3]))[:-50])
    (tmp_path / "key").write_bytes(KEY.public.pem())
    return lambda words: run(tmp_path, "verify", "--key", "key", *words.split())


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("final --receipts final", "final holds a verdict, and no receipts"),
        ("final --receipts last --receipts shared", "shared holds a verdict"),
        ("answer", "give only its `verdict`"),
        ("answer --receipts receipts", "give only its `verdict`"),
        ("last --receipts receipts", "this holds receipts"),
        ("receipts --receipts last", "this holds receipts"),
        ("shared --receipts receipts", "not the full verdict of an audit"),
        ("final --receipts cut", "cut:3: not valid JSON at column"),
    ],
)
def test_the_wrong_file_is_a_slip_and_not_a_difference(verify, words, says):
    ran = verify(words)
    assert (ran.status, ran.out) == (2, "") and says in ran.err


def test_a_verdict_saved_among_the_receipts_is_passed_over(verify):
    ran = verify("final --receipts all")
    assert ran.status == 0 and "the whole match" in ran.out


def test_a_seed_alone_is_not_said_to_agree_with_any_receipts(verify):
    ran = verify("final --my-seed one")
    assert ran.status == 0 and "There are no receipts" in ran.out and "agrees" not in ran.out
