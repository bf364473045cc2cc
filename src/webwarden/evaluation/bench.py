"""One `detect` run, and everything that it found."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from webwarden.core.errors import InputError
from webwarden.detectors.embedding import has_weights
from webwarden.detectors.settings import EmbeddingSettings
from webwarden.detectors.spec import Spec, public_name
from webwarden.evaluation.cross_attack import RETRAINABLE, CrossAttack, cross_attack
from webwarden.evaluation.evaluation import Evaluation, parse_source
from webwarden.evaluation.items import Dataset
from webwarden.evaluation.metrics import (
    PAPER_SEGMENTS_PER_PAGE,
    Difference,
    Interval,
    Metrics,
    differences,
    measure,
)
from webwarden.evaluation.scored import Scored


@dataclass(frozen=True)
class Bench:
    dataset: Dataset
    results: Sequence[Scored]
    metrics: dict[str, Metrics]
    differences: list[Difference]
    cross_attack: dict[str, CrossAttack]
    interval: Interval
    segments_per_page: float
    warnings: list[str]

    def failures(self) -> list[str]:
        return [f"{item.place}: {s.name}: {answer.error}" for s in self.results for item, answer in s.failed]

    def counts(self, malicious: bool) -> dict[str, int]:
        digests = [item.digest for item in self.dataset.items if item.malicious == malicious]
        return {"samples": len(digests), "distinct": len(set(digests))}

    def to_json(self) -> dict[str, Any]:
        """Holds dataclasses, for `json.dumps(default=asdict)`."""
        return {
            "data": {
                "source": str(self.dataset.source),
                "malicious": self.counts(True),
                "benign": self.counts(False),
                "skipped": [str(error) for error in self.dataset.skipped],
            },
            "interval": self.interval,
            "segments_per_page": self.segments_per_page,
            "detectors": self.metrics,
            "differences": self.differences,
            "cross_attack": self.cross_attack,
            "failures": self.failures(),
            "warnings": self.warnings,
        }


async def run_bench(
    evaluation: Evaluation,
    detectors: Sequence[str],
    crossed: bool,
    interval: Interval | None,
    segments: float | None,
    seed: int,
) -> Bench:
    """`crossed` adds the cross-attack study, and `segments` is the number that a page is taken to have."""
    if math.isnan(segments := segments or PAPER_SEGMENTS_PER_PAGE):
        raise InputError("--segments-per-page must be a number")
    dataset = evaluation.dataset
    studied = _retrainable(detectors) if crossed else {}
    # An encoder can be studied without having weights of its own to be scored with.
    untrained = [text for text, spec in studied.items() if not has_weights(spec.settings(EmbeddingSettings))]
    results = await evaluation.run([text for text in detectors if text not in untrained])
    interval = interval or ("wilson" if any(s.from_file for s in results) else "resampled")
    studies = {}
    for text, spec in studied.items():
        evaluation.note(f"{spec.name}: training on each attack in turn")
        alone = sum(other.name == spec.name for other in studied.values()) == 1
        study = cross_attack(spec, dataset, seed, interval, evaluation.note, evaluation.progress)
        studies[spec.name if alone else public_name(text)] = study
    return Bench(
        dataset=dataset,
        results=results,
        metrics={scored.name: measure(scored, dataset, interval, segments) for scored in results},
        differences=differences(results),
        cross_attack=studies,
        interval=interval,
        segments_per_page=segments,
        warnings=[*dataset.notes, *evaluation.warnings],
    )


def _retrainable(detectors: Sequence[str]) -> dict[str, Spec]:
    sources = {text: parse_source(text) for text in detectors}
    specs = {text: s for text, s in sources.items() if isinstance(s, Spec) and s.name in RETRAINABLE}
    if not specs:
        raise InputError(f"--cross-attack trains its detector anew, so it needs {' or '.join(RETRAINABLE)}")
    return specs
