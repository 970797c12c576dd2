"""`rummy-referee rules`."""

import textwrap
from typing import Annotated

import typer

from .. import v1
from ..codec.json_in import read_tree
from ..codec.json_out import write_json
from ..core.errors import BadInput
from ..printable import printable
from . import options


def command(
    name: Annotated[str | None, typer.Argument(help="A ruleset, such as rummy-30.")] = None,
    players: options.Players = None,
    as_json: options.AsJson = False,
    rulesets: options.Rulesets = None,
) -> None:
    """List the rulesets, or say how one is played, with its house rules and codes."""
    referee = options.local_referee(rulesets)
    if name is not None:
        request = read_tree({"name": name, "playerCount": players}, v1.GetRulesetRequest)
        response = referee.rule("GetRuleset", request)
        lines = _describe(response.ruleset)
    elif players is None:
        response = referee.rule("ListRulesets", v1.ListRulesetsRequest())
        width = max(len(ruleset.name) for ruleset in response.rulesets)
        lines = [f"{ruleset.name:{width}}  {ruleset.title}" for ruleset in response.rulesets]
        lines += [f"There is also {names}." for names in referee.context.catalogue.unlisted()]
        lines += ["", "For one game's rules: rummy-referee rules NAME"]
    else:
        raise BadInput("--players", "needs a ruleset, as in `rules penang --players 5`")
    if as_json:
        options.print_json(write_json(response))
    else:
        print("\n".join(map(printable, lines)))


def _describe(ruleset: v1.Ruleset) -> list[str]:
    lines = [f"{ruleset.title} ({ruleset.name})", *_wrapped("", ruleset.description)]
    for paragraph in ruleset.how_to_play:
        lines += ["", paragraph.title, *_wrapped("  ", paragraph.text)]
    lines += ["", f"House rules for {ruleset.player_count} players"]
    for rule in ruleset.house_rule_guide:
        is_changed = rule.value != rule.default_value
        change = f" ({ruleset.base} has {rule.default_value})" if is_changed else ""
        lines += [f"  {rule.name:22}  {rule.value}{change}", *_wrapped("      ", rule.meaning)]
    lines += ["", "Rules"]
    for each in ruleset.rules:
        lines += _wrapped(f"  {each.code:22}  ", each.rule)
    return lines


def _wrapped(lead: str, text: str) -> list[str]:
    return textwrap.wrap(text, 100, initial_indent=lead, subsequent_indent=" " * len(lead))
