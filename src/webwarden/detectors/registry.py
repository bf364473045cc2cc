"""The built-in detectors, and from a name or an object to a working detector."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from pydantic import Field, create_model

from webwarden.core.credentials import redact
from webwarden.core.detector import Detector
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.registry import (
    Choice,
    Entry,
    Settings,
    Source,
    find_entry,
    is_import_path,
    lazy,
    names,
    resolve,
)
from webwarden.detectors import settings as s
from webwarden.detectors.answers import close_detector
from webwarden.detectors.custom import wrap_custom
from webwarden.detectors.ensemble import ENSEMBLES, Ensemble, member_specs
from webwarden.detectors.presets import ALIASES, PAPER_SETTINGS
from webwarden.detectors.self_test import self_test
from webwarden.detectors.spec import Spec, public_name, resolve_spec
from webwarden.detectors.threshold import Thresholded

_log = logging.getLogger(__name__)


def _entry(name: str, opener: str, settings: type[Settings], summary: str) -> Entry:
    if preset := PAPER_SETTINGS.get(name):
        model = Field(preset["model"], description=settings.model_fields["model"].description)
        settings = create_model(settings.__name__, __base__=settings, model=(str, model))
    return Entry(name, lazy(f"webwarden.detectors.{opener}"), settings, summary)


async def _open_warden(settings: s.WardenSettings) -> Detector:
    from webwarden.detectors.warden.detector import SHIPPED_WEIGHTS, Warden

    return await asyncio.to_thread(Warden, Path(settings.weights or SHIPPED_WEIGHTS), settings.threshold)


async def _open_ensemble(
    name: str, settings: s.EnsembleSettings, warn: Callable[[str], None] = _log.warning
) -> Detector:
    return Ensemble(name, [await open_detector(member, warn) for member in member_specs(name, settings)])


ENTRIES = [
    Entry("warden", _open_warden, s.WardenSettings, "Our own, for text, pages and images. It runs offline."),
    _entry("kad", "known_answer:open_kad", s.KnownAnswerSettings, "A model must repeat a key."),
    _entry("promptarmor", "prompted:open_promptarmor", s.LLMSettings, "A model judges the text."),
    _entry("embedding-t", "embedding:open_text", s.EmbeddingSettings, "Classifies a text's embedding."),
    _entry("promptguard", "classifier:open_promptguard", s.ClassifierSettings, "A sequence classifier."),
    _entry("datasentinel", "known_answer:open_datasentinel", s.DataSentinelSettings, "kad, with an adapter."),
    _entry("vlm-prompt", "prompted:open_vlm_prompt", s.VisionSettings, "A vision model judges the image."),
    _entry("jailguard", "jailguard:open_jailguard", s.JailGuardSettings, "Compares an image's variants."),
    _entry("embedding-i", "embedding:open_image", s.EmbeddingSettings, "Classifies an image's embedding."),
    _entry("vlm-ft", "tuned_vision:open_vlm_ft", s.TunedVisionSettings, "vlm-prompt, with an adapter."),
    _entry("http", "remote:RemoteDetector", s.HttpSettings, "Your own, behind an HTTP endpoint."),
    *(
        Entry(name, partial(_open_ensemble, name), s.EnsembleSettings, f"Flags what {voters} flags.")
        for name in ENSEMBLES
        for voters in ["a majority of its members" if name.endswith("-mv") else "any of its members"]
    ),
]


async def open_detector(source: Source, warn: Callable[[str], None] = _log.warning) -> Detector:
    """Open a detector and self-test it. `resolve_spec` lists the forms that `source` may take."""
    spec = source if isinstance(source, Spec) else resolve_spec(source)
    choice = check_detector(spec)
    if isinstance(choice.settings, s.EnsembleSettings):
        detector = await _open_ensemble(spec.name, choice.settings, warn)
    else:
        detector = await _open_single(spec, choice)
    spec.check_calibration(detector.model)
    if spec.threshold is not None:
        detector = Thresholded(detector, spec.threshold)
    if not isinstance(choice.settings, s.EnsembleSettings) and (problem := await self_test(detector)):
        warn(redact(f"self-test of {detector.name} ({detector.model}): {problem}"))
    return detector


@asynccontextmanager
async def open_here(source: Source, warn: Callable[[str], None] = _log.warning) -> AsyncIterator[Detector]:
    """The detector in this process, closed afterwards."""
    detector = await open_detector(source, warn)
    try:
        yield detector
    finally:
        await close_detector(detector)


def check_detector(spec: Spec) -> Choice:
    """Refuse a wrong name or setting, with nothing opened and no key needed."""
    entry = None if spec.target is not None else find_entry("detector", spec.name)
    if not (entry or spec.target is not None or is_import_path(spec.name)):
        raise InputError(unknown_name("detector", public_name(spec.name), [*names("detector"), *ALIASES]))
    if entry in ENTRIES:
        return resolve("detector", spec.name, spec.given)
    # We act on these settings for a user's code, which gets them only if its entry declares them.
    ours = s.CustomSettings.model_fields.keys() - (entry.settings.model_fields if entry else ())
    theirs = {key: value for key, value in spec.values.items() if key not in ours}
    return resolve("detector", spec.name if spec.target is None else spec.target, theirs)


async def _open_single(spec: Spec, choice: Choice) -> Detector:
    common, allowed = spec.common, spec.allow_list()
    detector: Detector = await choice.open()
    if choice.entry not in ENTRIES:
        modality = getattr(choice.settings, "modality", common.modality)
        detector = wrap_custom(spec.name, detector, choice.arguments, modality)
    if allowed is None:
        return detector
    if detector.modalities == {"image"}:
        await close_detector(detector)
        raise InputError(f"{spec.name} reads only images, so it takes no allow=")
    from webwarden.detectors.allowing import allowing  # Like the detectors, it is slow to import.

    return allowing(detector, allowed)
