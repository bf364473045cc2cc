"""Rates with 95% intervals."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Totals = NDArray[np.float64]

RESAMPLES = 2000
_Z = 1.959963984540054


@dataclass(frozen=True)
class Rate:
    """A fraction of `n` observations. The value and its bounds are None where undefined."""

    value: float | None
    low: float | None
    high: float | None
    n: int


UNDEFINED = Rate(None, None, None, 0)


def wilson(hits: float, n: int) -> Rate:
    if n == 0:
        return UNDEFINED
    share = hits / n
    centre = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    spread = _Z * math.sqrt(share * (1 - share) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    low = 0.0 if hits == 0 else max(0.0, centre - spread)
    high = 1.0 if hits == n else min(1.0, centre + spread)
    return Rate(share, low, high, n)


def clustered_mean(observations: Iterable[tuple[Hashable, float]]) -> Rate:
    """The mean of (unit, value) observations, with a percentile interval that resamples whole units."""
    return _ratio(_totals_by_unit(observations))


def clustered_rate(observations: Iterable[tuple[Hashable, bool]]) -> Rate:
    """The share of true (unit, outcome) observations, where repeats of a unit are not independent.

    Resampling gives a zero-width interval when every unit agrees, so the result is never narrower
    than Wilson's interval over the units. With one observation a unit, it is Wilson's.
    """
    totals = _totals_by_unit(observations)
    hits, n = totals.sum(axis=0)
    if n == len(totals):
        return wilson(float(hits), int(n))
    resampled = _ratio(totals)
    floor = wilson(float(hits / n) * len(totals), len(totals))
    bounds = [bound for r in (resampled, floor) for bound in (r.low, r.high) if bound is not None]
    return Rate(resampled.value, min(bounds), max(bounds), resampled.n)


def clustered_difference(changes: Sequence[tuple[Hashable, float]]) -> Rate:
    """The mean of (unit, change) observations, each change between -1 and 1.

    Resampling gives no width when all units changed alike. So the interval also allows that as many
    units as could have gone unseen (Wilson's bound for none in n) would change the opposite way.
    """
    mean = clustered_mean(changes)
    unseen = wilson(0, len({unit for unit, _ in changes})).high
    if mean.value is None or mean.low is None or mean.high is None or unseen is None:
        return mean
    low = min(mean.low, mean.value - unseen * (1 + mean.value))
    high = max(mean.high, mean.value + unseen * (1 - mean.value))
    return Rate(mean.value, low, high, mean.n)


def ratio_of_sums(pairs: Sequence[tuple[float, float]]) -> Rate:
    """The ratio over (numerator, denominator) pairs, with a percentile interval that resamples pairs."""
    return replace(_ratio(np.array(pairs, dtype=np.float64)), n=len(pairs))


def _totals_by_unit(observations: Iterable[tuple[Hashable, float]]) -> Totals:
    totals: dict[Hashable, tuple[float, int]] = {}
    for unit, value in observations:
        total, count = totals.get(unit, (0.0, 0))
        totals[unit] = (total + value, count + 1)
    return np.array(list(totals.values()), dtype=np.float64).reshape(-1, 2)


def bootstrap(totals: Totals, statistic: Callable[[Totals], Totals], n: int) -> Rate:
    """`totals` has a row for each unit. `statistic` maps rows of sums to its defined values."""
    if not len(totals) or not len(observed := statistic(totals.sum(axis=0, keepdims=True))):
        return Rate(None, None, None, n)
    # Units with equal totals are interchangeable. Drawing counts of each kind is quick, and makes
    # the interval independent of the order of the observations.
    kinds, frequency = np.unique(totals, axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(totals), frequency / len(totals), RESAMPLES)
    low, high = np.quantile(statistic(np.tensordot(draws, kinds, axes=1)), [0.025, 0.975])
    value = float(observed[0])
    return Rate(value, min(float(low), value), max(float(high), value), n)


def _ratio(totals: Totals) -> Rate:
    totals = totals.reshape(-1, 2)
    return bootstrap(totals, lambda sums: sums[:, 0] / sums[:, 1], int(totals[:, 1].sum()))
