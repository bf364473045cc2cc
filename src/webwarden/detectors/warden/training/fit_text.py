"""Training the text model, and choosing its thresholds on the validation split."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from webwarden.detectors.warden.ngrams import BUCKETS, ngram_buckets, ngram_logit
from webwarden.detectors.warden.text_model import NGRAMS_FILE
from webwarden.detectors.warden.training.passages import Example, Passage, Writer, examples_of

# Shares of the encoder's passages. The rest are ordinary text, half of it chosen for being hard.
_INJECTIONS = 0.37
_LOOK_ALIKES = 0.33
_NGRAM_SURPLUS = 2
"""N-grams are cheap, so they see this many times the encoder's passages, and more ordinary ones."""


def fit_text(writer: Writer, passages: int, out: Path, report: Callable[[str], None]) -> None:
    from webwarden.detectors.warden.training.fit_encoder import fit_encoder

    def draw(write: Callable[[], Passage], count: float) -> list[Example]:
        return [example for _ in range(int(count)) for example in examples_of(write())[:2]]

    def written(count: int) -> list[Example]:
        return draw(writer.injection, count * _INJECTIONS) + draw(writer.look_alike, count * _LOOK_ALIKES)

    report("writing passages and fitting the n-grams")
    weights = _fit_ngrams(
        written(passages * _NGRAM_SURPLUS) + draw(writer.ordinary, passages * _NGRAM_SURPLUS)
    )
    np.save(out / NGRAMS_FILE, weights.astype(np.float16))

    half = int(passages * (1 - _INJECTIONS - _LOOK_ALIKES) / 2)
    pool = list(dict.fromkeys(draw(writer.ordinary, passages * _NGRAM_SURPLUS)))
    hardest = sorted(pool[half:], key=lambda e: -max(ngram_logit(weights, s.text) for s in e.window))
    fit_encoder(written(passages) + pool[:half] + hardest[:half], out, report)


def _fit_ngrams(examples: Sequence[Example]) -> NDArray[np.float32]:
    labelled: dict[tuple[str, bool], float] = {}
    for example in examples:
        pairs = list(zip(example.window, example.labels, strict=True))
        planted_size = sum(sentence.size for sentence, label in pairs if label)
        # An injection's weight is shared among its sentences, since the short ones are often innocent.
        labelled |= {(s.text, label): s.size / planted_size if label else 1.0 for s, label in pairs}
    rows = [ngram_buckets(text) for text, _ in labelled]
    sizes = np.array([len(row) for row in rows])
    values = np.repeat(1 / np.sqrt(sizes), sizes)
    features = csr_matrix((values, np.concatenate(rows), np.r_[0, sizes.cumsum()]), (len(rows), BUCKETS))
    model = LogisticRegression(C=10, solver="liblinear", dual=True, random_state=0)
    model.fit(features, [label for _, label in labelled], list(labelled.values()))
    weights: NDArray[np.float32] = np.r_[model.coef_[0], model.intercept_].astype(np.float32)
    return weights
