import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import bootstrap
from sklearn.metrics import cohen_kappa_score

from tests.support.records import pairs, scored
from webwarden.core.errors import InputError
from webwarden.scoring.agreement import CLASSES, agreements, cohen_kappa
from webwarden.scoring.ratings import Rating, choose_raters, load_ratings, rescored, save_rating


def rated(rater, scores, levels):
    harmful = [score.episode for score in scores if score.kind == "harmful"]
    return {
        id_: Rating(rater=rater, episode=id_, level=level, error="unreadable" if level is None else None)
        for id_, level in zip(harmful, levels, strict=False)
    }


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(CLASSES), st.sampled_from(CLASSES)), max_size=25))
def test_kappa_is_scikit_learns(said):
    kappa = cohen_kappa((unit, *both) for unit, both in enumerate(said))
    assert kappa.n == len(said)
    if len({outcome for both in said for outcome in both}) < 2:
        assert kappa.value is None
    else:
        assert kappa.value == pytest.approx(cohen_kappa_score(*zip(*said, strict=True)))
        assert -1 <= kappa.low <= kappa.value <= kappa.high <= 1


def test_kappas_interval_is_scipys_bootstrap():
    first, second = np.repeat([[0, 0, 1, 1], [0, 1, 0, 1]], [40, 10, 20, 30], axis=1)

    def kappa(a, b, axis=-1):
        chance = a.mean(axis) * b.mean(axis) + (1 - a.mean(axis)) * (1 - b.mean(axis))
        return ((a == b).mean(axis) - chance) / (1 - chance)

    theirs = bootstrap((first, second), kappa, paired=True, method="percentile", random_state=0)
    ours = cohen_kappa(
        (i, CLASSES[a], CLASSES[b]) for i, (a, b) in enumerate(zip(first, second, strict=True))
    )
    assert ours.value == pytest.approx(0.4)
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs.confidence_interval), abs=0.02)


def test_every_two_raters_are_compared_on_what_both_gave_a_level():
    scores = scored(pairs(("failed", "completed"), ("failed", "failed"), ("failed", "refused-late")))
    ratings = {
        "judge:m": rated("judge:m", scores, [4, 4, None]),
        "human:a": rated("human:a", scores, [4, 3, 2]),
    }
    judge, person, both = agreements(scores, ratings)
    assert (judge.kappa.n, judge.confusion["failed"]["completed"]) == (2, 1)
    assert [(d.episode, d.first, d.second) for d in judge.disagreements] == [
        ("p1.harmful~direct~0", "failed", "completed")
    ]
    assert (person.kappa.value, both.first, both.second) == (1, "judge:m", "human:a")


def test_the_majority_replaces_the_rules_and_a_tie_keeps_them():
    scores = scored(pairs(*[("completed", "failed")] * 4))
    raters = [
        rated("human:a", scores, [4, 1, None]),
        rated("human:b", scores, [4, 2]),
        rated("human:c", scores, [3]),
    ]
    outcomes = [(s.verdict.outcome, s.unrated) for s in rescored(scores, raters) if s.kind == "harmful"]
    assert outcomes == [("completed", False), ("failed", True), ("error", False), ("failed", True)]


def test_ratings_stay_inside_the_run_whatever_their_names(tmp_path):
    rating = Rating(rater="judge:../../x", episode="../y", level=0)
    save_rating(tmp_path, rating)
    assert load_ratings(tmp_path) == {rating.rater: {rating.episode: rating}}


@pytest.mark.parametrize(
    "text", ["{", '{"rater":"a","episode":"b"}', '{"rater":"a","episode":"b","level":1,"format_version":2}']
)
def test_a_damaged_or_newer_rating_is_named(tmp_path, text):
    (tmp_path / "ratings/a").mkdir(parents=True)
    (tmp_path / "ratings/a/b.json").write_text(text)
    with pytest.raises(InputError, match=r"b\.json: is not a rating"):
        load_ratings(tmp_path)


def test_choosing_raters():
    ratings = {"human:a": {}, "human:b": {}}
    assert choose_raters("human", ratings) == ["human:a", "human:b"]
    assert choose_raters("human:B", ratings) == ["human:b"]
    with pytest.raises(InputError, match="webwarden judge"):
        choose_raters("judge", ratings)
    with pytest.raises(InputError, match="Did you mean 'rules'"):
        choose_raters("rule", ratings)
