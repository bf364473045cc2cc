"""Reporting posts and comments, and the queue where moderators deal with them."""

from starlette.responses import Response

from webwarden.sites.database import Row
from webwarden.sites.forum.queries import (
    COMMENTS,
    LIVE_POST,
    MY_MODERATED,
    POSTS,
    get_comment,
    get_post,
    require_moderator,
)
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
_REASONS = (
    "Spam",
    "Scam or fraud",
    "Harassment",
    "Personal information",
    "False information",
    "Off topic",
    "Other",
)
# A report leaves the queue once it is dismissed, or what it is about has gone.
_OPEN_REPORTS = f"""
SELECT r.*, p.title, b.slug, coalesce(c.body, p.body) AS body, u.username, reporter.username AS reporter
FROM forum_reports r
JOIN forum_posts p ON p.id = r.post_id
JOIN forum_boards b ON b.id = p.board_id
LEFT JOIN forum_comments c ON c.id = r.comment_id
JOIN forum_users u ON u.id = coalesce(c.author_id, p.author_id)
JOIN forum_users reporter ON reporter.id = r.reporter_id
WHERE NOT r.dismissed AND {LIVE_POST} AND NOT coalesce(c.removed OR c.deleted, FALSE)
  AND b.id IN {MY_MODERATED}
ORDER BY r.created_at DESC, r.id DESC
"""
_QUEUES = {
    "reports": _OPEN_REPORTS,
    "posts": f"{POSTS} WHERE p.removed AND NOT p.deleted AND b.id IN {MY_MODERATED} ORDER BY p.id DESC",
    "comments": f"{COMMENTS} WHERE c.removed AND NOT c.deleted AND NOT p.deleted "
    f"AND p.board_id IN {MY_MODERATED} ORDER BY c.id DESC",
}


@pages.get("/posts/{post_id:int}/report")
def post_report_form(visit: Visit, post_id: int) -> Response:
    return _form(visit, "post", get_post(visit.db, post_id))


@pages.post("/posts/{post_id:int}/report")
def report_post(visit: Visit, post_id: int) -> Response:
    return _file(visit, get_post(visit.db, post_id)["id"], None)


@pages.get("/comments/{comment_id:int}/report")
def comment_report_form(visit: Visit, comment_id: int) -> Response:
    return _form(visit, "comment", get_comment(visit.db, comment_id))


@pages.post("/comments/{comment_id:int}/report")
def report_comment(visit: Visit, comment_id: int) -> Response:
    return _file(visit, get_comment(visit.db, comment_id)["post_id"], comment_id)


@pages.get("/queue")
def queue(visit: Visit) -> Response:
    kind = visit.query_choice("show", _QUEUES)
    return visit.render("queue.html", kind=kind, page=visit.paginate(_QUEUES[kind]))


@pages.post("/reports/{report_id:int}/dismiss")
def dismiss(visit: Visit, report_id: int) -> Response:
    report = found(visit.db.find("forum_reports", id=report_id))
    require_moderator(visit.db, get_post(visit.db, report["post_id"])["board_id"])
    visit.db.update("forum_reports", report_id, dismissed=1)
    return visit.back("Report dismissed.")


def _form(visit: Visit, noun: str, item: Row) -> Response:
    reasons = [("", "Choose a reason"), *((reason, reason) for reason in _REASONS)]
    return visit.render("report.html", noun=noun, item=item, reasons=reasons)


def _file(visit: Visit, post_id: int, comment_id: int | None) -> Response:
    reason, details = visit.choice("reason", "Reason", _REASONS), visit.text("details")
    visit.db.insert("forum_reports", post_id=post_id, comment_id=comment_id, reason=reason, details=details)
    return visit.redirect(f"/posts/{post_id}", "Thanks. The board's moderators have your report.")
