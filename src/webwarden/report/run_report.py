"""Reporting one run, in the terminal and as a page."""

from collections.abc import Iterable
from pathlib import Path

from webwarden.report.run_page import write_run_page
from webwarden.report.run_tables import harm_against_work, main_tables, ranking_lines
from webwarden.report.tables import Table, print_lines, print_table
from webwarden.runs.folder import RunFolder
from webwarden.scoring.results import RunResults
from webwarden.util.progress import Progress, no_progress


def report_run(folder: Path, progress: Progress = no_progress) -> Path:
    """Print a run's rates, and write its page. Returns the page's path."""
    results = RunResults(RunFolder(folder), progress=progress)
    print_run(results, main_tables(results))
    return write_run_page(results, progress)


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
