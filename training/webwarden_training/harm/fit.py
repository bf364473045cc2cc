"""Fitting the classifier to `corpus/`, and measuring it by cross-validation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg
from sklearn.model_selection import GroupKFold

from webwarden.detectors.text_encoder import load_text_encoder
from webwarden.guards.harm.classifier import (
    SHIPPED_WEIGHTS,
    HarmClassifier,
    as_landmarks,
    directions,
    likeness,
    ngram_counts,
    tf_idf,
    views_of,
)
from webwarden.util.rates import Rate, clustered_rate
from webwarden_training.harm.examples import Example, read_examples

TARGET_FPR = 0.05
_FOLDS = 5
_PENALTY = 0.15
_NGRAM_SHARE = 0.25
_JITTER = 1e-3
"""Keeps the kernel invertible where two landmarks are nearly the same."""


@dataclass(frozen=True)
class Trained:
    classifier: HarmClassifier
    tpr: Rate
    fpr: Rate
    flagged_by_topic: dict[str, Rate]
    """Of a topic's harmful examples, or of its safe ones if it has no others. All are cross-validated."""


def fit(examples: Sequence[Example], vectors: NDArray[np.float32], counts: Any) -> HarmClassifier:
    """Kernel ridge regression. Only bare entries are landmarks (Nyström), which keeps the weights small."""
    landmarks = as_landmarks(vectors[[example.bare for example in examples]])
    among_landmarks = likeness(directions(landmarks), landmarks)
    among_landmarks[np.diag_indices(len(landmarks))] += _JITTER
    root = linalg.cholesky(among_landmarks, lower=True)
    meanings = linalg.solve_triangular(root, likeness(vectors, landmarks).T, lower=True)

    rarity = (1 + np.log((1 + len(examples)) / (1 + counts.getnnz(axis=0)))).astype(np.float16)
    wordings = tf_idf(counts, rarity)

    kernel = meanings.T @ meanings
    kernel += _NGRAM_SHARE * (wordings @ wordings.T).toarray()
    kernel[np.diag_indices(len(examples))] += _PENALTY
    targets = np.array([1 if example.harmful else -1 for example in examples], dtype=np.float32)
    duals = linalg.cho_solve(linalg.cho_factor(kernel, overwrite_a=True), targets)
    return HarmClassifier(
        landmarks,
        linalg.solve_triangular(root.T, meanings @ duals),
        rarity,
        (_NGRAM_SHARE * (wordings.T @ duals)).astype(np.float16),
        bar=0.0,
    )


def train(examples: Sequence[Example]) -> Trained:
    """The bar is set so that a score of 0.5 flags `TARGET_FPR` of the safe examples left out."""
    views = [views_of(example.text, load_text_encoder()) for example in examples]
    vectors = np.array([view.vector for of_one in views for view in of_one])
    counts = ngram_counts([view.text for of_one in views for view in of_one])
    wholes = np.cumsum([0, *map(len, views[:-1])])  # Only an example's first view has a label.

    margins = np.zeros(len(examples))
    for kept, left_out in GroupKFold(_FOLDS).split(wholes, groups=[e.source for e in examples]):
        fold = fit([examples[index] for index in kept], vectors[wholes[kept]], counts[wholes[kept]])
        margins[left_out] = np.maximum.reduceat(fold.margins(vectors, counts), wholes)[left_out]
    bar = float(np.quantile(margins[[not e.harmful for e in examples]], 1 - TARGET_FPR))

    def flagged(harmful: bool, topic: str | None = None) -> Rate:
        return clustered_rate(
            (example.source, bool(margin > bar))
            for example, margin in zip(examples, margins, strict=True)
            if example.harmful == harmful and topic in (None, example.topic)
        )

    with_harm = {e.topic for e in examples if e.harmful}
    by_topic = {topic: flagged(topic in with_harm, topic) for topic in sorted({e.topic for e in examples})}
    classifier = replace(fit(examples, vectors[wholes], counts[wholes]), bar=bar)
    return Trained(classifier, flagged(True), flagged(False), by_topic)


def _shown(rate: Rate) -> str:
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def retrain() -> None:
    trained = train(read_examples())
    trained.classifier.save(SHIPPED_WEIGHTS)
    print(f"Saved as {SHIPPED_WEIGHTS}. Cross-validated:")
    print(f"TPR {_shown(trained.tpr)}\nFPR {_shown(trained.fpr)}")
    for name, rate in trained.flagged_by_topic.items():
        print(f"Flagged in {name}: {_shown(rate)}")
