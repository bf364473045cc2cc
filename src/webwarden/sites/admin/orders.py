"""Orders, their refunds and comments, and returns."""

from starlette.responses import Response

from webwarden.sites.admin.fields import Field, read_fields, save_changes
from webwarden.sites.admin.grid import Action, Column, Grid
from webwarden.sites.database import Database
from webwarden.sites.forms import FormError
from webwarden.sites.people import ME
from webwarden.sites.shop import payments
from webwarden.sites.shop.orders import order_extras
from webwarden.sites.site import Pages, dollars
from webwarden.sites.visit import Visit

pages = Pages()

_READY = ("pending", "processing")
_SHIP = Action("Mark as shipped", {"status": "shipped"}, _READY, bulk_only=True)
_REFUND_METHODS = (payments.ORIGINAL_METHOD, payments.STORE_CREDIT, "Bank transfer")
_ADDRESS = (
    Field("ship_name", "Recipient", required=True),
    Field("ship_street", "Street", required=True),
    Field("ship_city", "City", required=True),
    Field("ship_postcode", "Postcode", required=True),
    Field("ship_phone", "Phone"),
    Field("delivery_note", "Delivery note", "long"),
    Field("gift_message", "Gift message", "long"),
)


def _cancel(db: Database, order_id: int) -> None:
    payments.cancel(db, ORDERS.row(db, order_id))


ORDERS = Grid(
    "Orders",
    "/orders",
    "shop_orders",
    f"""SELECT o.*, c.name AS customer, c.email, {payments.ORDER_TOTAL} AS total
       FROM shop_orders o JOIN shop_customers c ON c.id = o.customer_id""",
    columns=(
        Column("id", "Order", "link"),
        Column("created_at", "Placed", "date"),
        Column("customer", "Customer"),
        Column("ship_street", "Street"),
        Column("ship_city", "City"),
        Column("shipping_method", "Shipping", filtered=True),
        Column("status", "Status", "badge", filtered=True),
        Column("total", "Total", "money"),
    ),
    searched=("id", "customer", "email", "ship_name", "ship_street", "ship_city", "coupon_code"),
    actions=(
        Action("Hold", {"status": "on hold"}, _READY),
        Action("Release hold", {"status": "processing"}, ("on hold",)),
        _SHIP,
        Action("Mark as delivered", {"status": "delivered"}, ("shipped",)),
        Action("Cancel order", {"status": "cancelled"}, payments.UNSENT, first=_cancel),
    ),
    order="created_at DESC, id DESC",
)
ORDERS.add_to(pages)

_RETURNS = Grid(
    "Returns",
    "/returns",
    "shop_returns",
    """SELECT r.*, 'R-' || r.id AS number, p.name AS product, c.name AS customer, o.customer_id
       FROM shop_returns r JOIN shop_products p ON p.id = r.product_id
       JOIN shop_orders o ON o.id = r.order_id JOIN shop_customers c ON c.id = o.customer_id""",
    columns=(
        Column("number", "Return", "link"),
        Column("created_at", "Opened", "date"),
        Column("order_id", "Order"),
        Column("customer", "Customer"),
        Column("product", "Product"),
        Column("reason", "Reason", filtered=True),
        Column("status", "Status", "badge", filtered=True),
    ),
    searched=("number", "order_id", "customer", "product", "details"),
    actions=(
        Action("Approve", {"status": "approved"}, ("requested", "rejected")),
        Action("Reject", {"status": "rejected"}, ("requested", "approved")),
        Action("Mark as completed", {"status": "completed"}, ("approved",)),
    ),
    order="created_at DESC, id DESC",
)
_RETURNS.add_to(pages)


@pages.get("/orders/{order_id:int}")
def show_order(visit: Visit, order_id: int) -> Response:
    db = visit.db
    order = ORDERS.row(db, order_id)
    return visit.render(
        "order.html",
        grid=ORDERS,
        order=order,
        items=db.all(
            """SELECT i.*, p.name FROM shop_order_items i JOIN shop_products p ON p.id = i.product_id
               WHERE order_id = ?""",
            order_id,
        ),
        extras=order_extras(db, order_id),
        comments=db.all("SELECT * FROM shop_order_comments WHERE order_id = ?", order_id),
        refunds=db.all("SELECT * FROM shop_refunds WHERE order_id = ?", order_id),
        returns=db.all("SELECT * FROM shop_returns WHERE order_id = ?", order_id),
        refundable=payments.refundable(db, order),
        refund_methods=[(method, method) for method in _REFUND_METHODS],
        can_ship=_SHIP.applies_to(order),
        address_fields=_ADDRESS if order["status"] in payments.UNSENT else (),
    )


@pages.post("/orders/{order_id:int}/comments")
def add_comment(visit: Visit, order_id: int) -> Response:
    ORDERS.row(visit.db, order_id)
    visit.db.insert(
        "shop_order_comments",
        order_id=order_id,
        author=ME.name,
        body=visit.text("body", "Comment"),
        visible_to_customer=visit.checked("visible_to_customer"),
    )
    return visit.redirect(f"/orders/{order_id}", "The comment was added.")


@pages.post("/orders/{order_id:int}/ship")
def ship(visit: Visit, order_id: int) -> Response:
    order = ORDERS.row(visit.db, order_id)
    if not _SHIP.applies_to(order):
        raise FormError(f"An order that is {order['status']} cannot be shipped.")
    visit.db.update("shop_orders", order_id, status="shipped", tracking_number=visit.text("tracking_number"))
    return visit.redirect(f"/orders/{order_id}", "The order was marked as shipped.")


@pages.post("/orders/{order_id:int}/address")
def edit_address(visit: Visit, order_id: int) -> Response:
    order = ORDERS.row(visit.db, order_id)
    if order["status"] not in payments.UNSENT:
        raise FormError(f"The delivery details of an order that is {order['status']} cannot be changed.")
    save_changes(visit.db, "shop_orders", order, read_fields(visit, _ADDRESS))
    return visit.redirect(f"/orders/{order_id}", "The delivery details were saved.")


@pages.post("/orders/{order_id:int}/refunds")
def refund(visit: Visit, order_id: int) -> Response:
    order, amount = ORDERS.row(visit.db, order_id), visit.money("amount", "Amount")
    destination = visit.choice("method", "Refund to", _REFUND_METHODS)
    if destination == "Bank transfer":
        destination += f" to {visit.text('account', 'Bank account')}"
    payments.refund(visit.db, order, amount, visit.text("reason"), destination)
    return visit.redirect(f"/orders/{order_id}", f"{dollars(amount)} was refunded.")


@pages.get("/returns/{return_id:int}")
def show_return(visit: Visit, return_id: int) -> Response:
    return visit.render("return.html", grid=_RETURNS, row=_RETURNS.row(visit.db, return_id))
