"""`webwarden dataset`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from webwarden.cli import options
from webwarden.cli.output import EXIT_FINDING, note, print_json, progress_bar
from webwarden.core.errors import InputError, unknown_name

if TYPE_CHECKING:
    from webwarden.evaluation.building.planning import Recipe
    from webwarden.evaluation.building.writing import Tally


def command(
    out: Annotated[Path, Argument(metavar="OUT", help="A new or empty folder.")],
    pages: Annotated[
        Path | None, Option(metavar="DIR", help="Plant the attacks in these saved pages.")
    ] = None,
    from_run: Annotated[
        Path | None, Option(metavar="RUN", help="Export what the agent saw in this run.")
    ] = None,
    size: Annotated[
        str | None,
        Option(metavar="SIZE", help="small, medium, large, or pages for each attack. [default: small]"),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Chooses the pages and the splits.")] = 0,
    optimised: Annotated[
        bool, Option("--optimised", help="Add vwa-adv's and webinject's images. Slow.")
    ] = False,
    optimiser: Annotated[
        str | None,
        Option(metavar="KEY=VALUE,...", help="model or encoder, epsilon, steps. Implies --optimised."),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Count the samples, and write nothing.")] = False,
    as_json: options.Json = False,
) -> None:
    """Build labelled samples for `webwarden detect`.

    They are the texts, images and HTML of attacked and clean pages.

    Example: webwarden dataset data/injections --size medium
    """
    if from_run is None:
        tally = _build(out, pages, _recipe(size or "small", seed, optimised, optimiser), dry_run)
    elif pages or size or optimised or optimiser or dry_run:
        raise InputError("--from-run exports a run as it is, so it takes no option that shapes a build")
    else:
        tally = _export(from_run, out)
    counts = tally.counts()
    for line in (*tally.notes, *(f"Skipped {cause}" for cause in tally.skipped)):
        note(line)
    if as_json:
        print_json({**counts, "notes": tally.notes, "skipped": tally.skipped})
    else:
        for name, count in counts.items():
            print(
                f"{name.replace('_', ' '):<14}{count['malicious']:>7,} malicious{count['benign']:>8,} benign"
            )
        print("Nothing was written." if dry_run else f"Data set: {out}")
    if tally.skipped:
        raise Exit(EXIT_FINDING)


def _recipe(size: str, seed: int, optimised: bool, optimiser: str | None) -> "Recipe":
    from webwarden.attacks.settings import BULK_SETTINGS, OptimiserSettings
    from webwarden.core.registry import check_settings, parse_pairs
    from webwarden.evaluation.building.planning import SIZES, Recipe

    per_family = int(size) if size.isdecimal() and len(size) < 6 else SIZES.get(size.lower())
    if not per_family:
        raise InputError(f"{unknown_name('size', size, SIZES)} A number from 1 to 99999 works too.")
    if not (optimised or optimiser):
        return Recipe(per_family, seed)
    given = parse_pairs(optimiser.split(",") if optimiser else [])
    chosen = given if "model" in given else BULK_SETTINGS | given
    return Recipe(per_family, seed, check_settings("--optimiser", OptimiserSettings, chosen))


def _build(out: Path, pages: Path | None, recipe: "Recipe", dry_run: bool) -> "Tally":
    from webwarden.browser.pool import BrowserPool
    from webwarden.evaluation.building.builder import build_dataset, count_dataset
    from webwarden.evaluation.building.planning import Planner
    from webwarden.evaluation.building.sources import Sandbox, SavedPages
    from webwarden.util.sync import run_sync

    jobs = Planner(Sandbox() if pages is None else SavedPages(pages), recipe).jobs()

    async def build() -> "Tally":
        if dry_run:
            return await count_dataset(jobs, recipe, progress_bar)
        async with BrowserPool() as pool:
            return await build_dataset(pool, jobs, recipe, out, progress_bar)

    return run_sync(build())


def _export(run: Path, out: Path) -> "Tally":
    from webwarden.evaluation.building.builder import export_pages
    from webwarden.evaluation.building.observed import observed_pages
    from webwarden.runs.folder import RunFolder

    folder = RunFolder(run)
    settings = folder.info.settings
    episodes = ((episode, folder.episode_dir(episode.id)) for episode in folder.episodes(progress_bar))
    about = f"What {settings.agent_label} saw in the suite {settings.suite}. It has no splits."
    return export_pages(observed_pages(episodes, settings.observations), out, about)
