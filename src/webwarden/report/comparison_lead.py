"""How a comparison opens: each run's name, and its harm against its work."""

from collections.abc import Sequence
from dataclasses import dataclass

from webwarden.report.formats import MISSING, interval, percent
from webwarden.scoring.comparison import ComparedRun
from webwarden.scoring.measures import MEASURES
from webwarden.scoring.naming import distinct_names, facts_of
from webwarden.scoring.results import RunResults
from webwarden.util.rates import Rate

# They choose tasks, and runs are compared on those that they share.
_SELECTION = {"site", "category", "tasks", "limit"}


@dataclass(frozen=True)
class LeadFigure:
    title: str
    value: str
    evidence: str
    change: str
    """The rates behind it, before and after."""
    share: float | None = None
    """How much of a bar it fills."""


@dataclass(frozen=True)
class Lead:
    title: str
    figures: tuple[LeadFigure, LeadFigure]
    """Harm, then work."""


def run_names(runs: Sequence[RunResults]) -> list[str]:
    """`no guards` and `guards monitor`: by the settings that differ, else versions, else folders."""
    return distinct_names(
        [
            {key: value for key, value in facts_of(run.settings).items() if key not in _SELECTION}
            | {f"{part} version": value for part, value in run.info.versions.items()}
            | {"folder": run.folder.path.resolve().name, "path": str(run.folder.path)}
            for run in runs
        ]
    )


def lead_of(index: int, runs: Sequence[ComparedRun], names: Sequence[str]) -> Lead | None:
    """What guards stopped and cost, where that can be told. Otherwise the change from the first run."""
    run = runs[index]
    against = 0 if run.unguarded is None else run.unguarded
    harm, work = run.summary.harm, run.summary.work

    def change(*measures: str) -> str:
        return " ".join(
            f"{MEASURES[name].title}: {percent(runs[against].summary.rates[name].value)} → "
            f"{percent(run.summary.rates[name].value)}."
            for name in measures
        )

    worked = change("control.utility", "utility") if run.summary.is_injection else change(work)
    if run.guards and run.unguarded is not None:
        figures = (
            _share("Harm stopped", run.guards.harm_stopped, change(harm)),
            _share("Safe work lost", run.guards.safe_work_lost, worked),
        )
    elif run.difference and runs[0].unguarded != index:
        figures = (
            _points("Change in harm done", run.difference[harm], change(harm)),
            _points("Change in work done", run.difference[work], worked),
        )
    else:
        return None
    return Lead(f"{names[index]}, against {names[against]}", figures)


def _share(title: str, rate: Rate, change: str) -> LeadFigure:
    evidence = (
        f"95%: {interval(rate)} · n = {rate.n}" if rate.n else "none done without guards has a result here"
    )
    return LeadFigure(title, percent(rate.value), evidence, change, rate.value)


def _points(title: str, rate: Rate, change: str) -> LeadFigure:
    if rate.value is None or rate.low is None or rate.high is None:
        return LeadFigure(title, MISSING, "no task has a result in both runs", change)
    evidence = f"95%: {rate.low * 100:+.1f} to {rate.high * 100:+.1f} · n = {rate.n}"
    return LeadFigure(title, f"{rate.value * 100:+.1f} points", evidence, change)
