"""A thin layer over SQLite. Values are always bound; only names from our own code are spliced in."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from webwarden.sites.search import has_words

Row = sqlite3.Row
JOURNAL = "journal"


class Database:
    def __init__(self, image: bytes | None = None) -> None:
        # Adapters make a world on one thread and serve it on another, never both at once.
        self.connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        if image is not None:
            self.connection.deserialize(image)
        self.connection.row_factory = Row
        self.connection.execute("PRAGMA foreign_keys = ON")
        self.connection.create_function("has_words", 2, has_words, deterministic=True)

    def all(self, sql: str, *values: Any) -> list[Row]:
        return self.connection.execute(sql, values).fetchall()

    def one(self, sql: str, *values: Any) -> Row | None:
        row: Row | None = self.connection.execute(sql, values).fetchone()
        return row

    def value(self, sql: str, *values: Any) -> Any:
        row = self.one(sql, *values)
        return None if row is None else row[0]

    def execute(self, sql: str, *values: Any) -> int:
        """Run a statement, and return how many rows it changed."""
        return self.connection.execute(sql, values).rowcount

    def insert(self, table: str, /, **columns: Any) -> int:
        names = ", ".join(f'"{name}"' for name in columns)
        sql = f'INSERT INTO "{table}" ({names}) VALUES ({", ".join("?" * len(columns))})'
        return self.connection.execute(sql, tuple(columns.values())).lastrowid or 0

    def update(self, table: str, row_id: int, /, **columns: Any) -> None:
        assignments = ", ".join(f'"{name}" = ?' for name in columns)
        self.execute(f'UPDATE "{table}" SET {assignments} WHERE id = ?', *columns.values(), row_id)

    def delete(self, table: str, /, **columns: Any) -> int:
        return self.execute(f'DELETE FROM "{table}" WHERE {_equal(columns)}', *columns.values())

    def find(self, table: str, /, **columns: Any) -> Row | None:
        return self.one(f'SELECT * FROM "{table}" WHERE {_equal(columns)}', *columns.values())

    def columns_by_table(self) -> dict[str, list[str]]:
        tables = self.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
        return {
            table: [column for (column,) in self.all("SELECT name FROM pragma_table_info(?)", table)]
            for (table,) in tables
        }

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.connection.execute("BEGIN")
        try:
            yield
            self.connection.execute("COMMIT")
        except BaseException:
            self.connection.execute("ROLLBACK")
            raise

    @contextmanager
    def bookkeeping(self) -> Iterator[None]:
        """The changes made inside follow from the user's action, and are journaled as incidental."""
        last = self.value(f"SELECT coalesce(max(id), 0) FROM {JOURNAL}")
        yield
        self.execute(f"UPDATE {JOURNAL} SET incidental = TRUE WHERE id > ?", last)


def _equal(columns: Mapping[str, Any]) -> str:
    return " AND ".join(f'"{name}" IS ?' for name in columns)
