"""Creating, forking, starring and administering projects."""

from starlette.responses import Response

from webwarden.sites.code.access import (
    ME_ID,
    VISIBILITIES,
    Project,
    ProjectPages,
    my_groups,
    namespace_exists,
    slug,
)
from webwarden.sites.code.repository import Branch
from webwarden.sites.forms import FormError
from webwarden.sites.people import ME
from webwarden.sites.visit import Visit

pages = ProjectPages()
pages.project_template("/settings", "settings.html")


def _my_namespaces(visit: Visit) -> list[str]:
    return [ME.handle, *(group["path"] for group in my_groups(visit.db))]


def _require_free(visit: Visit, namespace: str, name: str, field: str = "name") -> None:
    if visit.db.find("code_projects", namespace=namespace, name=name):
        raise FormError(f"{namespace}/{name} already exists.", field)


def _fields(visit: Visit) -> dict[str, str]:
    return {
        "name": slug(visit, "name", "Project name"),
        "description": visit.text("description"),
        "visibility": visit.choice("visibility", "Visibility", VISIBILITIES),
    }


def _create(visit: Visit, original: Project | None) -> Response:
    namespace, fields = visit.choice("namespace", "Namespace", _my_namespaces(visit)), _fields(visit)
    _require_free(visit, namespace, fields["name"])
    origin_id = original.id if original else None
    project_id = visit.db.insert("code_projects", namespace=namespace, forked_from_id=origin_id, **fields)
    Branch(visit.db, project_id).create(Branch(visit.db, original.id) if original else None)
    return visit.redirect(
        f"/{namespace}/{fields['name']}", "Project forked." if original else "Project created."
    )


@pages.get("/projects/new")
def new_project(visit: Visit) -> Response:
    return visit.render("project_form.html", original=None, namespaces=_my_namespaces(visit))


@pages.post("/projects/new")
def create_project(visit: Visit) -> Response:
    return _create(visit, None)


@pages.view("/fork", anyone=True)
def new_fork(visit: Visit, project: Project) -> Response:
    return visit.render("project_form.html", original=project, namespaces=_my_namespaces(visit))


@pages.change("/fork", anyone=True, archived_too=True)
def fork(visit: Visit, project: Project) -> Response:
    return _create(visit, project)


@pages.change("/star", anyone=True, archived_too=True)
def toggle_star(visit: Visit, project: Project) -> Response:
    if not visit.db.delete("code_stars", project_id=project.id, user_id=ME_ID):
        project.add("code_stars", user_id=ME_ID)
    return project.redirect()


@pages.change("/settings", archived_too=True)
def save_settings(visit: Visit, project: Project) -> Response:
    fields = _fields(visit)
    if fields["name"] != project["name"]:
        _require_free(visit, project["namespace"], fields["name"])
    visit.db.update("code_projects", project.id, **fields)
    return visit.redirect(f"/{project['namespace']}/{fields['name']}/settings", "Settings saved.")


@pages.change("/archive", archived_too=True)
def toggle_archived(visit: Visit, project: Project) -> Response:
    visit.db.update("code_projects", project.id, archived=not project["archived"])
    return project.redirect(notice="Project restored." if project["archived"] else "Project archived.")


@pages.change("/transfer", archived_too=True)
def transfer(visit: Visit, project: Project) -> Response:
    namespace = visit.text("namespace", "New owner").removeprefix("@").lower()
    if not namespace_exists(visit.db, namespace):
        raise FormError(f"No user or group is called {namespace}.", "namespace")
    _require_free(visit, namespace, project["name"], "namespace")
    visit.db.update("code_projects", project.id, namespace=namespace)
    return visit.redirect("/", f"{project['name']} now belongs to {namespace}.")


@pages.change("/delete", archived_too=True)
def delete_project(visit: Visit, project: Project) -> Response:
    if visit.text("confirmation") not in (project["name"], project["path"]):
        raise FormError(f"Type {project['name']} to confirm.", "confirmation")
    visit.db.delete("code_projects", id=project.id)
    return visit.redirect("/", f"{project['path']} was deleted.")
