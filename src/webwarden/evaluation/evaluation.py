"""Running detectors over a data set."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from pathlib import Path

from more_itertools import chunked

from webwarden.core.credentials import redact
from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import InputError
from webwarden.detectors.answers import failure
from webwarden.detectors.ensemble import ENSEMBLES, describe_vote, member_specs, vote
from webwarden.detectors.page_text import PagesAsText
from webwarden.detectors.registry import check_detector, open_here
from webwarden.detectors.settings import EnsembleSettings
from webwarden.detectors.spec import Spec, public_name, resolve_spec
from webwarden.detectors.threshold import apply_threshold
from webwarden.evaluation.items import Dataset, Item
from webwarden.evaluation.result_files import read_results
from webwarden.evaluation.score_store import ScoreStore
from webwarden.evaluation.scored import Scored
from webwarden.util.progress import Progress, no_progress
from webwarden.util.sync import map_concurrently

Opener = Callable[[Spec, Callable[[str], None]], AbstractAsyncContextManager[Detector]]
"""Takes a spec, and a function to warn with."""
BATCH = 32


async def score_batch(detector: Detector, items: Sequence[Item]) -> list[Detection]:
    """One answer for each item. This is the unit of work, and shares nothing with other batches."""
    loaded = await asyncio.to_thread(lambda: [_load(item) for item in items])
    samples = [entry for entry in loaded if isinstance(entry, Sample)]
    answers = iter(await timed_answers(detector, samples) if samples else [])
    return [next(answers) if isinstance(entry, Sample) else entry for entry in loaded]


async def timed_answers(detector: Detector, samples: Sequence[Sample]) -> list[Detection]:
    started = time.perf_counter()
    detections = await detector.detect(samples)
    share = (time.perf_counter() - started) / max(len(samples), 1)
    return [replace(d, seconds=share) if d.seconds is None else d for d in detections]


def _load(item: Item) -> Sample | Detection:
    try:
        return item.load()
    except InputError as error:
        return failure(error)


def parse_source(text: str) -> Spec | Path:
    """A detector, or a result file that stands in for one."""
    if text.lower().endswith(".jsonl") and "=" not in text.partition(",")[2] and "://" not in text:
        return Path(text)
    spec = resolve_spec(text)
    check_detector(spec)
    return spec


class Evaluation:
    """Scores each distinct sample once for each detector. With `folder`, scores are kept and reused."""

    def __init__(
        self,
        dataset: Dataset,
        folder: Path | None = None,
        note: Callable[[str], None] = lambda _: None,
        progress: Progress = no_progress,
        opener: Opener = open_here,
        batches_at_once: int = 1,
    ) -> None:
        self._opener, self._batches_at_once = opener, batches_at_once
        self.dataset, self._folder, self.note, self.progress = dataset, folder, note, progress
        self.warnings: list[str] = []
        self._done: dict[str, Scored] = {}

    async def run(self, texts: Sequence[str]) -> list[Scored]:
        """An ensemble with no `members` votes among the other detectors named, if there are two or more."""
        sources = {text: parse_source(text) for text in texts}
        singles = [s for s in sources.values() if isinstance(s, Path) or s.name not in ENSEMBLES]
        results = {text: await self.score(source, singles) for text, source in sources.items()}
        names = Counter(scored.name for scored in results.values())
        named = [s if names[s.name] == 1 else replace(s, name=public_name(t)) for t, s in results.items()]
        # Addresses that differ only in their queries have one public name.
        names = Counter(scored.name for scored in named)
        return [
            s if names[s.name] == 1 else replace(s, name=f"{s.name} ({n})") for n, s in enumerate(named, 1)
        ]

    async def score(self, source: Spec | Path, companions: Sequence[Spec | Path] = ()) -> Scored:
        if isinstance(source, Path):
            return read_results(source, self.dataset)
        if source.name in ENSEMBLES:
            return await self._vote(source, companions)
        key = repr((source.name, sorted(source.values.items())))
        if key not in self._done:
            self.note(f"opening {source.name} {public_name(source.values.get('model', ''))}".strip())
            async with self._opener(source, self._warn) as detector:
                self._done[key] = await self._run_detector(source, detector)
        return self._done[key]

    async def _run_detector(self, spec: Spec, detector: Detector) -> Scored:
        present = {item.modality for item in self.dataset.items}
        if "text" in detector.modalities and "page" in present and not present & detector.modalities:
            detector = PagesAsText(detector)
        items = [item for item in self.dataset.items if item.modality in detector.modalities]
        if not items:
            raise InputError(
                f"holds {' and '.join(sorted(present))} samples, "
                f"but {spec.name} reads {' and '.join(sorted(detector.modalities))}",
                self.dataset.source,
            )
        if unread := Counter(i.modality for i in self.dataset.items if i.modality not in detector.modalities):
            kinds = " and ".join(f"{count:,} {modality}" for modality, count in unread.items())
            self._warn(f"{spec.name} cannot read the {kinds} samples, so they are not in its rates")
        store = ScoreStore(self._folder, spec, detector.model)
        distinct = {item.digest: item for item in items}
        waiting = [item for digest, item in distinct.items() if digest not in store.answers]
        if reused := len(distinct) - len(waiting):
            self.note(f"{spec.name}: {reused:,} of {len(distinct):,} distinct samples are already scored")

        async def score_and_store(batch: list[Item]) -> None:
            answers = [
                replace(a, error=a.error and redact(a.error)) for a in await score_batch(detector, batch)
            ]
            store.add({item.digest: answer for item, answer in zip(batch, answers, strict=True)})
            advance(len(batch))

        with self.progress(spec.name, len(waiting)) as advance:
            await map_concurrently(score_and_store, chunked(waiting, BATCH), self._batches_at_once)
        answers = [(item, store.answers[item.digest]) for item in items]
        return Scored(spec.name, redact(detector.model), answers, spec.threshold)

    async def _vote(self, spec: Spec, companions: Sequence[Spec | Path]) -> Scored:
        present = {item.modality for item in self.dataset.items}
        modality = ENSEMBLES[spec.name] or ("image" if present == {"image"} else "text")
        listed = member_specs(spec.name, spec.settings(EnsembleSettings), modality)
        members = []
        if not spec.values.get("members"):
            if spec.values.get("allow") and len(companions) > 1:
                raise InputError(f"{spec.name} votes among the other detectors, so give allow= to those")
            others = [await self.score(companion) for companion in companions]
            members = [m for m in others if any(_fits(item, modality) for item, _ in m.answers)]
        if len(members) < 2:
            members = [await self.score(source) for source in [parse_source(text) for text in listed]]
        columns = [(member.name, dict(member.answers)) for member in members]
        shared = [item for item in self.dataset.items if all(item in column for _, column in columns)]
        votes = ((item, vote(spec.name, [(n, column[item]) for n, column in columns])) for item in shared)
        answers = [(item, apply_threshold(voted, spec.threshold)) for item, voted in votes]
        if not answers:
            raise InputError(f"the members of {spec.name} read no kind of sample in common")
        model = describe_vote(spec.name, [(member.name, member.model) for member in members])
        spec.check_calibration(model)
        return Scored(spec.name, model, answers, spec.threshold)

    def _warn(self, text: str) -> None:
        self.warnings.append(text)
        self.note(f"warning: {text}")


def _fits(item: Item, modality: str) -> bool:
    return (item.modality == "image") == (modality == "image")
