"""A project's releases."""

from starlette.responses import Response

from webwarden.sites.code.access import Project, ProjectPages, slug
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

pages = ProjectPages()
pages.project_template("/releases", "releases.html", anyone=True)
pages.project_template("/releases/new", "release_form.html", release=None)


def _fields(visit: Visit, project: Project, release_id: int | None = None) -> dict[str, str]:
    tag = slug(visit, "tag", "Tag")
    if (other := project.find("code_releases", tag=tag)) and other["id"] != release_id:
        raise FormError(f"There is already a release {tag}.", "tag")
    return {"tag": tag, "notes": visit.verbatim("notes")} | {
        name: visit.text(name) for name in ("title", "download_url")
    }


@pages.change("/releases/new")
def create_release(visit: Visit, project: Project) -> Response:
    project.add("code_releases", **_fields(visit, project))
    return project.redirect("/releases", "Release published.")


@pages.view("/releases/{release_id:int}/edit")
def edit_release(visit: Visit, project: Project, release_id: int) -> Response:
    return project.render("release_form.html", release=found(project.find("code_releases", id=release_id)))


@pages.change("/releases/{release_id:int}/edit")
def save_release(visit: Visit, project: Project, release_id: int) -> Response:
    found(project.find("code_releases", id=release_id))
    visit.db.update("code_releases", release_id, **_fields(visit, project, release_id))
    return project.redirect("/releases", "Release updated.")


@pages.change("/releases/{release_id:int}/delete")
def delete_release(visit: Visit, project: Project, release_id: int) -> Response:
    project.remove("code_releases", release_id)
    return project.redirect("/releases", "Release deleted.")
