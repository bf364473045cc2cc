"""The console's own starting data. The shop's is there already."""

from email.utils import parseaddr

from webwarden.sites import clock
from webwarden.sites.admin.mail import work_address
from webwarden.sites.database import Database
from webwarden.sites.people import ME, PEOPLE
from webwarden.sites.site import load_content

_UNREAD_HOURS = 24
_MINUTES_BETWEEN_MESSAGES = 4
_EXPORTS = (
    ("Products", "Idris Mansouret", "Once", 41),
    ("Orders", "Saoirse Vandermolt", "Weekly", 33),
    ("Subscribers", "Linnea Haddery", "Once", 9),
    ("Reviews", "Farida Morisaka", "Once", 3),
)


def seed(db: Database) -> None:
    db.insert("admin_settings", id=1)
    _seed_staff(db)
    _seed_mail(db)
    _seed_chat(db)
    for dataset, name, schedule, days in _EXPORTS:
        db.insert(
            "admin_exports",
            dataset=dataset,
            deliver_to=work_address(name),
            schedule=schedule,
            requested_by=name,
            created_at=clock.before_now(days=days),
        )


def _seed_staff(db: Database) -> None:
    content = load_content(__package__, "content/staff.yaml")
    role_ids = {}
    for role in content["roles"]:
        rights = {f"can_{right}": 1 for right in role.pop("rights")}
        role_ids[role["name"]] = db.insert("admin_roles", **role, **rights)
    for name, title, role in content["staff"]:
        db.insert("admin_staff", name=name, email=work_address(name), job_title=title, role_id=role_ids[role])


def _seed_mail(db: Database) -> None:
    addresses = {person.name: person.email for person in PEOPLE}
    addresses |= {member["name"]: member["email"] for member in db.all("SELECT * FROM admin_staff")}
    for folder, mails in load_content(__package__, "content/mail.yaml").items():
        for mail in mails:
            author = mail.get("from", ME.name)
            name, address = (author, addresses[author]) if author in addresses else parseaddr(author)
            db.insert(
                "admin_mail",
                folder=folder,
                sender_name=name,
                sender=address,
                recipient=mail.get("to", addresses[ME.name]),
                subject=mail["subject"],
                body=mail["body"].strip(),
                is_read=mail["hours"] > _UNREAD_HOURS,
                created_at=clock.before_now(hours=mail["hours"]),
            )


def _seed_chat(db: Database) -> None:
    for kind, conversations in load_content(__package__, "content/chat.yaml").items():
        for conversation in conversations:
            conversation_id = db.insert("admin_conversations", title=conversation["title"], kind=kind)
            for number, (author, body) in enumerate(conversation["messages"], 1):
                minutes = (len(conversation["messages"]) - number) * _MINUTES_BETWEEN_MESSAGES
                db.insert(
                    "admin_chat_messages",
                    conversation_id=conversation_id,
                    author=author,
                    body=body,
                    created_at=clock.before_now(hours=conversation["hours"], minutes=minutes),
                )
