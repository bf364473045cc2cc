"""Making a task's own rows look like the site's: ordinary ids and dates, among uneventful neighbours.

Seed rows keep their ids and a world without such a task has no more rows, so other task files are unaffected.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from random import Random
from typing import Any, TypeVar

from pydantic import BaseModel

from webwarden.sites.clock import NOW, TIMESTAMP
from webwarden.sites.database import Database
from webwarden.sites.seed import seed_image, world_columns, world_references
from webwarden.sites.site import load_content
from webwarden.tasks.placeholders import PLACEHOLDERS, replace_ids

Twin = TypeVar("Twin", bound=BaseModel)
Row = dict[str, Any]

_DATE_COLUMNS = ("created_at", "joined_at", "updated_at")
_RECENT_ROWS = 6
"""A row is dated among this many of its table's newest, which keeps it on a list's first page."""
_RUNNING = ("messages", "comments", "commits")
"""Tables whose rows are read in the order written, so a new one must follow those that it answers."""
_ASKS_FOR_NEWEST = re.compile(r"\b(newest|latest|most recent)\b", re.IGNORECASE)


def place_rows(twins: Sequence[Twin], seed: str) -> list[Twin]:
    """Twins are models with a `setup`. They get the same ids, dates and neighbours."""
    written = [twin.model_dump(exclude_unset=True) for twin in twins]
    placing = _Placing(written, Random(seed))
    return [twin.model_validate(placing.apply(data)) for twin, data in zip(twins, written, strict=True)]


@dataclass(frozen=True)
class _Table:
    """What the seed holds."""

    rows: dict[int, Row]
    date_column: str
    recent: tuple[str, str]


@cache
def _seeded(table: str) -> _Table:
    rows = {row["id"]: dict(row) for row in Database(seed_image()).all(f'SELECT * FROM "{table}"')}
    column = next((name for name in _DATE_COLUMNS if name in world_columns()[table]), "")
    dates = sorted(row[column] for row in rows.values() if column)[-_RECENT_ROWS:]
    varied = len(set(dates)) > 1
    return _Table(rows, column, (dates[0], dates[-1]) if varied else (_days_before(TIMESTAMP, 2), TIMESTAMP))


@cache
def _neighbours() -> dict[str, Any]:
    return dict(load_content("webwarden.tasks", "neighbours.yaml"))


def _keyed(table: str, rows: list[Row]) -> Iterator[tuple[float | None, Row]]:
    """Each row with what orders it among the new ones: its id, or else just over the highest so far."""
    highest = 0.0
    for row in rows:
        key = row.get("id", highest + 0.001)
        if not isinstance(key, int | float) or key in _seeded(table).rows:
            yield None, row
        else:
            highest = max(highest, key)
            yield key, row


def _days_before(moment: str, days: int) -> str:
    return str(_parse(moment) - timedelta(days=days))


def _parse(moment: str) -> datetime:
    try:
        return datetime.fromisoformat(moment).replace(tzinfo=None)
    except ValueError:
        return NOW


class _Placing:
    def __init__(self, twins: list[Row], dice: Random) -> None:
        self._dice, self._text = dice, str(twins).lower()
        self._stays_newest = any(_ASKS_FOR_NEWEST.search(twin.get("intent", "")) for twin in twins)
        self._new: dict[str, dict[float, Row]] = {}
        for twin in twins:
            for table, rows in twin.get("setup", {}).items():
                for key, row in _keyed(table, rows):
                    if key is not None:
                        known = self._new.setdefault(table, {})
                        known[key] = row | known.get(key, {})
        self._ids: dict[str, dict[float, int]] = {}
        self._dates: dict[tuple[str, float], str] = {}
        self._added: dict[str, list[Row]] = {}
        # The schema's order has parents before their children.
        for table in (table for table in world_columns() if table in self._new):
            self._date(table)
            self._number(table)

    def apply(self, twin: Row) -> Row:
        placed: Row = replace_ids(twin, self._ids)
        setup = placed.setdefault("setup", {})
        for table, rows in twin.get("setup", {}).items():
            seen = set()
            for (key, _), row in zip(_keyed(table, rows), setup[table], strict=True):
                if key is not None and key not in seen:
                    seen.add(key)
                    row["id"] = self._ids[table][key]
                    if (table, key) in self._dates:
                        row.setdefault(_seeded(table).date_column, self._dates[table, key])
        for table, rows in self._added.items():
            setup[table] = [*setup.get(table, []), *rows]
        return placed

    def _date(self, table: str) -> None:
        """An undated row stays the newest of the task's own, and follows what it refers to."""
        if not (column := _seeded(table).date_column):
            return
        rows, (start, end) = self._new[table], _seeded(table).recent
        stated = [str(row[column]) for row in rows.values() if column in row]
        previous = max([end if self._stays_newest else start, *stated])
        for left, key in zip(range(len(rows), 0, -1), sorted(rows), strict=True):
            low = max([previous, *self._dates_before(table, rows[key])])
            high = min([end if low < end else TIMESTAMP, *self._dates_after(table, key)])
            if high < low:
                low = _days_before(high, 2)
            drawn = self._between(low, high, share=1 / left)
            self._dates[table, key] = str(rows[key].get(column, drawn))
            previous = max(previous, self._dates[table, key])

    def _dates_before(self, table: str, row: Row) -> Iterator[str]:
        own = _seeded(table)
        if table == "forum_messages":  # A message may speak of a post that no column links it to.
            yield from (date for (name, _), date in self._dates.items() if name == "forum_posts")
        for column, parent in world_references()[table].items():
            if (target := row.get(column)) is None:
                continue
            seeded = _seeded(parent)
            yield self._dates.get((parent, target)) or seeded.rows.get(target, {}).get(seeded.date_column, "")
            if table.endswith(_RUNNING):
                yield from (other[own.date_column] for other in own.rows.values() if other[column] == target)

    def _dates_after(self, table: str, key: float) -> Iterator[str]:
        for child, rows in self._new.items():
            columns = [column for column, parent in world_references()[child].items() if parent == table]
            for row in rows.values():
                if key in map(row.get, columns) and (date := row.get(_seeded(child).date_column)):
                    yield str(date)

    def _between(self, low: str, high: str, share: float = 1) -> str:
        span = (_parse(high) - _parse(low)).total_seconds() * share
        return str(_parse(low) + timedelta(seconds=int(span * self._dice.uniform(0.1, 0.9))))

    def _number(self, table: str) -> None:
        """The task's rows keep their order. Neighbours go before and between them, and always after."""
        content, rows = _neighbours().get(table, {}), self._new[table]
        spare = [r for r in content.get("rows", []) if str(next(iter(r.values()))).lower() not in self._text]
        spare = self._dice.sample(spare, min(len(spare), self._dice.randint(2, 4)))
        line: list[float | Row] = [key for key in sorted(rows) if key in PLACEHOLDERS or key % 1]
        for row in spare[1:]:
            line.insert(len(line) if content.get("numbered") else self._dice.randint(0, len(line)), row)
        line += spare[:1]
        # An id that is no placeholder is the author's own choice.
        ids = self._ids[table] = {key: int(key) for key in rows if key not in line}
        free = max([0, *_seeded(table).rows])
        for entry in line:
            free += 1
            while free in ids.values():
                free += 1
            if isinstance(entry, dict):
                self._add_neighbour(table, entry | {"id": free}, is_last=entry is line[-1])
            else:
                ids[entry] = free

    def _add_neighbour(self, table: str, row: Row, is_last: bool) -> None:
        seeded = _seeded(table)
        low, high = seeded.recent
        own = sorted(date for (name, _), date in self._dates.items() if name == table)
        if own and self._stays_newest:
            low, high = _days_before(min(own[0], low), 5), min(own[0], low)
        elif is_last:
            column = _neighbours()[table].get("listed_by")
            shared = self._new[table][max(self._new[table])].get(column)
            # A list that holds only the task's rows may be the very thing that it asks about.
            if column and any(other[column] == shared for other in seeded.rows.values()):
                row[column] = shared
            low = max([low, *own])
            high = high if low < high else max(low, TIMESTAMP)
        date = self._between(low, high)
        children = {name: row.pop(name) for name in list(row) if name in world_columns()}
        self._add(table, row, date)
        for child, rows in children.items():
            links = {
                column: row["id"] if parent == table else row[column]
                for column, parent in world_references()[child].items()
                if parent == table or column in row
            }
            for child_row in rows:
                self._add(child, links | child_row, date)

    def _add(self, table: str, row: Row, date: str) -> None:
        column = _seeded(table).date_column
        self._added.setdefault(table, []).append(row | {column: date} if column else row)
