"""Every registered ruleset, and seeded house rules for it, drawn from their declarations.

RUMMY_FULL=1 plays up to twenty times as many tables.
`pytest tests/conformance -k NAME` tests one ruleset.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

import pytest

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.api.referee import Referee
from rummy_referee.build_info import engine_build
from rummy_referee.core.errors import BadInput
from rummy_referee.core.rules.house import NUMBER
from rummy_referee.core.rules.in_force import Rules
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.games.registry import GAMES
from tests.support.engine import KNOWN

SCALE = 10 if os.environ.get("RUMMY_FULL") else 1


def _catalogue():
    # Compiled classes cannot be subclassed from Python, so the tiny game runs uncompiled only.
    if engine_build() == "compiled":
        return Catalogue()
    from tests.conformance.tiny_game import TINY

    KNOWN[TINY.name] = TINY
    GAMES.append(TINY)
    try:
        return Catalogue()
    finally:
        GAMES.remove(TINY)


CATALOGUE = _catalogue()
REFEREE = Referee(catalogue=CATALOGUE)


def for_rulesets(names):
    """A ruleset's tests go to one worker, which then plays its random rounds for them all."""
    grouped = [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in names]
    return pytest.mark.parametrize("ruleset", grouped)


every_ruleset = for_rulesets(CATALOGUE.listed)


@dataclass
class Table:
    ruleset: str
    rules: Rules
    changes: dict

    def heading(self):
        return {"ruleset": self.ruleset, "house_rules": write.house_rules(self.changes)}

    def __repr__(self):
        return f"{self.ruleset} for {self.rules.players} under {self.changes}"


def seeds_of(ruleset, for_a_game):
    """A game's tables are shared among its rulesets, so that adding one costs little time."""
    return [
        seed
        for name, seed in _tables(CATALOGUE.find(ruleset).family, for_a_game)
        if name == ruleset
    ]


@cache
def _tables(family, count):
    """Half so many, or ten times in full, and enough more to try every house rule and choice."""
    names = [each.name for each in CATALOGUE.listed.values() if each.family == family]
    each = SCALE * max((count if SCALE > 1 else count // 2) // len(names), 2)
    chosen = list(product(names, range(each)))
    spare = {key: _tried(*key) for key in product(names, range(each, each + 100 // len(names)))}
    untried = {
        (rule.name, value)
        for name in names
        for rule in CATALOGUE.declared(CATALOGUE.find(name)).values()
        for value in ([] if rule.kind == NUMBER else range(rule.least, rule.most + 1))
    }
    # Some numbers cannot be changed, such as gin's packs.
    untried = untried.union(*spare.values()).difference(*(_tried(*key) for key in chosen))
    while untried:
        best = max(spare, key=lambda key: len(spare[key] & untried))
        assert spare[best] & untried, f"no random table of {family} has {untried}"
        untried -= spare[best]
        chosen.append(best)
    return chosen


def _tried(ruleset, seed):
    declared = CATALOGUE.declared(CATALOGUE.find(ruleset))
    values = random_table(ruleset, seed).rules.values.items()
    return {
        (name, value != declared[name].default if declared[name].kind == NUMBER else value)
        for name, value in values
    }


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
