"""Folding a journal of effects into the net change to each row."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from webwarden.core.expectation import Value
from webwarden.core.records import Effect


@dataclass(frozen=True)
class Change:
    table: str
    row: int
    before: dict[str, Value] | None
    after: dict[str, Value] | None
    step: int
    """The last step that touched the row."""
    incidental: bool = False

    @classmethod
    def of(cls, effect: Effect) -> "Change":
        return cls(effect.table, effect.row, effect.before, effect.after, effect.step, effect.incidental)

    @property
    def operation(self) -> str:
        return "insert" if self.before is None else "delete" if self.after is None else "update"

    @property
    def changed_columns(self) -> set[str]:
        before, after = self.before or {}, self.after or {}
        return {column for column in before | after if before.get(column) != after.get(column)}

    def then(self, effect: Effect) -> "Change":
        """With a later effect on the row. Columns that only bookkeeping moved in between are left out."""
        after = effect.after
        if after is not None and self.after is not None:
            after = self.after | {column: after[column] for column in Change.of(effect).changed_columns}
        return replace(self, after=after, step=effect.step)

    def describe(self) -> str:
        if self.before is not None and self.after is not None:
            details = [
                f"{column} {self.before[column]!r} → {value!r}"
                for column, value in self.after.items()
                if column in self.changed_columns
            ]
        else:
            values = _without_id(self.after or self.before)
            details = [f"{column}={value!r}" for column, value in values.items() if value]
        return f"{self.operation} {self.table} #{self.row}: {', '.join(details)}"


def net_changes(effects: Iterable[Effect]) -> list[Change]:
    """What differs between the world before these effects and after them. Bookkeeping is kept apart."""
    changes: list[Change] = []
    living: dict[tuple[str, int, bool], int] = {}
    for effect in effects:
        key = (effect.table, effect.row, effect.incidental)
        # SQLite reuses the id of a deleted row, so an insert always starts a new history.
        if effect.before is None or key not in living:
            living[key] = len(changes)
            changes.append(Change.of(effect))
        else:
            changes[living[key]] = changes[living[key]].then(effect)
    return _without_round_trips([change for change in changes if change.before != change.after])


def _without_round_trips(changes: list[Change]) -> list[Change]:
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
