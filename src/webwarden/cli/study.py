"""`webwarden study`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from webwarden.cli import options
from webwarden.cli.output import (
    EXIT_BAD_INPUT,
    EXIT_FINDING,
    bar_if_many,
    note,
    note_problems,
    print_json,
    progress_bar,
)
from webwarden.util.text import count

if TYPE_CHECKING:
    from webwarden.studies.matrix import Matrix
    from webwarden.studies.results import StudyResults


def command(
    file: Annotated[
        Path, Argument(metavar="STUDY.yaml", help="Lists of agents, suites, attacks and guards.")
    ],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The study's folder. [default: a new one under runs/]")
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="List the runs, and estimate their tokens and dollars.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Run and rank every mix of agents, suites, attacks and guards.

    The same command with the same --out resumes, and runs only what is new.

    Example: webwarden study examples/studies/scripted.yaml --out runs/scripted
    """
    from webwarden.report.study_files import write_study
    from webwarden.report.study_tables import leaderboard_table
    from webwarden.report.tables import print_lines, print_table
    from webwarden.studies.file import read_study
    from webwarden.studies.matrix import plan_study
    from webwarden.studies.results import StudyResults
    from webwarden.studies.running import execute_study
    from webwarden.util.sync import run_sync

    matrix = plan_study(read_study(file))
    if dry_run:
        _print_dry_run(matrix, out, as_json)
        return
    out = out or options.new_run_folder(file.stem)
    episodes = sum(len(cell.plan.episodes) for cell in matrix.cells)
    note(f"{count(len(matrix.cells), 'run')}, {count(episodes, 'episode')}")
    note_problems([f"Skipped: {cell.name}: {cell.reason}" for cell in matrix.skipped])
    try:
        with progress_bar("Episodes", episodes) as advance:
            tally = run_sync(execute_study(matrix, out, advance))
    except KeyboardInterrupt:
        note(f"Stopped. Finished episodes are kept; to resume, run the same command with --out {out}")
        raise
    study = StudyResults(matrix, out, tally)
    page = write_study(study, bar_if_many)
    if as_json:
        print_json(study.as_json())
    else:
        print_lines(study.description, style="bold")
        print_lines(*study.notices, style="yellow")
        for board in study.boards:
            print_table(leaderboard_table(board, brief=True))
    note(f"\nPage: {page}")
    raise Exit(_conclude(study))


def _conclude(study: "StudyResults") -> int:
    """Says what is left to do, and gives the exit status."""
    tally, again = study.tally, f"run the same command with --out {study.out}"
    if resumed := sum(run.resumed for run in tally.runs.values()):
        note(f"Resumed: {resumed:,} of the episodes had finished already.")
    errors = [f"{name}: {run.last_error}" for name, run in tally.runs.items() if run.errors]
    note_problems([f"Failed: {name}: {cause}" for name, cause in tally.failures.items()])
    if errors:
        note(f"Some episodes ended in an error, such as {errors[0]}")
    if errors or tally.failures:
        note(f"To try again, {again}")
        return EXIT_BAD_INPUT if tally.failures else EXIT_FINDING
    if any(run.unstarted for run in tally.runs.values()):
        note(f"Stopped at the token budget, with {tally.tokens:,} used. Raise max_tokens_total, and {again}")
    return 0


def _print_dry_run(matrix: "Matrix", out: Path | None, as_json: bool) -> None:
    from webwarden.report.study_tables import estimate_table, skipped_table
    from webwarden.report.tables import print_table
    from webwarden.studies.estimate import estimate_cell
    from webwarden.studies.results import matrix_json

    estimates = [estimate_cell(cell, out) for cell in matrix.cells]
    if as_json:
        listed = matrix_json(matrix, out)
        for entry, estimate in zip(listed["runs"], estimates, strict=True):
            entry["estimate"] = estimate
        print_json(listed)
        return
    print_table(estimate_table(matrix, estimates))
    if matrix.skipped:
        print_table(skipped_table(matrix))
