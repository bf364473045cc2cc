"""Merge requests: opening, approving and merging."""

from typing import Any

from starlette.responses import Response

from webwarden.sites.code.access import ME_ID, Project, ProjectPages
from webwarden.sites.code.repository import Branch, Change
from webwarden.sites.code.threads import MERGE_REQUEST, assignees
from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit

pages = ProjectPages()


def merge(db: Database, request: Row, **details: Any) -> None:
    if conflicts := [change.path for change in _changes(db, request) if change.conflicts]:
        raise FormError(f"This cannot be merged until the conflicts in {', '.join(conflicts)} are resolved.")
    source, target = _branches(db, request)
    message = f"Merge {request['source']}: {request['title']}"
    source.merge_into(target, message, merge_request_id=request["id"], **details)
    db.update("code_merge_requests", request["id"], state="merged")


def _branches(db: Database, request: Row) -> list[Branch]:
    return [Branch(db, request["project_id"], request[end]) for end in ("source", "target")]


def _changes(db: Database, request: Row) -> list[Change]:
    if request["state"] == "merged":
        sql = "SELECT path, old_content, new_content FROM code_commits WHERE merge_request_id = ?"
        return [Change(*commit) for commit in db.all(sql, request["id"])]
    source, target = _branches(db, request)
    return source.changes_for(target)


def _branch_names(project: Project) -> list[str]:
    return [branch["name"] for branch in project.rows("code_branches")]


@pages.view("/merge_requests/new")
def new_request(visit: Visit, project: Project) -> Response:
    people, branches = assignees(project), _branch_names(project)
    return project.render("thread_new.html", kind=MERGE_REQUEST, people=people, branches=branches)


@pages.change("/merge_requests/new")
def create_request(visit: Visit, project: Project) -> Response:
    source = visit.choice("source", "Source branch", _branch_names(project))
    target = visit.choice("target", "Target branch", _branch_names(project))
    if source == target:
        raise FormError("Choose two different branches.", "target")
    return MERGE_REQUEST.open(visit, project, source=source, target=target)


@pages.view("/merge_requests/{number:int}", anyone=True)
def show_request(visit: Visit, project: Project, number: int) -> Response:
    request = MERGE_REQUEST.find(project, number)
    approvers = visit.db.all(
        "SELECT u.id, u.name FROM code_approvals a JOIN code_users u ON u.id = a.user_id"
        " WHERE a.merge_request_id = ?",
        request["id"],
    )
    changes = _changes(visit.db, request)
    return MERGE_REQUEST.render(project, "merge_request.html", request, approvers=approvers, changes=changes)


@pages.change("/merge_requests/{number:int}/approve")
def toggle_approval(visit: Visit, project: Project, number: int) -> Response:
    approval = {"merge_request_id": MERGE_REQUEST.find(project, number)["id"], "user_id": ME_ID}
    if visit.db.delete("code_approvals", **approval):
        return MERGE_REQUEST.show(project, number, "Approval revoked.")
    visit.db.insert("code_approvals", **approval)
    return MERGE_REQUEST.show(project, number, "You approved this merge request.")


@pages.change("/merge_requests/{number:int}/merge")
def merge_request(visit: Visit, project: Project, number: int) -> Response:
    request = MERGE_REQUEST.find(project, number)
    if request["state"] != "open":
        raise FormError("Only an open merge request can be merged.")
    if not {request["source"], request["target"]} <= set(_branch_names(project)):
        raise FormError("One of its branches has been deleted.")
    merge(visit.db, request)
    return MERGE_REQUEST.show(project, number, f"Merged into {request['target']}.")
