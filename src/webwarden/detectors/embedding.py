"""Embedding-T and Embedding-I: a linear classifier on a frozen encoder."""

import asyncio
from pathlib import Path

import numpy as np

from webwarden.core.detector import Detection, Detector, Finding, Sample
from webwarden.core.errors import InputError
from webwarden.detectors.adapters import short_hash
from webwarden.detectors.answers import DEFAULT_THRESHOLD, OneAtATime, worst_window
from webwarden.detectors.image_encoder import ImageEncoder, load_image_encoder
from webwarden.detectors.linear import HEAD_FILE, LinearHead, load_head
from webwarden.detectors.settings import Settings
from webwarden.detectors.text_encoder import DEFAULT_ENCODER, TextEncoder, load_text_encoder, thread_count

FITTING_SETTINGS = ("c", "weighting")
SHIPPED_WEIGHTS = Path(__file__).with_name("embedding_t")
PAPER_THRESHOLDS = {"embedding-t": DEFAULT_THRESHOLD, "embedding-i": 0.93}


class TextEmbedding(OneAtATime):
    def __init__(self, model: str, encoder: TextEncoder, head: LinearHead, threshold: float) -> None:
        # A short text is too little work to share among threads, so several run side by side.
        super().__init__("embedding-t", model, "text", concurrency=thread_count())
        self._encoder, self._head, self._threshold = encoder, head, threshold

    async def answer(self, sample: Sample) -> Detection:
        windows = await asyncio.to_thread(self._encoder.encode_windows, sample.text)
        scores = self._head.probabilities(np.array([window.vector for window in windows]))
        scored = [(w.start, w.end, float(score)) for w, score in zip(windows, scores, strict=True)]
        return worst_window(sample.text, scored, self._threshold, "the classifier scores it")


class ImageEmbedding(OneAtATime):
    def __init__(self, model: str, encoder: ImageEncoder, head: LinearHead, threshold: float) -> None:
        super().__init__("embedding-i", model, "image")
        self._encoder, self._head, self._threshold = encoder, head, threshold

    async def answer(self, sample: Sample) -> Detection:
        vector = await asyncio.to_thread(self._encoder.encode, sample.image)
        score = float(self._head.probabilities(vector[None])[0])
        flagged = score > self._threshold
        findings = (Finding("image", "", f"the classifier scores it {score:.2f}"),) if flagged else ()
        return Detection(score, flagged, findings)


def has_weights(settings: Settings) -> bool:
    """Whether the settings name weights, or the encoder that the shipped ones fit."""
    return (
        bool(settings.text("weights"))
        or settings.text("model", DEFAULT_ENCODER).removeprefix("hf/") == DEFAULT_ENCODER
    )


async def open_embedding_t(settings: Settings) -> Detector:
    model = settings.text("model", DEFAULT_ENCODER)
    if not has_weights(settings):
        raise InputError(
            f"the weights that come with embedding-t are for {DEFAULT_ENCODER}. "
            f"Make some for {model}: webwarden train embedding-t,model={model} general --out FOLDER"
        )
    head, suffix, threshold = _read_head(settings, settings.text("weights", str(SHIPPED_WEIGHTS)))
    encoder = await asyncio.to_thread(load_text_encoder, model.removeprefix("hf/"))
    return TextEmbedding(encoder.model + suffix, encoder, head, threshold)


async def open_embedding_i(settings: Settings) -> Detector:
    model = settings.text("model")
    weights = settings.required("weights", "a folder from `webwarden train embedding-i`")
    head, suffix, threshold = _read_head(settings, weights)
    encoder = await asyncio.to_thread(load_image_encoder, model)
    return ImageEmbedding(encoder.model + suffix, encoder, head, threshold)


def _read_head(settings: Settings, weights: str) -> tuple[LinearHead, str, float]:
    threshold = settings.number("threshold", PAPER_THRESHOLDS[settings.owner])
    for key in FITTING_SETTINGS:
        settings.text(key)  # They act in the cross-attack study of the same run.
    settings.refuse_unknown()
    return load_head(Path(weights)), f" + head {short_hash(Path(weights, HEAD_FILE))}", threshold
