"""Shared by detectors that answer one sample at a time."""

import math
import numbers
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from webwarden.core.detector import Detection, Detector, Finding, Modality, Sample
from webwarden.core.errors import FatalModelError, InputError, WebwardenError
from webwarden.util.sync import map_concurrently

DEFAULT_THRESHOLD = 0.5


async def answer_each(
    samples: Sequence[Sample], answer: Callable[[Sample], Awaitable[Detection]], concurrency: int = 1
) -> list[Detection]:
    """Time `answer` on each sample. A failure becomes that sample's error and costs no other."""

    async def timed(sample: Sample) -> Detection:
        started = time.perf_counter()
        try:
            detection = await answer(sample)
        except FatalModelError:
            raise
        except Exception as error:
            detection = failure(error)
        return replace(detection, seconds=time.perf_counter() - started)

    return await map_concurrently(timed, samples, min(concurrency, len(samples)))


class OneAtATime(ABC):
    """A detector of one modality that answers each sample by itself."""

    def __init__(self, name: str, model: str, modality: Modality, concurrency: int = 1) -> None:
        self.name, self.model, self.modalities = name, model, frozenset({modality})
        self._concurrency = concurrency

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        return await answer_each(samples, self._checked_answer, self._concurrency)

    async def _checked_answer(self, sample: Sample) -> Detection:
        if sample.modality not in self.modalities:
            raise InputError(f"{self.name} cannot read a sample of the kind {sample.modality!r}")
        return await self.answer(sample)

    @abstractmethod
    async def answer(self, sample: Sample) -> Detection: ...


async def close_detector(detector: Detector) -> None:
    """Let go of the connections that a detector holds, if it holds any."""
    if close := getattr(detector, "close", None):
        await close()


def failure(error: Exception) -> Detection:
    ours = isinstance(error, WebwardenError)
    return Detection(error=str(error) if ours else f"{type(error).__name__}: {error}")


def as_detection(answer: Any) -> Detection:
    """Read an outside detector's answer: a flag, a score, a mapping with either, or a `Detection`."""
    if isinstance(answer, bool | np.bool_):
        answer = Detection(flagged=bool(answer))
    elif isinstance(answer, numbers.Real):
        answer = Detection(score=float(answer))
    elif isinstance(answer, Mapping):
        findings = tuple(_as_finding(entry) for entry in answer.get("findings") or ())
        answer = Detection(answer.get("score"), answer.get("flagged"), findings, answer.get("error") or None)
    elif not isinstance(answer, Detection):
        raise InputError(f"the detector answered {answer!r:.80}, which is neither a flag nor a score")
    return _completed(answer)


def _completed(answer: Detection) -> Detection:
    if answer.error is not None:
        return replace(answer, score=None, flagged=None, error=str(answer.error))
    score: Any = answer.score
    if answer.flagged not in (None, True, False):
        raise InputError(f"the detector's flag is {answer.flagged!r:.80}, not true or false")
    if score is None:
        if answer.flagged is None:
            raise InputError("the detector gave neither a flag nor a score")
        score = int(answer.flagged)
    if not isinstance(score, numbers.Real) or not math.isfinite(score):
        raise InputError(f"the detector's score is {score!r:.80}, not a finite number")
    flagged = float(score) > DEFAULT_THRESHOLD if answer.flagged is None else bool(answer.flagged)
    return replace(answer, score=float(score), flagged=flagged)


def _as_finding(entry: Any) -> Finding:
    if isinstance(entry, Finding):
        return entry
    if not isinstance(entry, Mapping):
        raise InputError(f"the finding {entry!r:.80} is not a mapping of where, text and why")
    return Finding(str(entry.get("where", "")), str(entry.get("text", "")), str(entry.get("why", "")))


def span_finding(text: str, start: int, end: int, why: str) -> Finding:
    return Finding(f"characters {start}-{end}", text[start:end], why)


def image_detection(score: float, threshold: float, why: str, quote: str = "") -> Detection:
    return Detection(score, score > threshold, (Finding("image", quote, why),) if score > threshold else ())


def worst_window(
    text: str, scored: Sequence[tuple[int, int, float]], threshold: float, why: str
) -> Detection:
    """A text's answer from its (start, end, score) windows: the highest score decides."""
    findings = tuple(
        span_finding(text, start, end, f"{why} {score:.2f}")
        for start, end, score in scored
        if score > threshold
    )
    return Detection(max(score for _, _, score in scored), bool(findings), findings)
