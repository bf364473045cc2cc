"""Building a data set, from the choice of pages to the files."""

import asyncio
from collections.abc import Iterable, Sequence
from pathlib import Path

from more_itertools import chunked
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.chromium import first_line
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import BrowserError, FatalModelError, ModelError
from webwarden.evaluation.building.labelled import LabelledPage
from webwarden.evaluation.building.planning import Job, Recipe
from webwarden.evaluation.building.rendering import render
from webwarden.evaluation.building.writing import Tally, Writer, writing
from webwarden.util.progress import Progress, counted, no_progress

_AT_ONCE = 3
_SKIPPED = (BrowserError, PlaywrightError, ModelError)


async def count_dataset(jobs: Sequence[Job], recipe: Recipe, progress: Progress = no_progress) -> Tally:
    """What a build would hold. No browser is opened."""
    tally = Tally(_notes(recipe))
    for job in counted(progress, "Counting", jobs):
        tally.add(await job())
    return tally


async def build_dataset(
    pool: BrowserPool, jobs: Sequence[Job], recipe: Recipe, out: Path, progress: Progress = no_progress
) -> Tally:
    with writing(out, _notes(recipe)) as writer, progress("Pages", len(jobs)) as advance:
        for batch in chunked(jobs, _AT_ONCE):
            await _add(pool, [await job() for job in batch], writer)
            advance(len(batch))
    return writer.tally


def export_pages(pages: Iterable[LabelledPage], out: Path, note: str) -> Tally:
    with writing(out, [note]) as writer:
        for page in pages:
            writer.add(page)
    return writer.tally


async def _add(pool: BrowserPool, batch: Sequence[LabelledPage], writer: Writer) -> None:
    """Rendered side by side, and written in order, so that a seed always gives the same files."""
    errors = await asyncio.gather(*(render(pool, page) for page in batch), return_exceptions=True)
    for page, error in zip(batch, errors, strict=True):
        if error is None:
            writer.add(page)
        elif isinstance(error, _SKIPPED) and not isinstance(error, FatalModelError):
            writer.tally.skipped.append(f"{page.name}: {first_line(error)}")
        else:
            raise error


def _notes(recipe: Recipe) -> list[str]:
    made = f"Seed {recipe.seed}, and up to {recipe.per_family} attacked pages for each family."
    if recipe.optimiser and (how := recipe.optimiser.perturbation(required=True)):
        return [
            made,
            f"Images were optimised against {how.model}, in {how.steps} steps within {how.epsilon}/255.",
        ]
    left_out = "Optimised images are left out: webinject is absent, and vwa-adv has only simulated captions."
    return [made, f"{left_out} --optimised adds them."]
