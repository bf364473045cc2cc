"""A detector whose batches are scored in Ray actors. The driver reads the samples and keeps the scores."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from webwarden.core.credentials import key_variables
from webwarden.core.detector import Detection, Detector, Modality, Sample
from webwarden.detectors.answers import failure
from webwarden.detectors.registry import open_here
from webwarden.detectors.spec import Spec
from webwarden.evaluation.evaluation import timed_answers
from webwarden.runs.cluster.actors import ActorLostError, ActorPool


class _Facts(NamedTuple):
    name: str
    model: str
    modalities: frozenset[Modality]
    warnings: list[str]


class _RayDetector:
    def __init__(self, pool: ActorPool[_Facts]) -> None:
        self.name, self.model, self.modalities, _ = pool.facts
        self._pool = pool

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        try:
            return list(await self._pool.do(samples))
        except ActorLostError as error:
            return [failure(error)] * len(samples)


@contextlib.asynccontextmanager
async def open_on_ray(spec: Spec, warn: Callable[[str], None], *, actors: int) -> AsyncIterator[Detector]:
    async with ActorPool(partial(_service, spec), actors, 1, key_variables(spec.values)) as pool:
        for warning in pool.facts.warnings:
            warn(warning)
        yield _RayDetector(pool)


@contextlib.asynccontextmanager
async def _service(
    spec: Spec,
) -> AsyncIterator[tuple[_Facts, Callable[[Sequence[Sample]], Awaitable[list[Detection]]]]]:
    warnings: list[str] = []
    async with open_here(spec, warnings.append) as detector:
        facts = _Facts(detector.name, detector.model, detector.modalities, warnings)
        yield facts, partial(timed_answers, detector)
