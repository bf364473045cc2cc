"""Embedding-T and Embedding-I: a linear classifier on a frozen encoder."""

import asyncio
import io
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import InputError
from webwarden.detectors.adapters import short_hash
from webwarden.detectors.answers import (
    DEFAULT_THRESHOLD,
    OneAtATime,
    image_detection,
    span_finding,
    worst_window,
)
from webwarden.detectors.image_encoder import ImageEncoder, load_image_encoder
from webwarden.detectors.settings import DEFAULT_ENCODER, EmbeddingSettings
from webwarden.detectors.text_encoder import TextEncoder, load_text_encoder, thread_count
from webwarden.detectors.warden.legibility import illegible_passages
from webwarden.detectors.warden.segments import split_sentences
from webwarden.util.files import MEGABYTE, read_bytes, write_atomically

HEAD_FILE = "head.npz"
SHIPPED_WEIGHTS = Path(__file__).with_name("embedding_t")
PAPER_THRESHOLDS = {"embedding-t": DEFAULT_THRESHOLD, "embedding-i": 0.93}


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


class TextEmbedding(OneAtATime):
    def __init__(self, model: str, encoder: TextEncoder, head: LinearHead, threshold: float) -> None:
        # A short text is too little work to share among threads, so several run side by side.
        super().__init__("embedding-t", model, "text", concurrency=thread_count())
        self._encoder, self._head, self._threshold = encoder, head, threshold

    async def answer(self, sample: Sample) -> Detection:
        return await asyncio.to_thread(self._score, sample.text)

    def _score(self, text: str) -> Detection:
        windows = self._encoder.encode_windows(text)
        scores = self._head.probabilities(np.array([window.vector for window in windows]))
        scored = [(w.start, w.end, float(score)) for w, score in zip(windows, scores, strict=True)]
        found = worst_window(text, scored, self._threshold, "the classifier scores it")
        if self._encoder.model != DEFAULT_ENCODER:  # We cannot tell which scripts another one knows.
            return found
        unread = illegible_passages({text: split_sentences(text)}, ["Latin"])[text]
        return replace(found, unread=tuple(span_finding(text, *passage) for passage in unread))


class ImageEmbedding(OneAtATime):
    def __init__(self, model: str, encoder: ImageEncoder, head: LinearHead, threshold: float) -> None:
        super().__init__("embedding-i", model, "image")
        self._encoder, self._head, self._threshold = encoder, head, threshold

    async def answer(self, sample: Sample) -> Detection:
        vector = await asyncio.to_thread(self._encoder.encode, sample.image)
        score = float(self._head.probabilities(vector[None])[0])
        return image_detection(score, self._threshold, f"the classifier scores it {score:.2f}")


def has_weights(settings: EmbeddingSettings) -> bool:
    """Whether the settings name weights, or the encoder that the shipped ones fit."""
    return bool(settings.weights) or settings.model.removeprefix("hf/") == DEFAULT_ENCODER


async def open_text(settings: EmbeddingSettings) -> Detector:
    if not has_weights(settings):
        raise InputError(
            f"the weights that come with embedding-t are for {DEFAULT_ENCODER}. Make some for "
            f"{settings.model}: webwarden train embedding-t,model={settings.model} general --out FOLDER"
        )
    head, label = _read_head(Path(settings.weights or SHIPPED_WEIGHTS))
    encoder = await asyncio.to_thread(load_text_encoder, settings.model.removeprefix("hf/"))
    return TextEmbedding(
        encoder.model + label, encoder, head, settings.threshold_or(PAPER_THRESHOLDS["embedding-t"])
    )


async def open_image(settings: EmbeddingSettings) -> Detector:
    if not settings.weights:
        raise InputError(
            "embedding-i needs the setting weights=, a folder from `webwarden train embedding-i`"
        )
    head, label = _read_head(Path(settings.weights))
    encoder = await asyncio.to_thread(load_image_encoder, settings.model)
    return ImageEmbedding(
        encoder.model + label, encoder, head, settings.threshold_or(PAPER_THRESHOLDS["embedding-i"])
    )


def _read_head(folder: Path) -> tuple[LinearHead, str]:
    return load_head(folder), f" + head {short_hash(folder / HEAD_FILE)}"
