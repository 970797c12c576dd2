"""Rewrites the manual's tables from the code. Run it with `make generate`.

A table stands between `<!-- table: NAME ARGUMENT -->` and `<!-- end -->`.
"""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path

from rummy_referee import v1
from rummy_referee.api.rulesets import describe
from rummy_referee.bots.faults import plantable
from rummy_referee.core.cards.french import FRENCH
from rummy_referee.core.rules.house import House
from rummy_referee.core.rules.match_rules import MatchRules
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.languages.values import DETAILS
from scripts.sentences import detail_names, names_in, written

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"(<!-- table: ([\w-]+) ?([\w -]*) -->\n).*?(<!-- end -->)", re.DOTALL)
CATALOGUE = Catalogue()
RULESETS = [describe(name, None, CATALOGUE) for name in CATALOGUE.listed]
MEANINGS = tomllib.loads((ROOT / "scripts/code_meanings.toml").read_text("utf-8"))
RULES = {rule.code: rule.rule for ruleset in reversed(RULESETS) for rule in ruleset.rules}

Rows = list[list[str]]


def match_rule_names() -> list[str]:
    house = House({}, {}, 2, FRENCH)
    MatchRules(house)
    return list(house.declared)


def rulesets_by_house_rule() -> dict[str, list[tuple[v1.Ruleset, v1.HouseRuleGuide]]]:
    found: dict[str, list[tuple[v1.Ruleset, v1.HouseRuleGuide]]] = {}
    for ruleset in RULESETS:
        for rule in ruleset.house_rule_guide:
            found.setdefault(rule.name, []).append((ruleset, rule))
    return found


def house_rule_rows() -> dict[str, Rows]:
    """Each house rule once: under "match", under the one game that has it, or under "shared"."""
    rows: dict[str, Rows] = {}
    of_matches = match_rule_names()
    for name, uses in rulesets_by_house_rule().items():
        first = uses[0][1]
        families = list(dict.fromkeys(ruleset.family for ruleset, _ in uses))
        choices = dict.fromkeys(f"`{choice}`" for _, rule in uses for choice in rule.choices)
        values = f" The values are {', '.join(choices)}." if choices else ""
        row = [f"`{name}`", first.meaning + values]
        if name in of_matches:
            rows.setdefault("match", []).append(row)
        elif len(families) == 1:
            default = f"`{first.value}`" if choices else first.value
            rows.setdefault(families[0], []).append([*row, default])
        else:
            rows.setdefault("shared", []).append([*row, _games(families)])
    return rows


def _games(families: list[str]) -> str:
    others = [family for family in CATALOGUE.games if family not in families]
    if len(others) >= len(families):
        return ", ".join(families)
    return f"all but {', '.join(others)}" if others else "all"


def house_rules(group: str) -> Rows:
    last = {"match": [], "shared": ["games"]}.get(group, ["default"])
    return [["house rule", "meaning", *last], *house_rule_rows()[group]]


def codes() -> Rows:
    return [["code", "meaning", "details"]] + [
        [f"`{code}`", MEANINGS.get(code, rule), _listed(detail_names()[code])]
        for code, rule in sorted(RULES.items())
    ]


def _listed(names: set[str]) -> str:
    return ", ".join(f"`{name}`" for name in DETAILS if name in names)


def line_codes() -> Rows:
    """Every code that is no finding's is a working's or a label's."""
    texts: dict[str, str] = {}
    for each in written():
        if each.code and each.code not in RULES:
            text = each.forms[-1]
            others = _listed(detail_names()[each.code] - names_in(text))
            texts.setdefault(each.code, f"{text} ({others})" if others else text)
    return [["code", "text"]] + [[f"`{code}`", text] for code, text in sorted(texts.items())]


def details() -> Rows:
    return [["name", "meaning"]] + [[f"`{name}`", about] for name, (_, about) in DETAILS.items()]


def faults() -> Rows:
    """What `simulate --fault` can plant, in each game's first ruleset."""
    found: dict[str, list[str]] = {}
    for ruleset in RULESETS:
        rules = CATALOGUE.rules(CATALOGUE.find(ruleset.name), {}, ruleset.player_count)
        found.setdefault(ruleset.family, plantable(CATALOGUE.games[ruleset.family], rules))
    shared = set.intersection(*map(set, found.values()))
    rows = {"all": shared} | {game: set(each) - shared for game, each in found.items()}
    return [["game", "codes that can be planted"]] + [
        [game, ", ".join(f"`{code}`" for code in sorted(each))] for game, each in rows.items()
    ]


def table(rows: Rows) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


TABLES: dict[str, Callable[[str], str]] = {
    "house-rules": lambda group: table(house_rules(group)),
    "codes": lambda _: table(codes()),
    "line-codes": lambda _: table(line_codes()),
    "details": lambda _: table(details()),
    "faults": lambda _: table(faults()),
}


def filled_in(page: str) -> str:
    return BLOCK.sub(lambda block: block[1] + TABLES[block[2]](block[3]) + block[4], page)


def main() -> None:
    for path in ROOT.glob("docs/**/*.md"):
        path.write_text(filled_in(path.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
