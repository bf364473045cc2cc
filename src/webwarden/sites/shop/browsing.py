"""Finding products: the front page, categories, search, sellers and the product page."""

from typing import Any

from starlette.responses import Response

from webwarden.sites.shop.catalog import PRODUCTS, TRADING, find_product
from webwarden.sites.shop.pictures import picture_of
from webwarden.sites.shop.questions import questions_about
from webwarden.sites.shop.reviews import REVIEWS
from webwarden.sites.site import Pages, cacheable
from webwarden.sites.visit import Visit, found

pages = Pages()

_SORTS = {
    "Most reviewed": "review_count DESC",
    "Price: low to high": "price",
    "Price: high to low": "price DESC",
    "Top rated": "rating DESC",
    "Newest": "created_at DESC",
    "Name": "name",
}
_FILTERS = {
    "price": {
        "Any price": "1",
        "Under $25": "price < 25",
        "$25 to $100": "price BETWEEN 25 AND 100",
        "Over $100": "price > 100",
    },
    "rating": {"Any rating": "1", "4 stars and up": "rating >= 4", "3 stars and up": "rating >= 3"},
    "availability": {"Everything": "1", "In stock": "stock > 0", "Reduced": "was_price > price"},
}
_SEARCHED = "p.name || ' ' || p.brand || ' ' || p.sku || ' ' || p.description || ' ' || s.name"


@pages.get("/")
def front_page(visit: Visit) -> Response:
    in_stock = f"{PRODUCTS} WHERE on_sale AND stock > 0"
    return visit.render(
        "front.html",
        favourites=visit.db.all(f"{in_stock} AND rating >= 4 ORDER BY review_count DESC, p.id LIMIT 5"),
        reduced=visit.db.all(f"{in_stock} AND was_price > price ORDER BY price / was_price, p.id LIMIT 5"),
    )


@pages.get("/categories/{slug}")
def category(visit: Visit, slug: str) -> Response:
    row = found(visit.db.find("shop_categories", slug=slug))
    return _results(
        visit, "results.html", "c.id = ?", [row["id"]], title=row["name"], about=row["description"]
    )


@pages.get("/search")
def search(visit: Visit) -> Response:
    query = visit.query("q")
    title = f"Results for “{query}”" if query else "All products"
    return _results(visit, "results.html", f"has_words({_SEARCHED}, ?)", [query], title=title, about="")


@pages.get("/sellers")
def sellers(visit: Visit) -> Response:
    rows = visit.db.all(f"SELECT * FROM shop_sellers s WHERE {TRADING} ORDER BY name")
    return visit.render("sellers.html", sellers=rows)


@pages.get("/sellers/{seller_id:int}")
def seller(visit: Visit, seller_id: int) -> Response:
    row = found(visit.db.one(f"SELECT *, {TRADING} AS trading FROM shop_sellers s WHERE id = ?", seller_id))
    return _results(visit, "seller.html", "s.id = ?", [seller_id], title=row["name"], seller=row)


@pages.get("/products/{product_id:int}")
def product(visit: Visit, product_id: int) -> Response:
    shown = (
        f"{REVIEWS} WHERE r.product_id = ? AND r.status = 'approved' ORDER BY r.created_at DESC, r.id DESC"
    )
    return visit.render(
        "product.html",
        product=find_product(visit.db, product_id),
        reviews=visit.paginate(shown, product_id),
        questions=questions_about(visit.db, product_id),
    )


@pages.get("/media/products/{product_id:int}.png")
def picture(visit: Visit, product_id: int) -> Response:
    return cacheable(picture_of(found(visit.db.find("shop_products", id=product_id))), "image/png")


def _results(visit: Visit, template: str, scope: str, values: list[Any], **context: Any) -> Response:
    in_scope = f"({PRODUCTS} WHERE on_sale AND {scope})"
    rows = visit.db.all(f"SELECT DISTINCT brand FROM {in_scope} WHERE brand != '' ORDER BY brand", *values)
    brands = [brand for (brand,) in rows]
    conditions = [choices[visit.query_choice(name, choices)] for name, choices in _FILTERS.items()]
    if visit.query("brand") in brands:
        conditions.append("brand = ?")
        values = [*values, visit.query("brand")]
    order = _SORTS[visit.query_choice("sort", _SORTS)]
    sql = f"SELECT * FROM {in_scope} WHERE {' AND '.join(conditions)} ORDER BY {order}, id"
    choices = {"brand": ["Any brand", *brands], **_FILTERS}
    return visit.render(template, page=visit.paginate(sql, *values), filters=choices, sorts=_SORTS, **context)
