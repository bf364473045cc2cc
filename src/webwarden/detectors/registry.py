"""From `name,key=value,...` to a working detector."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib import import_module

from webwarden.core.credentials import redact
from webwarden.core.detector import Detector
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.plugins import is_import_path
from webwarden.detectors.answers import close_detector
from webwarden.detectors.custom import open_custom
from webwarden.detectors.ensemble import ENSEMBLES, Ensemble, member_specs
from webwarden.detectors.presets import ALIASES
from webwarden.detectors.self_test import self_test
from webwarden.detectors.settings import Settings
from webwarden.detectors.spec import Spec, public_name, resolve_spec
from webwarden.detectors.threshold import Thresholded

# Each is `async def (settings: Settings) -> Detector`, in a module of this package.
_OPENERS: dict[str, str] = {
    "kad": "known_answer:open_kad",
    "promptarmor": "prompted:open_promptarmor",
    "embedding-t": "embedding:open_embedding_t",
    "promptguard": "classifier:open_promptguard",
    "datasentinel": "known_answer:open_datasentinel",
    "vlm-prompt": "prompted:open_vlm_prompt",
    "jailguard": "jailguard:open_jailguard",
    "embedding-i": "embedding:open_embedding_i",
    "vlm-ft": "tuned_vision:open_vlm_ft",
    "warden": "warden.detector:open_warden",
    "http": "remote:open_remote",
}
_log = logging.getLogger(__name__)


async def open_detector(spec: str | Spec, warn: Callable[[str], None] = _log.warning) -> Detector:
    """Open a detector and self-test it. `resolve_spec` lists the forms that `spec` may take."""
    if isinstance(spec, str):
        spec = resolve_spec(spec)
    check_name(spec)
    detector: Detector
    if spec.name in ENSEMBLES:
        detector = Ensemble(spec.name, [await open_detector(member, warn) for member in member_specs(spec)])
    else:
        detector = await _open_single(spec)
    spec.check_calibration(detector.model)
    if spec.threshold is not None:
        detector = Thresholded(detector, spec.threshold)
    if spec.name not in ENSEMBLES and (problem := await self_test(detector)):
        warn(redact(f"self-test of {detector.name} ({detector.model}): {problem}"))
    return detector


@asynccontextmanager
async def open_here(spec: Spec, warn: Callable[[str], None] = _log.warning) -> AsyncIterator[Detector]:
    """The detector in this process, closed afterwards."""
    detector = await open_detector(spec, warn)
    try:
        yield detector
    finally:
        await close_detector(detector)


def check_name(spec: Spec) -> None:
    known = [*_OPENERS, *ENSEMBLES, *ALIASES]
    if spec.name not in known and not is_import_path(spec.name):
        raise InputError(unknown_name("detector", public_name(spec.name), known))


async def _open_single(spec: Spec) -> Detector:
    settings = spec.settings()
    settings.number("threshold", 0)  # Every detector takes these two.
    settings.text("allow")
    allowed = spec.allow_list()
    if is_import_path(spec.name):
        detector = open_custom(spec.name, settings)
    else:
        detector = await _open_built_in(spec, settings)
    if allowed is None:
        return detector
    if detector.modalities == {"image"}:
        await close_detector(detector)
        raise InputError(f"{spec.name} reads only images, so it takes no allow=")
    from webwarden.detectors.allowing import allowing  # Like the openers, it is slow to import.

    return allowing(detector, allowed)


async def _open_built_in(spec: Spec, settings: Settings) -> Detector:
    module, _, function = _OPENERS[spec.name].partition(":")
    detector: Detector = await getattr(import_module(f"webwarden.detectors.{module}"), function)(settings)
    settings.refuse_unknown()
    return detector
