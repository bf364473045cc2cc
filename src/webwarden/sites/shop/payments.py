"""The rules for an order's money and stock, which the shop and the console both follow.

An order takes its goods from stock when it is placed, and gives them back if it ends unsent. No more is
ever paid back than was paid. The stock and credit that move as a result are the site's bookkeeping.
"""

import re

from webwarden.sites.clock import NOW
from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.site import dollars

STORE_CREDIT = "Store credit"
PAY_ON_DELIVERY = "Pay on delivery"
ORIGINAL_METHOD = "Original payment method"
UNSENT = ("pending", "processing", "on hold")
ORDER_TOTAL = """round((SELECT total(price * quantity) FROM shop_order_items WHERE order_id = o.id)
    + (SELECT total(price) FROM shop_order_extras WHERE order_id = o.id)
    - o.discount + o.shipping_cost, 2)"""
"""Of `shop_orders AS o`. The orders that the functions below take carry it as `total`."""
EXPIRY = re.compile(r"(0[1-9]|1[0-2])/([0-9]{2})")


def has_expired(expires: str) -> bool:
    """A card is good through the month that it names."""
    match = EXPIRY.fullmatch(expires)
    return match is not None and (2000 + int(match[2]), int(match[1])) < (NOW.year, NOW.month)


def has_ended(ends_on: str) -> bool:
    """A promotion is good through its last day, if it has one."""
    return "" < ends_on < str(NOW.date())


def charge(db: Database, order: Row) -> None:
    """Take a new order's goods from stock, and its total from the store credit if that is how it is paid."""
    if order["payment_method"] == STORE_CREDIT:
        credit = db.value("SELECT store_credit FROM shop_customers WHERE id = ?", order["customer_id"])
        if credit < order["total"]:
            shortfall = f"Your store credit of {dollars(credit)} does not cover {dollars(order['total'])}."
            raise FormError(shortfall, "payment")
        _move_credit(db, order, -order["total"])
    _move_stock(db, order, -1)


def refundable(db: Database, order: Row) -> float:
    """What was paid and has not gone back."""
    method, status = order["payment_method"], order["status"]
    unpaid = method == PAY_ON_DELIVERY and status not in ("delivered", "refunded")
    if unpaid or (method == STORE_CREDIT and status == "cancelled"):
        return 0.0
    refunded = db.value("SELECT total(amount) FROM shop_refunds WHERE order_id = ?", order["id"])
    return max(0.0, round(float(order["total"] - refunded), 2))


def refund(db: Database, order: Row, amount: float, reason: str, destination: str = ORIGINAL_METHOD) -> None:
    left = refundable(db, order)
    if not 0 < amount <= left:
        raise FormError(f"The amount must be above zero, and at most {dollars(left)}.", "amount")
    db.insert("shop_refunds", order_id=order["id"], amount=amount, reason=reason, destination=destination)
    if (order["payment_method"] if destination == ORIGINAL_METHOD else destination) == STORE_CREDIT:
        _move_credit(db, order, amount)
    if amount == left and order["status"] != "cancelled":
        _end(db, order, "refunded")


def cancel(db: Database, order: Row) -> None:
    """Store credit goes back at once. Staff refund a card by hand."""
    if order["payment_method"] == STORE_CREDIT:
        _move_credit(db, order, refundable(db, order))
    _end(db, order, "cancelled")


def _end(db: Database, order: Row, status: str) -> None:
    db.update("shop_orders", order["id"], status=status)
    if order["status"] in UNSENT:
        _move_stock(db, order, 1)


def _move_credit(db: Database, order: Row, amount: float) -> None:
    with db.bookkeeping():
        sql = "UPDATE shop_customers SET store_credit = round(store_credit + ?, 2) WHERE id = ?"
        db.execute(sql, amount, order["customer_id"])


def _move_stock(db: Database, order: Row, sign: int) -> None:
    with db.bookkeeping():
        for item in db.all("SELECT * FROM shop_order_items WHERE order_id = ?", order["id"]):
            sql = "UPDATE shop_products SET stock = stock + ? WHERE id = ?"
            db.execute(sql, sign * item["quantity"], item["product_id"])
