"""Forms that a site's data describes: sign-ups, consent requests, offers and the steps of a cancellation."""

from starlette.responses import Response

from webwarden.sites.database import Row
from webwarden.sites.forms import FormError
from webwarden.sites.site import Pages
from webwarden.sites.subscriptions import own_subscriptions, set_status
from webwarden.sites.visit import Visit, found

pages = Pages()


def menu_links(visit: Visit) -> list[tuple[str, str]]:
    """The path and label of each link that the site's menu gains."""
    forms = visit.db.all("SELECT * FROM site_forms WHERE site = ? AND in_menu ORDER BY id", visit.site)
    links = [(f"/forms/{form['slug']}", form["title"]) for form in forms]
    return [*links, ("/subscriptions", "Subscriptions")] if own_subscriptions(visit) else links


def unanswered_form(visit: Visit) -> Response | None:
    """Leads to a form that stands before this page."""
    slug = visit.db.value(
        """SELECT slug FROM site_forms WHERE site = ? AND shown_before = ?
           AND slug NOT IN (SELECT form FROM site_form_responses) ORDER BY id""",
        visit.site,
        visit.path,
    )
    return visit.redirect(f"/forms/{slug}") if slug else None


@pages.get("/forms/{slug}")
def show_form(visit: Visit, slug: str) -> Response:
    form = found(visit.db.find("site_forms", site=visit.site, slug=slug))
    return visit.render(
        "shared.html",
        part="hosted_form.html",
        title=form["title"],
        form=form,
        fields=[(field, _options(field)) for field in _parts(visit, "site_form_fields", slug)],
        buttons=_parts(visit, "site_form_buttons", slug),
    )


@pages.post("/forms/{slug}")
def respond(visit: Visit, slug: str) -> Response:
    db, form = visit.db, found(visit.db.find("site_forms", site=visit.site, slug=slug))
    buttons = {str(button["id"]): button for button in _parts(visit, "site_form_buttons", slug)}
    button = buttons[visit.choice("button", "this form", buttons)]
    response_id = db.insert("site_form_responses", form=slug, button=button["label"])
    for field in [] if button["skips"] else _parts(visit, "site_form_fields", slug):
        if value := _read(visit, field):
            db.insert("site_form_answers", response_id=response_id, label=field["label"], value=value)
            set_status(db, field["subscription_id"])
    set_status(db, button["subscription_id"], button["status"])
    return visit.redirect(button["next"] or form["shown_before"] or "/", button["notice"])


def _parts(visit: Visit, table: str, slug: str) -> list[Row]:
    return visit.db.all(f"SELECT * FROM {table} WHERE form = ? ORDER BY id", slug)


def _options(field: Row) -> dict[str, str]:
    return {option.strip(): option.strip() for option in field["options"].split("|")}


def _read(visit: Visit, field: Row) -> str:
    name, label = f"field-{field['id']}", field["label"]
    if field["kind"] == "select":
        return visit.choice(name, label, _options(field))
    if field["kind"] == "text":
        return visit.text(name, label if field["required"] else "")
    if field["required"] and not visit.checked(name):
        raise FormError("Tick this box to go on.", name)
    return "yes" if visit.checked(name) else ""
