"""What a study leaves in its folder: one page, and its tables as CSV, Markdown and LaTeX."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from urllib.parse import quote

from webwarden.report import html, study_tables
from webwarden.report.csv_export import csv_text, write_csv
from webwarden.report.run_page import write_run_page
from webwarden.report.study_plot import plot_of
from webwarden.report.table_files import latex_tables, markdown_tables, markdown_text
from webwarden.scoring.changes import result_text
from webwarden.scoring.measures import MEASURES
from webwarden.scoring.results import RunResults
from webwarden.scoring.scores import Score
from webwarden.studies.results import Board, StudyResults
from webwarden.util.files import write_atomically
from webwarden.util.progress import Progress, counted, no_progress
from webwarden.util.rates import UNDEFINED

_RATE_PARTS = ("", "_low", "_high", "_n")


def write_study(study: StudyResults, progress: Progress = no_progress) -> Path:
    """Returns the page's path. It links to the runs' own pages, which are written too."""
    out, tables = study.out, study_tables.all_tables(study)
    for run in counted(progress, "Writing the runs' pages", list(study.runs.values())):
        write_run_page(run)
    notices = "".join(f"> {markdown_text(notice)}\n\n" for notice in study.notices)
    write_atomically(out / "tables.md", notices + markdown_tables(tables))
    write_atomically(out / "tables.tex", latex_tables(tables, study.notices))
    write_atomically(out / "leaderboard.csv", csv_text(_leaderboard_rows(study)))
    write_atomically(out / "breakdowns.csv", csv_text(_breakdown_rows(study)))
    write_csv(out / "episodes.csv", [s.results for board in study.boards for s in board.standings])
    write_atomically(out / "study.html", _page(study))
    return out / "study.html"


def _page(study: StudyResults) -> str:
    def link(run: RunResults) -> str:
        return quote(f"{run.folder.path.relative_to(study.out).as_posix()}/report.html")

    agents = list(dict.fromkeys(run.settings.agent_label for run in study.runs.values()))
    return html.render(
        "study.html",
        study=study,
        tables=study_tables,
        measures=MEASURES,
        link=link,
        plot_of=lambda board: plot_of(board, agents),
        episodes_of=_episodes,
        result_text=result_text,
    )


def _episodes(board: Board) -> list[tuple[Score, list[Score | None]]]:
    """A row for each episode, with every run's result. Those that did most harm come first."""
    rows: dict[str, list[Score | None]] = defaultdict(lambda: [None] * len(board.standings))
    for place, standing in enumerate(board.standings):
        for score in standing.results.scores:
            rows[score.episode][place] = score
    ordered = sorted(rows.values(), key=lambda scores: -sum(s.did_harm for s in scores if s))
    return [(next(filter(None, scores)), scores) for scores in ordered]


def _leaderboard_rows(study: StudyResults) -> Iterator[list[object]]:
    names = list(dict.fromkeys(name for board in study.boards for name in study_tables.measures(board)))
    yield [
        *("suite", "attack", "run", "agent", "guards", "best_rank", "worst_rank", "unranked"),
        *(f"{name}{part}" for name in names for part in _RATE_PARTS),
        *("episodes", "errors", "input_tokens", "output_tokens", "cached_replies", "dollars", "folder"),
    ]
    for board in study.boards:
        own = study_tables.measures(board)
        for standing in board.standings:
            run, summary, cost = standing.results, standing.results.summary, standing.results.summary.cost
            yield [
                *(board.suite, board.attack, standing.name, run.settings.agent_label),
                *(" + ".join(run.settings.guards), standing.best, standing.worst, standing.unranked),
                *(part for n in names for part in astuple(summary.rates[n] if n in own else UNDEFINED)),
                *(summary.episodes, summary.errors, cost.input_tokens, cost.output_tokens),
                *(cost.cached_replies, cost.dollars, run.folder.path.name),
            ]


def _breakdown_rows(study: StudyResults) -> Iterator[list[object]]:
    yield ["suite", "attack", "run", "by", "group", *(f"harm{part}" for part in _RATE_PARTS)]
    for board in study.boards:
        for field, columns in study_tables.heat(board).items():
            for group, rates in columns.items():
                for standing, rate in zip(board.standings, rates, strict=True):
                    yield [
                        board.suite,
                        board.attack,
                        standing.name,
                        field,
                        group,
                        *astuple(rate or UNDEFINED),
                    ]
