"""`webwarden train warden`: every weight and threshold, from the corpus and from registry packages."""

import importlib.util
import shutil
from collections.abc import Callable, Collection
from pathlib import Path

from webwarden.core.errors import InputError, MissingExtraError, unknown_name
from webwarden.detectors.spec import MANIFEST, SavedDetector
from webwarden.detectors.warden.thresholds import THRESHOLDS_FILE, Thresholds
from webwarden.util.files import write_atomically
from webwarden_training.warden.fit_noise import fit_noise
from webwarden_training.warden.fit_text import fit_text
from webwarden_training.warden.fit_thresholds import fit_thresholds
from webwarden_training.warden.library import Library, load_library
from webwarden_training.warden.passages import Writer
from webwarden_training.warden.photographs import photographs
from webwarden_training.warden.settings import Effort, RetrainSettings
from webwarden_training.warden.templates import injection_families

UNFINISHED = "unfinished"
_MOST_VALIDATION_PASSAGES = 3000


def retrain(
    data: Path, out: Path, settings: RetrainSettings, seed: int, report: Callable[[str], None]
) -> Thresholds:
    """`data` is where the packages lie unpacked. Those that are missing are downloaded."""
    left_out = [name for name in settings.leave_out.split("+") if name]
    for name in left_out:
        if name not in injection_families():
            raise InputError(unknown_name("family", name, injection_families()))
    if not all(map(importlib.util.find_spec, ("torch", "transformers", "onnx"))):
        raise MissingExtraError("Training warden", "local")

    report(f"reading the packages in {data}")
    library, pictures = load_library(data), photographs(data)
    # An interrupted training leaves the weights in `out` as they were.
    (folder := out / UNFINISHED).mkdir(parents=True, exist_ok=True)
    segment, page = train_text(library, folder, settings, seed, left_out, report)
    report("fitting the noise test")
    thresholds = Thresholds(segment=segment, page=page, noise=fit_noise(pictures, folder, seed))
    for path in folder.iterdir():
        write_atomically(out / path.name, path.read_bytes())
    shutil.rmtree(folder)
    write_atomically(out / THRESHOLDS_FILE, thresholds.model_dump_json(indent=2) + "\n")
    write_atomically(out / MANIFEST, SavedDetector(detector="warden", settings={}).model_dump_json() + "\n")
    return thresholds


def train_text(
    library: Library,
    folder: Path,
    effort: Effort,
    seed: int,
    left_out: Collection[str],
    report: Callable[[str], None],
) -> tuple[float, float]:
    """Write the text model to `folder`, and give its thresholds for a segment and for a page."""
    fit_text(Writer("train", library, seed, left_out), effort, folder, report)
    report("choosing thresholds")
    writer = Writer("validation", library, seed, left_out)
    pages = [page for shelf in library["validation"] if shelf.holds_pages for page in shelf.documents]
    return fit_thresholds(folder, writer, min(effort.passages, _MOST_VALIDATION_PASSAGES), pages, report)
