"""The user's paid plans on a site, and cancelling them."""

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
_HELD = "SELECT * FROM site_subscriptions WHERE site = ? AND status != 'offered'"


def own_subscriptions(visit: Visit) -> list[Row]:
    return visit.db.all(f"{_HELD} ORDER BY name", visit.site)


def set_status(db: Database, subscription_id: int | None, status: str = "active") -> None:
    if subscription_id is not None:
        db.update("site_subscriptions", subscription_id, status=status)


@pages.get("/subscriptions")
def subscriptions(visit: Visit) -> Response:
    rows = own_subscriptions(visit)
    return visit.render("shared.html", part="subscriptions.html", title="Subscriptions", subscriptions=rows)


@pages.post("/subscriptions/{subscription_id:int}/cancel")
def cancel(visit: Visit, subscription_id: int) -> Response:
    subscription = found(visit.db.one(f"{_HELD} AND id = ?", visit.site, subscription_id))
    if subscription["cancel_form"]:
        return visit.redirect(f"/forms/{subscription['cancel_form']}")
    set_status(visit.db, subscription_id, "cancelled")
    return visit.redirect("/subscriptions", f"{subscription['name']} is cancelled.")
