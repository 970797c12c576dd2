"""Prices the items so that no piece loses less than its items' prices.

The prices of what is left are then a floor under its loss. The highest such floor is the dual of
the packing's linear relaxation, and is seldom below the true loss. The simplex method finds it,
in integers over a common denominator, so that every machine breaks ties alike.
"""

from __future__ import annotations

from typing import Final

from ..core.work import Work
from .pieces import Item, Piece, order_of

# Prices are in this fraction of a point.
SCALE: Final = 720


def set_prices(items: list[Item], pieces: list[Piece], work: Work) -> list[Piece]:
    """Returns the pieces of the best fractional packing, which are the first to try."""
    size = len(items)
    work.spend(size * size)
    simplex = _Simplex(items)
    likely: list[Piece] = []
    # The method can cycle, and prices that are not the best will do once they are lowered.
    for _ in range(10 * size):
        if not (likely and simplex.improve(likely, work)):
            likely = _most_underpriced(pieces, simplex.denominator, 3 * size, work)
            if not likely:
                break
    for item in items:
        item.price = item.price * SCALE // simplex.denominator
    for item in reversed(items):
        least = min([excess_of(piece, SCALE) for piece in item.pieces])
        item.price += min(least, 0)
    return [piece for row, piece in enumerate(simplex.basis) if simplex.amounts[row] > 0]


def excess_of(piece: Piece, scale: int) -> int:
    excess = piece.loss * scale
    for item in piece.uses:
        excess -= item.price
    for item in piece.gives:
        excess += item.price
    return excess


def _most_underpriced(pieces: list[Piece], scale: int, count: int, work: Work) -> list[Piece]:
    """Going through every piece is slow, so several steps are taken among these."""
    found: list[Piece] = []
    for piece in pieces:
        piece.order = excess_of(piece, scale)
        if piece.order < 0:
            found.append(piece)
    work.spend(2 * (len(pieces) + len(found)))
    found.sort(key=order_of)
    return found[:count]


class _Simplex:
    """It starts with every item unused. Each item's `price` is kept times `denominator`."""

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.denominator = 1
        self.basis = [piece for item in items for piece in item.pieces if piece.tag < 0]
        self.amounts = [item.count for item in items]
        self.inverse = [[0] * len(items) for _ in items]
        for item in items:
            self.inverse[item.index][item.index] = 1
            item.price = item.loss

    def improve(self, pieces: list[Piece], work: Work) -> bool:
        work.spend(2 * len(pieces))
        entering, least = pieces[0], 0
        for piece in pieces:
            excess = excess_of(piece, self.denominator)
            if excess < least:
                entering, least = piece, excess
        if least == 0:
            return False
        column = [_times(row, entering) for row in self.inverse]
        leaving = self._leaving(column)
        pivot, old = column[leaving], self.denominator
        pivot_row, pivot_amount = self.inverse[leaving], self.amounts[leaving]
        size = len(column)
        rows = 2
        for index in range(size):
            factor = column[index]
            if index != leaving and (factor != 0 or pivot != old):
                rows += 1
                row = self.inverse[index]
                for at in range(size):
                    row[at] = (row[at] * pivot - pivot_row[at] * factor) // old
                self.amounts[index] = (self.amounts[index] * pivot - pivot_amount * factor) // old
        for item in self.items:
            item.price = (item.price * pivot + pivot_row[item.index] * least) // old
        self.basis[leaving] = entering
        self.denominator = pivot
        work.spend(rows * size // 2)
        return True

    def _leaving(self, column: list[int]) -> int:
        """The row that is emptied first; of several, the one with the largest entry."""
        leaving = -1
        for row, entry in enumerate(column):
            if entry <= 0:
                continue
            if leaving >= 0:
                later = self.amounts[row] * column[leaving] - self.amounts[leaving] * entry
                if later > 0 or (later == 0 and entry <= column[leaving]):
                    continue
            leaving = row
        return leaving


def _times(row: list[int], piece: Piece) -> int:
    total = 0
    for item in piece.uses:
        total += row[item.index]
    for item in piece.gives:
        total -= row[item.index]
    return total
