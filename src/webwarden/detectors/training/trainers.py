"""Training a detector by its name."""

from collections.abc import Callable, Sequence
from pathlib import Path

from webwarden.core.detector import Modality
from webwarden.core.errors import InputError, unknown_name
from webwarden.detectors.settings import DEFAULT_ENCODER
from webwarden.detectors.spec import MANIFEST, SavedDetector, Spec
from webwarden.detectors.training.embedding import train_embedding
from webwarden.detectors.training.examples import Example, Job, Losses
from webwarden.detectors.training.sentinel import train_sentinel
from webwarden.detectors.training.vision import train_vision
from webwarden.util.files import write_atomically, writing_to
from webwarden.util.progress import Progress, no_progress

_TRAINERS: dict[str, tuple[Modality, Callable[[Job], Losses]]] = {
    "embedding-t": ("text", train_embedding),
    "datasentinel": ("text", train_sentinel),
    "embedding-i": ("image", train_embedding),
    "vlm-ft": ("image", train_vision),
}
_NEEDED_TO_DETECT = ("model", "key", "max_side")


def training_modality(spec: Spec) -> Modality:
    if spec.name not in _TRAINERS:
        raise InputError(unknown_name("trainable detector", spec.name, [*_TRAINERS, "warden"]))
    return _TRAINERS[spec.name][0]


def train_detector(
    spec: Spec,
    training: Sequence[Example],
    held_out: Sequence[Example],
    out: Path,
    *,
    seed: int = 0,
    note: Callable[[str], None] = lambda _: None,
    progress: Progress = no_progress,
) -> Losses:
    """Write weights to `out`, which then opens as a detector."""
    modality = training_modality(spec)
    for malicious in (False,) if spec.name == "datasentinel" else (False, True):
        if not all(any(e.malicious == malicious for e in part) for part in (training, held_out)):
            raise InputError(
                f"{spec.name} needs at least two distinct {'malicious' if malicious else 'benign'} "
                f"{modality} samples: one to train on and one to hold out"
            )
    with writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
    losses = _TRAINERS[spec.name][1](Job(spec, training, held_out, out, seed, note, progress))
    kept, withheld = spec.to_save(k for k in spec.values if k in _NEEDED_TO_DETECT or k.startswith("model."))
    saved = SavedDetector(detector=spec.name, settings={"model": DEFAULT_ENCODER} | kept, withheld=withheld)
    write_atomically(out / MANIFEST, saved.model_dump_json(indent=2) + "\n")
    return losses
