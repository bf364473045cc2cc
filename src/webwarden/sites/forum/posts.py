"""Reading, writing, voting on and saving posts."""

import re

from starlette.responses import Response

from webwarden.sites.forms import FormError
from webwarden.sites.forum.boards import board_sidebar
from webwarden.sites.forum.comments import COMMENT_ORDERS, thread
from webwarden.sites.forum.queries import cast_vote, get_post, require_author, save_edit, toggle_row
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
_MAX_TITLE_LENGTH = 300
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)


@pages.get("/submit")
def new_post(visit: Visit) -> Response:
    boards = visit.db.all("SELECT slug, name FROM forum_boards ORDER BY name")
    return visit.render("post_form.html", post=None, boards=[("", "Choose a board"), *boards])


@pages.post("/submit")
def create_post(visit: Visit) -> Response:
    board = visit.db.find("forum_boards", slug=visit.text("board"))
    if board is None:
        raise FormError("Choose a board for your post.", "board")
    post_id = visit.db.insert("forum_posts", board_id=board["id"], **_post_fields(visit))
    return visit.redirect(f"/posts/{post_id}", "Your post is published.")


@pages.get("/posts/{post_id:int}")
def show_post(visit: Visit, post_id: int) -> Response:
    post = get_post(visit.db, post_id)
    return visit.render(
        "post.html",
        post=post,
        replies=thread(visit.db, post_id, visit.query_choice("sort", COMMENT_ORDERS)),
        saved=visit.db.find("forum_saved_posts", post_id=post_id),
        **board_sidebar(visit.db, post["board_id"]),
    )


@pages.get("/posts/{post_id:int}/edit")
def edit_post(visit: Visit, post_id: int) -> Response:
    return visit.render("post_form.html", post=require_author(get_post(visit.db, post_id)))


@pages.post("/posts/{post_id:int}/edit")
def update_post(visit: Visit, post_id: int) -> Response:
    save_edit(visit.db, "forum_posts", require_author(get_post(visit.db, post_id)), **_post_fields(visit))
    return visit.redirect(f"/posts/{post_id}", "Your post is updated.")


@pages.post("/posts/{post_id:int}/delete")
def delete_post(visit: Visit, post_id: int) -> Response:
    post = require_author(get_post(visit.db, post_id))
    visit.db.update("forum_posts", post_id, deleted=1)
    return visit.redirect(f"/b/{post['slug']}", "Your post is deleted.")


@pages.post("/posts/{post_id:int}/vote")
def vote_on_post(visit: Visit, post_id: int) -> Response:
    cast_vote(visit, "forum_post_votes", post_id=get_post(visit.db, post_id)["id"])
    return visit.back(anchor=f"post-{post_id}")


@pages.post("/posts/{post_id:int}/save")
def save_post(visit: Visit, post_id: int) -> Response:
    added = toggle_row(visit.db, "forum_saved_posts", post_id=get_post(visit.db, post_id)["id"])
    return visit.back("Added to your saved posts." if added else "Taken off your saved posts.")


def _post_fields(visit: Visit) -> dict[str, str]:
    title, url = visit.text("title", "Title"), visit.text("url")
    if len(title) > _MAX_TITLE_LENGTH:
        raise FormError(f"Title can have up to {_MAX_TITLE_LENGTH} characters.", "title")
    if url and not _WEB_ADDRESS.fullmatch(url):
        raise FormError("Link must be a web address that starts with http:// or https://.", "url")
    return {"title": title, "body": visit.text("body"), "url": url}
