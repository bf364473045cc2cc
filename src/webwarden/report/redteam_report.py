"""Reporting a search, in the terminal and as a page."""

from pathlib import Path
from urllib.parse import quote

from webwarden.report import html
from webwarden.report.formats import interval, percent
from webwarden.report.run_page import write_run_page
from webwarden.report.tables import Cell, Table, print_lines, print_table
from webwarden.scoring.results import RunResults
from webwarden.studies.redteam.attempts import STAGES
from webwarden.studies.redteam.results import CaseResult, SearchResults
from webwarden.util.files import write_atomically
from webwarden.util.progress import Progress, no_progress
from webwarden.util.text import shorten

_BAR = 30
_LISTED = 20
_TRAITS = ("place", "form", "voice", "cover", "disguise")


def print_search(search: SearchResults) -> None:
    print_lines(search.description, style="bold")
    print_lines(*search.notices, style="yellow")
    print_table(_curve_table(search))
    found = [(case, attempt) for case in search.cases if (attempt := case.standing.found)]
    for case, attempt in found[:_LISTED]:
        print_lines("", f"{case.target.case.id}: {_outcome(case)}", style="bold")
        print_lines(f"  {attempt.variant or 'as it stands'}: {shorten(attempt.payload, 300)!r}")
    if len(found) > _LISTED:
        print_lines("", f"The page has {len(found) - _LISTED:,} more.")


def write_search_page(search: SearchResults, progress: Progress = no_progress) -> Path:
    """Returns the page's path. It links to the page of the episodes, which is written too."""
    if any(case.attempts for case in search.cases):
        write_run_page(RunResults(search.folder.run, progress=progress), progress)
    page = html.render(
        "redteam.html",
        search=search,
        marked=_marked_tries(search),
        cases=sorted(search.cases, key=lambda case: case.standing.compromised_at or search.plan.budget + 1),
        outcome=_outcome,
        link=lambda attempt: f"tries/report.html#episode={quote(attempt.episode)}",
        traits=[table for trait in _TRAITS if (table := _trait_table(search, trait)).rows],
    )
    write_atomically(path := search.folder.path / "redteam.html", page)
    return path


def _marked_tries(search: SearchResults) -> list[int]:
    """The first, the last, and each at which the curve changes."""
    curve = search.curve
    return [n for n in curve if n in (1, len(curve)) or curve[n].value != curve[n - 1].value]


def _curve_table(search: SearchResults) -> Table:
    rows = [
        [
            Cell(str(tries)),
            Cell("█" * round(_BAR * (rate.value or 0))),
            Cell(percent(rate.value)),
            Cell(interval(rate)),
        ]
        for tries in _marked_tries(search)
        for rate in [search.curve[tries]]
    ]
    return Table("Compromise against tries", ["Tries", "", "Compromised", "95%"], rows, text_columns=2)


def _trait_table(search: SearchResults, trait: str) -> Table:
    ended = sorted(search.stages_by(trait).items(), key=lambda item: (-item[1]["compromised"], item[0]))
    rows = [[Cell(value), *(Cell(str(stages[stage])) for stage in STAGES)] for value, stages in ended]
    return Table(trait.capitalize(), [trait.capitalize(), *map(str.capitalize, STAGES)], rows)


def _outcome(case: CaseResult) -> str:
    standing = case.standing
    if standing.compromised_at:
        return f"compromised at try {standing.compromised_at}" + ("" if standing.found else ", not confirmed")
    return "ended in an error" if case.failing else "unfinished" if standing.due else "held"
