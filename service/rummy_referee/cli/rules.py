"""`rummy-referee rules`."""

from typing import Annotated

import typer

from .. import v1
from ..codec.json_in import read_tree
from ..codec.json_out import to_tree, write_json
from ..core.errors import BadInput
from ..printable import printable
from . import options


def command(
    name: Annotated[str | None, typer.Argument(help="A ruleset, such as rummy-30.")] = None,
    players: options.Players = None,
    as_json: options.AsJson = False,
    rulesets: options.Rulesets = None,
) -> None:
    """List the rulesets, or give one's house rules and each of its rules with its code."""
    referee = options.local_referee(rulesets)
    if name is not None:
        request = read_tree({"name": name, "playerCount": players}, v1.GetRulesetRequest)
        response = referee.rule("GetRuleset", request)
        lines = _describe(response.ruleset)
    elif players is None:
        response = referee.rule("ListRulesets", v1.ListRulesetsRequest())
        width = max(len(ruleset.name) for ruleset in response.rulesets)
        lines = [f"{ruleset.name:{width}}  {ruleset.title}" for ruleset in response.rulesets]
        lines += ["", "rummy-N is there for any N up to 150. For more: rummy-referee rules NAME"]
    else:
        raise BadInput("--players", "needs a ruleset, as in `rules penang --players 5`")
    if as_json:
        options.print_json(write_json(response))
    else:
        print("\n".join(map(printable, lines)))


def _describe(ruleset: v1.Ruleset) -> list[str]:
    lines = [f"{ruleset.title} ({ruleset.name})", ruleset.description]
    lines += ["", f"House rules for {ruleset.player_count} players"]
    for name, value in to_tree(ruleset.house_rules).items():
        lines.append(f"  {name:18}  {str(value).lower() if isinstance(value, bool) else value}")
    return [*lines, "", "Rules", *(f"  {rule.code:18}  {rule.rule}" for rule in ruleset.rules)]
