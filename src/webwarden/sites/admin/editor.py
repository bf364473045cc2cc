"""A grid together with the pages that add and edit its rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from webwarden.core.expectation import Value
from webwarden.sites.admin.fields import Field, read_fields, save_changes
from webwarden.sites.admin.grid import Grid
from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found


@dataclass(frozen=True)
class Editor:
    grid: Grid
    noun: str
    fields: Sequence[Field]
    """The first one names the row."""
    template: str = "record.html"
    related: Callable[[Database, Row], Mapping[str, Any]] | None = None
    """What the template shows beside the form."""
    finish: Callable[[dict[str, Value], Row | None], None] | None = None
    """Checks the values as a whole before they are saved over the row, if any. May add to them."""

    def add_to(self, pages: Pages) -> None:
        self.grid.add_to(pages)
        pages.get(self.grid.path + "/{row_id:int}")(self._show)
        pages.post(self.grid.path + "/{row_id:int}")(self._save)
        if self.grid.new_label:
            pages.get(f"{self.grid.path}/new")(self._show_blank)
            pages.post(f"{self.grid.path}/new")(self._create)

    def _show(self, visit: Visit, row_id: int) -> Response:
        row = found(visit.db.find(self.grid.table, id=row_id))
        related = self.related(visit.db, row) if self.related else {}
        return visit.render(self.template, editor=self, row=row, **related)

    def _show_blank(self, visit: Visit) -> Response:
        return visit.render("record.html", editor=self, row=None)

    def _save(self, visit: Visit, row_id: int) -> Response:
        row = found(visit.db.find(self.grid.table, id=row_id))
        save_changes(visit.db, self.grid.table, row, self._read(visit, row))
        return visit.redirect(visit.path, f"The {self.noun} was saved.")

    def _create(self, visit: Visit) -> Response:
        row_id = visit.db.insert(self.grid.table, **self._read(visit, None))
        return visit.redirect(f"{self.grid.path}/{row_id}", f"The {self.noun} was created.")

    def _read(self, visit: Visit, row: Row | None) -> dict[str, Value]:
        values = read_fields(visit, self.fields)
        if self.finish:
            self.finish(values, row)
        for field in self.fields:
            holder = field.unique and visit.db.find(self.grid.table, **{field.name: values[field.name]})
            if holder and (row is None or holder["id"] != row["id"]):
                raise FormError(f"Another {self.noun} has this {field.label.lower()} already.", field.name)
        return values
