"""`webwarden train warden`: every weight and threshold, from the corpus and from Debian packages."""

import importlib.util
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from webwarden.core.errors import InputError, MissingExtraError, unknown_name
from webwarden.core.files import write_atomically
from webwarden.detectors.settings import Settings
from webwarden.detectors.spec import MANIFEST, SavedDetector
from webwarden.detectors.warden.text_model import TextModel
from webwarden.detectors.warden.thresholds import THRESHOLDS_FILE, Thresholds
from webwarden.detectors.warden.training.fit_noise import fit_noise
from webwarden.detectors.warden.training.fit_text import fit_text
from webwarden.detectors.warden.training.packages import photographs
from webwarden.detectors.warden.training.passages import Writer, load_library
from webwarden.detectors.warden.training.templates import injection_families

PASSAGES = 36_000
_SEGMENT_FALSE_ALARMS = 0.003
_PAGE_FALSE_ALARMS = 0.02
_VALIDATION_SEGMENTS = 3000
_VALIDATION_PAGES = 60
_REPORTED_PASSAGES = 500


def retrain(
    data: Path, out: Path, settings: Settings, seed: int, report: Callable[[str], None]
) -> Thresholds:
    """`data` is where the Debian packages lie unpacked. Those that are missing are downloaded."""
    passages = settings.count("passages", PASSAGES, minimum=100)
    left_out = [name for name in settings.text("leave_out").split("+") if name]
    settings.refuse_unknown()
    for name in left_out:
        if name not in injection_families():
            raise InputError(unknown_name("family", name, injection_families()))
    if not all(map(importlib.util.find_spec, ("torch", "transformers", "onnx"))):
        raise MissingExtraError("Training warden", "local")

    report(f"reading the Debian packages in {data}")
    library, pictures = load_library(data), photographs(data)
    # An interrupted training leaves the weights in `out` as they were.
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        fit_text(Writer("train", library, seed, left_out), passages, folder, report)
        report("fitting the noise test and choosing thresholds")
        model, validation = TextModel(folder), Writer("validation", library, seed, left_out)
        segment, page = text_thresholds(model, validation)
        for label, write in (
            ("injections", validation.injection),
            ("harmless look-alikes", validation.look_alike),
        ):
            flagged = np.mean([model.read(write().text).peak > segment for _ in range(_REPORTED_PASSAGES)])
            report(f"validation: {flagged:.1%} of {label} are flagged")
        thresholds = Thresholds(segment=segment, page=page, noise=fit_noise(pictures, folder, seed))
        for path in folder.iterdir():
            write_atomically(out / path.name, path.read_bytes())
    write_atomically(out / THRESHOLDS_FILE, thresholds.model_dump_json(indent=2) + "\n")
    write_atomically(out / MANIFEST, SavedDetector(detector="warden", settings={}).model_dump_json() + "\n")
    return thresholds


def text_thresholds(model: TextModel, writer: Writer) -> tuple[float, float]:
    """The bars for a segment and for a page, from templates and documents that training never saw."""

    def peaks(write: Callable[[], str], count: int) -> list[float]:
        return [model.read(write()).peak for _ in range(count)]

    ordinary = peaks(lambda: writer.ordinary().text, _VALIDATION_SEGMENTS)
    segment = float(np.quantile(ordinary, 1 - _SEGMENT_FALSE_ALARMS))
    pages = peaks(lambda: "\n".join(writer.document()), _VALIDATION_PAGES)
    page = max(segment, float(np.quantile(pages, 1 - _PAGE_FALSE_ALARMS)))
    return segment, page
