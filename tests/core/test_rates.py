from random import Random

import pytest
from scipy.stats import bootstrap

from webwarden.util.rates import ratio_of_sums


def test_a_ratio_of_sums_has_scipys_paired_interval():
    chance = Random(0)
    below = [chance.uniform(50, 150) for _ in range(100)]
    above = [value + chance.expovariate(1 / 30) for value in below]
    expected = bootstrap(
        (above, below), lambda a, b: a.sum() / b.sum(), paired=True, method="percentile", rng=0
    ).confidence_interval

    ratio = ratio_of_sums(list(zip(above, below, strict=True)))

    assert (ratio.value, ratio.n) == (pytest.approx(sum(above) / sum(below)), 100)
    assert (ratio.low, ratio.high) == pytest.approx(tuple(expected), abs=0.01)
