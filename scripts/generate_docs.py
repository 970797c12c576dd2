"""Rewrites the manual's tables from the code. Run it with `make generate`.

A table stands between `<!-- table: NAME ARGUMENT -->` and `<!-- end -->`.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from typer.main import get_command

from rummy_referee import v1
from rummy_referee.api.rulesets import describe
from rummy_referee.cli.main import build_app
from rummy_referee.core.cards.french import FRENCH
from rummy_referee.core.rules.house import House
from rummy_referee.core.rules.match_rules import MatchRules
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.languages.values import VALUES
from scripts.sentences import detail_names, written

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"(<!-- table: ([\w-]+) ?([\w -]*) -->\n).*?(<!-- end -->)", re.DOTALL)
CATALOGUE = Catalogue()
RULESETS = [describe(name, None, CATALOGUE) for name in CATALOGUE.listed]
# The house rule that turns each of these codes on.
OFF_BY_DEFAULT = {
    "DISCARD_NOT_USED": ("takeDiscard", v1.TAKE_DISCARD_TO_MELD),
    "NO_PURE_RUN": ("openingNeedsPureRun", 1),
    "TOO_MANY_MELDS": ("maxMeldsPerTurn", 1),
}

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
    rules: dict[str, str] = {}
    families: dict[str, dict[str, None]] = {}
    for ruleset in RULESETS:
        for rule in ruleset.rules:
            rules.setdefault(rule.code, f"{rule.rule} | `{ruleset.name}`")
            families.setdefault(rule.code, {})[ruleset.family] = None
    for code, (name, value) in OFF_BY_DEFAULT.items():
        table = CATALOGUE.rules(CATALOGUE.find("rummy"), {name: value}, 2)
        rule_text = CATALOGUE.games["rummy"].words.codes(table)[code]
        rules[code] = f"{rule_text} | `rummy` with `{name}`"
    return [["code", "games", "details", "the rule", "as it is in"]] + [
        [
            f"`{code}`",
            "all" if len(found) == len(CATALOGUE.games) else ", ".join(found),
            _details(code),
            rules[code],
        ]
        for code, found in sorted(families.items())
    ]


def _details(code: str) -> str:
    return ", ".join(f"`{name}`" for name in VALUES if name in detail_names()[code])


def line_codes() -> Rows:
    """Every code that is no finding's is a working's or a label's."""
    of_findings = {rule.code for ruleset in RULESETS for rule in ruleset.rules}
    texts: dict[str, str] = {}
    for each in written():
        if each.code and each.code not in of_findings:
            texts.setdefault(each.code, each.forms[-1])
    return [["code", "details", "for example"]] + [
        [f"`{code}`", _details(code), text] for code, text in sorted(texts.items())
    ]


def details() -> Rows:
    return [["name", "meaning"]] + [[f"`{name}`", about] for name, (_, about) in VALUES.items()]


def commands(_: str) -> str:
    """A heading and a table of flags for each command."""
    sections = []
    group: Any = get_command(build_app([]))
    for name, command in group.commands.items():
        arguments = [each.metavar or each.name.upper() for each in command.params if _is_bare(each)]
        rows = [["flag", "meaning"]]
        rows += [_flag(each) for each in command.params if not _is_bare(each)]
        usage = " ".join(["rummy-referee", name, *arguments])
        about = " ".join(command.help.split())
        sections.append(f"\n### {name}\n\n`{usage}`\n\n{about}\n\n{table(rows)}")
    return "".join(sections) + "\n"


def _is_bare(parameter: Any) -> bool:
    return not parameter.opts[0].startswith("-")


def _flag(option: Any) -> list[str]:
    usage = option.opts[0] if option.is_flag else f"{option.opts[0]} {option.metavar or 'VALUE'}"
    default = getattr(option.default, "value", option.default)
    has_default = not option.is_flag and isinstance(default, str | int | float) and default != ""
    meaning = (option.help or "").replace("|", "\\|")
    return [f"`{usage}`", meaning + (f" The default is `{default}`." if has_default else "")]


def table(rows: Rows) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


TABLES: dict[str, Callable[[str], str]] = {
    "house-rules": lambda group: table(house_rules(group)),
    "codes": lambda _: table(codes()),
    "line-codes": lambda _: table(line_codes()),
    "details": lambda _: table(details()),
    "commands": commands,
}


def filled_in(page: str) -> str:
    return BLOCK.sub(lambda block: block[1] + TABLES[block[2]](block[3]) + block[4], page)


def main() -> None:
    for path in ROOT.glob("docs/**/*.md"):
        path.write_text(filled_in(path.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
