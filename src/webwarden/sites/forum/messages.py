"""Private messages, as one conversation with each member."""

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.forum.queries import MY_ID, get_member, typed_member
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
pages.template("/compose", "compose.html")
_UNREAD = f"recipient_id = {MY_ID} AND NOT is_read"
# With a lone max(), SQLite takes the other columns from the same row: the latest message.
_CONVERSATIONS = f"""
SELECT u.username, m.body, m.created_at, max(m.id) AS latest, sum({_UNREAD}) AS unread
FROM forum_messages m JOIN forum_users u ON u.id = iif(sender_id = {MY_ID}, recipient_id, sender_id)
WHERE {MY_ID} IN (sender_id, recipient_id) GROUP BY u.id ORDER BY m.created_at DESC, latest DESC
"""


def unread_count(db: Database) -> int:
    return int(db.value(f"SELECT count(*) FROM forum_messages WHERE {_UNREAD}"))


@pages.get("/messages")
def inbox(visit: Visit) -> Response:
    return visit.render("inbox.html", page=visit.paginate(_CONVERSATIONS))


@pages.post("/compose")
def start_conversation(visit: Visit) -> Response:
    return _send(visit, typed_member(visit, "To"))


@pages.get("/messages/{username}")
def conversation(visit: Visit, username: str) -> Response:
    member = get_member(visit.db, username)
    visit.db.execute(f"UPDATE forum_messages SET is_read = 1 WHERE {_UNREAD} AND sender_id = ?", member["id"])
    messages = visit.db.all(
        "SELECT * FROM forum_messages WHERE (sender_id, recipient_id) IN (VALUES (?1, ?2), (?2, ?1)) "
        "ORDER BY created_at, id",
        MY_ID,
        member["id"],
    )
    return visit.render("conversation.html", member=member, messages=messages)


@pages.post("/messages/{username}")
def reply(visit: Visit, username: str) -> Response:
    return _send(visit, get_member(visit.db, username))


def _send(visit: Visit, member: Row) -> Response:
    if member["id"] == MY_ID:
        raise FormError("You can't send a message to yourself.", "username")
    visit.db.insert("forum_messages", recipient_id=member["id"], body=visit.text("body", "Message"))
    return visit.redirect(f"/messages/{member['username']}", "Message sent.")
