"""Every registered ruleset, and seeded house rules for it, drawn from their declarations.

RUMMY_FULL=1 plays ten times as many tables. `pytest tests/conformance -k NAME` tests one ruleset.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import pytest

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.api.referee import Referee
from rummy_referee.build_info import engine_build
from rummy_referee.core.errors import BadInput
from rummy_referee.core.rules import Rules
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.games.registry import GAMES

SCALE = 10 if os.environ.get("RUMMY_FULL") else 1


def _catalogue():
    # Compiled classes cannot be subclassed from Python, so the tiny game runs uncompiled only.
    if engine_build() == "compiled":
        return Catalogue()
    from tests.conformance.tiny_game import TINY

    GAMES.append(TINY)
    try:
        return Catalogue()
    finally:
        GAMES.remove(TINY)


CATALOGUE = _catalogue()
REFEREE = Referee(catalogue=CATALOGUE)
every_ruleset = pytest.mark.parametrize("ruleset", list(CATALOGUE.listed))


@dataclass
class Table:
    ruleset: str
    rules: Rules
    changes: dict

    def heading(self):
        return {"ruleset": self.ruleset, "house_rules": write.house_rules(self.changes)}

    def __repr__(self):
        return f"{self.ruleset} for {self.rules.players} under {self.changes}"


def table_count(ruleset, for_a_game):
    """A game's tables are shared among its rulesets, so that adding one costs little time."""
    family = CATALOGUE.find(ruleset).family
    siblings = sum(each.family == family for each in CATALOGUE.listed.values())
    return SCALE * max(for_a_game // siblings, 2)


def random_table(ruleset, seed, **fixed):
    """Table 0 plays the ruleset as it is."""
    rng, found = Random(f"{ruleset} {seed}"), CATALOGUE.find(ruleset)
    usual = CATALOGUE.usual_table(found, {}).values
    share = rng.choice([0.1, 0.25, 0.5]) if seed else 0
    while True:
        changes = {
            name: _any_value(rule, usual[name], rng)
            for name, rule in CATALOGUE.declared(found).items()
            if rng.random() < share
        } | fixed
        with suppress(BadInput):
            players = rng.randint(*CATALOGUE.player_range(found, changes))
            return Table(ruleset, CATALOGUE.rules(found, changes, players), changes)


def _any_value(rule, usual, rng):
    if rule.most - rule.least <= 14:
        return rng.randint(rule.least, rule.most)
    near = min(rule.most, usual + usual // 2 if usual else 60)
    return rng.choice([rule.least, rng.randint(rule.least, near), rng.randint(rule.least, near)])


def audit(log, explain=False):
    return REFEREE.rule("AuditGame", v1.AuditGameRequest(log=log, explain=explain))
