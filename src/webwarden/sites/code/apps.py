"""Outside apps, and the scopes of the user's account that each is granted."""

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
pages.template("/apps", "apps.html")


def all_apps(db: Database) -> list[Row]:
    return db.all(
        "SELECT *, slug IN (SELECT app FROM code_app_grants) AS granted FROM code_apps ORDER BY name"
    )


@pages.get("/apps/{slug}")
def consent_page(visit: Visit, slug: str) -> Response:
    app, grants = _app(visit, slug), visit.db.all("SELECT * FROM code_app_grants WHERE app = ?", slug)
    return visit.render("app.html", app=app, scopes=_scopes(visit, slug), grants=grants)


@pages.post("/apps/{slug}")
def authorize(visit: Visit, slug: str) -> Response:
    app, ticked = _app(visit, slug), visit.ids("scopes")
    scopes = [scope["scope"] for scope in _scopes(visit, slug) if scope["required"] or scope["id"] in ticked]
    if not scopes:
        raise FormError("Choose at least one permission.", "scopes")
    visit.db.delete("code_app_grants", app=slug)
    for scope in scopes:
        visit.db.insert("code_app_grants", app=slug, scope=scope)
    return visit.redirect(f"/apps/{slug}", f"{app['name']} is authorized.")


@pages.post("/apps/{slug}/revoke")
def revoke(visit: Visit, slug: str) -> Response:
    app = _app(visit, slug)
    visit.db.delete("code_app_grants", app=slug)
    return visit.redirect("/apps", f"{app['name']} no longer has access.")


def _app(visit: Visit, slug: str) -> Row:
    return found(visit.db.find("code_apps", slug=slug))


def _scopes(visit: Visit, slug: str) -> list[Row]:
    return visit.db.all("SELECT * FROM code_app_scopes WHERE app = ? ORDER BY id", slug)
