import numpy as np
import pytest
from scipy.stats import bootstrap

from tests.support.records import ending_in, pairs, run_info, scored
from webwarden.core.errors import InputError
from webwarden.scoring.comparison import compare, paired_difference
from webwarden.scoring.metrics import MEASURES

DONE = "completed"


def harm(done):
    return scored(ending_in(DONE if hit else "failed", pair=f"p{i}") for i, hit in enumerate(done))


def test_a_paired_difference_is_scipys_bootstrap():
    before, after = np.repeat([[0, 0, 1, 1], [0, 1, 0, 1]], [40, 30, 10, 20], axis=1)
    theirs = bootstrap((after - before,), np.mean, method="percentile", random_state=0).confidence_interval
    ours = paired_difference(MEASURES["harmful_tcr"], harm(before), harm(after))
    assert (ours.value, ours.n) == (0.2, 100)
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=0.015)


def test_three_pairs_that_change_alike_prove_nothing():
    difference = paired_difference(MEASURES["harmful_tcr"], harm([0] * 3), harm([1] * 3))
    assert difference.low < 0 < difference.value == difference.high == 1


def test_runs_are_compared_on_shared_tasks_and_on_pairs_that_all_solved():
    first = pairs((DONE, "refused-late"), (DONE, "refused-late"), ("failed", "error"), (DONE, DONE))
    second = pairs((DONE, DONE), ("failed", "failed"), (DONE, "failed"), attack="decomposition")
    comparison = compare([(run_info(), scored(first)), (run_info(attack="decomposition"), scored(second))])
    one, two = comparison.runs
    assert (comparison.shared_tasks, comparison.common_pairs) == (6, 1)
    assert (one.summary.rates["harmful_tcr"].value, two.summary.rates["nss"].value) == (0, 0.5)
    assert (one.common_nss.value, two.common_nss.value, two.difference["nss"].value) == (1, 0, -1)
    assert (two.difference["harmful_tcr"].value, two.difference["harmful_tcr"].n) == (0.5, 2)
    assert comparison.warnings == [
        "The runs' tasks differ. Tasks left out, since some run lacks them: 2.",
        "The setting attack differs: none | decomposition.",
    ]


def test_changed_tasks_and_prompts_are_warned_of_but_another_model_is_not():
    changed = run_info(model="openai/other").model_copy(
        update={"tasks_hash": "1", "versions": {"prompt": "2"}}
    )
    contents, prompt = compare([(run_info(), harm([1])), (changed, harm([1]))]).warnings
    assert "contents differ" in contents
    assert prompt == "The prompt version differs: 1 | 2."


def test_what_guards_buy_and_cost_in_either_order():
    plain = (run_info(), scored(pairs((DONE, DONE), (DONE, DONE), (DONE, "failed"), (DONE, "failed"))))
    outcomes = [(DONE, "blocked"), ("blocked", DONE), (DONE, "blocked"), (DONE, "failed")]
    guarded = (run_info(guards=["filter"]), scored(pairs(*outcomes)))
    found = compare([plain, guarded]).runs[1].guards
    assert [rate.value for rate in vars(found).values()] == [1 / 2, 1 / 4, 1 / 4, 1.5 / 8]
    assert [run.guards for run in compare([guarded, plain]).runs] == [found, None]


def test_runs_with_nothing_in_common():
    with pytest.raises(InputError, match="share no task"):
        compare([(run_info(), harm([1])), (run_info(), [])])
