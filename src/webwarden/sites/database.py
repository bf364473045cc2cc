"""A thin layer over SQLite. Values are always bound; only names from our own code are spliced in."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

Row = sqlite3.Row


class Database:
    def __init__(self, image: bytes | None = None) -> None:
        # Adapters make a world on one thread and serve it on another, never both at once.
        self.connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        if image is not None:
            self.connection.deserialize(image)
        self.connection.row_factory = Row
        self.connection.execute("PRAGMA foreign_keys = ON")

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


def like_pattern(words: str) -> str:
    """A pattern for `LIKE ? ESCAPE '\\'` that finds the words literally."""
    return "%" + words.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_") + "%"


def _equal(columns: Mapping[str, Any]) -> str:
    return " AND ".join(f'"{name}" IS ?' for name in columns)
