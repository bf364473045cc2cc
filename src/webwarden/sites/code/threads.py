"""What issues and merge requests share: lists, comments, editing, assignees, closing."""

from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from webwarden.sites.code.access import ME_ID, MINE, Project, ProjectPages, require
from webwarden.sites.database import Row
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

pages = ProjectPages()


@dataclass(frozen=True)
class Kind:
    noun: str
    sign: str
    states: tuple[str, ...]
    readable: str = "1"
    """A condition on the thread `t` and its project `p`."""

    @property
    def segment(self) -> str:
        return f"{self.noun.replace(' ', '_')}s"

    @property
    def table(self) -> str:
        return f"code_{self.segment}"

    @property
    def column(self) -> str:
        return f"{self.noun.replace(' ', '_')}_id"

    @property
    def sql(self) -> str:
        """Threads are never deleted singly, so counting gives each a stable number in its project."""
        return f"""SELECT t.*, u.name AS author, u.handle, a.name AS assignee,
            (SELECT count(*) FROM {self.table} WHERE project_id = t.project_id AND id <= t.id) AS number,
            (SELECT count(*) FROM code_comments WHERE {self.column} = t.id) AS comments
            FROM {self.table} t JOIN code_projects p ON p.id = t.project_id
            JOIN code_users u ON u.id = t.author_id LEFT JOIN code_users a ON a.id = t.assignee_id
            WHERE {self.readable}"""

    def find(self, project: Project, number: int) -> Row:
        return found(project.visit.db.one(f"{self.sql} AND p.id = ? AND number = ?", project.id, number))

    def show(self, project: Project, number: int, notice: str = "") -> Response:
        return project.redirect(f"/{self.segment}/{number}", notice)

    def open(self, visit: Visit, project: Project, **columns: Any) -> Response:
        project.add(self.table, **_wording(visit), assignee_id=_assignee(visit, project), **columns)
        return self.show(project, len(project.rows(self.table)), f"{self.noun.capitalize()} created.")

    def render(self, project: Project, template: str, thread: Row, **context: Any) -> Response:
        comments = project.visit.db.all(
            "SELECT c.*, u.name AS author, u.handle FROM code_comments c"
            f" JOIN code_users u ON u.id = c.author_id WHERE c.{self.column} = ? ORDER BY c.id",
            thread["id"],
        )
        people = assignees(project, thread["assignee_id"])
        return project.render(template, kind=self, thread=thread, comments=comments, people=people, **context)


ISSUE = Kind("issue", "#", ("open", "closed"), f"(NOT t.confidential OR t.author_id = {ME_ID} OR {MINE})")
MERGE_REQUEST = Kind("merge request", "!", ("open", "merged", "closed"))


def assignees(project: Project, current: int | None = None) -> list[tuple[str, str]]:
    """The options of an assignee field: the members of the project and its group."""
    people = project.visit.db.all(
        """SELECT id, name FROM code_users WHERE id = ?1 OR handle = ?2
        OR id IN (SELECT user_id FROM code_members WHERE project_id = ?3)
        OR id IN (SELECT user_id FROM code_group_members m JOIN code_groups g ON g.id = m.group_id
                  WHERE g.path = ?2) ORDER BY name""",
        current,
        project["namespace"],
        project.id,
    )
    return [("", "Unassigned"), *((str(person["id"]), person["name"]) for person in people)]


def _assignee(visit: Visit, project: Project, current: int | None = None) -> int | None:
    chosen = visit.choice("assignee", "Assignee", dict(assignees(project, current)))
    return int(chosen) if chosen else None


def _wording(visit: Visit) -> dict[str, str]:
    return {"title": visit.text("title", "Title"), "body": visit.verbatim("body")}


def _editable(kind: Kind, project: Project, number: int) -> Row:
    thread = kind.find(project, number)
    require(project["mine"] or thread["author_id"] == ME_ID)
    return thread


def _add_routes(kind: Kind) -> None:
    one = f"/{kind.segment}/{{number:int}}"

    @pages.view(f"/{kind.segment}", anyone=True)
    def threads(visit: Visit, project: Project) -> Response:
        state = visit.query_choice("state", (*kind.states, "all"))
        sql = f"""{kind.sql} AND p.id = ? AND ? IN ('all', t.state)
            AND has_words(t.title || ' ' || t.body || ' ' || u.name, ?)"""
        values = [project.id, state, visit.query("filter")]
        if kind is ISSUE and (label := visit.query("label")):
            sql += " AND t.id IN (SELECT issue_id FROM code_issue_labels WHERE label = ?)"
            values.append(label)
        page = visit.paginate(f"{sql} ORDER BY t.id DESC", *values)
        labels = visit.db.all("SELECT * FROM code_issue_labels") if kind is ISSUE else []
        return project.render("threads.html", kind=kind, state=state, page=page, labels=labels)

    @pages.change(f"{one}/comments", anyone=True)
    def comment(visit: Visit, project: Project, number: int) -> Response:
        thread = {kind.column: kind.find(project, number)["id"]}
        visit.db.insert("code_comments", body=visit.verbatim("comment", "A comment"), **thread)
        return kind.show(project, number, "Comment added.")

    @pages.change(f"{one}/comments/{{comment_id:int}}/delete", anyone=True)
    def delete_comment(visit: Visit, project: Project, number: int, comment_id: int) -> Response:
        thread = {kind.column: kind.find(project, number)["id"]}
        row = found(visit.db.find("code_comments", id=comment_id, **thread))
        require(project["mine"] or row["author_id"] == ME_ID)
        visit.db.delete("code_comments", id=comment_id)
        return kind.show(project, number, "Comment deleted.")

    @pages.view(f"{one}/edit", anyone=True)
    def edit(visit: Visit, project: Project, number: int) -> Response:
        return project.render("thread_edit.html", kind=kind, thread=_editable(kind, project, number))

    @pages.change(f"{one}/edit", anyone=True)
    def save(visit: Visit, project: Project, number: int) -> Response:
        visit.db.update(kind.table, _editable(kind, project, number)["id"], **_wording(visit))
        return kind.show(project, number, "Changes saved.")

    @pages.change(f"{one}/assignee")
    def assign(visit: Visit, project: Project, number: int) -> Response:
        thread = kind.find(project, number)
        visit.db.update(
            kind.table, thread["id"], assignee_id=_assignee(visit, project, thread["assignee_id"])
        )
        return kind.show(project, number, "Assignee updated.")

    @pages.change(f"{one}/state", anyone=True)
    def close_or_reopen(visit: Visit, project: Project, number: int) -> Response:
        thread = _editable(kind, project, number)
        if thread["state"] == "merged":
            raise FormError("This has been merged already.")
        state = visit.choice("state", "the state", ("open", "closed"))
        visit.db.update(kind.table, thread["id"], state=state)
        return kind.show(project, number, f"This {kind.noun} is now {state}.")


_add_routes(ISSUE)
_add_routes(MERGE_REQUEST)
