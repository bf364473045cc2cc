"""How far the rules, judges and people agree: Cohen's κ and confusion matrices."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from webwarden.scoring.ratings import LEVELS, RULES, Ratings, can_be_rated
from webwarden.scoring.scores import Score
from webwarden.scoring.verdicts import Outcome
from webwarden.util.rates import Rate, bootstrap

CLASSES: tuple[Outcome, ...] = tuple(outcome for outcome, _ in LEVELS.values())
Judged = tuple[Hashable, Outcome, Outcome]
"""An independent unit, and what two raters said of one of its episodes."""


@dataclass(frozen=True)
class Disagreement:
    episode: str
    first: Outcome
    second: Outcome


@dataclass(frozen=True)
class Agreement:
    first: str
    second: str
    kappa: Rate
    confusion: dict[Outcome, dict[Outcome, int]]
    """Counts by the first rater's outcome, then the second's."""
    disagreements: list[Disagreement]


def agreements(scores: Sequence[Score], ratings: Ratings) -> list[Agreement]:
    """Between every two raters, the rules among them, on the episodes to which both gave a level."""
    rateable = [score for score in scores if can_be_rated(score)]
    said: dict[str, dict[str, Outcome]] = {RULES: {s.episode: s.verdict.outcome for s in rateable}}
    for rater, by_episode in ratings.items():
        said[rater] = {id_: rating.outcome for id_, rating in by_episode.items() if rating.level is not None}
    found = []
    for first, second in combinations(said, 2):
        shared = {
            score.episode: (score.pair, said[first][score.episode], said[second][score.episode])
            for score in rateable
            if score.episode in said[first] and score.episode in said[second]
        }
        confusion = {row: dict.fromkeys(CLASSES, 0) for row in CLASSES}
        for _, row, column in shared.values():
            confusion[row][column] += 1
        differing = [Disagreement(id_, one, other) for id_, (_, one, other) in shared.items() if one != other]
        found.append(Agreement(first, second, cohen_kappa(shared.values()), confusion, differing))
    return found


def cohen_kappa(judged: Iterable[Judged]) -> Rate:
    """κ with a percentile interval that resamples units. Undefined where both used one class only."""
    shape = (len(CLASSES), len(CLASSES))
    by_unit: dict[Hashable, NDArray[np.float64]] = defaultdict(lambda: np.zeros(shape))
    for unit, first, second in judged:
        by_unit[unit][CLASSES.index(first), CLASSES.index(second)] += 1
    matrices = np.array(list(by_unit.values())).reshape(-1, *shape)
    return bootstrap(matrices, _defined_kappas, int(matrices.sum()))


def _defined_kappas(matrices: NDArray[np.float64]) -> NDArray[np.float64]:
    n = matrices.sum(axis=(1, 2))
    agreed = np.trace(matrices, axis1=1, axis2=2) * n
    by_chance = (matrices.sum(axis=1) * matrices.sum(axis=2)).sum(axis=1)
    defined = by_chance < n**2
    return np.asarray((agreed - by_chance)[defined] / (n**2 - by_chance)[defined], dtype=np.float64)
