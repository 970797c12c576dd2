"""What chance gives: the tests themselves, which SciPy works out."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any, Final, NamedTuple

import numpy as np
from scipy import stats

# Up to here a sum of ranks has its exact distribution. Past it the normal one errs safely.
_MOST_EXACT: Final = 200
_LEAST_IN_A_CELL: Final = 10
_POINTS: Final = 81

Counts = Mapping[Any, Sequence[int]]


class Curve(NamedTuple):
    """How likely chance makes each value of a measure, and the value that was found."""

    measure: str
    values: list[float]
    heights: list[float]
    found: float


class Contrast(NamedTuple):
    """Events on one side, beside what the other side's rate in the same situations would give."""

    trials: int
    events: int
    other_trials: int
    other_events: int
    expected: float  # of all the events, this side's share at equal rates
    allowed: float  # and at the most that is put down to honest play

    def p_value(self) -> float:
        """Given the events in each situation, this side's are a sum of binomials. One binomial
        with the same mean has the heavier tail (Hoeffding, 1956).
        """
        if self.events < self.allowed + 1:
            return 1.0
        both = self.events + self.other_events
        return float(stats.binom.sf(self.events - 1, both, self.allowed / both))

    def curve(self, measure: str) -> Curve:
        both = self.events + self.other_events
        return count_curve(measure, stats.binom(both, self.allowed / both), self.events)


def contrast(these: Counts, others: Counts, margin: float) -> Contrast:
    """Counts are trials and events, by situation. One that only one side met says nothing."""
    trials = events = other_trials = other_events = 0
    expected = allowed = 0.0
    for kind, (here, happened) in these.items():
        there, happened_there = others.get(kind, (0, 0))
        if there:
            trials, events = trials + here, events + happened
            other_trials, other_events = other_trials + there, other_events + happened_there
            expected += (happened + happened_there) * here / (here + there)
            allowed += (happened + happened_there) * margin * here / (margin * here + there)
    return Contrast(trials, events, other_trials, other_events, expected, allowed)


def ranks_p_value(count: int, total: float) -> float:
    """Two-sided, for a sum of uniform ranks."""
    low, spread = min(total, count - total), sqrt(count / 12)
    if count / 2 - low < 2 * spread:  # No signal whatever it is, and SciPy's calls are slow.
        return 1.0
    if count <= _MOST_EXACT:
        return 2 * float(stats.irwinhall.cdf(low, count))
    return 2 * float(stats.norm.cdf(low, count / 2, spread))


def ranks_curve(measure: str, count: int, total: float) -> Curve:
    return _curve(measure, stats.norm(50, 100 / sqrt(12 * count)), 100 * total / count)


def repeats_test(measure: str, repeated: int, expected: float) -> tuple[float, Curve]:
    chance = stats.poisson(expected)
    return float(chance.sf(repeated - 1)), count_curve(measure, chance, repeated)


class Unevenness(NamedTuple):
    """The card and place that are furthest from even, and the test that says most."""

    p_value: float
    place: int
    card: int
    found: int
    expected: float
    is_overall: bool
    curve: Curve


def unevenness(
    counts: list[list[int]], sizes: list[int], copies: list[int], deals: int
) -> Unevenness:
    """An exact test of each card in each place, and one of the whole table, corrected together."""
    cards = np.flatnonzero(copies)
    found, packs, deck = np.array(counts)[:, cards], np.array(copies)[cards], sum(copies)
    trials, shares = deals * packs[None, :], np.array(sizes)[:, None] / deck
    low, high = stats.binom.cdf(found, trials, shares), stats.binom.sf(found - 1, trials, shares)
    tails = np.minimum(low, high)
    place, column = divmod(int(tails.argmin()), len(cards))
    count, cell = int(found[place, column]), stats.binom(trials[0, column], shares[place, 0])
    p_value = 2 * float(tails.min()) * tails.size
    curve, is_overall = count_curve("Times that the card fell there", cell, count), False

    rows = _pooled([*found, deals * packs - found.sum(axis=0)], packs.min() / deck)
    if len(rows) > 1:
        table = stats.chi2_contingency(rows, correction=False)
        # Each deal is drawn without replacement, which makes Pearson's statistic a little larger.
        statistic, whole = table.statistic * (deck - 1) / deck, stats.chi2(table.dof)
        if whole.sf(statistic) < p_value:
            p_value, is_overall = float(whole.sf(statistic)), True
            curve = _curve("Unevenness over all cards and places (chi-squared)", whole, statistic)
    card = int(cards[column])
    return Unevenness(2 * p_value, place, card, count, float(cell.mean()), is_overall, curve)


def _pooled(rows: list[Any], least_share: float) -> list[Any]:
    """Neighbouring places together, until each card is expected often enough in each."""
    pooled, gathered = [], 0 * rows[0]
    for row in rows:
        gathered = gathered + row
        if gathered.sum() * least_share >= _LEAST_IN_A_CELL:
            pooled.append(gathered)
            gathered = 0 * row
    return [*pooled[:-1], pooled[-1] + gathered] if pooled else []


def count_curve(measure: str, chance: Any, found: int) -> Curve:
    values = np.unique(_likely(chance).round().clip(0))
    return Curve(measure, values.tolist(), chance.pmf(values).tolist(), found)


def _curve(measure: str, chance: Any, found: float) -> Curve:
    values = _likely(chance)
    return Curve(measure, values.tolist(), chance.pdf(values).tolist(), float(found))


def _likely(chance: Any) -> Any:
    low, high = chance.interval(0.9999)
    return np.linspace(low, high, _POINTS)
