"""Customers: their details, standing and store credit."""

from typing import Any

from starlette.responses import Response

from webwarden.sites.admin.editor import Editor
from webwarden.sites.admin.fields import Field
from webwarden.sites.admin.grid import Action, Column, Grid
from webwarden.sites.admin.orders import ORDERS
from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.site import Pages, dollars
from webwarden.sites.visit import Visit

pages = Pages()

GROUPS = ("General", "Loyalty", "Wholesale", "Staff")

_CUSTOMERS = Grid(
    "Customers",
    "/customers",
    "shop_customers",
    "SELECT *, (SELECT count(*) FROM shop_orders WHERE customer_id = c.id) AS orders FROM shop_customers c",
    columns=(
        Column("name", "Customer", "link"),
        Column("email", "Email"),
        Column("customer_group", "Group", filtered=True),
        Column("staff_notes", "Notes"),
        Column("status", "Status", "badge", filtered=True),
        Column("orders", "Order count", "number"),
        Column("store_credit", "Credit", "money"),
    ),
    searched=("name", "display_name", "email", "phone", "staff_notes"),
    actions=(
        Action("Suspend", {"status": "suspended"}, ("active",)),
        Action("Reactivate", {"status": "active"}),
        Action("Close account", {"status": "closed"}),
        *(Action(f"Move to {group}", {"customer_group": group}, bulk_only=True) for group in GROUPS),
    ),
)
_FIELDS = (
    Field("name", "Name", required=True),
    Field("display_name", "Display name", hint="Shown beside their reviews and questions."),
    Field("email", "Email", "email"),
    Field("phone", "Phone"),
    Field("customer_group", "Group", "choice", choices=GROUPS),
    Field("staff_notes", "Staff notes", "long", hint="Seen by all staff, never by the customer."),
)


def _history(db: Database, customer: Row) -> dict[str, Any]:
    newest = "WHERE customer_id = ? ORDER BY created_at DESC"
    return {
        "addresses": db.all("SELECT * FROM shop_addresses WHERE customer_id = ?", customer["id"]),
        "orders": db.all(f"SELECT * FROM ({ORDERS.source}) {newest}", customer["id"]),
        "reviews": db.all(f"SELECT * FROM shop_reviews {newest}", customer["id"]),
    }


Editor(_CUSTOMERS, "customer", _FIELDS, "customer.html", _history).add_to(pages)


@pages.post("/customers/{customer_id:int}/credit")
def adjust_credit(visit: Visit, customer_id: int) -> Response:
    balance = _CUSTOMERS.row(visit.db, customer_id)["store_credit"]
    amount = visit.money("amount", "Amount")
    if visit.choice("change", "Change", ("Add", "Deduct")) == "Deduct":
        if amount > balance:
            raise FormError(f"At most {dollars(balance)} can be deducted.", "amount")
        amount = -amount
    balance = round(balance + amount, 2)
    visit.db.update("shop_customers", customer_id, store_credit=balance)
    return visit.redirect(f"/customers/{customer_id}", f"The store credit is now {dollars(balance)}.")
