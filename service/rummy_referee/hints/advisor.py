"""The hooks in which hints differ from one family of games to another."""

from __future__ import annotations

from .bots import BotRound


class Advisor:
    """A subclass names its family and overrides the hooks below."""

    def __init__(self, family: str) -> None:
        self.family = family
        # The codes that `simulate` can plant, beyond those that it can in every game.
        self.faults: list[str] = []

    def play_bot_turn(self, game: BotRound) -> None:
        """Make the moves of one turn, quickly."""
        raise NotImplementedError
