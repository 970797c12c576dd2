"""What a handler is given, and what it gives back."""

from __future__ import annotations

from typing import Any

from ..codec.json_out import to_tree, tree_of_fields
from ..codec.plans import plan_for
from ..core.rules import Rules, Ruleset
from ..core.state import State
from ..games.catalogue import Catalogue
from ..verdicts.keys import Keyring
from .limits import Limits


class Context:
    def __init__(
        self,
        catalogue: Catalogue,
        limits: Limits,
        keyring: Keyring | None,
        issuer: str = "",
        is_json: bool = False,
    ) -> None:
        self.catalogue = catalogue
        self.limits = limits
        self.keyring = keyring
        self.issuer = issuer
        self.is_json = is_json  # whether the call came as JSON, as whatever it signs then is
        self.built_in = Catalogue(list(catalogue.games.values()))  # none of the operator's


class Outcome:
    """A response message, and the rules that it was reached under, if any."""

    def __init__(
        self,
        response: Any,
        ruleset: Ruleset | None = None,
        rules: Rules | None = None,
        fields: dict[str, Any] | None = None,
    ) -> None:
        self.response = response
        self.ruleset = ruleset
        self.rules = rules
        self.state: State | None = None  # after the moves, where the call makes some
        self.fields = fields  # that the response was made of, if they are plain dicts and lists

    def tree(self) -> dict[str, Any]:
        """The response as JSON's dicts and lists."""
        if self.fields is None:
            return to_tree(self.response)
        return tree_of_fields(self.fields, plan_for(self.response.DESCRIPTOR))
