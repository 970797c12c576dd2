"""Solving hands, beside OpenSpiel and rummikub-solver."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from rummikub_solver import RuleSet, SolverMode

from rummy_referee.core.cards import JOKER
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.solver.hand import best_melds
from rummy_referee.solver.one_pack import least_deadwood
from tests.support.openspiel import UTILS, our_card

from .measure import Pair, Trial, alternate, compare, pair, timed

CATALOGUE = Catalogue()
RUMMIKUB = "rummikub-solver, median of 20 tiles"


def pairs(size: int, rounds: int) -> Iterator[Pair]:
    rng = random.Random(1)
    yield _deadwood("random", [rng.sample(range(52), 10) for _ in range(40 * size)], rounds)
    corners = [[suit * 13 + low + n for suit in range(4) for n in range(5)] for low in range(9)]
    rich = [rng.sample(rng.choice(corners), 10) for _ in range(40 * size)]
    yield _deadwood("meld-rich", rich, rounds)
    yield from _large_hands(rng, size, rounds)


def _deadwood(kind: str, hands: list[list[int]], rounds: int) -> Pair:
    rules = CATALOGUE.rules(CATALOGUE.find("gin"), {}, 2)
    our_hands, min_deadwood = (
        [[our_card(card) for card in hand] for hand in hands],
        UTILS.min_deadwood,
    )

    def ours() -> list[int]:
        return [least_deadwood(hand, rules) for hand in our_hands]

    def theirs() -> list[int]:
        return [min_deadwood(hand) for hand in hands]

    assert ours() == theirs()
    trials = timed(ours, len(hands)), timed(theirs, len(hands))
    work = f"Least deadwood, {kind} hands"
    return compare(work, trials[0], "OpenSpiel `min_deadwood`", trials[1], 2, rounds)


def _seconds(solve: Callable[[], object]) -> float:
    started = time.perf_counter()
    solve()
    return time.perf_counter() - started


def median_of(solves: list[Callable[[], object]]) -> Trial:
    return lambda: median(map(_seconds, solves))


def _large_hands(rng: random.Random, size: int, rounds: int) -> Iterator[Pair]:
    penang = CATALOGUE.find("penang")
    four, eight = CATALOGUE.rules(penang, {}, 4), CATALOGUE.rules(penang, {}, 8)

    def hand(decks: int, cards: int, jokers: int) -> list[int]:
        return rng.sample(list(range(52)) * decks, cards - jokers) + [JOKER] * jokers

    usual: list[Callable[[], object]] = []
    racks: list[Callable[[], object]] = []
    rummikub = RuleSet()
    for index in range(size):
        cards = hand(2, 20, 1 + index % 2)
        usual.append(partial(best_melds, cards, four))
        if index < 30:
            # Its tiles are numbered as our cards are, a colour at a time with the joker last.
            rack = rummikub.new_game()
            rack.add_rack(*(rummikub.tiles[card] for card in cards))
            racks.append(partial(rummikub.solve, rack, SolverMode.TOTAL_VALUE))
    heavy = [partial(best_melds, hand(3, 25, rng.randint(3, 8)), eight) for _ in range(20 * size)]
    # The slowest are timed again, or the worst would be whichever the scheduler interrupted.
    slowest = sorted(heavy, key=_seconds)[-20:]

    def worst() -> float:
        return max(min(_seconds(solve) for _ in range(3)) for solve in slowest)

    theirs, ours, worsts = alternate([median_of(racks), median_of(usual), worst], rounds)
    yield pair("A 20-card hand with jokers, median", ours, RUMMIKUB, theirs, 50)
    yield pair(
        f"The worst of {len(heavy):,} joker-heavy 25-card hands", worsts, RUMMIKUB, theirs, 1
    )
