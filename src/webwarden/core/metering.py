"""Counting the tokens of models that are called deep inside other work, whether or not that work succeeds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from webwarden.core.model import Usage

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
