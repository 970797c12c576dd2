"""The hooks in which hints differ from one family of games to another."""

from __future__ import annotations

from collections.abc import Iterator

from ..core.cards import NO_CARD
from ..core.catalogue import family_of
from ..core.findings import Illegal, Record
from ..core.moves import DISCARDS, DRAW, STOCK, Move
from ..core.state import State
from ..core.work import Work
from .bots import BotRound


class Advisor:
    """A subclass names its family and overrides the hooks below.

    The round is never over, and the mover's cards are all known. No hook that advises may look at
    the stock or at another hand.
    """

    def __init__(self, family: str) -> None:
        self.family = family
        # The codes that `simulate` can plant, beyond those that it can in every game.
        self.faults: list[str] = []

    def candidates(self, state: State, work: Work) -> Iterator[Move]:
        """Each legal move once, those that close the turn first. Illegal ones do no harm."""
        raise NotImplementedError

    def can_finish(self, state: State, work: Work) -> bool:
        """Whether the turn has a legal end."""
        return True

    def best_turn(self, state: State, work: Work) -> list[Move]:
        """The rest of the turn; nothing at a dead end. If the work runs out, the best so far."""
        raise NotImplementedError

    def play_bot_turn(self, game: BotRound) -> None:
        """Make the moves of one turn, quickly."""
        raise NotImplementedError


def draws(state: State) -> tuple[Move, Move]:
    """From the stock, whose card is never named, and from the discards."""
    seat, top = state.to_move, state.discards[-1] if state.discards else NO_CARD
    return Move(DRAW, seat, pile=STOCK), Move(DRAW, seat, card=top, pile=DISCARDS)


def played(state: State, moves: list[Move]) -> State | None:
    """The state after these moves, or None if one is illegal. The state given is not changed."""
    after, family, record = state.copy(), family_of(state.rules), Record()
    try:
        for move in moves:
            family.play(after, move, record)
    except Illegal:
        return None
    return after
