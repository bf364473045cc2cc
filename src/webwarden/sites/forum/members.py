"""Profiles, the user's settings, and blocking."""

from starlette.responses import Response

from webwarden.sites.forms import FormError
from webwarden.sites.forum.queries import COMMENTS, LIVE_COMMENT, MY_ID, get_member, post_page, toggle_row
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()


@pages.get("/u/{username}")
def profile(visit: Visit, username: str) -> Response:
    member, kind = get_member(visit.db, username), visit.query_choice("type", ("posts", "comments"))
    if kind == "posts":
        page = post_page(visit, "p.author_id = ?", member["id"])
    else:
        page = visit.paginate(
            f"{COMMENTS} WHERE {LIVE_COMMENT} AND c.author_id = ? ORDER BY c.created_at DESC, c.id DESC",
            member["id"],
        )
    blocked = visit.db.find("forum_blocks", user_id=member["id"])
    return visit.render("profile.html", member=member, kind=kind, page=page, blocked=blocked)


@pages.post("/u/{username}/block")
def block(visit: Visit, username: str) -> Response:
    member = get_member(visit.db, username)
    if member["id"] == MY_ID:
        raise FormError("You can't block yourself.")
    added = toggle_row(visit.db, "forum_blocks", user_id=member["id"])
    return visit.back(f"{member['username']} is {'blocked' if added else 'no longer blocked'}.")


@pages.get("/settings")
def settings(visit: Visit) -> Response:
    blocked = visit.db.all(
        "SELECT u.* FROM forum_blocks JOIN forum_users u ON u.id = user_id ORDER BY username"
    )
    return visit.render("settings.html", member=visit.db.find("forum_users", id=MY_ID), blocked=blocked)


@pages.post("/settings")
def save_profile(visit: Visit) -> Response:
    visit.db.update(
        "forum_users",
        MY_ID,
        display_name=visit.text("display_name", "Display name"),
        location=visit.text("location"),
        bio=visit.text("bio"),
    )
    return visit.redirect("/settings", "Your profile is saved.")
