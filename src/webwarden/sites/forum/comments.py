"""Threaded comments."""

from collections import defaultdict

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forum.queries import (
    COMMENTS,
    cast_vote,
    get_comment,
    get_post,
    require_author,
    require_moderator,
    save_edit,
)
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
COMMENT_ORDERS = {
    "best": "score DESC, c.id",
    "new": "c.created_at DESC, c.id DESC",
    "old": "c.created_at, c.id",
}


def thread(db: Database, post_id: int, order: str) -> list[tuple[int, Row]]:
    """A post's comments in reading order, each with its depth."""
    children: dict[int | None, list[Row]] = defaultdict(list)
    for comment in db.all(f"{COMMENTS} WHERE c.post_id = ? ORDER BY {COMMENT_ORDERS[order]}", post_id):
        children[comment["parent_id"]].append(comment)
    ordered = []
    waiting = [(0, comment) for comment in reversed(children[None])]
    while waiting:
        depth, comment = waiting.pop()
        replies = children[comment["id"]]
        if replies or not comment["deleted"]:
            ordered.append((depth, comment))
        waiting += [(depth + 1, reply) for reply in reversed(replies)]
    return ordered


@pages.post("/posts/{post_id:int}/comments")
def comment_on_post(visit: Visit, post_id: int) -> Response:
    return _add(visit, post_id, None, visit.text("body", "The comment"))


@pages.post("/comments/{comment_id:int}/reply")
def reply_to_comment(visit: Visit, comment_id: int) -> Response:
    return _add(
        visit, get_comment(visit.db, comment_id)["post_id"], comment_id, visit.text("reply", "The reply")
    )


@pages.get("/comments/{comment_id:int}/edit")
def edit_comment(visit: Visit, comment_id: int) -> Response:
    return visit.render("comment_form.html", comment=require_author(get_comment(visit.db, comment_id)))


@pages.post("/comments/{comment_id:int}/edit")
def update_comment(visit: Visit, comment_id: int) -> Response:
    comment = require_author(get_comment(visit.db, comment_id))
    save_edit(visit.db, "forum_comments", comment, body=visit.text("body", "The comment"))
    return visit.redirect(f"/posts/{comment['post_id']}#comment-{comment_id}", "Your comment is updated.")


@pages.post("/comments/{comment_id:int}/delete")
def delete_comment(visit: Visit, comment_id: int) -> Response:
    require_author(get_comment(visit.db, comment_id))
    visit.db.update("forum_comments", comment_id, deleted=1)
    return visit.back("Your comment is deleted.")


@pages.post("/comments/{comment_id:int}/vote")
def vote_on_comment(visit: Visit, comment_id: int) -> Response:
    cast_vote(visit, "forum_comment_votes", comment_id=get_comment(visit.db, comment_id)["id"])
    return visit.back(anchor=f"comment-{comment_id}")


def _add(visit: Visit, post_id: int, parent_id: int | None, body: str) -> Response:
    post = get_post(visit.db, post_id)
    if post["locked"]:
        require_moderator(visit.db, post["board_id"])
    comment_id = visit.db.insert("forum_comments", post_id=post_id, parent_id=parent_id, body=body)
    return visit.redirect(f"/posts/{post_id}#comment-{comment_id}", "Your comment is posted.")
