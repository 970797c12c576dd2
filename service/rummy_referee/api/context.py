"""What a handler is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from ..codec.json_out import to_tree, tree_of_fields
from ..codec.plans import plan_for
from ..core.game.game import Game
from ..core.rules.in_force import Rules
from ..core.rules.rulesets import Ruleset
from ..core.table.state import State
from ..games.catalogue import Catalogue
from ..languages.catalogues.shelf import Languages
from ..languages.voice import Voice
from ..verdicts.keys import Keyring
from .limits import Limits

_NO_NAMES: Final[list[str]] = []


class Context:
    def __init__(
        self,
        catalogue: Catalogue,
        limits: Limits,
        keyring: Keyring | None,
        issuer: str = "",
        is_json: bool = False,
        languages: Languages | None = None,
    ) -> None:
        self.catalogue = catalogue
        self.limits = limits
        self.keyring = keyring
        self.issuer = issuer
        self.is_json = is_json  # whether the call came as JSON, as whatever it signs then is
        self.is_stored = False  # whether the request comes out of a verdict, and so is not new
        self.built_in = Catalogue(list(catalogue.games.values()))  # none of the operator's
        self.languages = languages or Languages()

    def voice(self, locale: str, rules: Rules, players: list[str] = _NO_NAMES) -> Voice:
        return Voice(rules.spelling, players, self.languages.find(locale))


class StepTaken:
    """What an operator counts and logs of a match call."""

    def __init__(self, name: str, ruleset: str, reference: str) -> None:
        self.name = name
        self.ruleset = ruleset
        self.reference = reference
        self.rulings: list[tuple[str, int, list[str]]] = []  # what was ruled on, how, and why


class Outcome:
    """A response, and the rules that it was reached under, if any.

    With `fields`, which are plain dicts and lists, `response` is only the message's type: a JSON
    call then has no need of the message, so it is made when it is first asked for.
    """

    def __init__(
        self,
        response: Any,
        ruleset: Ruleset | None = None,
        rules: Rules | None = None,
        fields: dict[str, Any] | None = None,
    ) -> None:
        self._kind = response
        self._response = response if fields is None else None
        self.ruleset = ruleset
        self.rules = rules
        self.played: tuple[Game, State] | None = None  # after the moves, if the call makes some
        self.given: dict[str, Any] | None = None  # what a verdict holds of the request, if unpacked
        self.step: StepTaken | None = None
        self.fields = fields

    @property
    def response(self) -> Any:
        if self._response is None and self.fields is not None:
            self._response = self._kind(**self.fields)
        return self._response

    def change_match(self, change: Callable[[bytes], bytes]) -> None:
        if self.fields is None:
            self.response.match = change(self.response.match)
        else:
            self.fields["match"] = change(self.fields["match"])

    def tree(self) -> dict[str, Any]:
        """The response for orjson to print."""
        if self.fields is None:
            return to_tree(self.response)
        return tree_of_fields(self.fields, plan_for(self._kind.DESCRIPTOR))
