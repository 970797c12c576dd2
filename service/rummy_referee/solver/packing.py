"""Chooses the pieces that lose least: branch and bound, with a memory of the positions seen.

A position is one integer that holds the count of each item left, under a guard bit. Taking a
piece is a subtraction, and the piece fits if no guard was borrowed from.

There are two searches, which share their memory. One settles the items in order, so positions
differ only in the items near the next, and they repeat. The other settles first whichever item has
fewest options, so it meets a dead end early. A hard problem gets each in turn.
"""

from __future__ import annotations

from typing import Final

from ..core.work import OutOfWork, Work
from .pieces import FORBIDDEN, Item, Piece, order_of
from .prices import SCALE, excess_of, set_prices

_NEVER: Final = 1 << 50
_POSITION_WORK: Final = 8
# Most hands are settled in less than it takes to price their items, so that is tried first.
_UNPRICED_WORK = 1500  # Not Final: the tests change it, which a compiled constant would ignore.
_UNPRICED_WORK_A_PIECE: Final = 10
_FIRST_TURN_WORK: Final = 30_000
_AIMING_WORK: Final = 60_000


class Packing:
    """Items are settled in the order given. Of pieces that lose alike, earlier ones are preferred.

    `chosen` is the best packing found, and `loss` what it loses, even if the work ran out.
    """

    def __init__(self, items: list[Item], pieces: list[Piece], work: Work) -> None:
        self.chosen: list[Piece] | None = None
        self.loss = FORBIDDEN
        self._work = work
        self._pieces = pieces.copy()
        self._items: list[Item] = []
        self._start = 0
        self._guards = 0
        self._width = 0
        self._unusable = 0  # the loss of the items that no piece uses
        self._priced = 0  # the prices of all items, times SCALE
        self._floor = 0  # no packing loses less, or one that loses this is good enough
        self._limit = 0  # only packings with less excess are wanted
        self._steps = 0
        self._givers = 0  # how many of the first items must be settled before the rest is known
        self._in_order = 0  # how many of the first items this pass settles in order
        self._position_work = _POSITION_WORK
        self._reach: list[int] = []
        self._path: list[Piece] = []
        self._least_excess: dict[int, int] = {}
        self._lay_out(items)

    def solve(self, points: int = 0, below: int = FORBIDDEN, enough: int = 0) -> None:
        """Find the least loss under `below` with this many `points`, or any up to `enough`."""
        self.loss = below
        self._floor = max(enough, self._unusable)
        if self._unusable >= below:
            return
        if points:
            self._find_reach()
        self._rank_pieces([])
        budget = _UNPRICED_WORK + _UNPRICED_WORK_A_PIECE * len(self._pieces)
        self._in_order = len(self._items)
        if self._pass(below - 1, points, budget) >= 0:
            return
        self._rank_pieces(set_prices(self._items, self._pieces, self._work))
        self._pieces.sort(key=order_of)
        least = self._unusable - (-self._priced // SCALE)
        stride, budget = 0, _FIRST_TURN_WORK
        patience = self._work.left - _AIMING_WORK
        # A tight target prunes most, and what a miss has learnt is kept for the next. But each
        # miss goes over the same ground, so once they have cost much, any gain is taken.
        while least < self.loss and (self.chosen is None or self.loss > enough):
            self._floor = max(enough, least)
            target = min(self._floor + stride, self.loss - 1)
            excess = self._pass(target, points, budget)
            if excess < 0:
                # Fewest options first is most often the better, so it gets the longer turns.
                was_in_order = self._in_order == len(self._items)
                self._in_order = self._givers if was_in_order else len(self._items)
                budget = budget * 6 if was_in_order else budget // 3
                continue
            least = max(target + 1, self._unusable - (-(self._priced + excess) // SCALE))
            stride = stride * 2 + 1 if self._work.left > patience else FORBIDDEN

    def _lay_out(self, items: list[Item]) -> None:
        for piece in self._pieces:
            for item in piece.uses:
                item.mask = 1
            for item in piece.gives:
                item.mask = 1
        for item in items:
            if not item.mask:
                self._unusable += item.count * item.loss
                continue
            bits = 1
            while item.most >> bits:
                bits += 1
            item.index = len(self._items)
            item.shift = self._width
            item.mask = ((1 << bits) - 1) << item.shift
            self._start += item.count << item.shift
            self._guards += 1 << (item.shift + bits)
            self._width += bits + 1
            self._items.append(item)
            self._pieces.append(Piece(-1, [item], item.loss))
        self._start += self._guards
        self._position_work += self._width // 32
        for piece in self._pieces:
            first = piece.uses[0]
            for item in piece.uses:
                piece.need += 1 << item.shift
                if item.index < first.index:
                    first = item
            for item in piece.gives:
                piece.need -= 1 << item.shift
                self._givers = max(self._givers, first.index + 1)
            first.pieces.append(piece)

    def _find_reach(self) -> None:
        """By item: a ceiling on the points still to be had once those before it are settled."""
        reach = 0
        for item in reversed(self._items):
            reach += item.most * max([piece.points for piece in item.pieces])
            self._reach.append(reach)
        self._reach.reverse()

    def _rank_pieces(self, favoured: list[Piece]) -> None:
        self._least_excess = {}
        for piece in self._pieces:
            piece.excess = excess_of(piece, SCALE)
            piece.order = piece.excess * 2 + 1
        for piece in favoured:
            piece.order -= 1
        self._priced = 0
        for item in self._items:
            self._priced += item.price * item.count
            if len(item.pieces) > 1:
                item.pieces.sort(key=order_of)

    def _pass(self, target: int, points: int, budget: int) -> int:
        """Look for losses up to `target`. Returns a floor on the excess; -1 if over budget."""
        self._limit = (target - self._unusable) * SCALE - self._priced + 1
        self._steps = allowed = min(budget, self._work.left)
        self._path = []
        try:
            excess = self._search(self._start, 0, points, 0)
        except OutOfWork:
            excess = -1
        self._work.spend(allowed - self._steps)
        return excess

    def _search(self, left: int, at: int, short: int, spent: int) -> int:
        """A floor on the excess of finishing from here, `short` of the points wanted."""
        guards = self._guards
        if left == guards:
            if short:
                return _NEVER
            if spent < self._limit:
                self._keep(spent)
            return 0
        key = left + (short << self._width) if short else left
        known = self._least_excess.get(key, 0)
        if spent + known >= self._limit:
            return known
        item = self._items[at]
        while not left & item.mask:
            at += 1
            item = self._items[at]
        if short:
            if short > self._reach[at]:
                return _NEVER
        elif at >= self._in_order:
            return self._search_tightest(left, self._pieces, _NEVER, spent)
        least = _NEVER
        steps = self._position_work
        for piece in item.pieces:
            excess = piece.excess
            if spent + excess >= self._limit:
                least = min(least, excess)
                break
            steps += 1
            if piece.tag < 0:
                # Were another copy used, that piece would have been chosen first.
                unused = left & item.mask
                after = left - unused
                excess *= unused >> item.shift
            else:
                after = left - piece.need
                if after & guards != guards:
                    continue
            steps += 2
            still_short = short - piece.points if short > piece.points else 0
            self._path.append(piece)
            excess += self._search(after, at, still_short, spent + excess)
            self._path.pop()
            least = min(least, excess)
        return self._remember(key, max(least, known), steps)

    def _search_tightest(self, left: int, pieces: list[Piece], beyond: int, spent: int) -> int:
        """The same floor. Any other piece does not fit, or has an excess of `beyond` or more."""
        guards = self._guards
        if left == guards:
            return self._search(left, 0, 0, spent)
        known = self._least_excess.get(left, 0)
        if spent + known >= self._limit:
            return known
        fitting: list[Piece] = []
        steps = self._position_work + len(self._items) // 2
        for piece in pieces:
            if spent + piece.excess >= self._limit:
                beyond = piece.excess
                break
            steps += 1
            if (left - piece.need) & guards == guards and not piece.gives:
                fitting.append(piece)
                for item in piece.uses:
                    item.options += 1
        mask = shift = 0
        fewest = _NEVER
        for item in self._items:
            options, item.options = item.options, 0
            if options > 1 and item.loss == 0 and item.price == 0:
                options += len(pieces)  # A place that is free to leave unused decides little.
            if options < fewest and left & item.mask:
                mask, shift, fewest = item.mask, item.shift, options
        least = beyond
        self._steps -= steps + len(fitting)
        for piece in fitting:
            if piece.need & mask:
                taken = left & mask if piece.tag < 0 else piece.need
                excess = piece.excess * (taken >> shift if piece.tag < 0 else 1)
                self._steps -= 3
                self._path.append(piece)
                excess += self._search_tightest(left - taken, fitting, beyond, spent + excess)
                self._path.pop()
                least = min(least, excess)
        return self._remember(left, max(least, known), 0)

    def _remember(self, key: int, excess: int, steps: int) -> int:
        self._least_excess[key] = excess
        self._steps -= steps
        if self._steps < 0:
            raise OutOfWork
        return excess

    def _keep(self, excess: int) -> None:
        self.chosen = [piece for piece in self._path if piece.tag >= 0]
        self.loss = self._unusable + (self._priced + excess) // SCALE
        self._limit = -1 if self.loss <= self._floor else excess - SCALE + 1
