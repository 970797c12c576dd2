"""Reads a request's ruleset and house rules."""

from __future__ import annotations

from typing import Any

from .. import v1
from ..codec.plans import ENUM, plan_for
from ..core.errors import BadInput
from ..core.rules.house import CHOICE
from ..core.rules.in_force import Rules, say_table_sizes
from ..core.rules.rulesets import Ruleset
from ..core.table.reading import bad_enum
from ..games.catalogue import Catalogue
from .former_defaults import signers_defaults


def read_house_rules(message: Any) -> dict[str, int]:
    """The house rules that are set, under their names in the contract."""
    house_rules: dict[str, int] = {}
    for descriptor, value in message.ListFields():
        field = plan_for(v1.HouseRules.DESCRIPTOR).by_name[descriptor.name]
        if field.kind == ENUM and (value == 0 or value not in field.enum_names):
            choices = ", ".join(list(field.enum_numbers)[1:])
            raise bad_enum(value, f"houseRules.{field.json_name}", choices)
        house_rules[field.json_name] = int(value)
    return house_rules


def _check_choices(house_rules: dict[str, int], ruleset: Ruleset, catalogue: Catalogue) -> None:
    """The engine would refuse these too, but does not know the choices by name."""
    for name, value in house_rules.items():
        rule = catalogue.declared(ruleset).get(name)
        if rule is not None and rule.kind == CHOICE and value > rule.most:
            names = plan_for(v1.HouseRules.DESCRIPTOR).by_name[name].enum_names
            choices = ", ".join([names[choice] for choice in range(1, rule.most + 1)])
            problem = f"this game is not played that way; in {ruleset.name} choose one of {choices}"
            raise BadInput(f"houseRules.{name}", problem)


class RulesAsked:
    """A request's ruleset and house rules, before the number of players is known."""

    def __init__(self, request: Any, catalogue: Catalogue) -> None:
        try:
            self.ruleset: Ruleset = catalogue.find(request.ruleset)
        except BadInput as error:
            raise error.under("ruleset") from None
        self.catalogue = catalogue
        self.house_rules = read_house_rules(request.house_rules)
        _check_choices(self.house_rules, self.ruleset, catalogue)
        self.least, self.most = catalogue.player_range(self.ruleset, self.house_rules)
        self.game = catalogue.games[self.ruleset.family]
        self._rulebook = self.game.rulebook
        self._changes = {**self.ruleset.house_rules, **self.house_rules}
        self.sizes = self._rulebook.table_sizes(self.least, self.most, self._changes)
        if not self.sizes:
            problem = f"{self.ruleset.name} cannot be played by {self.least} players"
            advice = self._rulebook.how_to_seat(self.least, self._changes)
            raise BadInput("houseRules.minPlayers", problem + advice)

    def for_players(self, players: int, path: str) -> Rules:
        if players not in self.sizes:
            allowed = say_table_sizes(self.sizes) + self._rulebook.how_to_seat(
                players, self._changes
            )
            raise BadInput(path, f"found {players}, but {self.ruleset.name} is for {allowed}")
        return self.catalogue.rules(self.ruleset, self.house_rules, players)

    def for_usual_table(self) -> Rules:
        return self.catalogue.usual_table(self.ruleset, self.house_rules)

    def for_largest_table(self) -> Rules:
        return self.catalogue.largest_table(self.ruleset, self.house_rules)


def catalogue_for(verdict: Any) -> Catalogue:
    """The rulesets as a verdict had them, without the operator's files."""
    catalogue = Catalogue()
    name = getattr(verdict, verdict.WhichOneof("call")).request.ruleset
    if verdict.base_ruleset:
        catalogue.stand_in(name, verdict.base_ruleset, read_house_rules(verdict.rules), "", "")
    elif former := signers_defaults(verdict, name):
        catalogue.stand_in(name, name, former, "", "")
    return catalogue
