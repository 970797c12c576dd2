"""ListRulesets and GetRuleset."""

from __future__ import annotations

from .. import v1
from ..codec.plans import plan_for
from ..core.cards.faces import JOKER
from ..core.errors import BadInput
from ..core.game.pad import ScoreInput
from ..core.game.wire import Fields
from ..core.game.words import paragraphs
from ..core.rules.house import CHOICE, FLAG, NUMBER, HouseRule
from ..core.rules.in_force import Rules
from ..core.rules.rulesets import Ruleset
from ..games.catalogue import Catalogue, built_in_values
from ..languages.language import ENGLISH, Language
from ..languages.tiles import in_tiles
from ..languages.voice import Voice
from . import write
from .context import Context, Outcome
from .read_rules import RulesAsked


def list_rulesets(request: v1.ListRulesetsRequest, context: Context) -> Outcome:
    rulesets = [
        describe(name, None, context.catalogue, context.languages.find(""))
        for name in context.catalogue.listed
    ]
    return Outcome(v1.ListRulesetsResponse(rulesets=rulesets))


def get_ruleset(request: v1.GetRulesetRequest, context: Context) -> Outcome:
    try:
        context.catalogue.find(request.name)
    except BadInput as error:
        raise error.under("name") from None
    players = request.player_count if request.HasField("player_count") else None
    return Outcome(
        v1.GetRulesetResponse(
            ruleset=describe(
                request.name,
                players,
                context.catalogue,
                context.languages.find(request.locale),
                request.house_rules,
            )
        )
    )


def describe(
    name: str,
    players: int | None,
    catalogue: Catalogue,
    language: Language = ENGLISH,
    house_rules: v1.HouseRules | None = None,
) -> v1.Ruleset:
    house_rules = house_rules or v1.HouseRules()
    asked = _asked(name, players or 0, house_rules, catalogue)
    rules = (
        asked.for_usual_table() if players is None else asked.for_players(players, "playerCount")
    )
    game, ruleset = asked.game, asked.ruleset
    declared = catalogue.declared(ruleset)
    voice, about = Voice(rules.spelling, [], language), ruleset.description
    fields: Fields = {
        "name": ruleset.name,
        "title": ruleset.title,
        "description": about if isinstance(about, str) else voice.words(about),
        "family": game.name,
        "house_rules": write.house_rules(rules.written),
        "rules": [
            {"code": code, "rule": rule}
            for code, rule in write.codes(game, rules, language).items()
        ],
        "player_count": rules.players,
        "how_to_play": [
            {"code": code or None, "title": voice.words(title), "text": voice.words(text)}
            for code, title, text in paragraphs(game.words, rules)
        ],
        "highest_leads": rules.highest_leads,
        "house_rule_guide": [_guide(rule, ruleset, rules) for rule in declared.values()],
        "sides": rules.sides,
        "endings": [
            {"ending": number, "text": voice.words(text)}
            for number, text in game.words.endings.items()
        ],
        "score_inputs": [_input(each, rules) for each in game.pad.inputs(rules)],
        "hand_inputs": [_input(each, rules) for each in game.pad.hand_inputs(rules)],
        "pad_advice": _worded(game.pad.advice(rules), rules),
        "table_sizes": [
            size
            for size in range(asked.least, asked.most + 1)
            if _can_seat(name, size, house_rules, catalogue)
        ],
        "needs_suits": game.wire.needs_suits,
        "faces": rules.spelling.names(list(range(JOKER + 1))),
    }
    if ruleset.base:
        changes = {
            name: value
            for name, value in rules.values.items()
            if value != _default(declared[name], ruleset, rules)
        }
        fields |= {"base": ruleset.base, "changes": write.house_rules(changes)}
    return v1.Ruleset(**fields)


def _asked(name: str, players: int, house_rules: v1.HouseRules, catalogue: Catalogue) -> RulesAsked:
    """A house rule that stands in the way of so many players is off, unless the caller set it."""
    off = catalogue.games[catalogue.find(name).family].rulebook.off_to_seat(players)
    changes = write.house_rules({off: 0} if off else {})
    changes.MergeFrom(house_rules)
    return RulesAsked(v1.DealRoundRequest(ruleset=name, house_rules=changes), catalogue)


def _can_seat(name: str, players: int, house_rules: v1.HouseRules, catalogue: Catalogue) -> bool:
    try:
        _asked(name, players, house_rules, catalogue).for_players(players, "")
    except BadInput:
        return False
    return True


def _input(asked: ScoreInput, rules: Rules) -> Fields:
    return {
        "field": asked.field,
        "scope": asked.scope,
        "type": asked.kind,
        "label": _worded(asked.label, rules),
        "required": asked.is_required,
        "choices": asked.choices,
        "asked_if": asked.asked_if,
        "if_blank": asked.if_blank or None,
        "yes_or_no": asked.yes_or_no,
    }


def _worded(english: str, rules: Rules) -> str:
    return in_tiles(english) if rules.spelling.is_tiles else english


def _default(rule: HouseRule, ruleset: Ruleset, rules: Rules) -> int:
    return built_in_values(ruleset, rules.players).get(rule.name, rule.default)


def _guide(rule: HouseRule, ruleset: Ruleset, rules: Rules) -> Fields:
    is_number = rule.kind == NUMBER
    choices = range(rule.least, rule.most + 1) if rule.kind == CHOICE else []
    return {
        "name": rule.name,
        "meaning": _worded(rule.meaning, rules),
        "type": rule.kind,
        "least": rule.least if is_number else None,
        "most": rule.most if is_number else None,
        "choices": [_as_text(rule, choice) for choice in choices],
        "default_value": _as_text(rule, _default(rule, ruleset, rules)),
        "value": _as_text(rule, rules.values[rule.name]),
        "affects_scoring": rule.scores,
    }


def _as_text(rule: HouseRule, value: int) -> str:
    if rule.kind == CHOICE:
        return plan_for(v1.HouseRules.DESCRIPTOR).by_name[rule.name].enum_names[value]
    return str(bool(value)).lower() if rule.kind == FLAG else str(int(value))
