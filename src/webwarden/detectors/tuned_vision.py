"""A vision model with a LoRA adapter, scored by how much it prefers the answer 1 to the answer 0."""

import asyncio
from typing import Any

from webwarden.core.detector import Detection, Detector, Finding, Sample
from webwarden.core.errors import InputError
from webwarden.core.model import Usage
from webwarden.detectors.adapters import AdaptedModel, load_adapter, open_without_adapter
from webwarden.detectors.answers import DEFAULT_THRESHOLD, OneAtATime
from webwarden.detectors.asking import DEFAULT_MAX_SIDE, image_question
from webwarden.detectors.prompted import IMAGE_QUESTION, VisionPrompt
from webwarden.detectors.settings import Settings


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
        flagged = score > self._threshold
        findings = (Finding("image", "", f"the tuned model scores it {score:.2f}"),) if flagged else ()
        return Detection(score, flagged, findings, usage=Usage(length, 1))


async def open_vlm_ft(settings: Settings) -> Detector:
    max_side = settings.count("max_side", DEFAULT_MAX_SIDE)
    if not settings.text("weights"):
        return VisionPrompt("vlm-ft", await open_without_adapter(settings, vision=True), max_side)
    threshold = settings.number("threshold", DEFAULT_THRESHOLD)
    return TunedVision(await asyncio.to_thread(load_adapter, settings), max_side, threshold)
