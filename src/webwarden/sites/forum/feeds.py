"""Lists that cross boards: the front page, subscriptions, saved posts and search."""

from starlette.responses import Response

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
    # An empty search finds nothing.
    matches = "?1 != '' AND has_words({}, ?1)".format
    if kind == "posts":
        in_post = matches("p.title || ' ' || p.body")
        sql = f"""{POSTS} WHERE {LIVE_POST} AND {NOT_BLOCKED} AND {in_post}
            ORDER BY instr(lower(p.title), lower(trim(?1, '"'))) > 0 DESC, p.created_at DESC, p.id DESC"""
    else:
        sql = f"""{COMMENTS} WHERE {LIVE_COMMENT} AND {NOT_BLOCKED} AND {matches("c.body")}
            ORDER BY c.created_at DESC, c.id DESC"""
    in_board, in_member = matches("name || ' ' || slug"), matches("username || ' ' || display_name")
    return visit.render(
        "search.html",
        query=query,
        kind=kind,
        page=visit.paginate(sql, query),
        boards=visit.db.all(f"SELECT * FROM forum_boards WHERE {in_board} ORDER BY name LIMIT 10", query),
        members=visit.db.all(
            f"SELECT * FROM forum_users WHERE {in_member} ORDER BY username LIMIT 10", query
        ),
    )


def _feed(visit: Visit, heading: str, condition: str) -> Response:
    boards = visit.db.all(
        f"SELECT *, id IN {MY_MODERATED} AS moderated FROM forum_boards "
        f"WHERE id IN {MY_MODERATED} OR id IN {MY_SUBSCRIBED} ORDER BY name"
    )
    return visit.render("feed.html", heading=heading, page=post_page(visit, condition), boards=boards)
