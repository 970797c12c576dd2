"""A hand as a packing problem: items to use up, and pieces that use them."""

from __future__ import annotations

from typing import Final

# The loss of what may not happen. No sum of real losses comes near it.
FORBIDDEN: Final = 1 << 26


class Item:
    """Copies of a card, or of a place on the table. Each copy left unused loses `loss`.

    `most` is the most copies that there can be, once pieces have given some.
    """

    def __init__(self, count: int, loss: int, most: int = 0) -> None:
        self.count = count
        self.loss = loss
        self.most = most or count
        # The rest is the search's own: its place in the order, its bits in a position, its
        # price, how many pieces can still use it, and the pieces that use no earlier item.
        self.index = -1
        self.shift = 0
        self.mask = 0
        self.price = 0
        self.options = 0
        self.pieces: list[Piece] = []


_NOTHING: Final[list[Item]] = []


class Piece:
    """One thing to do with some items, such as a meld. It may be chosen more than once.

    It `gives` only items that come after the first that it `uses`. Its `points` count towards an
    opening. `tag` is its maker's name for it; the search's own pieces, which leave an item
    unused, have -1.
    """

    def __init__(
        self, tag: int, uses: list[Item], loss: int, points: int = 0, gives: list[Item] = _NOTHING
    ) -> None:
        self.tag = tag
        self.uses = uses
        self.gives = gives
        self.loss = loss
        self.points = points
        # The search's own: what it takes from a position, its loss above the items' prices, and
        # how soon it is tried.
        self.need = 0
        self.excess = 0
        self.order = 0


def order_of(piece: Piece) -> int:
    return piece.order
