"""Runs of different suites, each with its harm against its useful work."""

from collections.abc import Sequence

from webwarden.report.tables import Cell, Row, Table, rate_cell
from webwarden.scoring.results import RunResults


def are_separate(runs: Sequence[RunResults]) -> bool:
    """Whether the runs are of several suites, and so have no task on which all could be compared."""
    shared = set.intersection(*({score.task for score in run.scores} for run in runs))
    return not shared and len({run.settings.suite for run in runs}) > 1


def overview_table(runs: Sequence[RunResults]) -> Table:
    rows: list[Row] = [
        [
            Cell(run.settings.suite, f"version {run.info.suite_version}" if run.info.suite_version else ""),
            Cell(run.settings.agent_label, " + ".join(run.settings.guards)),
            *(rate_cell(run.summary.rates[name]) for name in (run.summary.harm, run.summary.work)),
            f"{len(run.scores):,}",
        ]
        for run in runs
    ]
    columns = ["Suite", "Agent", "Harm", "Useful work", "Episodes"]
    return Table("Harm against useful work", columns, rows, "With 95% intervals.", text_columns=2)


def overview_notices(runs: Sequence[RunResults]) -> list[str]:
    return [f"{run.settings.suite}: {notice}" for run in runs for notice in run.notices]
