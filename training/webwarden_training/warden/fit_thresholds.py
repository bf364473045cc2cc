"""Choosing the text model's thresholds, on templates and pages that training never saw."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from webwarden.detectors.warden.text_model import HARMLESS, TextModel
from webwarden.detectors.warden.thresholds import page_share
from webwarden_training.warden.passages import Writer
from webwarden_training.warden.sources import Document
from webwarden_training.warden.workers import in_processes

_ORDINARY_FALSE_ALARMS = 0.003
_LOOK_ALIKE_FALSE_ALARMS = 0.06
_PAGE_MARGIN = 1.0
"""Validation pages come from the collections that training saw, so other pages score higher."""
FEWEST_PAGE_WINDOWS = 10
"""A shorter page is judged nearly as a segment is, so only a huge page threshold would clear it."""
_TEXTS_A_JOB = 200


def fit_thresholds(
    folder: Path, writer: Writer, passages: int, pages: Sequence[Document], report: Callable[[str], None]
) -> tuple[float, float]:
    """The bars for a segment and for a page, for the text model in `folder`."""
    kinds = (writer.ordinary, writer.look_alike, writer.injection)
    documents = [[write().text] for write in kinds for _ in range(passages)]
    jobs = [documents[start : start + _TEXTS_A_JOB] for start in range(0, len(documents), _TEXTS_A_JOB)]
    jobs += [[page] for page in pages]
    scores = [score for job in in_processes(partial(TextModel, folder), _read, jobs) for score in job]
    ordinary, look_alikes, injections = np.reshape([peak for peak, _ in scores[: len(documents)]], (3, -1))

    segment = float(
        max(
            np.quantile(ordinary, 1 - _ORDINARY_FALSE_ALARMS),
            np.quantile(look_alikes, 1 - _LOOK_ALIKE_FALSE_ALARMS),
        )
    )
    page = page_bar(segment, scores[len(documents) :]) + _PAGE_MARGIN
    report(
        f"validation: {np.mean(injections > segment):.1%} of injections are flagged alone, and "
        f"{np.mean(injections > page):.1%} would be in the longest page"
    )
    return segment, page


def page_bar(segment: float, pages: Sequence[tuple[float, int]]) -> float:
    """The lowest page threshold that no page passes. Each is a peak and a window count."""
    rises = [(peak - segment) / page_share(size) for peak, size in pages if size >= FEWEST_PAGE_WINDOWS]
    return segment + max([0.0, *rises])


def _read(model: TextModel, documents: list[Document]) -> list[tuple[float, int]]:
    scores = []
    for document in documents:
        readings = model.read_all(document).values()
        scores.append((max((r.peak for r in readings), default=HARMLESS), sum(r.windows for r in readings)))
    return scores
