import re
from pathlib import Path

import pytest

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rule_again import replay_difference
from rummy_referee.api.ruleset_files import load_catalogue
from rummy_referee.core.errors import BadInput
from rummy_referee.verdicts.envelope import open_envelope
from rummy_referee.verdicts.keys import Keyring, SigningKey

FROZEN = Path(__file__).parent.parent / "frozen/rulesets"
KEYRING = Keyring(SigningKey.generate())


def described(folder, name, **more):
    referee = Referee(catalogue=load_catalogue(folder))
    return referee.rule("GetRuleset", v1.GetRulesetRequest(name=name, **more)).ruleset


def test_an_operators_ruleset_is_listed_ruled_by_signed_and_replayed():
    referee = Referee(KEYRING, catalogue=load_catalogue(FROZEN))
    listed = referee.rule("ListRulesets", v1.ListRulesetsRequest()).rulesets
    assert (listed[-1].name, listed[-1].title) == ("club-51", "Club Rummy")
    request = v1.ScoreHandRequest(ruleset="club-51", melds=[{"cards": ["5H", "5H", "5S"]}])
    answer = referee.answer_binary("ScoreHand", request).response
    assert [each.code for each in answer.violations] == ["DUPLICATE_SUIT"]
    verdict = open_envelope(answer.verdict, KEYRING.trusted).payload
    assert (verdict.rules.initial_meld, verdict.rules.aces) == (51, v1.ACES_HIGH)
    assert replay_difference(verdict) == ""
    request.house_rules.distinct_suits = False
    assert not referee.rule("ScoreHand", request).violations


def test_what_it_leaves_alone_still_follows_the_table(tmp_path):
    (tmp_path / "kl.toml").write_text('base = "penang"\nhouse_rules.jokers = 4\n')
    rules = described(tmp_path, "kl", player_count=6).house_rules
    assert (rules.decks, rules.jokers) == (3, 4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_alike(tmp_path, encoding):
    text = (FROZEN / "club.toml").read_text().replace("\n", "\r\n")
    (tmp_path / "CLUB.TOML").write_bytes(text.encode(encoding))
    assert described(tmp_path, "club-51") == described(FROZEN, "club-51")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "base: required"),
        ("base = ", "not valid TOML"),
        ('base = "poker"', "base: there is no ruleset 'poker'"),
        ('base =\xa0"gin"', "a no-break space"),
        ("base = 3", "base: found 3"),
        ('base = "gin"\nknockLimit = 5', "its house rules in [houseRules]"),
        ('base = "gin"\n[houseRules]\nknockLimt = 5', "did you mean `knockLimit`"),
        ('base = "gin"\n[houseRules]\nknockLimit = 2020-01-01', "a whole number"),
        ('base = "gin"\n[houseRules]\ninitialMeld = 5', "houseRules.initialMeld: does not apply"),
        ('base = "penang"\n[houseRules]\ndecks = 1', "the deck has 58"),
        ('base = "gin"\nname = "rummy-77"', "taken or reserved"),
        ('base = "gin"\nname = "indian-13"', "taken or reserved"),
        ('base = "gin"\nname = "penang"', "taken or reserved"),
        ('base = "gin"\nname = "rummy-500"', "taken or reserved"),
        ('base = "gin"\nname = "My Gin"', "is not a name"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, error):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(BadInput, match=rf"mine\.toml: .*{re.escape(error)}"):
        load_catalogue(tmp_path)


def test_a_missing_or_empty_folder_is_an_error(tmp_path):
    with pytest.raises(BadInput, match=r"no \.toml"):
        load_catalogue(tmp_path)
    with pytest.raises(BadInput, match="cannot list"):
        load_catalogue(tmp_path / "absent")


@pytest.mark.parametrize("players", range(3, 9))
def test_resolved_rules_are_valid_as_house_rules(players):
    referee = Referee()
    rulesets = list(referee.rule("ListRulesets", v1.ListRulesetsRequest()).rulesets)
    for ruleset in [*rulesets, described(None, "penang", player_count=players)]:
        request = v1.DealRoundRequest(
            ruleset=ruleset.name, player_count=ruleset.player_count, shuffle={"seeds": ["a"]}
        )
        plain = referee.rule("DealRound", request)
        request.house_rules.CopyFrom(ruleset.house_rules)
        assert referee.rule("DealRound", request) == plain


def test_a_file_that_has_a_later_built_in_name_still_wins_with_a_warning(caplog):
    folder = FROZEN.with_name("rulesets-with-built-in-names")
    for name in ("kalooki-51", "Kalooki 51", "our club's kalooki"):
        ruleset = described(folder, name)
        assert (ruleset.title, ruleset.base) == ("Our club's Kalooki", "rummy-51")
        assert ruleset.house_rules.max_players == 2
    assert "not the built-in kalooki-51" in caplog.text


@pytest.mark.parametrize("asked", ["si-rummy", "Si Rummy", "SIRUMMY", "Our own"])
def test_a_file_wins_over_another_name_and_its_verdicts_replay(tmp_path, caplog, asked):
    (tmp_path / "si-rummy.toml").write_text('base = "Gin Rummy"\ntitle = "Our own"')
    (tmp_path / "z.toml").write_text('base = "si-rummy"')
    referee = Referee(KEYRING, catalogue=load_catalogue(tmp_path))
    assert "si-rummy now means this ruleset, not the built-in penang" in caplog.text
    answer = referee.answer_binary("ScoreHand", v1.ScoreHandRequest(ruleset=asked, cards=["AS"]))
    verdict = open_envelope(answer.response.verdict, KEYRING.trusted).payload
    assert (answer.response.points, verdict.base_ruleset) == (1, "gin")
    assert replay_difference(verdict) == ""
    assert described(tmp_path, "z").base == "penang"


def test_two_files_cannot_share_a_name(tmp_path):
    for stem in "ab":
        (tmp_path / f"{stem}.toml").write_text('base = "gin"\nname = "ours"')
    with pytest.raises(BadInput, match=r"b\.toml: .*taken"):
        load_catalogue(tmp_path)
