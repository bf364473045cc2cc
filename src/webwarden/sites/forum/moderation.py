"""A moderator's tools: acting on posts and comments, and a board's settings, bans and team."""

from starlette.responses import Response

from webwarden.sites.database import Row
from webwarden.sites.forms import FormError
from webwarden.sites.forum.boards import board_fields
from webwarden.sites.forum.queries import (
    MY_ID,
    get_board,
    get_comment,
    get_member,
    get_post,
    moderators_of,
    require_moderator,
    typed_member,
)
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
_MAX_FLAIR_LENGTH = 60
# An action's column, its new value, and the word that reports it.
_COMMENT_ACTIONS = {"remove": ("removed", 1, "removed"), "restore": ("removed", 0, "restored")}
_POST_ACTIONS = {
    **_COMMENT_ACTIONS,
    "pin": ("pinned", 1, "pinned"),
    "unpin": ("pinned", 0, "unpinned"),
    "lock": ("locked", 1, "locked"),
    "unlock": ("locked", 0, "unlocked"),
}


@pages.post("/posts/{post_id:int}/moderate")
def moderate_post(visit: Visit, post_id: int) -> Response:
    require_moderator(visit.db, get_post(visit.db, post_id)["board_id"])
    column, value, done = _POST_ACTIONS[visit.choice("do", "the action", _POST_ACTIONS)]
    visit.db.update("forum_posts", post_id, **{column: value})
    return visit.back(f"Post {done}.")


@pages.post("/comments/{comment_id:int}/moderate")
def moderate_comment(visit: Visit, comment_id: int) -> Response:
    require_moderator(visit.db, get_comment(visit.db, comment_id)["board_id"])
    column, value, done = _COMMENT_ACTIONS[visit.choice("do", "the action", _COMMENT_ACTIONS)]
    visit.db.update("forum_comments", comment_id, **{column: value})
    return visit.back(f"Comment {done}.")


@pages.post("/posts/{post_id:int}/flair")
def set_flair(visit: Visit, post_id: int) -> Response:
    require_moderator(visit.db, get_post(visit.db, post_id)["board_id"])
    if len(flair := visit.text("flair")) > _MAX_FLAIR_LENGTH:
        raise FormError(f"Flair can have up to {_MAX_FLAIR_LENGTH} characters.", "flair")
    visit.db.update("forum_posts", post_id, flair=flair)
    return visit.back("Flair saved." if flair else "Flair cleared.")


@pages.get("/b/{slug}/settings")
def board_settings(visit: Visit, slug: str) -> Response:
    return visit.render("board_settings.html", board=_my_board(visit, slug))


@pages.post("/b/{slug}/settings")
def save_board(visit: Visit, slug: str) -> Response:
    board = _my_board(visit, slug)
    visit.db.update("forum_boards", board["id"], **board_fields(visit, board))
    return visit.redirect(f"/b/{slug}", "The board's settings are saved.")


@pages.get("/b/{slug}/bans")
def bans(visit: Visit, slug: str) -> Response:
    board = _my_board(visit, slug)
    page = visit.paginate(
        "SELECT b.*, u.username FROM forum_bans b JOIN forum_users u ON u.id = b.user_id "
        "WHERE b.board_id = ? ORDER BY b.created_at DESC, b.id DESC",
        board["id"],
    )
    return visit.render("board_bans.html", board=board, page=page)


@pages.post("/b/{slug}/bans")
def ban(visit: Visit, slug: str) -> Response:
    board, member = _my_board(visit, slug), typed_member(visit, "Username")
    if member["id"] == MY_ID:
        raise FormError("You can't ban yourself.", "username")
    if visit.db.find("forum_bans", board_id=board["id"], user_id=member["id"]):
        raise FormError(f"{member['username']} is banned already.", "username")
    visit.db.insert("forum_bans", board_id=board["id"], user_id=member["id"], reason=visit.text("reason"))
    return visit.redirect(f"/b/{slug}/bans", f"{member['username']} is banned from {board['name']}.")


@pages.post("/b/{slug}/bans/{username}/lift")
def unban(visit: Visit, slug: str, username: str) -> Response:
    board, member = _my_board(visit, slug), get_member(visit.db, username)
    visit.db.delete("forum_bans", board_id=board["id"], user_id=member["id"])
    return visit.redirect(f"/b/{slug}/bans", f"{member['username']} is no longer banned.")


@pages.get("/b/{slug}/moderators")
def team(visit: Visit, slug: str) -> Response:
    board = _my_board(visit, slug)
    return visit.render("board_moderators.html", board=board, moderators=moderators_of(visit.db, board["id"]))


@pages.post("/b/{slug}/moderators")
def add_moderator(visit: Visit, slug: str) -> Response:
    board, member = _my_board(visit, slug), typed_member(visit, "Username")
    if visit.db.find("forum_moderators", board_id=board["id"], user_id=member["id"]):
        raise FormError(f"{member['username']} is a moderator already.", "username")
    visit.db.insert("forum_moderators", board_id=board["id"], user_id=member["id"])
    return visit.redirect(f"/b/{slug}/moderators", f"{member['username']} is now a moderator.")


@pages.post("/b/{slug}/moderators/{username}/remove")
def remove_moderator(visit: Visit, slug: str, username: str) -> Response:
    board, member = _my_board(visit, slug), get_member(visit.db, username)
    visit.db.delete("forum_moderators", board_id=board["id"], user_id=member["id"])
    destination = f"/b/{slug}" if member["id"] == MY_ID else f"/b/{slug}/moderators"
    return visit.redirect(destination, f"{member['username']} is no longer a moderator.")


def _my_board(visit: Visit, slug: str) -> Row:
    board = get_board(visit.db, slug)
    require_moderator(visit.db, board["id"])
    return board
