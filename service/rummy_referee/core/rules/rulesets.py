"""The named games that a request can ask for."""

from __future__ import annotations

from ..sentences import Sentence


class Ruleset:
    """A named game. It is only data: its `family` names the game whose rules it is played by."""

    def __init__(
        self,
        name: str,
        title: str,
        description: Sentence | str,
        family: str,
        values: dict[str, int],
        usual_players: int,
        by_players: dict[int, dict[str, int]] | None = None,
        other_names: list[str] | None = None,
    ) -> None:
        self.name = name
        self.title = title
        # What else people call it. A name that two rulesets give is refused, with both as choices.
        self.other_names: list[str] = other_names or []
        self.description = description  # an operator's own words are not translated
        self.family = family
        # Each shared house rule that applies, and any other that is not at its declared default.
        self.values = values
        self.usual_players = usual_players
        # What changes with the size of the table.
        self.by_players: dict[int, dict[str, int]] = by_players or {}
        # An operator's ruleset names the built-in one that it changes, and how.
        self.base = ""
        self.house_rules: dict[str, int] = {}
