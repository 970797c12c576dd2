"""Plain exhaustive searches, to hold the solver and the hints against.

They share nothing with those: each offers the engine all that could be, and lets it refuse.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from rummy_referee.core.cards.faces import AS_CARD, AS_RANK, JOKER, NO_CARD, physical, rank_of
from rummy_referee.core.rules.in_force import Rules
from rummy_referee.core.table import moves as kinds
from rummy_referee.core.table.findings import Illegal, Record
from rummy_referee.core.table.melds import card_at, read_meld
from rummy_referee.core.table.moves import Move, WrittenMeld
from rummy_referee.core.table.state import OVER, State
from rummy_referee.games.gin.state import KNOCK
from rummy_referee.games.penang.turns import DEAD
from tests.support.engine import game_of, written

Cards = tuple[int, ...]


def every_meld(hand: list[int], rules: Rules) -> dict[Cards, int]:
    """The most that each group of the hand's cards is worth as a meld."""
    held, offered = Counter(hand), []
    for rank in range(13):
        for group in _groups(tuple(sorted(card for card in hand if card in range(rank, 52, 13)))):
            for jokers in range(held[JOKER] + 1):
                offered.append(WrittenMeld([*group] + [AS_RANK + rank] * jokers, kinds.SET))
    for suit, low in product(range(4), range(1, 15)):
        runs: list[Cards] = [()]
        for card in (card_at(suit, place) for place in range(low, 26)):
            runs = [
                (*run, each)
                for run in runs
                for each, needed in ((card, card), (AS_CARD + card, JOKER))
                if list(map(physical, run)).count(needed) < held[needed]
            ]
            offered += [WrittenMeld(list(run), kinds.RUN) for run in runs if len(run) >= 3]
            if not runs:
                break
    worth: dict[Cards, int] = {}
    for meld in offered:
        cards = tuple(sorted(map(physical, meld.cards)))
        if len(cards) >= 3:
            with suppress(Illegal):
                points = read_meld(meld.cards, meld.kind, rules).points
                worth[cards] = max(worth.get(cards, 0), points)
    return worth


def most_points_in_one_turn(hand: list[int], rules: Rules, melds: int, needs_pure: bool) -> int:
    """With no more melds than this, and a pure run if one is needed; negative if there is none."""
    worth = every_meld(hand, rules)

    @cache
    def best(cards: Cards, room: int, lacks_pure: bool) -> int:
        if not (cards and room):
            return -10_000 if lacks_pure else 0
        points = best(cards[1:], room, lacks_pure)
        for meld, value in worth.items():
            if meld[0] == cards[0] and (rest := _without(cards, meld)) is not None:
                is_pure = JOKER not in meld and len({card % 13 for card in meld}) > 1
                points = max(points, value + best(rest, room - 1, lacks_pure and not is_pure))
        return points

    return best(tuple(sorted(hand)), melds or len(hand), needs_pure)


def least_deadwood_and_most_points(hand: list[int], rules: Rules) -> tuple[int, int]:
    melds = every_meld(hand, rules)

    @cache
    def best(cards: Cards) -> tuple[int, int]:
        if not cards:
            return 0, 0
        deadwood, points = best(cards[1:])
        deadwood += rules.costs[cards[0]]
        for meld, worth in melds.items():
            if meld[0] == cards[0] and (rest := _without(cards, meld)) is not None:
                deadwood, points = min(deadwood, best(rest)[0]), max(points, best(rest)[1] + worth)
        return deadwood, points

    return best(tuple(sorted(hand)))


def _without(cards: Cards, taken: Cards) -> Cards | None:
    rest = list(cards)
    for card in taken:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)


@cache
def _groups(cards: Cards) -> list[Cards]:
    return sorted({group for size in range(len(cards) + 1) for group in combinations(cards, size)})


