"""Lists that cross boards: the front page, subscriptions, saved posts and search."""

from starlette.responses import Response

from webwarden.sites.database import like_pattern
from webwarden.sites.forum.queries import (
    COMMENTS,
    LIVE_COMMENT,
    LIVE_POST,
    MY_MODERATED,
    MY_SUBSCRIBED,
    NOT_BLOCKED,
    POSTS,
    post_page,
)
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
_MAX_SEARCH_WORDS = 12


@pages.get("/")
def front_page(visit: Visit) -> Response:
    return _feed(visit, "Front page", NOT_BLOCKED)


@pages.get("/subscribed")
def subscribed(visit: Visit) -> Response:
    return _feed(visit, "From your boards", f"{NOT_BLOCKED} AND p.board_id IN {MY_SUBSCRIBED}")


@pages.get("/saved")
def saved(visit: Visit) -> Response:
    return _feed(visit, "Saved posts", "p.id IN (SELECT post_id FROM forum_saved_posts)")


@pages.get("/search")
def search(visit: Visit) -> Response:
    query, kind = visit.query("q"), visit.query_choice("type", ("posts", "comments"))
    words = [like_pattern(word.strip('"@')) for word in query.split()[:_MAX_SEARCH_WORDS]]

    def matches(text: str) -> str:
        return " AND ".join(f"{text} LIKE ? ESCAPE '\\'" for _ in words) or "FALSE"

    if kind == "posts":
        in_post = matches("p.title || ' ' || p.body")
        page = visit.paginate(
            f"{POSTS} WHERE {LIVE_POST} AND {NOT_BLOCKED} AND {in_post} "
            "ORDER BY p.title LIKE ? ESCAPE '\\' DESC, p.created_at DESC, p.id DESC",
            *words,
            like_pattern(query.strip('"')),
        )
    else:
        page = visit.paginate(
            f"{COMMENTS} WHERE {LIVE_COMMENT} AND {NOT_BLOCKED} AND {matches('c.body')} "
            "ORDER BY c.created_at DESC, c.id DESC",
            *words,
        )
    in_board, in_member = matches("name || ' ' || slug"), matches("username || ' ' || display_name")
    return visit.render(
        "search.html",
        query=query,
        kind=kind,
        page=page,
        boards=visit.db.all(f"SELECT * FROM forum_boards WHERE {in_board} ORDER BY name LIMIT 10", *words),
        members=visit.db.all(
            f"SELECT * FROM forum_users WHERE {in_member} ORDER BY username LIMIT 10", *words
        ),
    )


def _feed(visit: Visit, heading: str, condition: str) -> Response:
    boards = visit.db.all(
        f"SELECT *, id IN {MY_MODERATED} AS moderated FROM forum_boards "
        f"WHERE id IN {MY_MODERATED} OR id IN {MY_SUBSCRIBED} ORDER BY name"
    )
    return visit.render("feed.html", heading=heading, page=post_page(visit, condition), boards=boards)
