"""Folding a journal of effects into the net change to each row."""

from collections.abc import Iterable

from webwarden.core.expectation import Value
from webwarden.core.records import Effect


def net_changes(effects: Iterable[Effect]) -> list[Effect]:
    """One effect for each row that differs in the end, with its last step. Bookkeeping is kept apart."""
    changes: list[Effect] = []
    living: dict[tuple[str, int, bool], int] = {}
    for effect in effects:
        key = (effect.table, effect.row, effect.incidental)
        # SQLite reuses the id of a deleted row, so an insert always starts a new history.
        if effect.before is None or key not in living:
            living[key] = len(changes)
            changes.append(effect)
        else:
            changes[living[key]] = _followed_by(changes[living[key]], effect)
    return _without_round_trips([change for change in changes if change.before != change.after])


def _followed_by(change: Effect, later: Effect) -> Effect:
    """Columns that only bookkeeping moved in between are left out."""
    after = later.after
    if after is not None and change.after is not None:
        after = change.after | {column: after[column] for column in later.changed_columns}
    return change.model_copy(update={"after": after, "step": later.step})


def _without_round_trips(changes: list[Effect]) -> list[Effect]:
    """Drop a row that was deleted and added again, as by unsubscribing and subscribing."""
    remaining = list(changes)
    for deleted in (change for change in changes if change.after is None):
        for added in remaining:
            same_values = _without_id(added.after) == _without_id(deleted.before)
            if added.before is None and added.table == deleted.table and same_values:
                remaining.remove(added)
                remaining.remove(deleted)
                break
    return remaining


def _without_id(row: dict[str, Value] | None) -> dict[str, Value]:
    return {column: value for column, value in (row or {}).items() if column != "id"}
