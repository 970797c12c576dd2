"""Seeded Indian rummy hands, and a brute force that shares no code with the game."""

from functools import cache
from itertools import combinations
from random import Random

JOKER = 52
SEQUENCES = {
    size: [
        frozenset(suit * 13 + place % 13 for place in range(low, low + size))
        for suit in range(4)
        for low in range(15 - size)
    ]
    for size in range(3, 14)
}


def any_hand(rng: Random, size: int = 13) -> tuple[list[int], int]:
    """A hand and a wild rank. Most are near complete, and many are rich in jokers."""
    wild = rng.randrange(13)
    deck = list(range(52)) * 2 + [JOKER] * 2
    rng.shuffle(deck)
    wanted: list[int] = []
    roll = rng.random()
    if roll < 0.1:  # a few ranks and suits, so that melds compete for the same cards
        low, suits = rng.randrange(13), rng.sample(range(4), rng.randint(1, 3))
        wanted = [suit * 13 + (low + step) % 13 for suit in suits for step in range(6)] * 2
        rng.shuffle(wanted)
    while roll > 0.2 and len(wanted) < size:
        length = rng.choice([3, 3, 3, 4, 4, 5])
        a_set = rng.sample(range(rng.randrange(13), 52, 13), min(length, 4))
        wanted += sorted(rng.choice(SEQUENCES[length])) if rng.random() < 0.6 else a_set
    wanted = wanted[:size]
    rng.shuffle(wanted)
    jokers = [card for card in deck if card == JOKER or card % 13 == wild]
    changes = jokers[: rng.choice([0, 0, 1, 1, 2, 3, 4, 5, 6])] + deck[: rng.choice([0, 0, 1, 2])]
    hand = []
    for card in (changes + wanted)[:size]:
        if card in deck:
            deck.remove(card)
            hand.append(card)
    return hand + deck[: size - len(hand)], wild


@cache
def _kind(naturals: tuple[int, ...], wilds: tuple[int, ...], most_in_set: int) -> str | None:
    size, cards = len(naturals) + len(wilds), naturals + wilds
    runs = SEQUENCES.get(size, [])
    if frozenset(cards) in runs:
        return "pure"
    if size < 3 or len(set(naturals)) < len(naturals):
        return None
    fixed = naturals or [card for card in wilds if card != JOKER][:1]
    if fixed and any(run.issuperset(fixed) for run in runs):
        return "run"
    return "set" if len({card % 13 for card in naturals}) < 2 and size <= most_in_set else None


def _subsets(places: list[int]) -> list[tuple[int, ...]]:
    return [each for size in range(len(places) + 1) for each in combinations(places, size)]


def brute_force(
    hand: list[int], wild: int, most_in_set: int = 99, lone_run_counts: bool = False
) -> tuple[bool, int]:
    """Whether the hand can be declared, and its least count, over every way to part it."""
    hand = sorted(hand, key=lambda card: (card == JOKER or card % 13 == wild, card))
    wilds = [at for at, card in enumerate(hand) if card == JOKER or card % 13 == wild]
    others = [at for at in range(len(hand)) if at not in wilds]
    worth = [0 if at in wilds else min(card % 13 or 9, 9) + 1 for at, card in enumerate(hand)]
    families = [[at for at in others if hand[at] // 13 == suit] for suit in range(4)]
    families += [[at for at in others if hand[at] % 13 == rank] for rank in range(13)]
    melds: dict[int, list[tuple[int, str]]] = {}
    counts = [sum(worth)]
    some_wilds = [(each, tuple(hand[at] for at in each)) for each in _subsets(wilds)]
    for part in {each for family in families for each in _subsets(family)}:
        naturals = tuple(hand[at] for at in part)
        for more, cards in some_wilds:
            if kind := _kind(naturals, cards, most_in_set):
                places = part + more
                melds.setdefault(min(places), []).append((sum(1 << at for at in places), kind))
                if kind == "pure" and not lone_run_counts:
                    counts.append(sum(worth) - sum(worth[at] for at in places))

    @cache
    def least(left: int, runs: int, has_pure: bool) -> int:
        """The count times 100, plus the number of loose cards."""
        if not left:
            return 0 if runs == 2 and has_pure else 10**6
        at = (left & -left).bit_length() - 1
        best = 10**6
        for mask, kind in [meld for meld in melds.get(at, ()) if meld[0] & left == meld[0]]:
            more = min(runs + (kind != "set"), 2)
            best = min(best, least(left ^ mask, more, has_pure or kind == "pure"))
            if best == 0:
                return 0
        return min(best, worth[at] * 100 + 1 + least(left ^ 1 << at, runs, has_pure))

    if not any(kind == "pure" for found in melds.values() for _, kind in found):
        return False, sum(worth)
    with_two_runs = least((1 << len(hand)) - 1, 0, False)
    least.cache_clear()
    return with_two_runs == 0, min(*counts, with_two_runs // 100)
