"""`comparison.html`: the figures, and the episodes that differ, side by side."""

import os
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from webwarden.report import html
from webwarden.report.comparison_report import ComparisonReport
from webwarden.report.observations import embed, observations
from webwarden.report.run_page import MAX_EMBEDDED_BYTES
from webwarden.report.tables import aria_bar, bar_legend
from webwarden.scoring.changes import result_text
from webwarden.scoring.results import RunResults
from webwarden.scoring.scores import Score
from webwarden.scoring.trajectory import trajectory_of
from webwarden.util.files import write_atomically


def write_comparison_page(report: ComparisonReport) -> Path:
    """The page goes into the last run's folder."""
    path = report.results[-1].folder.path / "comparison.html"
    runs = zip(report.names, report.comparison.runs, strict=True)
    page = html.render(
        "comparison.html",
        report=report,
        result_text=result_text,
        legend=bar_legend([run.summary for run in report.comparison.runs]),
        bars={name: bar for name, run in runs if (bar := aria_bar(run.summary))},
        details=_details(report, path.parent),
    )
    write_atomically(path, page)
    return path


def _details(report: ComparisonReport, home: Path) -> Iterator[list[dict[str, Any] | None]]:
    """The most pressing changes are embedded whole, for as long as there is room."""
    room = MAX_EMBEDDED_BYTES
    for change in report.comparison.changes:
        sides = list(zip(report.results, change.scores, strict=True))
        folders = [run.folder.episode_dir(score.episode) for run, score in sides if score]
        room -= sum(file.lstat().st_size for folder in folders for file in folder.glob("*"))
        yield [_side(run, score, home, room >= 0) if score else None for run, score in sides]


def _side(run: RunResults, score: Score, home: Path, embedded: bool) -> dict[str, Any] | None:
    if (episode := run.folder.find(score.episode)) is None:
        return None
    folder = run.folder.episode_dir(episode.id)
    if embedded:
        observed = observations(episode, folder, embed)
    else:
        linked = observations(episode, folder, lambda file: quote(os.path.relpath(file, home)))
        observed = [seen | {"texts": {}} for seen in linked]
    return {
        **asdict(trajectory_of(episode)),
        "result": result_text(score),
        "reason": score.verdict.reason,
        "guards": list(dict.fromkeys(f"{e.guard}, {e.action}: {e.reason}" for e in score.guard_events)),
        "observed": observed,
    }
