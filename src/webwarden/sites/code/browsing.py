"""The dashboard, the list of all projects, and search."""

from starlette.responses import Response

from webwarden.sites.code.access import ME_ID, MINE, PROJECTS, VISIBLE, my_groups
from webwarden.sites.code.repository import MAIN
from webwarden.sites.code.snippets import SNIPPETS
from webwarden.sites.code.threads import ISSUE, MERGE_REQUEST, Kind
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
_HITS_SHOWN = 20


def _threads_everywhere(kind: Kind) -> str:
    return f"""SELECT t.title, t.body AS detail, t.state, t.assignee_id,
        p.namespace || '/' || p.name AS place,
        '/' || p.namespace || '/' || p.name || '/{kind.segment}/' || t.number AS url
        FROM ({kind.sql}) t JOIN code_projects p ON p.id = t.project_id WHERE {VISIBLE}"""


# Each gives a title, a url, a place and a detail.
_SEARCHES = {
    "Projects": f"SELECT path AS title, '/' || path AS url, '' AS place, description AS detail"
    f" FROM ({PROJECTS})",
    "People": "SELECT name AS title, '/users/' || handle AS url, '@' || handle AS place, bio AS detail"
    " FROM code_users",
    "Issues": _threads_everywhere(ISSUE),
    "Merge requests": _threads_everywhere(MERGE_REQUEST),
    "Files": f"""SELECT f.path AS title, '/' || p.path || '/blob/' || f.path AS url, p.path AS place,
        f.content AS detail FROM code_files f JOIN ({PROJECTS}) p ON p.id = f.project_id
        WHERE f.branch = '{MAIN}'""",
    "Snippets": f"SELECT title, '/snippets/' || id AS url, author AS place, content AS detail"
    f" FROM ({SNIPPETS})",
}


@pages.get("/")
def dashboard(visit: Visit) -> Response:
    assigned = (
        f"{_threads_everywhere(ISSUE)} AND t.state = 'open' AND t.assignee_id = ? ORDER BY t.id LIMIT 6"
    )
    return visit.render(
        "dashboard.html",
        projects=visit.db.all(f"{PROJECTS} AND {MINE} ORDER BY path"),
        groups=my_groups(visit.db),
        assigned=visit.db.all(assigned, ME_ID),
    )


@pages.get("/explore")
def explore(visit: Visit) -> Response:
    return visit.render("explore.html", page=visit.paginate(f"{PROJECTS} ORDER BY stars DESC, path"))


@pages.get("/search")
def search(visit: Visit) -> Response:
    query, test = visit.query("q"), "has_words(title || ' ' || place || ' ' || detail, ?)"
    hits = {
        heading: visit.db.all(f"SELECT * FROM ({sql}) WHERE {test} LIMIT {_HITS_SHOWN}", query)
        for heading, sql in _SEARCHES.items()
        if query
    }
    return visit.render("search.html", hits={heading: rows for heading, rows in hits.items() if rows})
