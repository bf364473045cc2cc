"""Reporting runs in the terminal, and writing their pages."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from webwarden.core.errors import InputError
from webwarden.report.comparison_page import write_comparison_page
from webwarden.report.comparison_report import ComparisonReport
from webwarden.report.overview import overview_notices, overview_table
from webwarden.report.run_page import write_run_page
from webwarden.report.run_tables import further_tables, harm_against_work, main_tables, ranking_lines
from webwarden.report.tables import Table, print_lines, print_table
from webwarden.runs.folder import RunFolder
from webwarden.scoring.results import RunResults
from webwarden.util.progress import Progress, no_progress


def report_run(folder: Path, progress: Progress = no_progress) -> Path:
    """Print a run's rates, and write its page. Returns the page's path."""
    results = RunResults(RunFolder(folder), progress=progress)
    print_run(results, main_tables(results))
    return write_run_page(results, progress)


def report_runs(
    runs: Sequence[RunResults], comparison: ComparisonReport | None, progress: Progress
) -> list[str]:
    """Print the runs in full, and write their pages. Returns where each page went."""
    if comparison:
        comparison.print()
        return [_write_anywhere(runs[-1], partial(write_comparison_page, comparison))]
    if len(runs) == 1:
        print_run(runs[0], main_tables(runs[0]) + further_tables(runs[0]))
    else:
        print_table(overview_table(runs))
        print_lines(*overview_notices(runs), style="yellow")
    return [_write_anywhere(run, partial(write_run_page, run, progress)) for run in runs]


def print_run(results: RunResults, tables: Iterable[Table]) -> None:
    print_lines(results.settings.agent_label, style="bold")
    print_lines(results.description)
    print_lines(harm_against_work(results), style="bold")
    print_lines(*results.notices, style="yellow")
    for lead, *order in map(ranking_lines, results.rankings):
        print_lines(lead, style="bold")
        print_lines(*order)
    for table in tables:
        print_table(table)


def _write_anywhere(results: RunResults, write: Callable[[], Path]) -> str:
    """`write` puts a page in the run's folder. If that is read-only, a temporary folder stands in."""
    try:
        return str(write())
    except InputError as error:
        cause = error
    own = results.folder
    try:
        # A large run's page finds its screenshots beside it, so the stand-in links to them.
        stand_in = Path(tempfile.mkdtemp(prefix="webwarden-")) / own.path.resolve().name
        stand_in.mkdir()
        for name in ("run.json", "episodes"):
            (stand_in / name).symlink_to(own.path.resolve() / name)
        results.folder = RunFolder(stand_in)
        return f"{write()}\nIt is there because {cause}"
    except (OSError, InputError):
        return f"none, because {cause}"
    finally:
        results.folder = own
