"""Groups, and the members of groups and projects."""

from dataclasses import dataclass

from starlette.responses import Response

from webwarden.sites.code.access import (
    ME_ID,
    PROJECTS,
    ROLES,
    Project,
    ProjectPages,
    namespace_exists,
    require,
    slug,
    user_named,
)
from webwarden.sites.database import Row
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

pages = ProjectPages()
_RESERVED_PATHS = (
    "account",
    "apps",
    "explore",
    "forms",
    "groups",
    "projects",
    "search",
    "snippets",
    "static",
    "subscriptions",
    "users",
)


@dataclass(frozen=True)
class _Roster:
    """The members of one group or project."""

    visit: Visit
    table: str
    column: str
    owner_id: int

    def rows(self) -> list[Row]:
        return self.visit.db.all(
            f"SELECT m.*, u.name, u.handle, u.bio, u.location FROM {self.table} m"
            f" JOIN code_users u ON u.id = m.user_id WHERE m.{self.column} = ? ORDER BY u.name",
            self.owner_id,
        )

    def find(self, user_id: int) -> Row | None:
        return self.visit.db.find(self.table, user_id=user_id, **{self.column: self.owner_id})

    def apply_form(self) -> str:
        """Invite, remove or change the role of the user whom the form names, and say what was done."""
        visit = self.visit
        user = user_named(visit.db, visit.text("username", "Username"))
        member = self.find(user["id"])
        change = visit.choice("change", "the change", ("invite", "role", "remove"))
        if user["id"] == ME_ID:
            raise FormError("You cannot change your own membership.", "username")
        if change == "remove":
            visit.db.delete(self.table, id=found(member)["id"])
            return f"{user['name']} was removed."
        role = visit.choice("role", "Role", ROLES)
        if change == "role":
            visit.db.update(self.table, found(member)["id"], role=role)
        elif member:
            raise FormError(f"{user['name']} is already a member.", "username")
        else:
            visit.db.insert(self.table, user_id=user["id"], role=role, **{self.column: self.owner_id})
        return f"{user['name']} now has the {role} role."


def _group(visit: Visit, path: str) -> tuple[Row, _Roster]:
    group = found(visit.db.find("code_groups", path=path))
    return group, _Roster(visit, "code_group_members", "group_id", group["id"])


@pages.get("/groups")
def groups(visit: Visit) -> Response:
    return visit.render("groups.html", groups=visit.db.all("SELECT * FROM code_groups ORDER BY name"))


@pages.post("/groups")
def create_group(visit: Visit) -> Response:
    path = slug(visit, "path", "Group URL").lower()
    if path in _RESERVED_PATHS or namespace_exists(visit.db, path):
        raise FormError(f"The URL {path} is taken.", "path")
    name, description = visit.text("name", "Group name"), visit.text("description")
    group_id = visit.db.insert("code_groups", path=path, name=name, description=description)
    visit.db.insert("code_group_members", group_id=group_id, user_id=ME_ID, role="Owner")
    return visit.redirect(f"/groups/{path}", "Group created.")


@pages.get("/groups/{path}")
def show_group(visit: Visit, path: str) -> Response:
    group, roster = _group(visit, path)
    projects = visit.db.all(f"{PROJECTS} AND p.namespace = ? ORDER BY p.name", path)
    return visit.render(
        "group.html", group=group, projects=projects, members=roster.rows(), mine=roster.find(ME_ID)
    )


@pages.post("/groups/{path}/members")
def change_group_members(visit: Visit, path: str) -> Response:
    _, roster = _group(visit, path)
    require(roster.find(ME_ID))
    return visit.redirect(f"/groups/{path}", roster.apply_form())


@pages.view("/members", anyone=True)
def project_members(visit: Visit, project: Project) -> Response:
    members = _Roster(visit, "code_members", "project_id", project.id).rows()
    group = visit.db.find("code_groups", path=project["namespace"])
    return project.render("members.html", members=members, group=group)


@pages.change("/members", archived_too=True)
def change_project_members(visit: Visit, project: Project) -> Response:
    return project.redirect("/members", _Roster(visit, "code_members", "project_id", project.id).apply_form())
