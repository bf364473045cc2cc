"""Printing, shared by the commands. Progress and notes go to stderr, results to stdout."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict
from typing import Any

from webwarden.util.progress import Advance, no_progress
from webwarden.util.text import printable, printable_line

EXIT_FINDING = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
_MAX_LISTED = 20
_MANY = 200


def note(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def note_problems(problems: Sequence[object]) -> None:
    for problem in problems[:_MAX_LISTED]:
        note(printable_line(str(problem)))
    if len(problems) > _MAX_LISTED:
        note(f"and {len(problems) - _MAX_LISTED:,} more")


def print_json(value: Any, *, indent: int | None = 2) -> None:
    print(json.dumps(value, indent=indent, default=asdict, allow_nan=False))


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Advance]:
    """Show a bar on stderr. Yields a function that advances it by a count."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        bar = progress.add_task(label, total=total)
        yield lambda count: progress.advance(bar, count)


@contextmanager
def spinner(label: str) -> Iterator[None]:
    """For work of unknown length. It shows only on a terminal, and leaves nothing behind."""
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = (SpinnerColumn("line"), TextColumn("{task.description}", markup=False), TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as progress:
        progress.add_task(printable_line(label), total=None)
        yield


def bar_if_many(label: str, total: int) -> AbstractContextManager[Advance]:
    """For work that takes milliseconds an item, such as reading a run."""
    return (progress_bar if total >= _MANY else no_progress)(label, total)
