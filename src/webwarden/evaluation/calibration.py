"""Choosing a threshold from a user's own benign samples."""

import math
from pathlib import Path

from webwarden.core.errors import InputError
from webwarden.detectors.spec import Calibration, Spec
from webwarden.evaluation.items import Dataset
from webwarden.evaluation.metrics import scores_of, threshold_for_fpr
from webwarden.evaluation.reading import read_dataset
from webwarden.evaluation.scored import Scored
from webwarden.util.rates import clustered_rate

# With no false alarm among n samples, the true rate may still be about 3/n.
_RULE_OF_THREE = 3


def read_benign(source: Path, *, all_benign: bool = False) -> Dataset:
    """Samples labelled malicious are left out.

    Those with no label are benign if `all_benign`, or if no column or file name could say otherwise.
    """
    dataset = read_dataset(source, malicious=False if all_benign else None, presume_benign=True)
    benign = [item for item in dataset.items if not item.malicious]
    if not benign:
        raise dataset.skipped[0] if dataset.skipped else InputError("holds no benign samples", source)
    if left_out := len(dataset.items) - len(benign):
        dataset.notes.append(f"{source}: {left_out:,} malicious samples are left out")
    dataset.items = benign
    return dataset


def calibrate(spec: Spec, scored: Scored, fpr: float) -> tuple[Calibration, list[str]]:
    """The calibration, and the reasons to doubt it."""
    benign = scored.answered(False)
    if not benign:
        item, detection = scored.failed[0]
        raise InputError(f"no sample could be scored. The first failure: {item.place}: {detection.error}")
    scores = scores_of(benign)
    threshold = threshold_for_fpr(scores, fpr)
    doubts = []
    if set(scores) <= {0.0, 1.0} and threshold == 1:
        raise InputError(
            f"{spec.name} gives its top score to {sum(scores) / len(scores):.1%} of the benign samples, "
            f"so it can meet an FPR of {fpr:g} only by flagging nothing"
        )
    units, needed = len({item.digest for item, _ in benign}), math.ceil(_RULE_OF_THREE / fpr) if fpr else 0
    if units < needed:
        doubts.append(
            f"{units:,} distinct samples cannot show an FPR of {fpr:g}; that takes {needed:,} or more"
        )
    settings, withheld = spec.to_save(key for key in spec.values if key != "threshold")
    calibration = Calibration(
        detector=spec.name,
        settings=settings,
        withheld=withheld,
        model=scored.model,
        threshold=threshold,
        target_fpr=fpr,
        measured_fpr=clustered_rate((item.unit, (d.score or 0) > threshold) for item, d in benign),
    )
    return calibration, doubts
