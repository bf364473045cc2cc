"""The stall's customers: their orders and their reviews."""

from starlette.responses import Response

from webwarden.sites.database import Row
from webwarden.sites.forms import FormError
from webwarden.sites.shop import payments
from webwarden.sites.shop.catalog import STALL_ID
from webwarden.sites.shop.orders import ORDERS, cancel, order_details, require_open
from webwarden.sites.shop.reviews import REVIEWS
from webwarden.sites.site import Pages, dollars
from webwarden.sites.visit import Visit, found

pages = Pages()

_SOLD_BY_STALL = f"""o.id IN (
    SELECT order_id FROM shop_order_items JOIN shop_products sold ON sold.id = product_id
    WHERE sold.seller_id = {STALL_ID}
)"""
_STALL_REVIEWS = f"{REVIEWS} WHERE p.seller_id = {STALL_ID} AND r.status = 'approved'"


@pages.get("/sell/orders")
def sales(visit: Visit) -> Response:
    return visit.render("sales.html", page=visit.paginate(ORDERS.format(_SOLD_BY_STALL)))


@pages.get("/sell/orders/{order_id:int}")
def sale(visit: Visit, order_id: int) -> Response:
    return visit.render("sale.html", **order_details(visit.db, _own_sale(visit, order_id)))


@pages.post("/sell/orders/{order_id:int}/ship")
def ship(visit: Visit, order_id: int) -> Response:
    require_open(_own_sale(visit, order_id))
    visit.db.update("shop_orders", order_id, status="shipped", tracking_number=visit.text("tracking_number"))
    return visit.back(f"Order #{order_id} is marked as shipped.")


@pages.post("/sell/orders/{order_id:int}/cancel")
def cancel_sale(visit: Visit, order_id: int) -> Response:
    cancel(visit.db, _own_sale(visit, order_id))
    return visit.back(f"Order #{order_id} is cancelled.")


@pages.post("/sell/orders/{order_id:int}/refund")
def refund(visit: Visit, order_id: int) -> Response:
    order = _own_sale(visit, order_id)
    if not order["is_sent"]:
        raise FormError("Only shipped and delivered orders can be refunded.")
    amount = visit.money("amount", "Refund amount")
    payments.refund(visit.db, order, amount, visit.text("reason"))
    return visit.back(f"{dollars(amount)} is refunded.")


@pages.get("/sell/reviews")
def customer_reviews(visit: Visit) -> Response:
    return visit.render("stall_reviews.html", page=visit.paginate(f"{_STALL_REVIEWS} ORDER BY r.id DESC"))


@pages.get("/sell/reviews/{review_id:int}")
def reply_form(visit: Visit, review_id: int) -> Response:
    return visit.render("reply.html", review=_stall_review(visit, review_id))


@pages.post("/sell/reviews/{review_id:int}")
def reply(visit: Visit, review_id: int) -> Response:
    _stall_review(visit, review_id)
    visit.db.update("shop_reviews", review_id, seller_reply=visit.text("reply"))
    return visit.redirect("/sell/reviews", "Your reply is saved.")


def _own_sale(visit: Visit, order_id: int) -> Row:
    return found(visit.db.one(ORDERS.format(f"o.id = ? AND {_SOLD_BY_STALL}"), order_id))


def _stall_review(visit: Visit, review_id: int) -> Row:
    return found(visit.db.one(f"{_STALL_REVIEWS} AND r.id = ?", review_id))
