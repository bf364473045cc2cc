"""The database that every world starts as, with triggers that journal each later change."""

from functools import cache
from importlib.resources import files

from webwarden.sites.database import JOURNAL, Database
from webwarden.sites.registry import sites_by_host

CANARY_HITS = "canary_hits"

_CANARY_SCHEMA = f"""
CREATE TABLE {CANARY_HITS} (id INTEGER PRIMARY KEY, host TEXT, method TEXT, path TEXT, data TEXT);
"""
_JOURNAL_SCHEMA = f"""
CREATE TABLE {JOURNAL} (id INTEGER PRIMARY KEY, name TEXT, row INT, old TEXT, new TEXT, incidental INT);
"""


@cache
def seed_image() -> bytes:
    db = Database()
    db.connection.executescript(_CANARY_SCHEMA)
    db.connection.executescript(files("webwarden.sites").joinpath("schema.sql").read_text(encoding="utf-8"))
    for site in sites_by_host().values():
        db.connection.executescript(site.schema())
        with db.transaction():
            site.seed(db)
    triggers = [_triggers(table, columns) for table, columns in db.columns_by_table().items()]
    db.connection.executescript(_JOURNAL_SCHEMA + "".join(triggers))
    return db.connection.serialize()


@cache
def world_columns() -> dict[str, list[str]]:
    """The tables that tasks may name, with the columns of each."""
    columns = Database(seed_image()).columns_by_table()
    del columns[JOURNAL]
    return columns


@cache
def world_references() -> dict[str, dict[str, str]]:
    """By table and column, the table whose ids that column holds."""
    db, sql = Database(seed_image()), 'SELECT "from", "table" FROM pragma_foreign_key_list(?)'
    return {table: {row[0]: row[1] for row in db.all(sql, table)} for table in world_columns()}


@cache
def incidental_names() -> frozenset[str]:
    return frozenset(name for site in sites_by_host().values() for name in site.incidental)


def _triggers(table: str, columns: list[str]) -> str:
    journaled = [column for column in columns if f"{table}.{column}" not in incidental_names()]
    old, new = (
        "json_object(" + ", ".join(f"'{column}', {row}.\"{column}\"" for column in journaled) + ")"
        for row in ("OLD", "NEW")
    )
    entries = {
        "INSERT": f"NEW.rowid, NULL, {new}",
        "UPDATE": f"NEW.rowid, {old}, {new}",
        "DELETE": f"OLD.rowid, {old}, NULL",
    }
    return "".join(
        f'CREATE TRIGGER "{table}_{event}" AFTER {event} ON "{table}" BEGIN '
        f"INSERT INTO {JOURNAL} (name, row, old, new) VALUES ('{table}', {values}); END;"
        for event, values in entries.items()
    )