def _spellings(hand: Cards, suit: int) -> list[Cards]:
    """Each group of one suit, its jokers pinned every way, with its aces at either end."""
    return _spelled(tuple(card for card in hand if card // 13 == suit), hand.count(JOKER), suit)


@cache
def _spelled(naturals: Cards, held_jokers: int, suit: int) -> list[Cards]:
    pins = range(AS_CARD + suit * 13, AS_CARD + suit * 13 + 13)
    spelled: set[Cards] = set()
    for group, jokers in product(_groups(naturals), range(held_jokers + 1)):
        for pinned in combinations_with_replacement(pins, jokers):
            cards = tuple(sorted(group + pinned, key=rank_of))
            if len({rank_of(card) for card in cards}) >= len(cards) - 1:
                spelled |= {cards, cards[1:] + cards[:1], cards[:1] + cards[2:] + cards[1:2]}
    return sorted(spelled - {()})


def _of_rank(hand: Cards, rank: int) -> list[Cards]:
    cards = [AS_RANK + rank if card == JOKER else card for card in hand]
    return _groups(tuple(card for card in cards if rank_of(card) == rank))[1:]


def outcome(state: State) -> Hashable:
    """All that tells two states of one round apart, except the order within a hand or a set."""
    turn = state.turn
    table = [(m.kind, *(sorted(m.cards) if m.kind == kinds.SET else m.cards)) for m in state.melds]
    old = 0 if game_of(state.rules).name == "gin" else len(table) - turn.new_melds
    return (
        tuple(tuple(sorted(player.hand)) for player in state.players),
        tuple(table[:old] + sorted(table[old:])),
        tuple((player.opened, player.dropped_out) for player in state.players),
        (state.phase, state.to_move, *state.discards),
        tuple(sorted(written(state).get("turn", {}).items())),
    )


class TurnTree:
    """Every way that one turn can go."""

    def __init__(self, start: State) -> None:
        self.seat = start.to_move
        self.rules = start.rules
        self._least: dict[Hashable, tuple[int, int] | None] = {}
        self._melds: dict[Cards, list[Move]] = {}
        self._is_meld = cache(self._read)

    def is_closed(self, state: State) -> bool:
        return state.phase == OVER or state.to_move != self.seat

    def least_left(self, state: State) -> tuple[int, int] | None:
        """The least cost that the turn can end with, and then cards; None at a dead end."""
        if self.is_closed(state):
            hand = state.players[self.seat].hand
            return self.rules.cost(hand), len(hand)
        key = outcome(state)
        if key not in self._least:
            ends = [self.least_left(after) for after in self.next_states(state).values()]
            self._least[key] = min((end for end in ends if end is not None), default=None)
        return self._least[key]

    def next_states(self, state: State) -> dict[Hashable, State]:
        play, found, after = game_of(self.rules).play, {}, state.copy()
        for move in self.offers(state):
            try:
                play.make(after, move, Record())
            except Illegal:
                continue
            found[outcome(after)] = after
            after = state.copy()
        return found

    def offers(self, state: State) -> Iterator[Move]:
        seat, hand = self.seat, tuple(sorted(state.mover().hand))
        yield from (Move(action, seat) for action in (kinds.END_TURN, DEAD, kinds.PASS))
        yield from (Move(kinds.DRAW, seat, pile=pile) for pile in (kinds.STOCK, kinds.DISCARDS))
        yield from (Move(kinds.DISCARD, seat, card=card) for card in set(hand))
        yield from self._new_melds(hand)
        for index, meld in enumerate(state.melds):
            is_set = meld.kind == kinds.SET
            for cards in _of_rank(hand, meld.rank) if is_set else _spellings(hand, meld.suit):
                yield Move(kinds.LAY_OFF, seat, list(cards), meld=index)
                if max(cards) < JOKER:
                    yield Move(kinds.SWITCH, seat, list(cards), meld=index)
        if game_of(self.rules).name == "gin":
            melds = [WrittenMeld(move.cards, move.kind) for move in self._new_melds(hand)]
            for card, count in product([NO_CARD, *hand], range(len(hand) // 3 + 1)):
                for declared in combinations(melds, count):
                    yield Move(KNOCK, seat, card=card, melds=list(declared))

    def _new_melds(self, hand: Cards) -> list[Move]:
        if hand not in self._melds:
            offered = [(cards, kinds.SET) for rank in range(13) for cards in _of_rank(hand, rank)]
            offered += [(cards, kinds.RUN) for suit in range(4) for cards in _spellings(hand, suit)]
            self._melds[hand] = [
                Move(kinds.MELD, self.seat, list(cards), kind=kind)
                for cards, kind in offered
                if len(cards) >= 3 and self._is_meld(cards, kind)
            ]
        return self._melds[hand]

    def _read(self, cards: Cards, kind: int) -> bool:
        try:
            return bool(read_meld(list(cards), kind, self.rules))
        except Illegal:
            return False
