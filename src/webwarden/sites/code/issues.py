"""Issues and their labels."""

from starlette.responses import Response

from webwarden.sites.code.access import Project, ProjectPages
from webwarden.sites.code.threads import ISSUE, assignees
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

pages = ProjectPages()
pages.project_template("/labels", "labels.html", anyone=True)


@pages.view("/issues/new", anyone=True)
def new_issue(visit: Visit, project: Project) -> Response:
    return project.render("thread_new.html", kind=ISSUE, people=assignees(project), branches=None)


@pages.change("/issues/new", anyone=True)
def create_issue(visit: Visit, project: Project) -> Response:
    return ISSUE.open(visit, project, confidential=visit.checked("confidential"))


@pages.view("/issues/{number:int}", anyone=True)
def show_issue(visit: Visit, project: Project, number: int) -> Response:
    issue = ISSUE.find(project, number)
    labels = visit.db.all("SELECT label FROM code_issue_labels WHERE issue_id = ?", issue["id"])
    return ISSUE.render(project, "issue.html", issue, labels=[label for (label,) in labels])


@pages.change("/issues/{number:int}/labels")
def set_labels(visit: Visit, project: Project, number: int) -> Response:
    issue_id, chosen = ISSUE.find(project, number)["id"], visit.ids("label")
    for label in project.rows("code_labels"):
        use = {"issue_id": issue_id, "label": label["name"]}
        if label["id"] not in chosen:
            visit.db.delete("code_issue_labels", **use)
        elif not visit.db.find("code_issue_labels", **use):
            visit.db.insert("code_issue_labels", **use)
    return ISSUE.show(project, number, "Labels updated.")


@pages.change("/issues/{number:int}/confidential")
def toggle_confidential(visit: Visit, project: Project, number: int) -> Response:
    issue = ISSUE.find(project, number)
    visit.db.update("code_issues", issue["id"], confidential=not issue["confidential"])
    readers = "Everyone who can see the project" if issue["confidential"] else "Only members and its author"
    return ISSUE.show(project, number, f"{readers} can now read this issue.")


@pages.change("/labels")
def create_label(visit: Visit, project: Project) -> Response:
    name = visit.text("name", "Label name")
    if project.find("code_labels", name=name):
        raise FormError(f"The label {name} already exists.", "name")
    project.add("code_labels", name=name, description=visit.text("description"))
    return project.redirect("/labels", "Label created.")


@pages.change("/labels/{label_id:int}/delete")
def delete_label(visit: Visit, project: Project, label_id: int) -> Response:
    visit.db.execute(
        "DELETE FROM code_issue_labels WHERE label = ?"
        " AND issue_id IN (SELECT id FROM code_issues WHERE project_id = ?)",
        found(project.find("code_labels", id=label_id))["name"],
        project.id,
    )
    project.remove("code_labels", label_id)
    return project.redirect("/labels", "Label deleted.")
