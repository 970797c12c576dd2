"""ListRulesets and GetRuleset."""

from __future__ import annotations

from .. import v1
from ..core.catalogue import family_of
from ..core.errors import BadInput
from ..core.findings import RULES_IN_WORDS
from . import write
from .context import Context, Outcome
from .read_rules import RulesAsked


def list_rulesets(request: v1.ListRulesetsRequest, context: Context) -> Outcome:
    rulesets = [_describe(name, None, context) for name in context.catalogue.listed]
    return Outcome(v1.ListRulesetsResponse(rulesets=rulesets))


def get_ruleset(request: v1.GetRulesetRequest, context: Context) -> Outcome:
    try:
        context.catalogue.find(request.name)
    except BadInput as error:
        raise error.under("name") from None
    players = request.player_count if request.HasField("player_count") else None
    return Outcome(v1.GetRulesetResponse(ruleset=_describe(request.name, players, context)))


def _describe(name: str, players: int | None, context: Context) -> v1.Ruleset:
    asked = RulesAsked(v1.DealRoundRequest(ruleset=name), context.catalogue)
    rules = (
        asked.for_usual_table() if players is None else asked.for_players(players, "playerCount")
    )
    family = family_of(rules)
    return v1.Ruleset(
        name=name,
        title=asked.ruleset.title,
        description=asked.ruleset.description,
        family=family.name,
        house_rules=write.house_rules(rules),
        rules=[
            v1.Rule(code=code, rule=rule)
            for code, rule in RULES_IN_WORDS.items()
            if code in family.codes
        ],
        player_count=rules.players,
    )
