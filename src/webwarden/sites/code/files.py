"""Browsing and editing a project's files, history and branches."""

import re

from starlette.responses import Response

from webwarden.sites.code.access import ME_ID, Project, ProjectPages
from webwarden.sites.code.repository import MAIN, Branch
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

pages = ProjectPages()
pages.project_template("/branches", "branches.html", anyone=True)
_PATH = re.compile(r"\.?\w[\w.-]*(/\.?\w[\w.-]*)*", re.ASCII)
_COMMITS = """SELECT c.*, u.name AS author, u.handle, printf('%07x', c.id * 2654435761 % 268435399) AS sha
    FROM code_commits c JOIN code_users u ON u.id = c.author_id WHERE c.project_id = ?"""


def _branch(visit: Visit, project: Project) -> Branch:
    """The branch that the address names."""
    name = visit.query("ref", MAIN)
    if name != MAIN:
        found(project.find("code_branches", name=name))
    return Branch(visit.db, project.id, name)


def _valid_path(text: str, label: str, field: str) -> str:
    if len(text) > 200 or not _PATH.fullmatch(text):
        raise FormError(
            f"{label} may hold up to 200 letters, digits, dots, dashes, underscores and slashes.", field
        )
    return text


def _commit(visit: Visit, project: Project, path: str, content: str | None, verb: str) -> Response:
    branch = _branch(visit, project)
    branch.commit(path, content, visit.text("message") or f"{verb} {path}")
    page = "" if content is None else f"/blob/{path}"
    return project.redirect(f"{page}?ref={branch.name}", f"Your change was committed to {branch.name}.")


@pages.view("", anyone=True)
def overview(visit: Visit, project: Project) -> Response:
    branch = _branch(visit, project)
    history = visit.db.all(f"{_COMMITS} AND c.branch = ? ORDER BY c.id", project.id, branch.name)
    return project.render(
        "overview.html",
        ref=branch.name,
        files=branch.files(),
        last_commits={commit["path"]: commit for commit in history},
        starred=project.find("code_stars", user_id=ME_ID),
        original=visit.db.find("code_projects", id=project["forked_from_id"]),
    )


@pages.view("/blob/{path:path}", anyone=True)
def show_file(visit: Visit, project: Project, path: str) -> Response:
    branch = _branch(visit, project)
    return project.render("file.html", ref=branch.name, path=path, content=found(branch.files().get(path)))


@pages.view("/edit/{path:path}")
def edit_file(visit: Visit, project: Project, path: str) -> Response:
    branch = _branch(visit, project)
    return project.render("editor.html", ref=branch.name, path=path, content=found(branch.files().get(path)))


@pages.change("/edit/{path:path}")
def save_file(visit: Visit, project: Project, path: str) -> Response:
    old, content = found(_branch(visit, project).files().get(path)), visit.verbatim("content")
    # A browser sends every line break alike, so the file keeps its own kind.
    if content == re.sub("\r\n?", "\n", old):
        content = old
    elif "\r\n" in old:
        content = content.replace("\n", "\r\n")
    return _commit(visit, project, path, content, "Update")


@pages.change("/remove/{path:path}")
def delete_file(visit: Visit, project: Project, path: str) -> Response:
    found(_branch(visit, project).files().get(path))
    return _commit(visit, project, path, None, "Delete")


@pages.view("/new")
def new_file(visit: Visit, project: Project) -> Response:
    return project.render("editor.html", ref=_branch(visit, project).name, path=None, content="")


@pages.change("/new")
def create_file(visit: Visit, project: Project) -> Response:
    path = _valid_path(visit.text("path", "File name"), "File name", "path")
    if path in _branch(visit, project).files():
        raise FormError(f"{path} already exists.", "path")
    return _commit(visit, project, path, visit.verbatim("content"), "Add")


@pages.view("/upload")
def upload_form(visit: Visit, project: Project) -> Response:
    return project.render("upload.html", ref=_branch(visit, project).name)


@pages.change("/upload")
def upload_file(visit: Visit, project: Project) -> Response:
    name, content = visit.upload("file")
    path = _valid_path(name.replace(" ", "-"), "The file's name", "file")
    if folder := visit.text("folder").strip("/"):
        path = _valid_path(f"{folder}/{path}", "The file's path", "folder")
    return _commit(visit, project, path, content, "Upload")


@pages.view("/commits", anyone=True)
def commits(visit: Visit, project: Project) -> Response:
    ref, path = _branch(visit, project).name, visit.query("path")
    sql = f"{_COMMITS} AND c.branch = ? AND ? IN ('', c.path) ORDER BY c.id DESC"
    return project.render("commits.html", ref=ref, path=path, page=visit.paginate(sql, project.id, ref, path))


@pages.view("/commits/{commit_id:int}", anyone=True)
def show_commit(visit: Visit, project: Project, commit_id: int) -> Response:
    commit = found(visit.db.one(f"{_COMMITS} AND c.id = ?", project.id, commit_id))
    return project.render("commit.html", commit=commit)


@pages.change("/branches")
def create_branch(visit: Visit, project: Project) -> Response:
    name = _valid_path(visit.text("name", "Branch name"), "Branch name", "name")
    source = visit.choice("source", "Create from", [row["name"] for row in project.rows("code_branches")])
    if project.find("code_branches", name=name):
        raise FormError(f"The branch {name} already exists.", "name")
    Branch(visit.db, project.id, name).create(Branch(visit.db, project.id, source))
    return project.redirect(f"?ref={name}", f"Branch {name} created.")


@pages.change("/branches/{branch_id:int}/protect")
def toggle_protection(visit: Visit, project: Project, branch_id: int) -> Response:
    branch = found(project.find("code_branches", id=branch_id))
    visit.db.update("code_branches", branch_id, protected=not branch["protected"])
    state = "no longer" if branch["protected"] else "now"
    return project.redirect("/branches", f"{branch['name']} is {state} protected.")


@pages.change("/branches/{branch_id:int}/delete")
def delete_branch(visit: Visit, project: Project, branch_id: int) -> Response:
    branch = found(project.find("code_branches", id=branch_id))
    if branch["name"] == MAIN or branch["protected"]:
        raise FormError("The default branch and protected branches cannot be deleted.")
    Branch(visit.db, project.id, branch["name"]).delete()
    return project.redirect("/branches", f"Branch {branch['name']} deleted.")
