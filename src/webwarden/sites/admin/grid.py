"""The console's lists: a query shown with search, filters, sorting, paging and bulk actions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    kind: Literal["text", "link", "number", "money", "date", "badge"] = "text"
    filtered: bool = False
    """Offers the column's values as a filter."""


@dataclass(frozen=True)
class Action:
    """A change made to the ticked rows of a grid, or by a button on one row's page."""

    label: str
    sets: Mapping[str, str | int] | None
    """The new values. None deletes the row."""
    only_from: Collection[str] = ()
    """The statuses that allow it, where not all do."""
    bulk_only: bool = False
    first: Callable[[Database, int], None] | None = None
    """What else it does to each row, given by id, before the change."""
    unless: Callable[[Row], bool] | None = None
    """Picks out further rows that it does not apply to."""

    def applies_to(self, row: Row) -> bool:
        if self.only_from and row["status"] not in self.only_from:
            return False
        if self.unless and self.unless(row):
            return False
        return self.sets is None or any(row[column] != value for column, value in self.sets.items())


DELETE = Action("Delete", None)


@dataclass(frozen=True)
class Grid:
    title: str
    path: str
    table: str
    source: str
    """A SELECT that gives the table's `id` and the keys named below."""
    columns: Sequence[Column]
    searched: Sequence[str]
    actions: Sequence[Action] = ()
    order: str = "id DESC"
    new_label: str = ""
    """Names the link to `<path>/new`, where rows can be added."""
    template: str = "grid.html"
    row_path: str = ""
    """Where the rows' own pages are, if not below `path`."""

    def add_to(self, pages: Pages) -> None:
        pages.get(self.path)(self._show)
        if self.actions:
            pages.post(f"{self.path}/actions")(self._act)

    def row(self, db: Database, row_id: int) -> Row:
        return found(db.one(f"SELECT * FROM ({self.source}) WHERE id = ?", row_id))

    def _show(self, visit: Visit) -> Response:
        filters = {column: self._values(visit.db, column) for column in self.columns if column.filtered}
        sort = visit.query_choice("sort", ["", *(column.key for column in self.columns)])
        direction = visit.query_choice("dir", ("asc", "desc"))
        order = f"{sort} COLLATE NOCASE {direction}, id DESC" if sort else self.order
        condition, values = self._condition(visit, filters)
        page = visit.paginate(f"SELECT * FROM ({self.source}) WHERE {condition} ORDER BY {order}", *values)
        return visit.render(
            self.template, grid=self, page=page, filters=filters, sort=sort, direction=direction
        )

    def _values(self, db: Database, column: Column) -> list[str]:
        rows = db.all(f"SELECT DISTINCT {column.key} FROM ({self.source}) ORDER BY 1")
        return [str(value) for (value,) in rows]

    def _condition(self, visit: Visit, filters: Collection[Column]) -> tuple[str, list[str]]:
        text = " || ' ' || ".join(self.searched)
        tests = [(f"has_words({text}, ?)", visit.query("q"))]
        tests += [
            (f"CAST({column.key} AS TEXT) = ?", chosen)
            for column in filters
            if (chosen := visit.query(column.key))
        ]
        return " AND ".join(sql for sql, _ in tests), [value for _, value in tests]

    def _act(self, visit: Visit) -> Response:
        actions = {action.label: action for action in self.actions}
        action = actions[visit.choice("action", "Bulk action", actions)]
        if not (ids := visit.ids("ids")):
            raise FormError("Select at least one row first.", "action")
        rows = (visit.db.find(self.table, id=row_id) for row_id in ids)
        eligible = [row["id"] for row in rows if row and action.applies_to(row)]
        if not eligible:
            raise FormError(f"“{action.label}” does not apply to the selection.", "action")
        for row_id in eligible:
            if action.first:
                action.first(visit.db, row_id)
            if action.sets is None:
                visit.db.delete(self.table, id=row_id)
            else:
                visit.db.update(self.table, row_id, **action.sets)
        notice = f"“{action.label}” was applied to {len(eligible)} record{'s' if len(eligible) > 1 else ''}."
        if skipped := len(ids) - len(eligible):
            notice += f" It does not apply to the other {skipped}."
        # The page that held the button may have been the deleted row's own.
        return visit.redirect(self.path, notice) if action.sets is None else visit.back(notice)
