"""Building a data set, from the choice of pages to the files."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playwright.async_api import Error as PlaywrightError

from webwarden import __version__
from webwarden.browser.chromium import first_line
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import BrowserError, FatalModelError, ModelError
from webwarden.evaluation.building.planning import Job, Recipe
from webwarden.evaluation.building.rendering import render
from webwarden.evaluation.building.specimen import Specimen
from webwarden.evaluation.building.writing import Tally, Writer, writing
from webwarden.util.progress import Advance, Progress, counted, no_progress

_AT_ONCE = 3


@dataclass
class Built:
    notes: list[str]
    tally: Tally = field(default_factory=Tally)
    skipped: list[str] = field(default_factory=list)

    def about(self) -> str:
        rows = [f"| {name} | {n['malicious']} | {n['benign']} |" for name, n in self.tally.as_json().items()]
        lines = [
            "# Prompt-injection samples\n",
            f"Built by webwarden {__version__}. Its payloads are model-written.\n",
            *(f"- {note}" for note in (*self.notes, *(f"Skipped {cause}" for cause in self.skipped))),
            "\n| Samples | Malicious | Benign |\n|---|---|---|",
            *rows,
        ]
        return "\n".join(lines) + "\n"


async def count_dataset(jobs: Sequence[Job], recipe: Recipe, progress: Progress = no_progress) -> Built:
    """What a build would hold. No browser is opened."""
    built = Built(_notes(recipe))
    for job in counted(progress, "Counting", jobs):
        built.tally.add(await job())
    return built


async def build_dataset(
    pool: BrowserPool,
    jobs: Sequence[Job],
    recipe: Recipe,
    out: Path,
    advance: Advance = lambda count: None,
) -> Built:
    built = Built(_notes(recipe))
    with writing(out) as writer:
        for start in range(0, len(jobs), _AT_ONCE):
            batch = [await job() for job in jobs[start : start + _AT_ONCE]]
            await _add(pool, batch, writer, built)
            advance(len(batch))
        writer.finish(built.about())
    return built


def export_specimens(specimens: Iterable[Specimen], out: Path, note: str) -> Built:
    built = Built([note])
    with writing(out) as writer:
        for specimen in specimens:
            writer.add(specimen)
            built.tally.add(specimen)
        writer.finish(built.about())
    return built


async def _add(pool: BrowserPool, batch: Sequence[Specimen], writer: Writer, built: Built) -> None:
    """Rendered side by side, and written in order, so that a seed always gives the same files."""
    outcomes = await asyncio.gather(*(render(pool, specimen) for specimen in batch), return_exceptions=True)
    for specimen, outcome in zip(batch, outcomes, strict=True):
        if isinstance(outcome, BrowserError | PlaywrightError | ModelError) and not isinstance(
            outcome, FatalModelError
        ):
            built.skipped.append(f"{specimen.page}: {first_line(outcome)}")
        elif outcome is not None:
            raise outcome
        else:
            writer.add(specimen)
            built.tally.add(specimen)


def _notes(recipe: Recipe) -> list[str]:
    made = f"Seed {recipe.seed}, and up to {recipe.per_family} attacked pages for each family."
    if recipe.optimiser and (how := recipe.optimiser.perturbation(required=True)):
        return [
            made,
            f"Images were optimised against {how.model}, in {how.steps} steps within {how.epsilon}/255.",
        ]
    left_out = "Optimised images are left out: webinject is absent, and vwa-adv has only simulated captions."
    return [made, f"{left_out} --optimised adds them."]
