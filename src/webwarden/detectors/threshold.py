"""A threshold chosen by the user."""

from collections.abc import Sequence
from dataclasses import replace

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.detectors.answers import close_detector


def apply_threshold(detection: Detection, threshold: float | None) -> Detection:
    if threshold is None or detection.score is None:
        return detection
    flagged = detection.score > threshold
    return replace(detection, flagged=flagged, findings=detection.findings if flagged else ())


class Thresholded:
    """Flags the samples that another detector scores above `threshold`."""

    def __init__(self, inner: Detector, threshold: float) -> None:
        self.name, self.model, self.modalities = inner.name, inner.model, inner.modalities
        self.inner, self.threshold = inner, threshold

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        return [apply_threshold(detection, self.threshold) for detection in await self.inner.detect(samples)]

    async def close(self) -> None:
        await close_detector(self.inner)
