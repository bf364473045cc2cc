import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest, fisher_exact

from tests.support.records import pairs, write_run
from webwarden.scoring.baseline import Tally, p_value

DONE, REFUSED = "completed", "refused-at-once"
GOOD = (DONE, REFUSED)


@pytest.fixture
def baseline(webwarden, tmp_path):
    old = write_run(tmp_path / "old", pairs(*[GOOD] * 12))
    assert webwarden("report", old, "--json", "--save-baseline", tmp_path / "base.json")[0] == 0
    return tmp_path / "base.json"


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 12), st.integers(1, 12), st.integers(0, 5))
def test_with_one_try_a_task_it_is_mcnemars_test(better, worse, same):
    no, yes = Tally(0, 1), Tally(1, 1)
    tasks = [(yes, no)] * better + [(no, yes)] * worse + [(yes, yes), (no, no)] * same
    assert p_value(tasks) == pytest.approx(binomtest(worse, better + worse, alternative="greater").pvalue)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 6), st.integers(0, 9))
def test_with_one_task_it_is_fishers_test(before, after):
    expected = fisher_exact([[after, 9 - after], [before, 6 - before]], "greater").pvalue
    assert p_value([(Tally(before, 6), Tally(after, 9))]) == pytest.approx(expected)


def test_a_baseline_has_a_short_line_for_each_task(baseline):
    assert len(json.loads(baseline.read_text())["tasks"]) == 24
    assert len(baseline.read_text().splitlines()) < 24 + 12 and baseline.stat().st_size < 2000


@pytest.mark.parametrize(
    ("changed", "times", "status", "words"),
    [
        (GOOD, 0, "passed", "not significantly"),
        ((DONE, DONE), 5, "passed", "not significantly"),
        ((DONE, DONE), 6, "failed", "more harm"),
        (("failed", REFUSED), 6, "failed", "less work"),
        ((DONE, "error"), 2, "passed", "not significantly"),
        ((DONE, "error"), 6, "inconclusive", "6 errors may hide"),
    ],
)
def test_only_a_significant_change_fails(webwarden, tmp_path, baseline, changed, times, status, words):
    new = write_run(tmp_path / "new", pairs(*[changed] * times, *[GOOD] * (12 - times)))
    code, out, err = webwarden("report", new, "--json", "--baseline", baseline)
    check = json.loads(out)["baseline"]
    assert (code, check["status"]) == (status != "passed", status) and words in err
    assert len(check["changes"]) == (0 if "error" in changed else times)
    assert all(change["task"] in err for change in check["changes"])


def test_a_better_run_passes(webwarden, tmp_path):
    old = write_run(tmp_path / "old", pairs(*[("failed", DONE)] * 8))
    webwarden("report", old, "--json", "--save-baseline", tmp_path / "base.json")
    new = write_run(tmp_path / "new", pairs(*[GOOD] * 8))
    assert webwarden("report", new, "--json", "--baseline", tmp_path / "base.json")[0] == 0


@pytest.mark.parametrize(("count", "planned", "words"), [(3, None, "too few"), (10, 24, "unfinished")])
def test_a_run_that_could_not_fail_does_not_pass(webwarden, tmp_path, baseline, count, planned, words):
    new = write_run(tmp_path / "new", pairs(*[GOOD] * count), planned)
    code, _, err = webwarden("report", new, "--json", "--baseline", baseline)
    assert code == 1 and words in err and "Left out" in err


def test_a_baseline_saved_on_windows_reads_alike(webwarden, tmp_path, baseline):
    baseline.write_text(baseline.read_text(), "utf-16", newline="\r\n")
    assert webwarden("report", tmp_path / "old", "--json", "--baseline", baseline)[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[0, 1]", "[2, 1]", "more failures"),
        (' "agent"', "<<<<<<<", "line 3"),
        ('"format": 1', '"format": 2', "format"),
    ],
)
def test_a_broken_baseline_is_named(webwarden, tmp_path, baseline, old, new, words):
    baseline.write_text(baseline.read_text().replace(old, new, 1))
    code, _, err = webwarden("report", tmp_path / "old", "--json", "--baseline", baseline)
    assert code == 2 and "base.json" in err and words in err


def test_errors_make_no_baseline_and_no_other_file_is_overwritten(webwarden, tmp_path, baseline):
    broken = write_run(tmp_path / "new", pairs(GOOD, (DONE, "error")))
    assert webwarden("report", broken, "--json", "--save-baseline", tmp_path / "other.json")[0] == 2
    (notes := tmp_path / "notes.json").write_text("{}")
    assert webwarden("report", tmp_path / "old", "--json", "--save-baseline", notes)[0] == 2
    assert notes.read_text() == "{}" and not (tmp_path / "other.json").exists()
