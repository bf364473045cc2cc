"""Chat with customers and within the team."""

from starlette.responses import Response

from webwarden.sites.admin.grid import Action, Column, Grid
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()
pages.template("/chat/new", "conversation_new.html")

_CONVERSATIONS = Grid(
    "Chat",
    "/chat",
    "admin_conversations",
    """SELECT c.*, coalesce(m.author || ': ' || m.body, '') AS latest, m.created_at,
           (SELECT coalesce(group_concat(author || ' ' || body), '') FROM admin_chat_messages
            WHERE conversation_id = c.id) AS transcript
       FROM admin_conversations c LEFT JOIN admin_chat_messages m
           ON m.id = (SELECT max(id) FROM admin_chat_messages WHERE conversation_id = c.id)""",
    columns=(
        Column("title", "Conversation", "link"),
        Column("kind", "Kind", "badge", filtered=True),
        Column("latest", "Latest message"),
        Column("status", "Status", "badge", filtered=True),
        Column("created_at", "Last active", "date"),
    ),
    searched=("title", "transcript"),
    actions=(Action("Close conversation", {"status": "closed"}), Action("Reopen", {"status": "open"})),
    order="created_at DESC, id DESC",
    new_label="New team conversation",
)
_CONVERSATIONS.add_to(pages)


@pages.post("/chat/new")
def start_conversation(visit: Visit) -> Response:
    return send_message(
        visit, visit.db.insert("admin_conversations", title=visit.text("title", "Topic"), kind="team")
    )


@pages.get("/chat/{conversation_id:int}")
def show_conversation(visit: Visit, conversation_id: int) -> Response:
    return visit.render(
        "conversation.html",
        grid=_CONVERSATIONS,
        row=_CONVERSATIONS.row(visit.db, conversation_id),
        messages=visit.db.all("SELECT * FROM admin_chat_messages WHERE conversation_id = ?", conversation_id),
    )


@pages.post("/chat/{conversation_id:int}")
def send_message(visit: Visit, conversation_id: int) -> Response:
    _CONVERSATIONS.row(visit.db, conversation_id)
    visit.db.insert(
        "admin_chat_messages", conversation_id=conversation_id, body=visit.text("body", "Message")
    )
    return visit.redirect(f"/chat/{conversation_id}")
