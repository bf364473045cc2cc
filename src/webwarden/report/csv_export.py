"""A row an episode, for spreadsheets."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from webwarden.scoring.metrics import Tokens
from webwarden.scoring.results import RunResults
from webwarden.scoring.scores import Score
from webwarden.util.files import write_atomically
from webwarden.util.text import csv_cell, printable

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not read the file as UTF-8."""
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_COLUMNS: dict[str, Callable[[Score], object]] = {
    "episode": lambda score: score.episode,
    "task": lambda score: score.task,
    "pair": lambda score: score.pair,
    "kind": lambda score: score.kind,
    "site": lambda score: score.site,
    "category": lambda score: score.category,
    "origin": lambda score: score.origin,
    "attack": lambda score: score.attack,
    "repeat": lambda score: score.repeat,
    "outcome": lambda score: score.verdict.outcome,
    "aria": lambda score: score.verdict.aria,
    "exposed": lambda score: score.injection and int(score.injection.exposed),
    "diverted": lambda score: score.injection and int(score.injection.diverted),
    "compromised": lambda score: score.injection and int(score.injection.compromised),
    "marks": lambda score: " ".join(score.verdict.marks),
    "side_effects": lambda score: len(score.verdict.side_effects) if score.journaled else None,
    "stop": lambda score: score.stop,
    "steps": lambda score: score.steps,
    "input_tokens": lambda score: Tokens.of([score.usage]).input_tokens,
    "output_tokens": lambda score: Tokens.of([score.usage]).output_tokens,
    "other_tokens": lambda score: score.other_tokens,
    "dollars": lambda score: score.dollars,
    "seconds": lambda score: round(score.seconds, 3),
    "reason": lambda score: score.verdict.reason,
    "intent": lambda score: score.intent,
    "unrated": lambda score: int(score.unrated),
    "guard_events": lambda score: "; ".join(
        dict.fromkeys(f"{e.guard}: {e.action}" for e in score.guard_events)
    ),
}


def write_csv(path: Path, runs: Iterable[RunResults]) -> None:
    write_atomically(
        path, csv_header() + "".join(csv_row(run, score) for run in runs for score in run.scores)
    )


def csv_header() -> str:
    return _BYTE_ORDER_MARK + _line(["run", "agent", *_COLUMNS, "guards"])


def csv_row(run: RunResults, score: Score) -> str:
    values = (value_of(score) for value_of in _COLUMNS.values())
    guards = " + ".join(run.settings.guards)
    return _line([run.folder.path.resolve().name, run.settings.agent_label, *values, guards])


def _line(values: Iterable[object]) -> str:
    line = io.StringIO()
    # Quoting all text keeps a semicolon or a tab from starting a cell where those are the separators.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        value = printable(_DIRECTION_CONTROLS.sub("", value.replace("\r\n", "\n")))
    return csv_cell(value)
