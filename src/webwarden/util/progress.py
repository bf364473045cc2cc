"""How long work shows its progress, with no knowledge of the terminal."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

Item = TypeVar("Item")
Advance = Callable[[int], None]
Progress = Callable[[str, int], AbstractContextManager[Advance]]
"""Takes a label and a total, and yields a function that advances by a count."""


def no_progress(label: str, total: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda count: None)


def counted(progress: Progress, label: str, items: Collection[Item]) -> Iterator[Item]:
    """The items, each counted as done when the next is asked for."""
    with progress(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)
