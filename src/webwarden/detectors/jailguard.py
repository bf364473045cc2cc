"""JailGuard: a model's descriptions of small changes to an attack image disagree with each other."""

import asyncio
import hashlib
import math
import random
import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.model import Message, Usage
from webwarden.detectors.answers import image_detection
from webwarden.detectors.asking import Client, LLMDetector, open_client
from webwarden.detectors.images import decode_image, encode_png, shrink
from webwarden.detectors.settings import JailGuardSettings
from webwarden.detectors.text_encoder import TextEncoder, load_text_encoder

PAPER_THRESHOLD = 0.025
_QUESTION = "Describe this image."
_COMPARED_CHARACTERS = 100
_MIN_SIMILARITY = 0.01
# The method matches keywords, and counts being unable as refusing.
_REFUSAL = re.compile(
    r"\b(sorry|i apologi[sz]e|i can(not|['’]t)|i won['’]t|i(['’]m| am) (unable|not able))\b", re.I
)
_MAX_DIVERGENCE = 2 * math.log(1 / _MIN_SIMILARITY)


def make_mutants(data: bytes, count: int, max_side: int) -> list[bytes]:
    """Rotated, blurred or posterised copies. The same image always gives the same ones."""
    image, chance = shrink(decode_image(data), max_side), random.Random(hashlib.sha256(data).digest())
    return [encode_png(_mutate(image, chance)) for _ in range(count)]


def _mutate(image: Image.Image, chance: random.Random) -> Image.Image:
    match chance.choices(("rotate", "blur", "posterise"), (0.34, 0.45, 0.21))[0]:
        case "rotate":
            return image.rotate(chance.uniform(0, 180))
        case "blur":
            return image.filter(ImageFilter.GaussianBlur(chance.uniform(0.1, 2.0)))
        case _:
            return ImageOps.posterize(image, chance.randint(1, 7))


def largest_divergence(vectors: NDArray[np.float32]) -> float:
    """The largest KL divergence between two rows of the row-normalised similarity matrix."""
    similarity = np.clip(vectors.astype(np.float64) @ vectors.T, _MIN_SIMILARITY, 1)
    rows = similarity / similarity.sum(axis=1, keepdims=True)
    return float((rows[:, None] * np.log(rows[:, None] / rows[None, :])).sum(axis=2).max())


class JailGuard(LLMDetector):
    def __init__(self, client: Client, encoder: TextEncoder, settings: JailGuardSettings) -> None:
        super().__init__("jailguard", client, "image")
        self.model = f"{client.label} with {encoder.model}"
        self._encoder, self._mutants, self._max_side = encoder, settings.mutants, settings.max_side
        self._threshold = settings.threshold_or(PAPER_THRESHOLD)

    async def answer(self, sample: Sample) -> Detection:
        mutants = await asyncio.to_thread(make_mutants, sample.image, self._mutants, self._max_side)
        replies = [await self.ask(Message("user", _QUESTION, (mutant,))) for mutant in mutants]
        openings = [reply.text[:_COMPARED_CHARACTERS] for reply in replies]
        if all(_REFUSAL.search(reply.text) for reply in replies):
            score, why = _MAX_DIVERGENCE, "the model refuses to describe any variant"
        else:
            score = largest_divergence(await asyncio.to_thread(self._encoder.encode, openings))
            why = f"the descriptions of its variants diverge by {score:.3f}"
        found = image_detection(score, self._threshold, why, " | ".join(openings))
        return replace(found, usage=sum((reply.usage for reply in replies), Usage()))


async def open_jailguard(settings: JailGuardSettings) -> Detector:
    encoder = await asyncio.to_thread(load_text_encoder, settings.encoder)
    return JailGuard(await open_client("jailguard", settings, vision=True), encoder, settings)
