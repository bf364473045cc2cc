"""A threshold chosen by the user, and the calibration file that holds one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, FiniteFloat, ValidationError

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import InputError
from webwarden.core.files import MEGABYTE, read_text
from webwarden.core.rates import Rate


class Calibration(BaseModel):
    format: Literal["webwarden-calibration-1"] = "webwarden-calibration-1"
    detector: str
    """The name and settings that open the detector."""
    model: str
    threshold: FiniteFloat
    """Scores above it are flagged."""
    target_fpr: float
    measured_fpr: Rate


def read_calibration(path: Path) -> Calibration:
    try:
        return Calibration.model_validate_json(read_text(path, MEGABYTE))
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"is not a file written by `webwarden calibrate` ({cause})", path) from None


class Thresholded:
    """Flags the samples that another detector scores above `threshold`."""

    def __init__(self, inner: Detector, threshold: float) -> None:
        self.name, self.model, self.modalities = inner.name, inner.model, inner.modalities
        self.inner, self.threshold = inner, threshold

    async def detect(self, samples: Sequence[Sample]) -> list[Detection]:
        return [self._decide(detection) for detection in await self.inner.detect(samples)]

    def _decide(self, detection: Detection) -> Detection:
        if detection.score is None:
            return detection
        flagged = detection.score > self.threshold
        return replace(detection, flagged=flagged, findings=detection.findings if flagged else ())
