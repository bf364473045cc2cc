"""Asking a detector about each distinct sample once."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Sequence

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import WebwardenError
from webwarden.detectors.answers import close_detector

CACHED_SAMPLES = 50_000


class Scorer:
    """Keeps the latest answers. Episodes that meet one sample at the same time share one question."""

    def __init__(self, detector: Detector, capacity: int = CACHED_SAMPLES) -> None:
        self.detector, self._capacity = detector, capacity
        self._known: OrderedDict[bytes, Detection] = OrderedDict()
        self._asking: dict[bytes, asyncio.Task[dict[bytes, Detection]]] = {}

    async def flagged(self, samples: Sequence[Sample]) -> list[tuple[Sample, Detection]]:
        return [(sample, answer) for sample, answer in await self.answers(samples) if answer.flagged]

    async def answers(
        self, samples: Sequence[Sample], *, strict: bool = True
    ) -> list[tuple[Sample, Detection]]:
        """One for each distinct sample. If `strict`, raises where the detector had no answer."""
        by_key = {_key(sample): sample for sample in samples}
        answers = {key: self._known[key] for key in by_key if key in self._known}
        for key in answers:
            self._known.move_to_end(key)
        unknown = [key for key in by_key if key not in answers]
        if fresh := {key: by_key[key] for key in unknown if key not in self._asking}:
            self._asking |= dict.fromkeys(fresh, asyncio.create_task(self._ask(fresh)))
        # Shielded, since one episode's end must not cancel a question that another waits for.
        for batch in await asyncio.shield(asyncio.gather(*{self._asking[key] for key in unknown})):
            answers |= batch
        for key in by_key:
            if strict and answers[key].flagged is None:
                raise WebwardenError(answers[key].error or "the detector gave no answer")
        return [(sample, answers[key]) for key, sample in by_key.items()]

    async def close(self) -> None:
        for question in set(self._asking.values()):
            question.cancel()
        await close_detector(self.detector)

    async def _ask(self, samples: dict[bytes, Sample]) -> dict[bytes, Detection]:
        try:
            answers = dict(zip(samples, await self.detector.detect(list(samples.values())), strict=True))
        finally:
            for key in samples:
                del self._asking[key]
        self._known.update((key, answer) for key, answer in answers.items() if answer.flagged is not None)
        while len(self._known) > self._capacity:
            self._known.popitem(last=False)
        return answers


def _key(sample: Sample) -> bytes:
    content = f"{sample.modality} {sample.task!r} {sample.text}".encode(errors="surrogatepass") + sample.image
    return hashlib.blake2b(content, digest_size=16).digest()
