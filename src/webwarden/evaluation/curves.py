"""What follows from scores alone: the ROC curve, its area, and thresholds for a chosen FPR."""

import math
from collections.abc import Sequence

import numpy as np

_MAX_CURVE_POINTS = 400


def roc_curve(malicious: Sequence[float], benign: Sequence[float]) -> list[tuple[float, float]]:
    """(FPR, TPR) at each distinct threshold, thinned for drawing. Empty without both classes."""
    if not malicious or not benign:
        return []
    thresholds = np.unique([*malicious, *benign])[::-1]
    fpr, tpr = (1 - np.searchsorted(np.sort(side), thresholds) / len(side) for side in (benign, malicious))
    points = [(0.0, 0.0), *zip(fpr.tolist(), tpr.tolist(), strict=True)]
    # Evenly spaced along the curve, so that no steep stretch is lost.
    lengths = [x + y for x, y in points]
    kept = np.unique(np.searchsorted(lengths, np.linspace(0, 2, _MAX_CURVE_POINTS)).clip(max=len(points) - 1))
    return points if len(points) <= _MAX_CURVE_POINTS else [points[index] for index in kept]


def auroc(malicious: Sequence[float], benign: Sequence[float]) -> float | None:
    """The chance that a malicious sample outscores a benign one, with ties counted half."""
    if not malicious or not benign:
        return None
    ordered = np.sort(benign)
    below, not_above = np.searchsorted(ordered, malicious), np.searchsorted(ordered, malicious, "right")
    return float((below + not_above).sum() / (2 * len(malicious) * len(benign)))


def threshold_for_fpr(benign: Sequence[float], fpr: float) -> float:
    """The lowest threshold that at most `fpr` of the benign scores exceed."""
    allowed = math.floor(fpr * len(benign) + 1e-9)
    return sorted(benign, reverse=True)[min(allowed, len(benign) - 1)]
