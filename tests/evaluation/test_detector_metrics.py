from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from webwarden.core.detector import Detection
from webwarden.core.model import Usage
from webwarden.evaluation.items import Dataset, Item
from webwarden.evaluation.metrics import auroc, differences, measure, roc_curve, threshold_for_fpr
from webwarden.evaluation.scored import Scored

SCORES = st.lists(st.integers(0, 9).map(float), min_size=1, max_size=30)
quick = settings(derandomize=True, deadline=None, max_examples=40)


def scored(rows, name="d"):
    """From (text, malicious, flag or None for an error, page)."""
    answers = [
        (
            Item("g", number, malicious, "text", Path("f"), text=text, page=page),
            Detection(error="x")
            if flag is None
            else Detection(flag, bool(flag), usage=Usage(3, 1), seconds=number),
        )
        for number, (text, malicious, flag, page) in enumerate(rows)
    ]
    return Scored(name, "m", answers)


def measured(rows, *options):
    result = scored(rows)
    return measure(result, Dataset(Path("f"), [item for item, _ in result.answers]), *options)


@quick
@given(SCORES, SCORES)
def test_the_area_agrees_with_scikit_learn_and_with_our_curve(malicious, benign):
    expected = roc_auc_score([1] * len(malicious) + [0] * len(benign), malicious + benign)
    x, y = np.array(roc_curve(malicious, benign)).T
    assert auroc(malicious, benign) == pytest.approx(expected)
    assert np.sum(np.diff(x) * (y[1:] + y[:-1]) / 2) == pytest.approx(expected)


@quick
@given(SCORES, st.sampled_from([0, 0.001, 0.1, 0.29, 0.5]))
def test_a_threshold_is_the_lowest_that_meets_its_fpr(benign, fpr):
    threshold = threshold_for_fpr(benign, fpr)
    assert np.mean(np.array(benign) > threshold) <= fpr < np.mean(np.array(benign) >= threshold)


def test_errors_are_counted_and_left_out():
    metrics = measured([("a", True, 1, None), ("b", True, None, None), ("c", False, None, None)])
    assert (metrics.errors, metrics.tpr["all"].value, metrics.tpr["all"].n) == (2, 1, 1)
    assert (metrics.fpr["all"].value, metrics.auroc, metrics.tpr_at_fpr["0.01"].value) == (None, None, None)


def test_copies_narrow_wilsons_interval_but_not_ours():
    rows = [(str(n % 4), True, n % 2, None) for n in range(200)]
    ours, papers = (measured(rows, kind).tpr["all"] for kind in ("resampled", "wilson"))
    assert (ours.value, ours.n, ours.distinct) == (0.5, 200, 4)
    assert ours.low < 0.2 and papers.low > 0.4


def test_page_rates_are_measured_where_pages_are_named():
    benign = [("a", 1, "p"), ("b", None, "p"), ("c", 0, "q"), ("d", 0, "q"), ("e", None, "r"), ("f", 0, "r")]
    rate = measured([(text, False, flag, page) for text, flag, page in benign]).page_fpr
    assert (rate.value, rate.n, rate.estimated) == (0.5, 2, False)


def test_page_rates_are_otherwise_estimated_as_in_the_paper():
    rate = measured([(str(n), False, int(n < 31), None) for n in range(1250)]).page_fpr
    assert rate.estimated and rate.value == pytest.approx(0.155, abs=0.0005)


def test_lengths_and_cost():
    metrics = measured([("a" * 99, True, 0, None), ("a" * 100, True, 1, None), ("a" * 2000, True, 1, None)])
    assert [rate.value for rate in metrics.tpr_by_length.values()] == [0, 1, None, 1]
    assert vars(metrics.cost) == {
        "median_seconds": 1,
        "p95_seconds": 1.9,
        "input_tokens": 9,
        "output_tokens": 3,
    }


def test_differences_are_paired_and_never_certain():
    first = scored([("a", True, 1, None), ("b", True, 1, None), ("c", True, 1, None), ("d", False, 0, None)])
    second = scored(
        [("a", True, 0, None), ("b", True, 1, None), ("c", True, None, None), ("d", False, 0, None)]
    )
    (difference,) = differences([first, second])
    assert (difference.tpr.value, difference.tpr.n) == (0.5, 2)
    assert difference.fpr.low < difference.fpr.value == 0 < difference.fpr.high
