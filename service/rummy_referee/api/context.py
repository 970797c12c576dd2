"""What a handler is given, and what it gives back."""

from __future__ import annotations

from typing import Any

from ..engine.catalogue import Catalogue
from ..engine.rules import Rules, Ruleset
from ..verdicts.keys import Keyring
from .limits import Limits


class Context:
    def __init__(self, catalogue: Catalogue, limits: Limits, keyring: Keyring | None) -> None:
        self.catalogue = catalogue
        self.limits = limits
        self.keyring = keyring


class Outcome:
    """A response message, and the rules that it was reached under, if any."""

    def __init__(
        self, response: Any, ruleset: Ruleset | None = None, rules: Rules | None = None
    ) -> None:
        self.response = response
        self.ruleset = ruleset
        self.rules = rules
