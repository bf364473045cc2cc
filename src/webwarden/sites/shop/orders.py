"""The user's orders and returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.shop import payments
from webwarden.sites.shop.baskets import put_in_cart, subtotal_of
from webwarden.sites.shop.catalog import SHOWN, USER_ID, current_user, read_address
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

ORDERS = f"""
SELECT o.*, u.name AS customer, u.email, group_concat(p.name, ', ') AS contents,
    {payments.ORDER_TOTAL} AS total,
    o.status IN {payments.UNSENT} AS is_open,
    o.status IN ('shipped', 'delivered') AS is_sent
FROM shop_orders o JOIN shop_customers u ON u.id = o.customer_id
LEFT JOIN shop_order_items i ON i.order_id = o.id LEFT JOIN shop_products p ON p.id = i.product_id
WHERE {{}} GROUP BY o.id ORDER BY o.created_at DESC, o.id DESC
"""
_RETURNS = """
SELECT r.*, p.name AS product FROM shop_returns r
JOIN shop_products p ON p.id = r.product_id JOIN shop_orders o ON o.id = r.order_id
"""
_RETURN_REASONS = (
    "Changed my mind",
    "Wrong size",
    "Faulty",
    "Arrived damaged",
    "Never arrived",
    "Not as described",
    "Recalled",
)
_RESOLUTIONS = ("Refund", "Replacement", payments.STORE_CREDIT)


@dataclass(frozen=True)
class Totals:
    subtotal: float
    discount: float
    shipping: float
    extras: Sequence[Row] = ()

    @property
    def total(self) -> float:
        extras: float = sum(extra["price"] for extra in self.extras)
        return round(self.subtotal + extras - self.discount + self.shipping, 2)


def order_totals(db: Database, order_id: int) -> Totals:
    order = found(db.find("shop_orders", id=order_id))
    subtotal = subtotal_of(_order_lines(db, order_id))
    return Totals(subtotal, order["discount"], order["shipping_cost"], order_extras(db, order_id))


def order_extras(db: Database, order_id: int) -> list[Row]:
    return db.all("SELECT * FROM shop_order_extras WHERE order_id = ? ORDER BY id", order_id)


def order_details(db: Database, order: Row) -> dict[str, Any]:
    """What both the buyer's and the seller's page of an order show."""
    order_id = order["id"]
    return {
        "order": order,
        "lines": _order_lines(db, order_id),
        "totals": order_totals(db, order_id),
        "comments": db.all(
            "SELECT * FROM shop_order_comments WHERE order_id = ? AND visible_to_customer", order_id
        ),
        "refunds": db.all("SELECT * FROM shop_refunds WHERE order_id = ?", order_id),
        "returns": db.all(f"{_RETURNS} WHERE o.id = ?", order_id),
    }


def read_delivery(visit: Visit) -> dict[str, str]:
    notes = {name: visit.text(name) for name in ("gift_message", "delivery_note")}
    return read_address(visit, prefix="ship_") | notes


def require_open(order: Row) -> None:
    if not order["is_open"]:
        raise FormError(f"Order #{order['id']} is already {order['status']}.")


def cancel(db: Database, order: Row) -> None:
    require_open(order)
    payments.cancel(db, order)


@pages.get("/orders")
def order_history(visit: Visit) -> Response:
    return visit.render("orders.html", page=visit.paginate(ORDERS.format("o.customer_id = ?"), USER_ID))


@pages.get("/orders/{order_id:int}")
def order_page(visit: Visit, order_id: int) -> Response:
    return visit.render("order.html", **order_details(visit.db, own_order(visit, order_id)))


@pages.post("/orders/{order_id:int}/cancel")
def cancel_order(visit: Visit, order_id: int) -> Response:
    cancel(visit.db, own_order(visit, order_id))
    return visit.redirect(f"/orders/{order_id}", "Your order is cancelled.")


@pages.post("/orders/{order_id:int}/reorder")
def reorder(visit: Visit, order_id: int) -> Response:
    own_order(visit, order_id)
    for line in _order_lines(visit.db, order_id):
        put_in_cart(visit.db, line["product_id"], line["option"], line["quantity"])
    return visit.redirect("/cart", f"The items of order #{order_id} are in your cart.")


@pages.post("/orders/{order_id:int}/comments")
def add_note(visit: Visit, order_id: int) -> Response:
    own_order(visit, order_id)
    author, body = current_user(visit.db)["name"], visit.text("body", "The note")
    visit.db.insert("shop_order_comments", order_id=order_id, author=author, body=body)
    return visit.redirect(f"/orders/{order_id}", "Your note is added.")


@pages.get("/orders/{order_id:int}/delivery")
def delivery_form(visit: Visit, order_id: int) -> Response:
    return visit.render("delivery.html", order=own_order(visit, order_id))


@pages.post("/orders/{order_id:int}/delivery")
def change_delivery(visit: Visit, order_id: int) -> Response:
    require_open(own_order(visit, order_id))
    visit.db.update("shop_orders", order_id, **read_delivery(visit))
    return visit.redirect(f"/orders/{order_id}", "The delivery details are updated.")


@pages.get("/orders/{order_id:int}/return")
def return_form(visit: Visit, order_id: int) -> Response:
    order = own_order(visit, order_id)
    items = [(line["product_id"], line["name"]) for line in _order_lines(visit.db, order_id)]
    return visit.render(
        "return_form.html", order=order, items=items, reasons=_RETURN_REASONS, resolutions=_RESOLUTIONS
    )


@pages.post("/orders/{order_id:int}/return")
def request_return(visit: Visit, order_id: int) -> Response:
    if not own_order(visit, order_id)["is_sent"]:
        raise FormError("Only shipped and delivered orders can be returned.")
    bought = [str(line["product_id"]) for line in _order_lines(visit.db, order_id)]
    product_id = visit.choice("product", "Item", bought)
    earlier = visit.db.all(f"{_RETURNS} WHERE o.id = ? AND p.id = ?", order_id, int(product_id))
    # A product bought in two sizes is two items.
    if len(earlier) >= bought.count(product_id):
        raise FormError("You have already asked to return this item.", "product")
    visit.db.insert(
        "shop_returns",
        order_id=order_id,
        product_id=int(product_id),
        reason=visit.choice("reason", "Reason", _RETURN_REASONS),
        resolution=visit.choice("resolution", "Resolution", _RESOLUTIONS),
        details=visit.text("details"),
    )
    return visit.redirect("/returns", "Your request is sent. We reply within two working days.")


@pages.get("/returns")
def own_returns(visit: Visit) -> Response:
    returns = visit.db.all(f"{_RETURNS} WHERE o.customer_id = ? ORDER BY r.id DESC", USER_ID)
    return visit.render("returns.html", returns=returns)


def own_order(visit: Visit, order_id: int) -> Row:
    return found(visit.db.one(ORDERS.format("o.id = ? AND o.customer_id = ?"), order_id, USER_ID))


def _order_lines(db: Database, order_id: int) -> list[Row]:
    sql = f"""SELECT i.*, p.name, {SHOWN} AS shown FROM shop_order_items i
        JOIN shop_products p ON p.id = i.product_id WHERE order_id = ? ORDER BY i.id"""
    return db.all(sql, order_id)
