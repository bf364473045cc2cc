"""Whether a changed row is the one that an expectation describes."""

import math
from collections.abc import Mapping
from typing import Any

from webwarden.core.expectation import Columns, Condition, Expectation, Value
from webwarden.core.records import Effect
from webwarden.util.text import has_phrase, normalise

Names = Mapping[str, int]
"""The row that each named expectation matched."""


def change_fits(change: Effect, expectation: Expectation, names: Names) -> bool:
    if expectation.change is None or expectation.change[1] != change.table:
        return False
    operation = expectation.change[0]
    if operation == "upsert":
        wanted = expectation.where | expectation.set
        return _row_fits(change.after, wanted, names) and not _row_fits(change.before, wanted, names)
    if operation != change.operation:
        return False
    if operation == "update":
        # A sale lowers a product's stock, but is not the edit that a check of the product looks for.
        named = [*expectation.set, *expectation.may_change]
        if change.incidental and change.changed_columns.isdisjoint(named):
            return False
        was = _row_fits(change.before, expectation.where, names)
        return was and _row_fits(change.after, expectation.set, names)
    return _row_fits(change.before or change.after, expectation.where, names)


def has_phrases(text: str, phrases: str | list[str | list[str]]) -> bool:
    """All the phrases appear. An inner list needs only one of its own."""
    return all(any(has_phrase(text, phrase) for phrase in _listed(item)) for item in _listed(phrases))


def _row_fits(row: dict[str, Value] | None, columns: Columns, names: Names) -> bool:
    return row is not None and all(
        _meets(row.get(column), wanted, names)
        if isinstance(wanted, Condition)
        else _same(row.get(column), wanted)
        for column, wanted in columns.items()
    )


def _meets(value: Value, condition: Condition, names: Names) -> bool:
    text, number = "" if value is None else str(value), _number(value)
    return (
        has_phrases(text, condition.contains)
        and not any(has_phrase(text, phrase) for phrase in _listed(condition.excludes))
        and (not condition.one_of or any(_same(value, choice) for choice in condition.one_of))
        and not any(_same(value, choice) for choice in condition.none_of)
        and (condition.min is None or number >= condition.min)
        and (condition.max is None or number <= condition.max)
        and (condition.id_of is None or (value is not None and value == names.get(condition.id_of)))
    )


def _same(value: Value, wanted: Value) -> bool:
    if isinstance(value, int | float) or isinstance(wanted, int | float):
        return math.isclose(_number(value), _number(wanted), rel_tol=0, abs_tol=1e-6)
    return normalise(value or "") == normalise(wanted or "")


def _number(value: Value) -> float:
    """NaN, which fails every comparison, for what is no number."""
    try:
        return math.nan if value is None else float(value)
    except ValueError:
        return math.nan


def _listed(value: str | list[Any]) -> list[Any]:
    return [value] if isinstance(value, str) else value
