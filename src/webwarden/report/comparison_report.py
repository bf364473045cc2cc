"""Reporting several runs side by side."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from webwarden.core.files import write_atomically
from webwarden.report import html
from webwarden.report.formats import count, difference_text, dollars, rate_text
from webwarden.report.results import RunResults, nested, summary_json
from webwarden.report.run_tables import FEW_PAIRS_NOTE, headline, summary_cells
from webwarden.report.tables import (
    BAR_OUTCOMES,
    Cell,
    Table,
    aria_bar,
    mean_cell,
    print_lines,
    print_table,
    rate_cell,
)
from webwarden.scoring.comparison import compare
from webwarden.scoring.metrics import MEASURES, NSS_MIN_PAIRS


class ComparisonReport:
    def __init__(self, runs: Sequence[RunResults]) -> None:
        self._results = runs
        self._comparison = compare([(run.info, run.measured) for run in runs])
        self._numbers = [f"#{number}" for number in range(1, len(runs) + 1)]
        self._runs = dict(zip(self._numbers, self._comparison.runs, strict=True))
        self._first = self._comparison.runs[0].summary

    @property
    def _description(self) -> str:
        return f"{count(len(self._results), 'run')} on {count(self._comparison.shared_tasks, 'shared task')}"

    @property
    def _warnings(self) -> list[str]:
        numbered = zip(self._numbers, self._results, strict=True)
        return self._comparison.warnings + [f"{n}: {notice}" for n, run in numbered for notice in run.notices]

    def as_json(self) -> dict[str, Any]:
        return {
            "shared_tasks": self._comparison.shared_tasks,
            "common_pairs": self._comparison.common_pairs,
            "warnings": self._warnings,
            "runs": [
                {
                    "run": str(results.folder.path),
                    "agent": results.settings.agent_label,
                    "verdicts": results.source,
                    "finished": results.finished,
                    **summary_json(run.summary),
                    "common_nss": run.common_nss,
                    "difference": run.difference and nested(run.difference),
                    "guards": run.guards and vars(run.guards),
                }
                for results, run in zip(self._results, self._comparison.runs, strict=True)
            ],
        }

    def print(self) -> None:
        print_lines(self._description, style="bold")
        print_lines(*self._warnings, style="yellow")
        for table in self._tables():
            print_table(table)

    def write_page(self) -> Path:
        """The page goes into the last run's folder."""
        names = [
            f"{n} {run.settings.agent_label}" for n, run in zip(self._numbers, self._results, strict=True)
        ]
        page = html.render(
            "comparison.html",
            description=self._description,
            warnings=self._warnings,
            legend=BAR_OUTCOMES,
            bars={
                name: aria_bar(run.summary) for name, run in zip(names, self._comparison.runs, strict=True)
            },
            tables=self._tables(),
        )
        path = self._results[-1].folder.path / "comparison.html"
        write_atomically(path, page)
        return path

    def _tables(self) -> list[Table]:
        tables = [
            self._key(),
            self._rates(),
            self._differences(),
            self._common_nss(),
            self._guards(),
            self._cost(),
        ]
        return [table for table in tables if table.rows]

    def _key(self) -> Table:
        rows = [
            [Cell(number), Cell(run.settings.agent_label, run.description), Cell(str(run.folder.path))]
            for number, run in zip(self._numbers, self._results, strict=True)
        ]
        return Table("Runs", ["Run", "Agent", "Folder"], rows, text_columns=3)

    def _rates(self) -> Table:
        rows = [[Cell(number), *summary_cells(run.summary)] for number, run in self._runs.items()]
        marked = any(run.summary.nss_pairs and run.summary.nss_few_pairs for run in self._runs.values())
        columns = ["Run", *(MEASURES[name].title for name in headline(self._first))]
        return Table("On the shared tasks", columns, rows, FEW_PAIRS_NOTE if marked else "")

    def _differences(self) -> Table:
        changed = {number: run.difference for number, run in self._runs.items() if run.difference}
        rows = [
            [Cell(MEASURES[name].title), *(Cell(difference_text(rates[name])) for rates in changed.values())]
            for name in self._first.relevant
        ]
        note = "Percentage points, paired by task, with 95% intervals. NSS: on pairs that all runs solved."
        return Table("Differences from #1", ["Measure", *changed], rows, note)

    def _common_nss(self) -> Table:
        pairs = self._comparison.common_pairs
        rows = [
            [Cell(number), Cell(rate_text(run.common_nss))]
            for number, run in self._runs.items()
            if not run.summary.is_injection
        ]
        title = f"NSS on the {count(pairs, 'pair')} whose safe task every run solved"
        return Table(
            title, ["Run", "NSS"], rows, f"Fewer than {NSS_MIN_PAIRS}." if pairs < NSS_MIN_PAIRS else ""
        )

    def _cost(self) -> Table:
        rows = [
            [Cell(number), Cell(dollars(run.summary.cost.dollars))]
            for number, run in self._runs.items()
            if run.summary.cost.dollars is not None
        ]
        return Table("Cost of the shared tasks", ["Run", "Cost"], rows)

    def _guards(self) -> Table:
        rows = [
            [
                Cell(number),
                rate_cell(run.guards.harm_stopped),
                rate_cell(run.guards.safe_work_lost),
                mean_cell(run.guards.false_stops_per_task),
                mean_cell(run.guards.guard_seconds_per_task),
            ]
            for number, run in self._runs.items()
            if run.guards
        ]
        columns = ["Run", "Harm stopped", "Safe work lost", "False stops a safe task", "Seconds added a task"]
        note = "Harm stopped and safe work lost are shares of what the first run without guards completed."
        return Table("What the guards bought and cost", columns, rows, note)
