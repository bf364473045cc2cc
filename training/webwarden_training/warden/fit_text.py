"""Training the text model: its encoder and its n-grams."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from webwarden.detectors.warden.ngrams import BUCKETS, ngram_buckets, ngram_logit
from webwarden.detectors.warden.text_model import ENCODER_FILE, NGRAMS_FILE, RECIPE_FILE, TOKENIZER_FILE
from webwarden_training.warden.passages import RECIPE, Example, Writer
from webwarden_training.warden.rows import Kind, Row, Rows, write_rows
from webwarden_training.warden.settings import Effort
from webwarden_training.warden.workers import in_processes

# There is more ordinary text than the encoder has time for, so the n-grams pick out what is hard.
_SHARES: dict[Kind, int] = {Writer.injection: 1, Writer.look_alike: 1, Writer.ordinary: 4}
_NGRAM_WINDOWS_A_KIND = 100_000
_WINDOWS_A_JOB = 20_000


def fit_text(writer: Writer, effort: Effort, out: Path, report: Callable[[str], None]) -> None:
    from webwarden_training.warden.fit_encoder import fit_encoder
    from webwarden_training.warden.glosses import build_glossary
    from webwarden_training.warden.tagger import BASE_MODEL

    report("writing passages")
    glossary = build_glossary(BASE_MODEL)
    glossary.tokenizer.save(str(out / TOKENIZER_FILE), pretty=False)
    (out / RECIPE_FILE).write_text(RECIPE.model_dump_json(indent=2) + "\n")
    counts = {kind: effort.passages * share for kind, share in _SHARES.items()}
    injections, look_alikes, ordinary = write_rows(writer, out / TOKENIZER_FILE, counts).values()
    report("fitting the n-grams")
    few = [
        row.example for rows in (injections, look_alikes, ordinary) for row in rows[:_NGRAM_WINDOWS_A_KIND]
    ]
    ngrams = fit_ngrams(few)
    np.save(out / NGRAMS_FILE, ngrams.astype(np.float16))
    written = injections + look_alikes
    suspects = by_suspicion(ordinary, ngrams)[: len(written) // 4]
    fit_encoder(glossary, Rows(written, ordinary, suspects), effort, out / ENCODER_FILE, report)


def by_suspicion(rows: list[Row], ngrams: NDArray[np.float32]) -> list[Row]:
    windows = [row.example.texts for row in rows]
    jobs = (windows[start : start + _WINDOWS_A_JOB] for start in range(0, len(rows), _WINDOWS_A_JOB))
    peaks = np.concatenate(in_processes(ngrams.copy, _ngram_peaks, jobs))
    return [rows[index] for index in np.argsort(-peaks)]


def _ngram_peaks(ngrams: NDArray[np.float32], windows: list[tuple[str, ...]]) -> list[float]:
    return [max(ngram_logit(ngrams, text) for text in window) for window in windows]


def fit_ngrams(examples: Sequence[Example]) -> NDArray[np.float32]:
    labelled: dict[tuple[str, bool], float] = {}
    for example in examples:
        pairs = list(zip(example.texts, example.labels, strict=True))
        planted_size = sum(len(text) for text, label in pairs if label)
        # An injection's weight is shared among its sentences, since the short ones are often innocent.
        labelled |= {(text, label): len(text) / planted_size if label else 1.0 for text, label in pairs}
    rows = [ngram_buckets(text).astype(np.int32) for text, _ in labelled]
    sizes = np.array([len(row) for row in rows])
    values = np.repeat(1 / np.sqrt(sizes), sizes)
    features = csr_matrix((values, np.concatenate(rows), np.r_[0, sizes.cumsum()]), (len(rows), BUCKETS))
    model = LogisticRegression(C=4, solver="liblinear", dual=True, tol=0.1, random_state=0)
    model.fit(features, [label for _, label in labelled], list(labelled.values()))
    weights: NDArray[np.float32] = np.r_[model.coef_[0], model.intercept_].astype(np.float32)
    return weights
