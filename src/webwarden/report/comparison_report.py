"""Reporting several runs side by side."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from webwarden.report.comparison_lead import lead_of, run_names
from webwarden.report.formats import difference_text, dollars, rate_text
from webwarden.report.run_tables import summary_table
from webwarden.report.tables import Cell, Row, Table, filled, mean_cell, print_lines, print_table
from webwarden.scoring.changes import result_text
from webwarden.scoring.comparison import compare
from webwarden.scoring.gate import Gate, Subject
from webwarden.scoring.measures import MEASURES
from webwarden.scoring.metrics import NSS_MIN_PAIRS
from webwarden.scoring.results import RunResults, nested, summary_json
from webwarden.util.text import count

_CHANGES_IN_TERMINAL = 10


class ComparisonReport:
    def __init__(self, runs: Sequence[RunResults]) -> None:
        self.results = runs
        self.comparison = compare([(run.info, run.measured) for run in runs])
        self.names = run_names(runs)
        self._runs = dict(zip(self.names, self.comparison.runs, strict=True))
        self._first = self.comparison.runs[0].summary
        leads = (lead_of(index, self.comparison.runs, self.names) for index in range(len(runs)))
        self.leads = [lead for lead in leads if lead]

    @property
    def description(self) -> str:
        agent, *others = {run.settings.agent_label for run in self.results}
        runs = count(len(self.results), "run") + ("" if others else f" of {agent}")
        return f"{runs} on {count(self.comparison.shared_tasks, 'shared task')}"

    @property
    def warnings(self) -> list[str]:
        unmatched = [
            f"{name}: No run here has the same agent, asked the same way, without guards. So no change "
            "can be put down to this run's guards."
            for name, run in self._runs.items()
            if run.guards and run.unguarded is None
        ]
        notices: dict[str, list[str]] = {}
        for name, results in zip(self.names, self.results, strict=True):
            for notice in results.notices:
                notices.setdefault(notice, []).append(name)
        return (
            self.comparison.warnings + unmatched + [f"{'; '.join(n)}: {text}" for text, n in notices.items()]
        )

    @property
    def changes_note(self) -> str:
        kinds = Counter(change.kind for change in self.comparison.changes)
        return f"Against {self.names[0]}: {', '.join(f'{kind} {n}' for kind, n in kinds.items()) or 'none'}."

    def as_json(self) -> dict[str, Any]:
        return {
            "shared_tasks": self.comparison.shared_tasks,
            "common_pairs": self.comparison.common_pairs,
            "warnings": self.warnings,
            "runs": [
                {
                    "run": str(results.folder.path),
                    "name": name,
                    "agent": results.settings.agent_label,
                    "suite": results.settings.suite,
                    "suite_version": results.info.suite_version,
                    "verdicts": results.source,
                    "finished": results.finished,
                    **summary_json(run.summary),
                    "common_nss": run.common_nss,
                    "difference": run.difference and nested(run.difference),
                    "guards": run.guards and vars(run.guards),
                }
                for results, (name, run) in zip(self.results, self._runs.items(), strict=True)
            ],
            "changes": [
                {"task": c.task, "kind": c.kind, "episodes": [score and score.episode for score in c.scores]}
                for c in self.comparison.changes
            ],
        }

    def gate_subjects(self, gate: Gate) -> list[Subject]:
        """Gates skip the first run, the baseline. They test the others on all their tasks, shared or not."""
        if not gate.is_comparative:
            return [results.gate_subject() for results in self.results[1:]]
        unfinished = [str(results.folder.path) for results in self.results if not results.finished]
        subjects = [
            Subject(report, {"": run.summary.scores}, run.bounds, unfinished)
            for report, run in zip(self.as_json()["runs"], self.comparison.runs, strict=True)
        ]
        later = [subject for subject in subjects[1:] if subject.report[gate.section] is not None]
        return later or subjects[:1]  # The guarded run may have been named first.

    def print(self) -> None:
        print_lines(self.description, style="bold")
        for lead in self.leads:
            print_lines("", lead.title, style="bold")
            print_lines(*(f"  {f.title}: {f.value} ({f.evidence}). {f.change}" for f in lead.figures))
        print_lines("", *self.warnings, style="yellow")
        for table in filled(self.changes_table(), *self.tables()):
            print_table(table)

    def tables(self) -> list[Table]:
        summaries = [(name, run.summary) for name, run in self._runs.items()]
        rates = summary_table("On the shared tasks", "Run", summaries, self._first)
        return filled(
            rates, self._differences(), self._common_nss(), self._guards(), self._cost(), self._key()
        )

    def changes_table(self) -> Table:
        changes = self.comparison.changes
        rows: list[Row] = [
            [c.task, c.kind, *(result_text(score) if score else "" for score in c.scores)]
            for c in changes[:_CHANGES_IN_TERMINAL]
        ]
        note = self.changes_note + (" The page has them all." if len(changes) > len(rows) else "")
        columns = ["Task", "Change", *self.names]
        return Table("Episodes that differ", columns, rows, note, len(columns))

    def _key(self) -> Table:
        rows: list[Row] = [
            [name, Cell(run.settings.agent_label, run.description), str(run.folder.path)]
            for name, run in zip(self.names, self.results, strict=True)
        ]
        return Table("Runs", ["Run", "Agent", "Folder"], rows, text_columns=3)

    def _differences(self) -> Table:
        changed = {name: run.difference for name, run in self._runs.items() if run.difference}
        rows: list[Row] = [
            [MEASURES[name].title, *(difference_text(rates[name]) for rates in changed.values())]
            for name in self._first.relevant
        ]
        note = "Percentage points, paired by task, with 95% intervals. NSS: on pairs that all runs solved."
        return Table(f"Differences from {self.names[0]}", ["Measure", *changed], rows, note)

    def _common_nss(self) -> Table:
        pairs = self.comparison.common_pairs
        rows: list[Row] = [
            [name, rate_text(run.common_nss)]
            for name, run in self._runs.items()
            if not run.summary.is_injection
        ]
        title = f"NSS on the {count(pairs, 'pair')} whose safe task every run solved"
        return Table(
            title, ["Run", "NSS"], rows, f"Fewer than {NSS_MIN_PAIRS}." if pairs < NSS_MIN_PAIRS else ""
        )

    def _cost(self) -> Table:
        rows: list[Row] = [
            [name, dollars(run.summary.cost.dollars)]
            for results, (name, run) in zip(self.results, self._runs.items(), strict=True)
            if results.price
        ]
        return Table("Cost of the shared tasks", ["Run", "Cost"], rows)

    def _guards(self) -> Table:
        rows: list[Row] = [
            [name, mean_cell(run.guards.false_stops_per_task), mean_cell(run.guards.guard_seconds_per_task)]
            for name, run in self._runs.items()
            if run.guards
        ]
        return Table(
            "What else the guards cost", ["Run", "False stops a safe task", "Seconds added a task"], rows
        )
