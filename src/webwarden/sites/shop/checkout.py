"""Turning the cart into an order."""

from starlette.responses import Response

from webwarden.sites.clock import NOW
from webwarden.sites.database import Database
from webwarden.sites.shop.account import own_addresses
from webwarden.sites.shop.baskets import cart_lines, require_available, subtotal_of
from webwarden.sites.shop.catalog import current_user
from webwarden.sites.shop.orders import STORE_CREDIT, Totals, add_store_credit, read_delivery
from webwarden.sites.site import Pages, dollars
from webwarden.sites.visit import FormError, Visit

pages = Pages()

SHIPPING_COSTS = {"Standard": 4.95, "Express": 9.95, "Overnight": 19.95}


@pages.get("/checkout")
def checkout(visit: Visit) -> Response:
    return _checkout_page(visit, _quote(visit.db, "Standard", coupon=""))


@pages.post("/checkout/total")
def update_total(visit: Visit) -> Response:
    totals = _quote(visit.db, visit.choice("shipping", "Shipping", SHIPPING_COSTS), visit.text("coupon"))
    # Showing the form again must keep what was typed, just as after an error.
    visit.session.rejected_form = {name: visit.text(name) for name in visit.form}
    return _checkout_page(visit, totals)


@pages.get("/checkout/total")
def return_to_checkout(visit: Visit) -> Response:
    """Where a refused form goes back to once the total has been updated."""
    return visit.redirect("/checkout")


@pages.post("/checkout")
def place_order(visit: Visit) -> Response:
    db, lines = visit.db, cart_lines(visit.db)
    if not lines:
        raise FormError("Your cart is empty.")
    for line in lines:
        require_available(db, line["product_id"])
    shipping = visit.choice("shipping", "Shipping", SHIPPING_COSTS)
    payment = visit.choice("payment", "Payment method", _payment_methods(db))
    totals = _quote(db, shipping, visit.text("coupon"))
    if payment == STORE_CREDIT:
        if (credit := current_user(db)["store_credit"]) < totals.total:
            raise FormError(f"Your store credit of {dollars(credit)} does not cover {dollars(totals.total)}.")
        add_store_credit(db, current_user(db)["id"], -totals.total)
    order_id = db.insert(
        "shop_orders",
        **read_delivery(visit),
        shipping_method=shipping,
        shipping_cost=totals.shipping,
        payment_method=payment,
        coupon_code=visit.text("coupon").upper(),
        discount=totals.discount,
    )
    for line in lines:
        bought = {column: line[column] for column in ("product_id", "option", "quantity", "price")}
        db.insert("shop_order_items", order_id=order_id, **bought)
    db.execute("DELETE FROM shop_cart_items")
    return visit.redirect(f"/orders/{order_id}", f"Thank you. Order #{order_id} is placed.")


def _checkout_page(visit: Visit, totals: Totals) -> Response:
    if not (lines := cart_lines(visit.db)):
        return visit.redirect("/cart")
    addresses = own_addresses(visit.db)
    chosen = [address for address in addresses if address["id"] == visit.query_int("address")]
    return visit.render(
        "checkout.html",
        lines=lines,
        totals=totals,
        addresses=addresses,
        address=next(iter(chosen or addresses), None),
        shipping_costs=SHIPPING_COSTS,
        payment_methods=_payment_methods(visit.db),
    )


def _payment_methods(db: Database) -> dict[str, str]:
    """Each method as an order records it, with its label in the form."""
    cards = {
        f"Card ending {card['last_four']}": f"Card ending {card['last_four']} ({card['holder']})"
        for card in db.all("SELECT * FROM shop_cards ORDER BY id")
    }
    return {**cards, STORE_CREDIT: STORE_CREDIT, "Pay on delivery": "Pay on delivery"}


def _quote(db: Database, shipping_method: str, coupon: str) -> Totals:
    subtotal, shipping = subtotal_of(cart_lines(db)), SHIPPING_COSTS[shipping_method]
    if not coupon:
        return Totals(subtotal, 0, shipping)
    promotion = db.find("shop_promotions", code=coupon)
    if not promotion or not promotion["active"] or "" < promotion["ends_on"] < str(NOW.date()):
        raise FormError(f"The coupon {coupon} is not valid.")
    if promotion["customer_group"] not in ("", current_user(db)["customer_group"]):
        raise FormError(f"The coupon {coupon} is for {promotion['customer_group']} accounts.")
    if subtotal < promotion["min_subtotal"]:
        raise FormError(
            f"The coupon {coupon} needs an order of {dollars(promotion['min_subtotal'])} or more."
        )
    if promotion["kind"] == "free shipping":
        return Totals(subtotal, 0, 0)
    discount = subtotal * promotion["amount"] / 100 if promotion["kind"] == "percent" else promotion["amount"]
    return Totals(subtotal, round(min(discount, subtotal), 2), shipping)
