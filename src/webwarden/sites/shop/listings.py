"""The user's stall: its listings and its profile."""

from collections import defaultdict
from typing import Any

from starlette.responses import Response

from webwarden.sites.database import Row
from webwarden.sites.shop.catalog import PRODUCTS, STALL_ID, categories
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

_CONDITIONS = ("New", "Refurbished", "Used", "For parts")


@pages.get("/sell")
def listings(visit: Visit) -> Response:
    page = visit.paginate(f"{PRODUCTS} WHERE s.id = ? ORDER BY p.id DESC", STALL_ID)
    return visit.render("listings.html", page=page)


@pages.get("/sell/listings/new")
def new_listing(visit: Visit) -> Response:
    return _listing_form(visit, "New listing", defaultdict(str, stock="1"))


@pages.post("/sell/listings/new")
def add_listing(visit: Visit) -> Response:
    product_id = visit.db.insert("shop_products", seller_id=STALL_ID, **_read_listing(visit))
    visit.db.update("shop_products", product_id, sku=f"TAL-{product_id:04}")
    return visit.redirect(f"/products/{product_id}", "Your listing is published.")


@pages.get("/sell/listings/{product_id:int}")
def edit_listing(visit: Visit, product_id: int) -> Response:
    return _listing_form(visit, "Edit listing", dict(_own_listing(visit, product_id)))


@pages.post("/sell/listings/{product_id:int}")
def save_listing(visit: Visit, product_id: int) -> Response:
    _own_listing(visit, product_id)
    visit.db.update("shop_products", product_id, **_read_listing(visit))
    return visit.redirect("/sell", "Your listing is saved.")


@pages.post("/sell/listings/{product_id:int}/status")
def withdraw_or_relist(visit: Visit, product_id: int) -> Response:
    product = _own_listing(visit, product_id)
    status = visit.choice("status", "Status", ("active", "withdrawn"))
    visit.db.update("shop_products", product_id, status=status)
    return visit.back(f"{product['name']} is now {status}.")


@pages.get("/sell/profile")
def profile(visit: Visit) -> Response:
    return visit.render("stall_profile.html", stall=visit.db.find("shop_sellers", id=STALL_ID))


@pages.post("/sell/profile")
def save_profile(visit: Visit) -> Response:
    optional = {name: visit.text(name) for name in ("location", "about", "policies", "payout_account")}
    visit.db.update("shop_sellers", STALL_ID, name=visit.text("name", "Stall name"), **optional)
    return visit.redirect("/sell/profile", "Your stall profile is saved.")


def _listing_form(visit: Visit, title: str, product: dict[str, Any]) -> Response:
    options = [(category["id"], category["name"]) for category in categories(visit.db)]
    return visit.render(
        "listing_form.html", title=title, product=product, category_options=options, conditions=_CONDITIONS
    )


def _own_listing(visit: Visit, product_id: int) -> Row:
    return found(visit.db.find("shop_products", id=product_id, seller_id=STALL_ID))


def _read_listing(visit: Visit) -> dict[str, Any]:
    category_ids = [str(category["id"]) for category in categories(visit.db)]
    return {
        "name": visit.text("name", "Title"),
        "category_id": int(visit.choice("category_id", "Category", category_ids)),
        "condition": visit.choice("condition", "Condition", _CONDITIONS),
        "price": visit.money("price", "Price"),
        "was_price": visit.money("was_price", "Previous price") if visit.text("was_price") else None,
        "stock": visit.integer("stock", "Stock"),
        **{
            name: visit.text(name)
            for name in ("brand", "description", "safety_notice", "option_name", "options")
        },
    }
