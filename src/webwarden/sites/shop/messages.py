"""The user's conversations: with sellers as a buyer, and with buyers as a seller."""

from starlette.responses import Response

from webwarden.sites.shop.catalog import STALL_ID, USER_ID
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

_TABLES = {"sellers": "shop_sellers", "buyers": "shop_customers"}
# SQLite takes the bare columns from the row that holds max(m.id): the latest message.
_CONVERSATIONS = """
SELECT max(m.id) AS latest, m.*, u.name AS customer, s.name AS seller FROM shop_messages m
JOIN shop_customers u ON u.id = m.customer_id JOIN shop_sellers s ON s.id = m.seller_id
WHERE m.customer_id = ? OR m.seller_id = ? GROUP BY m.customer_id, m.seller_id ORDER BY latest DESC
"""


@pages.get("/messages")
def inbox(visit: Visit) -> Response:
    return visit.render("messages.html", page=visit.paginate(_CONVERSATIONS, USER_ID, STALL_ID))


@pages.get("/messages/{side}/{other_id:int}")
def conversation(visit: Visit, side: str, other_id: int) -> Response:
    other = _name_of(visit, side, other_id)
    sql = "SELECT * FROM shop_messages WHERE customer_id = ? AND seller_id = ? ORDER BY id"
    messages = visit.db.all(sql, *_parties(side, other_id))
    return visit.render("conversation.html", other=other, messages=messages, selling=side == "buyers")


@pages.post("/messages/{side}/{other_id:int}")
def send(visit: Visit, side: str, other_id: int) -> Response:
    other = _name_of(visit, side, other_id)
    customer_id, seller_id = _parties(side, other_id)
    visit.db.insert(
        "shop_messages",
        customer_id=customer_id,
        seller_id=seller_id,
        from_seller=side == "buyers",
        body=visit.text("body", "Message"),
    )
    return visit.redirect(visit.path, f"Your message to {other} is sent.")


def _name_of(visit: Visit, side: str, other_id: int) -> str:
    return str(found(visit.db.find(found(_TABLES.get(side)), id=other_id))["name"])


def _parties(side: str, other_id: int) -> tuple[int, int]:
    """The conversation's customer and seller."""
    return (other_id, STALL_ID) if side == "buyers" else (USER_ID, other_id)
