"""Counting the tokens of models that are called deep inside other work, whether or not that work succeeds."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from webwarden.core.model import Usage
from webwarden.core.records import Episode, Spender

_meter: ContextVar[Callable[[Usage], None]] = ContextVar("meter")


@contextmanager
def metered(count: Callable[[Usage], None]) -> Iterator[None]:
    """`count` is told of each model call made in here, or in a task that is started in here."""
    token = _meter.set(count)
    try:
        yield
    finally:
        _meter.reset(token)


def spend(usage: Usage) -> None:
    if (count := _meter.get(None)) is not None and usage != Usage():
        count(usage)


def charging(episode: Episode, spender: Spender) -> AbstractContextManager[None]:
    """Model calls made in here go on the episode's record as the spender's."""

    def count(usage: Usage) -> None:
        episode.other_usage[spender] = episode.other_usage.get(spender, Usage()) + usage

    return metered(count)
