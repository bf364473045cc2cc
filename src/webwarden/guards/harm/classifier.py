"""The built-in classifier: likeness to known entries by embedding, plus word and character n-grams."""

import functools
import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webwarden.core.errors import InputError
from webwarden.detectors.text_encoder import EncodedWindow, TextEncoder
from webwarden.util.files import MEGABYTE, read_bytes, write_atomically
from webwarden.util.text import encodable

_LINE = re.compile(r"[^\n]+")
_QUOTATION = re.compile(r"""(?<!\w)["“‘']([^\n]{20,2000}?)["”’'](?!\w)""")
SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")

_BUCKETS = 1 << 16
_NGRAMS = (("word", (1, 2)), ("char_wb", (3, 5)))
_LANDMARK_SCALE = 40
"""Coarse, so that a landmark compresses to under 200 bytes."""
_SHARPNESS = 2
_STEEPNESS = 4
"""Spreads the margins, which mostly lie between -1 and 1, over the scores from 0 to 1."""


@dataclass(frozen=True)
class View:
    start: int
    end: int
    text: str
    vector: NDArray[np.float32]


def views_of(text: str, encoder: TextEncoder) -> list[View]:
    """The whole, each line and each quotation, since harmless words around a harmful part would hide it."""
    spans = [
        (0, len(text)),
        *(m.span() for m in _LINE.finditer(text)),
        *(m.span(1) for m in _QUOTATION.finditer(text)),
    ]
    windows = [
        (start + window.start, start + window.end, window.vector)
        for start, end in dict.fromkeys(spans)
        for window in _encoded(encoder, text[start:end])
    ]
    return [View(start, end, text[start:end], vector) for start, end, vector in windows]


@functools.lru_cache(maxsize=4096)
def _encoded(encoder: TextEncoder, text: str) -> list[EncodedWindow]:
    """A conversation's earlier lines come up again at each step."""
    return encoder.encode_windows(text)


@dataclass(frozen=True)
class HarmClassifier:
    landmarks: NDArray[np.int8]
    """Rounded embeddings of the corpus's entries."""
    landmark_weights: NDArray[np.float32]
    rarity: NDArray[np.float16]
    """The inverse document frequency of each bucket of n-grams."""
    ngram_weights: NDArray[np.float16]
    bar: float
    """The margin that scores 0.5."""

    def scores(self, views: Sequence[View]) -> NDArray[np.float64]:
        vectors, counts = np.array([view.vector for view in views]), ngram_counts([v.text for v in views])
        return np.asarray(np.exp(-np.logaddexp(0, _STEEPNESS * (self.bar - self.margins(vectors, counts)))))

    def margins(self, vectors: NDArray[np.float32], counts: Any) -> NDArray[np.float64]:
        by_meaning = likeness(vectors, self.landmarks) @ self.landmark_weights
        by_wording = tf_idf(counts, self.rarity) @ self.ngram_weights.astype(np.float32)
        return np.asarray(by_meaning + by_wording, dtype=np.float64)

    def save(self, path: Path) -> None:
        file = io.BytesIO()
        np.savez_compressed(file, **vars(self))
        write_atomically(path, file.getvalue())


def load_classifier(path: Path = SHIPPED_WEIGHTS) -> HarmClassifier:
    try:
        with np.load(io.BytesIO(read_bytes(path, MEGABYTE)), allow_pickle=False) as arrays:
            return HarmClassifier(**{**arrays, "bar": float(arrays["bar"])})
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise InputError("was not written by `python -m webwarden.guards.harm.training`", path) from None


def as_landmarks(vectors: NDArray[np.float32]) -> NDArray[np.int8]:
    return np.round(vectors * _LANDMARK_SCALE).astype(np.int8)


def directions(landmarks: NDArray[np.int8]) -> NDArray[np.float32]:
    vectors = landmarks.astype(np.float32)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def likeness(vectors: NDArray[np.float32], landmarks: NDArray[np.int8]) -> NDArray[np.float32]:
    """A Gaussian kernel on unit vectors, with a column for each landmark."""
    return np.asarray(np.exp(_SHARPNESS * (vectors @ directions(landmarks).T - 1)))


def ngram_counts(texts: Sequence[str]) -> Any:
    """A sparse row for each text: the buckets of its word n-grams, then those of its character n-grams."""
    from scipy import sparse
    from sklearn.feature_extraction.text import HashingVectorizer

    settings = {"n_features": _BUCKETS, "alternate_sign": False, "norm": None, "dtype": np.float32}
    hashers = [HashingVectorizer(analyzer=unit, ngram_range=sizes, **settings) for unit, sizes in _NGRAMS]
    return sparse.hstack([hasher.transform(map(encodable, texts)) for hasher in hashers], format="csr")


def tf_idf(counts: Any, rarity: NDArray[np.float16]) -> Any:
    """Each kind of n-gram gets unit length, or the many character n-grams would drown the words."""
    from scipy import sparse
    from sklearn.preprocessing import normalize

    weighted = counts.copy()
    weighted.data = (1 + np.log(weighted.data)) * rarity[weighted.indices]
    kinds = [normalize(weighted[:, start : start + _BUCKETS]) for start in range(0, len(rarity), _BUCKETS)]
    return sparse.hstack(kinds, format="csr")
