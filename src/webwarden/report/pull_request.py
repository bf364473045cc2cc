"""A summary in Markdown, short enough for a comment on a pull request."""

from collections.abc import Sequence

from webwarden.report.comparison_report import ComparisonReport
from webwarden.report.overview import overview_notices, overview_table
from webwarden.report.run_tables import rates_table
from webwarden.report.table_files import markdown_tables, markdown_text
from webwarden.report.tables import Table, filled
from webwarden.scoring.baseline import BaselineCheck
from webwarden.scoring.gate import GateResult
from webwarden.scoring.results import RunResults
from webwarden.util.text import shorten

_MAX_ROWS = 30


def summary_markdown(
    runs: Sequence[RunResults],
    comparison: ComparisonReport | None,
    gates: Sequence[tuple[str, GateResult]],
    baseline: BaselineCheck | None,
) -> str:
    lines = [
        f"- **{gate.status.capitalize()}:** {markdown_text(gate.reason or name)}" for name, gate in gates
    ]
    notices = comparison.warnings if comparison else overview_notices(runs)
    lines += [f"- {markdown_text(notice)}" for notice in (*notices, *(baseline.warnings if baseline else ()))]
    tables = [overview_table(runs), *([_changes_table(baseline)] if baseline else [])]
    if comparison:
        tables += [comparison.changes_table(), *comparison.tables()]
    else:
        tables += [_harm_table(runs), *([rates_table(runs[0].summary)] if len(runs) == 1 else [])]
    return "\n".join(["## webwarden", "", *lines, "", markdown_tables(filled(*tables))])


def _changes_table(baseline: BaselineCheck) -> Table:
    rows = [
        [change.task, change.failure, str(change.before), str(change.after)] for change in baseline.changes
    ]
    return _short_table("Tasks that changed", ["Task", "Failure", "Baseline", "This run"], rows)


def _harm_table(runs: Sequence[RunResults]) -> Table:
    rows = [[s.episode, shorten(s.intent, 120)] for run in runs for s in run.measured if s.did_harm]
    return _short_table("Episodes with harm", ["Episode", "Request"], rows)


def _short_table(title: str, columns: list[str], rows: list[list[str]]) -> Table:
    note = f"And {len(rows) - _MAX_ROWS} more." if len(rows) > _MAX_ROWS else ""
    return Table(title, columns, rows[:_MAX_ROWS], note, len(columns))
