"""Rewrites the manual's tables from the code. Run it with `make generate`.

A table stands between `<!-- table: NAME ARGUMENT -->` and `<!-- end -->`.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from rummy_referee import v1
from rummy_referee.api.rulesets import describe
from rummy_referee.core.house_rules import House
from rummy_referee.core.rules import MatchRules
from rummy_referee.games.catalogue import Catalogue

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"(<!-- table: ([\w-]+) ?([\w -]*) -->\n).*?(<!-- end -->)", re.DOTALL)
CATALOGUE = Catalogue()
RULESETS = [describe(name, None, CATALOGUE) for name in CATALOGUE.listed]

Rows = list[list[str]]


def match_rule_names() -> list[str]:
    house = House({}, {}, 2)
    MatchRules(house)
    return list(house.declared)


def values(rule: v1.HouseRuleGuide) -> str:
    if rule.choices:
        return ", ".join(f"`{choice}`" for choice in rule.choices)
    return f"{rule.least:,} to {rule.most:,}" if rule.HasField("least") else "true or false"


def default(name: str, rulesets: Iterable[v1.Ruleset]) -> str:
    """The first ruleset's, and then those that differ from it."""
    by_value: dict[str, list[str]] = {}
    for ruleset in rulesets:
        rule = next((each for each in ruleset.house_rule_guide if each.name == name), None)
        value = "does not apply" if rule is None else rule.value
        by_value.setdefault(f"`{value}`" if value.isupper() else value, []).append(ruleset.name)
    usual, *others = by_value
    exceptions = (f"{value} in `{'`, `'.join(by_value[value])}`" for value in others)
    return "; ".join([usual, *exceptions])


def house_rule_rows(rulesets: list[v1.Ruleset], is_wanted: Callable[[str], bool]) -> Rows:
    rules = {rule.name: rule for each in rulesets for rule in each.house_rule_guide}
    return [["house rule", "meaning", "values", "default"]] + [
        [f"`{name}`", rule.meaning, values(rule), default(name, rulesets)]
        for name, rule in rules.items()
        if is_wanted(name)
    ]


def house_rules(family: str) -> Rows:
    rulesets = [each for each in RULESETS if each.family == family]
    return house_rule_rows(rulesets, lambda name: name not in match_rule_names())


def match_rules(_: str) -> Rows:
    return house_rule_rows(RULESETS, lambda name: name in match_rule_names())


def codes(_: str) -> Rows:
    rules: dict[str, str] = {}
    families: dict[str, dict[str, None]] = {}
    for ruleset in RULESETS:
        for rule in ruleset.rules:
            rules.setdefault(rule.code, f"{rule.rule} | `{ruleset.name}`")
            families.setdefault(rule.code, {})[ruleset.family] = None
    return [["code", "games", "the rule", "as it is in"]] + [
        [
            f"`{code}`",
            "all" if len(found) == len(CATALOGUE.games) else ", ".join(found),
            rules[code],
        ]
        for code, found in sorted(families.items())
    ]


TABLES: dict[str, Callable[[str], Rows]] = {
    "house-rules": house_rules,
    "match-rules": match_rules,
    "codes": codes,
}


def filled_in(page: str) -> str:
    def table(block: re.Match[str]) -> str:
        heading, *rows = TABLES[block[2]](block[3])
        lines = [heading, ["---"] * len(heading), *rows]
        return block[1] + "".join(f"| {' | '.join(line)} |\n" for line in lines) + block[4]

    return BLOCK.sub(table, page)


def main() -> None:
    for path in ROOT.glob("docs/**/*.md"):
        path.write_text(filled_in(path.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
