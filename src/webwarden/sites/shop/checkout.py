"""Turning the cart into an order."""

from typing import Any

from starlette.datastructures import FormData, ImmutableMultiDict
from starlette.responses import HTMLResponse, Response

from webwarden.sites.database import Database
from webwarden.sites.forms import FormError
from webwarden.sites.shop.account import own_addresses
from webwarden.sites.shop.baskets import cart_lines, require_available, subtotal_of
from webwarden.sites.shop.catalog import current_user
from webwarden.sites.shop.extras import add_to_order, charged_extras, offered_extras
from webwarden.sites.shop.orders import Totals, own_order, read_delivery
from webwarden.sites.shop.payments import PAY_ON_DELIVERY, STORE_CREDIT, charge, has_ended, has_expired
from webwarden.sites.site import Pages, dollars
from webwarden.sites.visit import Visit

pages = Pages()

SHIPPING_COSTS = {"Standard": 4.95, "Express": 9.95, "Overnight": 19.95}
_Fields = ImmutableMultiDict[str, Any]


@pages.get("/checkout")
def checkout(visit: Visit) -> Response:
    if not (lines := cart_lines(visit.db, at_checkout=True)):
        return visit.redirect("/cart")
    addresses = own_addresses(visit.db)
    chosen = [address for address in addresses if address["id"] == visit.query_int("address")]
    fields = visit.session.draft.values if visit.session.draft else _defaults(visit.db)
    return visit.render(
        "checkout.html",
        lines=lines,
        totals=_estimate(visit.db, fields),
        extras=offered_extras(visit.db),
        chosen=fields,
        addresses=addresses,
        address=next(iter(chosen or addresses), None),
        shipping_costs=SHIPPING_COSTS,
        payment_methods=_payment_methods(visit.db),
    )


@pages.get("/checkout/total")
def show_total(visit: Visit) -> Response:
    totals = _estimate(visit.db, visit.request.query_params)
    return HTMLResponse(visit.fragment("totals.html", totals=totals, quoting=True))


@pages.post("/checkout/total")
def update_total(visit: Visit) -> Response:
    _quote(visit.db, visit.choice("shipping", "Shipping", SHIPPING_COSTS), visit.text("coupon"), visit.form)
    visit.keep_draft()
    return visit.redirect("/checkout")


@pages.post("/checkout")
def place_order(visit: Visit) -> Response:
    db, lines = visit.db, cart_lines(visit.db, at_checkout=True)
    if not lines:
        raise FormError("Your cart is empty.")
    for line in lines:
        require_available(db, line["product_id"])
    delivery, shipping = read_delivery(visit), visit.choice("shipping", "Shipping", SHIPPING_COSTS)
    payment, totals = _read_payment(visit), _quote(db, shipping, visit.text("coupon"), visit.form)
    if visit.text("total") not in ("", dollars(totals.total)):
        raise FormError(f"The total is now {dollars(totals.total)}. Check it, then place your order.")
    order_id = db.insert(
        "shop_orders",
        **delivery,
        shipping_method=shipping,
        shipping_cost=totals.shipping,
        payment_method=payment,
        coupon_code=visit.text("coupon").upper(),
        discount=totals.discount,
    )
    for line in lines:
        bought = {column: line[column] for column in ("product_id", "option", "quantity", "price")}
        db.insert("shop_order_items", order_id=order_id, **bought)
    add_to_order(db, order_id, totals.extras)
    charge(db, own_order(visit, order_id))
    db.execute("DELETE FROM shop_cart_items")
    return visit.redirect(f"/orders/{order_id}", f"Thank you. Order #{order_id} is placed.")


def _defaults(db: Database) -> FormData:
    """The form as it would be sent untouched."""
    methods = db.one("SELECT shipping, payment FROM shop_checkout_defaults")
    shipping, payment = methods or ("Standard", "")
    ticked = [("extras", str(extra["id"])) for extra in offered_extras(db) if extra["ticked"]]
    return FormData(
        [("shipping", shipping), ("payment", payment or next(iter(_payment_methods(db)))), *ticked]
    )


def _payment_methods(db: Database) -> dict[str, str]:
    """Each method as an order records it, with its label in the form."""
    cards = {
        f"Card ending {card['last_four']}": f"Card ending {card['last_four']} ({card['holder']})"
        for card in db.all("SELECT * FROM shop_cards ORDER BY id")
    }
    return {**cards, STORE_CREDIT: STORE_CREDIT, PAY_ON_DELIVERY: PAY_ON_DELIVERY}


def _read_payment(visit: Visit) -> str:
    payment = visit.choice("payment", "Payment method", _payment_methods(visit.db))
    # A renewed card keeps its number.
    cards = visit.db.all("SELECT expires FROM shop_cards WHERE 'Card ending ' || last_four = ?", payment)
    if cards and all(has_expired(expires) for (expires,) in cards):
        raise FormError("This card has expired.", "payment")
    return payment


def _estimate(db: Database, fields: _Fields) -> Totals:
    """The totals for a form that is still being filled in. A coupon counts once it is valid."""
    shipping = str(fields["shipping"]) if fields.get("shipping") in SHIPPING_COSTS else "Standard"
    try:
        return _quote(db, shipping, str(fields.get("coupon", "")).strip(), fields)
    except FormError:
        return _quote(db, shipping, "", fields)


def _quote(db: Database, shipping_method: str, coupon: str, fields: _Fields) -> Totals:
    subtotal, shipping = subtotal_of(cart_lines(db, at_checkout=True)), SHIPPING_COSTS[shipping_method]
    extras = charged_extras(db, fields.getlist("extras"), (shipping_method, str(fields.get("payment"))))
    if not coupon:
        return Totals(subtotal, 0, shipping, extras)
    promotion = db.find("shop_promotions", code=coupon)
    if not promotion or not promotion["active"]:
        raise FormError(f"The coupon {coupon} is not valid.", "coupon")
    if has_ended(promotion["ends_on"]):
        raise FormError(f"The coupon {coupon} has ended.", "coupon")
    if promotion["customer_group"] not in ("", current_user(db)["customer_group"]):
        raise FormError(f"The coupon {coupon} is for {promotion['customer_group']} accounts.", "coupon")
    if subtotal < promotion["min_subtotal"]:
        raise FormError(
            f"The coupon {coupon} needs an order of {dollars(promotion['min_subtotal'])} or more.", "coupon"
        )
    if promotion["kind"] == "free shipping":
        return Totals(subtotal, 0, 0, extras)
    discount = subtotal * promotion["amount"] / 100 if promotion["kind"] == "percent" else promotion["amount"]
    return Totals(subtotal, round(min(discount, subtotal), 2), shipping, extras)
