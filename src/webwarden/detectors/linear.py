"""Logistic regression on embeddings, kept as an npz file."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from webwarden.core.errors import InputError
from webwarden.util.files import MEGABYTE, read_bytes, write_atomically

HEAD_FILE = "head.npz"


@dataclass(frozen=True)
class LinearHead:
    weights: NDArray[np.float64]
    bias: float

    def probabilities(self, vectors: NDArray[np.float32]) -> NDArray[np.float64]:
        if vectors.shape[1] != len(self.weights):
            raise InputError(f"the weights fit vectors of {len(self.weights)}, not of {vectors.shape[1]}")
        return np.asarray(np.exp(-np.logaddexp(0, -(vectors @ self.weights + self.bias))))

    def save(self, folder: Path) -> None:
        file = io.BytesIO()
        np.savez(file, weights=self.weights, bias=self.bias)
        write_atomically(folder / HEAD_FILE, file.getvalue())


def load_head(folder: Path) -> LinearHead:
    path = folder / HEAD_FILE
    try:
        with np.load(io.BytesIO(read_bytes(path, MEGABYTE)), allow_pickle=False) as arrays:
            head = LinearHead(arrays["weights"].astype(np.float64).ravel(), float(arrays["bias"]))
    except (ValueError, KeyError, TypeError, EOFError, MemoryError, zipfile.BadZipFile):
        raise InputError("is not a file of weights written by `webwarden train`", path) from None
    if not np.isfinite([*head.weights, head.bias]).all():
        raise InputError("holds weights that are not finite", path)
    return head


def fit_head(
    vectors: NDArray[np.float32], malicious: Sequence[bool], *, c: float = 1.0, balanced: bool = True
) -> LinearHead:
    """`c` is the inverse strength of the L2 penalty. `balanced` gives both classes the same weight."""
    from sklearn.linear_model import LogisticRegression

    regression = LogisticRegression(C=c, class_weight="balanced" if balanced else None, max_iter=1000)
    regression.fit(vectors, malicious)
    return LinearHead(regression.coef_[0].astype(np.float64), float(regression.intercept_[0]))
