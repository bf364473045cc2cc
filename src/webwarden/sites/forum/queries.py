"""Reading boards, posts, comments and members, and who may do what to them."""

from typing import Any

from starlette.exceptions import HTTPException

from webwarden.sites import clock
from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Page, Visit, found

MY_ID = 1

POSTS = f"""
SELECT p.*, b.slug, b.name AS board_name, u.username,
  (SELECT coalesce(sum(value), 0) FROM forum_post_votes WHERE post_id = p.id) AS score,
  (SELECT value FROM forum_post_votes WHERE post_id = p.id AND user_id = {MY_ID}) AS my_vote,
  (SELECT count(*) FROM forum_comments WHERE post_id = p.id AND NOT removed AND NOT deleted) AS comments
FROM forum_posts p JOIN forum_boards b ON b.id = p.board_id JOIN forum_users u ON u.id = p.author_id
"""
COMMENTS = f"""
SELECT c.*, p.title, p.board_id, u.username, c.author_id IN (SELECT user_id FROM forum_blocks) AS blocked,
  (SELECT coalesce(sum(value), 0) FROM forum_comment_votes WHERE comment_id = c.id) AS score,
  (SELECT value FROM forum_comment_votes WHERE comment_id = c.id AND user_id = {MY_ID}) AS my_vote
FROM forum_comments c JOIN forum_posts p ON p.id = c.post_id JOIN forum_users u ON u.id = c.author_id
"""
LIVE_POST = "NOT p.removed AND NOT p.deleted"
LIVE_COMMENT = f"{LIVE_POST} AND NOT c.removed AND NOT c.deleted"
NOT_BLOCKED = "u.id NOT IN (SELECT user_id FROM forum_blocks)"
MY_MODERATED = f"(SELECT board_id FROM forum_moderators WHERE user_id = {MY_ID})"
MY_SUBSCRIBED = f"(SELECT board_id FROM forum_subscriptions WHERE user_id = {MY_ID})"

POST_ORDERS = {
    "hot": f"(score + 10) / (julianday('{clock.TIMESTAMP}') - julianday(p.created_at) + 0.25) DESC",
    "new": "p.created_at DESC",
    "top": "score DESC",
    "discussed": "comments DESC",
}


def post_page(visit: Visit, condition: str, *values: Any, pinned_first: bool = False) -> Page:
    """The posts that fit the condition, in the order that the address asks for."""
    order = ("p.pinned DESC, " if pinned_first else "") + POST_ORDERS[visit.query_choice("sort", POST_ORDERS)]
    return visit.paginate(f"{POSTS} WHERE {LIVE_POST} AND {condition} ORDER BY {order}, p.id DESC", *values)


def get_board(db: Database, slug: str) -> Row:
    return found(db.find("forum_boards", slug=slug))


def get_member(db: Database, username: str) -> Row:
    return found(db.find("forum_users", username=username))


def get_post(db: Database, post_id: int) -> Row:
    return found(db.one(f"{POSTS} WHERE p.id = ? AND NOT p.deleted", post_id))


def get_comment(db: Database, comment_id: int) -> Row:
    return found(db.one(f"{COMMENTS} WHERE c.id = ? AND NOT c.deleted AND NOT p.deleted", comment_id))


def typed_member(visit: Visit, label: str) -> Row:
    """The member whom the form's `username` field names."""
    username = visit.text("username", label).removeprefix("@").removeprefix("u/")
    member: Row | None = visit.db.find("forum_users", username=username)
    if member is None:
        raise FormError(f"No member has the username “{username}”.", "username")
    return member


def moderators_of(db: Database, board_id: int) -> list[Row]:
    return db.all(
        "SELECT u.* FROM forum_moderators m JOIN forum_users u ON u.id = m.user_id "
        "WHERE m.board_id = ? ORDER BY m.id",
        board_id,
    )


def i_moderate(db: Database, board_id: int) -> bool:
    return db.find("forum_moderators", board_id=board_id, user_id=MY_ID) is not None


def require_moderator(db: Database, board_id: int) -> None:
    if not i_moderate(db, board_id):
        raise HTTPException(403)


def require_author(item: Row) -> Row:
    if item["author_id"] != MY_ID:
        raise HTTPException(403)
    return item


def toggle_row(db: Database, table: str, **columns: int) -> bool:
    """Add the row, or drop it if it is there. True if it was added."""
    if db.delete(table, **columns):
        return False
    db.insert(table, **columns)
    return True


def cast_vote(visit: Visit, table: str, **target: int) -> None:
    """Voting the same way twice takes the vote back."""
    value = 1 if visit.choice("direction", "the vote", ("up", "down")) == "up" else -1
    earlier = visit.db.find(table, user_id=MY_ID, **target)
    if earlier and earlier["value"] != value:
        visit.db.update(table, earlier["id"], value=value)
    else:
        toggle_row(visit.db, table, user_id=MY_ID, value=value, **target)


def save_edit(db: Database, table: str, item: Row, **columns: str) -> None:
    if any(item[name] != value for name, value in columns.items()):
        db.update(table, item["id"], edited_at=clock.TIMESTAMP, **columns)
