"""What a player can do."""

from __future__ import annotations

from typing import Final

from .cards import NO_CARD

DRAW: Final = 0
MELD: Final = 1
LAY_OFF: Final = 2
SWITCH: Final = 3
DISCARD: Final = 4
END_TURN: Final = 5
DEAD: Final = 6
RESHUFFLE: Final = 7
SHOW: Final = 8
FORFEIT: Final = 9
PASS: Final = 10
KNOCK: Final = 11

# By action, as in "Seat 1 tried to …".
VERBS: Final = (
    "draw", "meld", "lay off", "switch a joker", "discard", "call the turn ended",
    "declare Dead", "reshuffle", "show cards", "forfeit", "pass", "knock",
)  # fmt: skip

# These share their numbers with the contract's Pile and MeldKind.
STOCK: Final = 1
DISCARDS: Final = 2
ANY_KIND: Final = 0
SET: Final = 1
RUN: Final = 2


class WrittenMeld:
    """Cards offered as a meld, not yet read."""

    def __init__(self, cards: list[int], kind: int = ANY_KIND) -> None:
        self.cards = cards
        self.kind = kind


_NO_CARDS: Final[list[int]] = []
_NO_MELDS: Final[list[WrittenMeld]] = []


class Move:
    """One action. Each reads only the fields that it has in the contract; none is ever changed."""

    def __init__(
        self,
        action: int,
        player: int,
        cards: list[int] = _NO_CARDS,
        card: int = NO_CARD,
        meld: int = -1,
        pile: int = 0,
        kind: int = ANY_KIND,
        melds: list[WrittenMeld] = _NO_MELDS,
    ) -> None:
        self.action = action
        self.player = player
        self.cards = cards
        self.card = card
        self.meld = meld
        self.pile = pile
        self.kind = kind
        self.melds = melds
        self.note = ""
