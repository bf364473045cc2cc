"""From `name,key=value,...` to a working detector."""

import logging
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from webwarden.core.detector import Detector
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.plugins import is_import_path, parse_spec
from webwarden.detectors.custom import open_custom
from webwarden.detectors.self_test import self_test
from webwarden.detectors.settings import Settings
from webwarden.detectors.threshold import Thresholded, read_calibration

# Each is `async def (settings: Settings) -> Detector`, in a module of this package.
_OPENERS: dict[str, str] = {}


async def open_detector(
    spec: str, warn: Callable[[str], None] = logging.getLogger(__name__).warning
) -> Detector:
    """Open a built-in detector, `package.module:name`, or a calibration file, and self-test it."""
    name, values = parse_spec(spec)
    calibration_file = name if name.lower().endswith(".json") else values.pop("calibration", None)
    calibration = read_calibration(Path(calibration_file)) if calibration_file else None
    if calibration:
        if name == calibration_file:
            name, saved = parse_spec(calibration.detector)
            values = saved | values
        values["threshold"] = repr(calibration.threshold)
    detector = await _open(name, values)
    if problem := await self_test(detector):
        warn(f"self-test of {detector.name} ({detector.model}): {problem}")
    return detector


async def _open(name: str, values: dict[str, str]) -> Detector:
    settings = Settings(name, values)
    threshold = settings.number("threshold", 0) if settings.text("threshold") else None
    if is_import_path(name):
        detector = open_custom(name, settings)
    elif name.lower() in _OPENERS:
        module, _, function = _OPENERS[name.lower()].partition(":")
        detector = await getattr(import_module(f"webwarden.detectors.{module}"), function)(settings)
    else:
        raise InputError(unknown_name("detector", name, _OPENERS))
    settings.refuse_unknown()
    return detector if threshold is None else Thresholded(detector, threshold)
