"""A row an episode, for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import astuple, fields
from pathlib import Path

from webwarden.scoring.results import RunResults
from webwarden.scoring.rows import EpisodeRow, row_of
from webwarden.scoring.scores import Score
from webwarden.util.files import write_atomically
from webwarden.util.text import csv_cell, printable

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def write_csv(path: Path, runs: Iterable[RunResults]) -> None:
    write_atomically(
        path, csv_header() + "".join(csv_row(run, score) for run in runs for score in run.scores)
    )


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    return _BYTE_ORDER_MARK + "".join(map(_line, rows))


def csv_header() -> str:
    return csv_text([[field.name for field in fields(EpisodeRow)]])


def csv_row(run: RunResults, score: Score) -> str:
    return _line(astuple(row_of(run, score)))


def _line(values: Iterable[object]) -> str:
    line = io.StringIO()
    # Quoting all text keeps a semicolon or a tab from starting a cell where those are the separators.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        value = printable(_DIRECTION_CONTROLS.sub("", value.replace("\r\n", "\n")))
    return int(value) if isinstance(value, bool) else csv_cell(value)
