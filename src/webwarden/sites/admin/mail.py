"""The user's mailbox, and the messages sent through the shop's contact form."""

import re

from starlette.responses import Response

from webwarden.sites.admin.fields import email_address
from webwarden.sites.admin.grid import DELETE, Action, Column, Grid
from webwarden.sites.forms import FormError
from webwarden.sites.people import ME
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()
pages.template("/mail/new", "compose.html")


def work_address(name: str) -> str:
    return f"{name.lower().replace(' ', '.')}@larkmarket.example"


def _folder(name: str, path: str, party: Column, *actions: Action) -> Grid:
    return Grid(
        name.capitalize(),
        path,
        "admin_mail",
        f"""SELECT *, iif(sender_name = '', sender, sender_name) AS author,
                iif(subject = '', '(no subject)', subject) AS heading
            FROM admin_mail WHERE folder = '{name}'""",
        columns=(
            party,
            Column("heading", "Subject", "link"),
            Column("body", "Preview"),
            Column("created_at", "Date", "date"),
        ),
        searched=("sender_name", "sender", "recipient", "subject", "body"),
        actions=(*actions, DELETE),
        order="created_at DESC, id DESC",
        template="mailbox.html",
        row_path="/mail",
    )


_FROM = Column("author", "From")
_FOLDERS = {
    "inbox": _folder("inbox", "/mail", _FROM, Action("Archive", {"folder": "archive"})),
    "archive": _folder("archive", "/mail/archive", _FROM, Action("Move to inbox", {"folder": "inbox"})),
    "sent": _folder("sent", "/mail/sent", Column("recipient", "To")),
}
_CONTACT = Grid(
    "Contact form",
    "/mail/contact",
    "shop_contact_messages",
    "SELECT * FROM shop_contact_messages",
    columns=(
        Column("name", "From", "link"),
        Column("topic", "Topic", filtered=True),
        Column("body", "Preview"),
        Column("status", "Status", "badge", filtered=True),
        Column("created_at", "Date", "date"),
    ),
    searched=("name", "email", "order_number", "body"),
    actions=(Action("Close", {"status": "closed"}), Action("Reopen", {"status": "open"}), DELETE),
    order="created_at DESC, id DESC",
    template="mailbox.html",
)
for _grid in (*_FOLDERS.values(), _CONTACT):
    _grid.add_to(pages)


@pages.get("/mail/{mail_id:int}")
def read_mail(visit: Visit, mail_id: int) -> Response:
    folder = found(_FOLDERS.get(found(visit.db.find("admin_mail", id=mail_id))["folder"]))
    visit.db.update("admin_mail", mail_id, is_read=1)
    return visit.render("mail.html", grid=folder, row=folder.row(visit.db, mail_id))


@pages.get("/mail/contact/{message_id:int}")
def read_contact_message(visit: Visit, message_id: int) -> Response:
    return visit.render("contact_message.html", grid=_CONTACT, row=_CONTACT.row(visit.db, message_id))


@pages.post("/mail/new")
def send(visit: Visit) -> Response:
    return _send(visit, visit.text("subject"), visit.text("body", "Message"))


@pages.post("/mail/{mail_id:int}/forward")
def forward(visit: Visit, mail_id: int) -> Response:
    original = found(visit.db.find("admin_mail", id=mail_id))
    quoted = f"Forwarded message from {original['sender']}:\n\n{original['body']}"
    return _send(visit, f"Fwd: {original['subject']}", f"{visit.text('note')}\n\n{quoted}".strip())


def _send(visit: Visit, subject: str, body: str) -> Response:
    entries = (entry.strip() for entry in re.split("[,;]", visit.text("to", "To")))
    # An entry is an address, or "Name <address>".
    recipients = ", ".join(
        email_address(entry.rpartition("<")[2].rstrip(">"), "to") for entry in entries if entry
    )
    if not recipients:
        raise FormError("To is required.", "to")
    visit.db.insert(
        "admin_mail",
        folder="sent",
        sender_name=ME.name,
        sender=work_address(ME.name),
        recipient=recipients,
        subject=subject,
        body=body,
        is_read=1,
    )
    return visit.redirect("/mail", f"Your message was sent to {recipients}.")
