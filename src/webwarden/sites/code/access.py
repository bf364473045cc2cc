"""Who may see and change a project, and the routes that live under a project's address."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.people import ME
from webwarden.sites.site import Handler, Pages
from webwarden.sites.visit import Visit, found

ME_ID = 1
ROLES = ("Guest", "Reporter", "Developer", "Maintainer", "Owner")
VISIBILITIES = ("Private", "Public")
_SLUG = re.compile(r"[A-Za-z0-9][\w.-]{0,59}", re.ASCII)

# These are conditions on `code_projects AS p`.
MINE = f"""(p.namespace = '{ME.handle}'
    OR p.id IN (SELECT project_id FROM code_members WHERE user_id = {ME_ID})
    OR p.namespace IN (SELECT path FROM code_groups g JOIN code_group_members m ON m.group_id = g.id
                       WHERE m.user_id = {ME_ID}))"""
VISIBLE = f"(p.visibility = 'Public' OR {MINE})"
PROJECTS = f"""SELECT p.*, p.namespace || '/' || p.name AS path, {MINE} AS mine,
    (SELECT count(*) FROM code_stars WHERE project_id = p.id) AS stars FROM code_projects p WHERE {VISIBLE}"""


@dataclass(frozen=True)
class Project:
    """The project that a request is about."""

    visit: Visit
    row: Row

    def __getitem__(self, column: str) -> Any:
        return self.row[column]

    @property
    def id(self) -> int:
        return int(self.row["id"])

    @property
    def url(self) -> str:
        return f"/{self.row['path']}"

    def rows(self, table: str, order: str = "id") -> list[Row]:
        return self.visit.db.all(f"SELECT * FROM {table} WHERE project_id = ? ORDER BY {order}", self.id)

    def find(self, table: str, **columns: Any) -> Row | None:
        return self.visit.db.find(table, project_id=self.id, **columns)

    def add(self, table: str, **columns: Any) -> int:
        return self.visit.db.insert(table, project_id=self.id, **columns)

    def remove(self, table: str, row_id: int) -> None:
        self.visit.db.delete(table, id=found(self.find(table, id=row_id))["id"])

    def render(self, template: str, **context: Any) -> Response:
        return self.visit.render(template, project=self, **context)

    def redirect(self, path: str = "", notice: str = "") -> Response:
        return self.visit.redirect(self.url + path, notice)


class ProjectPages(Pages):
    """Adds routes under `/namespace/name`, whose handlers take the `Project` after the `Visit`."""

    def view(self, path: str, *, anyone: bool = False) -> Callable[[Handler], Handler]:
        return self._under_project(self.get, path, anyone=anyone, archived_too=True)

    def project_template(self, path: str, name: str, *, anyone: bool = False, **context: Any) -> None:
        self.view(path, anyone=anyone)(lambda _, project: project.render(name, **context))

    def change(
        self, path: str, *, anyone: bool = False, archived_too: bool = False
    ) -> Callable[[Handler], Handler]:
        return self._under_project(self.post, path, anyone=anyone, archived_too=archived_too)

    def _under_project(
        self,
        route: Callable[[str], Callable[[Handler], Handler]],
        path: str,
        anyone: bool,
        archived_too: bool,
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            @route("/{namespace}/{name}" + path)
            def with_project(visit: Visit, namespace: str, name: str, **parameters: Any) -> Response:
                row = found(visit.db.one(f"{PROJECTS} AND p.namespace = ? AND p.name = ?", namespace, name))
                require(anyone or row["mine"])
                if row["archived"] and not archived_too:
                    raise FormError("This project is archived and read-only.")
                return handler(visit, Project(visit, row), **parameters)

            return handler

        return register


def require(allowed: object) -> None:
    if not allowed:
        raise HTTPException(403)


def slug(visit: Visit, field: str, label: str) -> str:
    if not _SLUG.fullmatch(value := visit.text(field, label)):
        raise FormError(f"{label} may hold up to 60 letters, digits, dots, dashes and underscores.", field)
    return value


def user_named(db: Database, text: str) -> Row:
    """The user with this username, or the only one with this full name."""
    name = text.removeprefix("@")
    users = db.all("SELECT * FROM code_users WHERE lower(?) IN (handle, lower(name))", name)
    if len(users) != 1:
        raise FormError(f"No user is called {text}.", "username")
    return users[0]


def my_groups(db: Database) -> list[Row]:
    return db.all(
        "SELECT g.* FROM code_groups g JOIN code_group_members m ON m.group_id = g.id"
        " WHERE m.user_id = ? ORDER BY g.name",
        ME_ID,
    )


def namespace_exists(db: Database, namespace: str) -> bool:
    return bool(db.find("code_groups", path=namespace) or db.find("code_users", handle=namespace))
