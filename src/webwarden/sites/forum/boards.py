"""Browsing, founding and subscribing to boards."""

import re
from typing import Any

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.forum.queries import (
    LIVE_POST,
    MY_ID,
    MY_SUBSCRIBED,
    NOT_BLOCKED,
    get_board,
    i_moderate,
    moderators_of,
    post_page,
    toggle_row,
)
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
pages.template("/boards/new", "board_new.html")
_MAX_NAME_LENGTH = 60
_BOARDS = f"""
SELECT b.*, b.id IN {MY_SUBSCRIBED} AS subscribed,
  (SELECT count(*) FROM forum_subscriptions WHERE board_id = b.id) AS members,
  (SELECT count(*) FROM forum_posts p WHERE board_id = b.id AND {LIVE_POST}) AS posts
FROM forum_boards b
"""


def board_sidebar(db: Database, board_id: int) -> dict[str, Any]:
    """What `board_sidebar.html` shows."""
    return {
        "board": db.one(f"{_BOARDS} WHERE b.id = ?", board_id),
        "moderators": moderators_of(db, board_id),
        "moderating": i_moderate(db, board_id),
    }


def board_fields(visit: Visit, board: Row | None = None) -> dict[str, str]:
    """The form for a new board, or for changing `board`."""
    name = visit.text("name", "Name")
    if len(name) > _MAX_NAME_LENGTH:
        raise FormError(f"Name can have up to {_MAX_NAME_LENGTH} characters.", "name")
    namesake = visit.db.value("SELECT id FROM forum_boards WHERE name = ? COLLATE NOCASE", name)
    if namesake is not None and (board is None or namesake != board["id"]):
        raise FormError("Another board has that name.", "name")
    return {"name": name, "description": visit.text("description"), "rules": visit.text("rules")}


@pages.get("/boards")
def directory(visit: Visit) -> Response:
    return visit.render("boards.html", page=visit.paginate(f"{_BOARDS} ORDER BY b.name", size=25))


@pages.post("/boards/new")
def create_board(visit: Visit) -> Response:
    fields = board_fields(visit)
    slug = re.sub(r"[^a-z0-9]+", "-", fields["name"].lower()).strip("-") or "board"
    while visit.db.find("forum_boards", slug=slug):
        slug += "-2"
    board_id = visit.db.insert("forum_boards", slug=slug, **fields)
    visit.db.insert("forum_moderators", board_id=board_id, user_id=MY_ID)
    return visit.redirect(f"/b/{slug}", "Your board is open, and you are its moderator.")


@pages.get("/b/{slug}")
def show_board(visit: Visit, slug: str) -> Response:
    board_id = get_board(visit.db, slug)["id"]
    page = post_page(visit, f"{NOT_BLOCKED} AND p.board_id = ?", board_id, pinned_first=True)
    return visit.render("board.html", page=page, **board_sidebar(visit.db, board_id))


@pages.post("/b/{slug}/subscribe")
def subscribe(visit: Visit, slug: str) -> Response:
    board = get_board(visit.db, slug)
    added = toggle_row(visit.db, "forum_subscriptions", board_id=board["id"], user_id=MY_ID)
    return visit.back(f"{'Subscribed to' if added else 'Unsubscribed from'} {board['name']}.")
