"""The guide to every game, and its description, are wholly in the language asked for."""

import re

import pytest

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.languages.catalogues.shelf import SHIPPED
from tests.conformance.tables import random_table, seeds_of

REFEREE = Referee()


def guide(locale, referee=REFEREE, **asked):
    found = referee.rule("GetRuleset", v1.GetRulesetRequest(locale=locale, **asked)).ruleset
    texts = [text for each in found.how_to_play for text in (each.title, each.text)]
    return found, [found.description, *texts]


def numbers(text):
    """Each language groups its thousands in its own way."""
    return set(re.findall(r"\d+", re.sub(r"(?<=\d)[,.](?=\d{2,3})", "", text)))


@pytest.mark.parametrize("ruleset", list(Catalogue().listed))
def test_no_sentence_stays_in_english_or_loses_a_number_under_any_house_rules(ruleset):
    for seed in seeds_of(ruleset, 30):
        table = random_table(ruleset, seed)
        asked = {"name": ruleset, "player_count": table.rules.players}
        asked["house_rules"] = table.heading()["house_rules"]
        original, english = guide("en", **asked)
        for tag in SHIPPED:
            found, texts = guide(tag, **asked)
            assert found.title == original.title
            assert [p.code for p in found.how_to_play] == [p.code for p in original.how_to_play]
            for said, text in zip(english, texts, strict=True):
                assert [each for each in said.split(". ") if each in text] == [], (tag, table)
                # Some languages have no singular, or spell out a 1.
                assert numbers(said) - {"1"} <= numbers(text), (tag, text)


def test_an_operators_description_is_kept_and_the_default_one_is_translated():
    catalogue = Catalogue()
    catalogue.add("own", "tile-rummy", {}, "", "Our {club} has no cards.")
    catalogue.add("plain", "gin", {}, "", "")
    referee = Referee(catalogue=catalogue)
    described = [guide("de", referee, name=name)[0].description for name in ("own", "plain")]
    assert described == ["Our {club} has no cards.", "Gin Rummy, mit Hausregeln."]
