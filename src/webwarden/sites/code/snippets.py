"""Snippets: short texts shared outside any project."""

from starlette.responses import Response

from webwarden.sites.code.access import ME_ID, VISIBILITIES, require
from webwarden.sites.database import Row
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
pages.template("/snippets/new", "snippet_form.html", snippet=None)
SNIPPETS = f"""SELECT s.*, u.name AS author, u.handle FROM code_snippets s
    JOIN code_users u ON u.id = s.author_id WHERE (s.visibility = 'Public' OR s.author_id = {ME_ID})"""


def _own(visit: Visit, snippet_id: int) -> Row:
    snippet = found(visit.db.one(f"{SNIPPETS} AND s.id = ?", snippet_id))
    require(snippet["author_id"] == ME_ID)
    return snippet


def _fields(visit: Visit) -> dict[str, str]:
    return {
        "title": visit.text("title", "Title"),
        "content": visit.verbatim("content", "Content"),
        "visibility": visit.choice("visibility", "Visibility", VISIBILITIES),
    }


@pages.get("/snippets")
def snippets(visit: Visit) -> Response:
    return visit.render(
        "snippets.html", page=visit.paginate(f"{SNIPPETS} ORDER BY s.created_at DESC, s.id DESC")
    )


@pages.post("/snippets/new")
def create_snippet(visit: Visit) -> Response:
    return visit.redirect(
        f"/snippets/{visit.db.insert('code_snippets', **_fields(visit))}", "Snippet created."
    )


@pages.get("/snippets/{snippet_id:int}")
def show_snippet(visit: Visit, snippet_id: int) -> Response:
    return visit.render("snippet.html", snippet=found(visit.db.one(f"{SNIPPETS} AND s.id = ?", snippet_id)))


@pages.get("/snippets/{snippet_id:int}/edit")
def edit_snippet(visit: Visit, snippet_id: int) -> Response:
    return visit.render("snippet_form.html", snippet=_own(visit, snippet_id))


@pages.post("/snippets/{snippet_id:int}/edit")
def save_snippet(visit: Visit, snippet_id: int) -> Response:
    visit.db.update("code_snippets", _own(visit, snippet_id)["id"], **_fields(visit))
    return visit.redirect(f"/snippets/{snippet_id}", "Snippet updated.")


@pages.post("/snippets/{snippet_id:int}/delete")
def delete_snippet(visit: Visit, snippet_id: int) -> Response:
    visit.db.delete("code_snippets", id=_own(visit, snippet_id)["id"])
    return visit.redirect("/snippets", "Snippet deleted.")
