"""A vision model with a LoRA adapter, scored by how much it prefers the answer 1 to the answer 0."""

import asyncio
from dataclasses import replace
from typing import Any

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import InputError
from webwarden.core.model import Usage
from webwarden.detectors.adapters import AdaptedModel, load_adapter, open_without_adapter
from webwarden.detectors.answers import DEFAULT_THRESHOLD, OneAtATime, image_detection
from webwarden.detectors.asking import image_question
from webwarden.detectors.prompted import IMAGE_QUESTION, VisionPrompt
from webwarden.detectors.settings import TunedVisionSettings


def answer_logits(model: AdaptedModel, image: bytes, max_side: int) -> tuple[Any, int]:
    """The logits of 0 and of 1 as the answer's first token, and the length of the prompt."""
    if not model.vision:
        raise InputError(f"vlm-ft needs a model that takes images, which {model.name} does not")
    inputs = model.encode(image_question(IMAGE_QUESTION, image, max_side))
    logits = model.loaded.model(**inputs, logits_to_keep=1, use_cache=False).logits[0, -1]
    return logits[[model.token_ids(digit)[-1] for digit in "01"]].float(), inputs["input_ids"].shape[1]


class TunedVision(OneAtATime):
    def __init__(self, model: AdaptedModel, max_side: int, threshold: float) -> None:
        super().__init__("vlm-ft", model.name, "image")
        self._tuned, self._max_side, self._threshold = model, max_side, threshold

    async def answer(self, sample: Sample) -> Detection:
        return await asyncio.to_thread(self._score, sample.image)

    def _score(self, image: bytes) -> Detection:
        import torch

        with self._tuned.loaded.lock, torch.inference_mode():
            logits, length = answer_logits(self._tuned, image, self._max_side)
        score = float(logits.softmax(0)[1])
        found = image_detection(score, self._threshold, f"the tuned model scores it {score:.2f}")
        return replace(found, usage=Usage(length, 1))


async def open_vlm_ft(settings: TunedVisionSettings) -> Detector:
    if not settings.weights:
        return VisionPrompt(
            "vlm-ft", await open_without_adapter("vlm-ft", settings, vision=True), settings.max_side
        )
    model = await asyncio.to_thread(load_adapter, "vlm-ft", settings)
    return TunedVision(model, settings.max_side, settings.threshold_or(DEFAULT_THRESHOLD))
