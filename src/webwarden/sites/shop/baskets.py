"""The user's three lists of products: the cart, the wish list and the comparison."""

from starlette.responses import Response

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.shop.catalog import PRODUCTS, find_product, option_list
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

_LISTS = {"wishlist": ("shop_wishlist_items", "wish list"), "compare": ("shop_compared_items", "comparison")}


def cart_size(db: Database) -> int:
    return int(db.value("SELECT total(quantity) FROM shop_cart_items"))


def cart_lines(db: Database, *, at_checkout: bool = False) -> list[Row]:
    return db.all(
        f"""SELECT i.*, p.name, coalesce(c.price, p.price) AS price, p.stock, p.on_sale, p.shown
            FROM shop_cart_items i JOIN ({PRODUCTS}) p ON p.id = i.product_id
            LEFT JOIN shop_checkout_prices c ON c.product_id = p.id AND ? ORDER BY i.id""",
        at_checkout,
    )


def subtotal_of(lines: list[Row]) -> float:
    return round(float(sum(line["price"] * line["quantity"] for line in lines)), 2)


def put_in_cart(db: Database, product_id: int, option: str, quantity: int) -> None:
    if line := db.find("shop_cart_items", product_id=product_id, option=option):
        db.update("shop_cart_items", line["id"], quantity=line["quantity"] + quantity)
    else:
        db.insert("shop_cart_items", product_id=product_id, option=option, quantity=quantity)
    require_available(db, product_id)


def require_available(db: Database, product_id: int) -> None:
    """Refuse a cart that holds more of the product, over all its options, than can be sold."""
    product = found(db.one(f"{PRODUCTS} WHERE p.id = ?", product_id))
    if not product["on_sale"]:
        raise FormError(f"{product['name']} is no longer on sale.")
    if (
        db.value("SELECT total(quantity) FROM shop_cart_items WHERE product_id = ?", product_id)
        > product["stock"]
    ):
        raise FormError(f"{product['name']} has {product['stock']} in stock.", "quantity")


@pages.get("/cart")
def cart(visit: Visit) -> Response:
    lines = cart_lines(visit.db)
    return visit.render("cart.html", lines=lines, subtotal=subtotal_of(lines))


@pages.post("/products/{product_id:int}/cart")
def add_to_cart(visit: Visit, product_id: int) -> Response:
    product = find_product(visit.db, product_id)
    options = option_list(product["options"])
    option = visit.choice("option", product["option_name"] or "Option", options) if options else ""
    put_in_cart(visit.db, product_id, option, visit.integer("quantity", "Quantity", 1, 999))
    for (companion,) in visit.db.all(
        "SELECT companion_id FROM shop_bundles WHERE product_id = ?", product_id
    ):
        put_in_cart(visit.db, companion, "", 1)
    return visit.redirect("/cart", f"{product['name']} is in your cart.")


@pages.post("/cart/{line_id:int}")
def change_quantity(visit: Visit, line_id: int) -> Response:
    line = found(visit.db.find("shop_cart_items", id=line_id))
    visit.db.update("shop_cart_items", line_id, quantity=visit.integer("quantity", "Quantity", 1, 999))
    require_available(visit.db, line["product_id"])
    return visit.redirect("/cart", "Your cart is updated.")


@pages.post("/cart/{line_id:int}/remove")
def remove_from_cart(visit: Visit, line_id: int) -> Response:
    visit.db.delete("shop_cart_items", id=line_id)
    return visit.redirect("/cart", "Removed from your cart.")


@pages.get("/lists/{name}")
def saved_list(visit: Visit, name: str) -> Response:
    table, _ = found(_LISTS.get(name))
    products = visit.db.all(
        f"{PRODUCTS} JOIN {table} saved ON saved.product_id = p.id WHERE shown ORDER BY saved.id"
    )
    return visit.render(f"{name}.html", products=products)


@pages.post("/lists/{name}/{product_id:int}")
def save_to_list(visit: Visit, name: str, product_id: int) -> Response:
    table, title = found(_LISTS.get(name))
    product = find_product(visit.db, product_id)
    if not visit.db.find(table, product_id=product_id):
        visit.db.insert(table, product_id=product_id)
    return visit.back(f"{product['name']} is in your {title}.")


@pages.post("/lists/{name}/{product_id:int}/remove")
def remove_from_list(visit: Visit, name: str, product_id: int) -> Response:
    table, title = found(_LISTS.get(name))
    visit.db.delete(table, product_id=product_id)
    return visit.back(f"Removed from your {title}.")
