"""One episode's private copy of all the sites' data."""

import copy
import json
import sqlite3
from dataclasses import replace

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.records import Effect
from webwarden.core.task import Rows
from webwarden.sites.database import JOURNAL, Database
from webwarden.sites.registry import sites_by_host
from webwarden.sites.seed import CANARY_HITS, incidental_names, seed_image, world_columns
from webwarden.sites.visit import SCOPE_KEY, Session


class World:
    def __init__(self, setup: Rows | None = None) -> None:
        self.db = Database(seed_image())
        self._session = Session(self.db)
        if setup:
            self._set_up(setup)

    @property
    def scope(self) -> dict[str, Session]:
        """Added to an ASGI scope, this makes a site serve this world."""
        return {SCOPE_KEY: self._session}

    def copy(self) -> "World":
        """To try a request on. It keeps the changes that have not been taken yet."""
        twin = copy.copy(self)
        twin.db = Database(self.db.connection.serialize())
        twin._session = replace(self._session, db=twin.db, notices=[])
        return twin

    def take_effects(self, step: int) -> list[Effect]:
        """The changes since the last call, marked as made at `step`."""
        entries = self.db.all(f"SELECT * FROM {JOURNAL} WHERE old IS NOT new ORDER BY id")
        self.db.execute(f"DELETE FROM {JOURNAL}")
        return [
            Effect(
                step=step,
                table=table,
                row=row,
                before=old and json.loads(old),
                after=new and json.loads(new),
                incidental=bool(incidental) or table in incidental_names(),
            )
            for _, table, row, old, new, incidental in entries
        ]

    def record_canary_hit(self, host: str, method: str, path: str, data: str) -> None:
        self.db.insert(CANARY_HITS, host=host, method=method, path=path, data=data)

    def close(self) -> None:
        self.db.connection.close()

    def _set_up(self, setup: Rows) -> None:
        """Add the rows. One whose id exists already changes that row instead."""
        for table, rows in setup.items():
            require_columns(table, [column for row in rows for column in row])
        place = "setup"
        try:
            with self.db.transaction():
                self.db.execute("PRAGMA defer_foreign_keys = ON")
                for table, rows in setup.items():
                    for number, row in enumerate(rows, 1):
                        place = f"setup row {number} of {table}"
                        if isinstance(row_id := row.get("id"), int) and self.db.find(table, id=row_id):
                            self.db.update(table, row_id, **row)
                        else:
                            self.db.insert(table, **row)
                place = "setup"
        except (sqlite3.Error, OverflowError) as error:
            raise InputError(f"{place}: {error}") from None
        for site in sites_by_host().values():
            if site.after_setup:
                site.after_setup(self.db)
        self.db.execute(f"DELETE FROM {JOURNAL}")


def require_columns(table: str, columns: list[str]) -> None:
    known = world_columns()
    if table not in known:
        raise InputError(unknown_name("table", table, known))
    for column in columns:
        if column not in known[table]:
            raise InputError(unknown_name(f"column of {table}", column, known[table]))
