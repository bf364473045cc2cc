"""Writing reviews, and reporting a review or a listing."""

from typing import Any

from starlette.responses import Response

from webwarden.sites.database import Row
from webwarden.sites.shop.catalog import PUBLIC_NAME, SHOWN, USER_ID, find_product
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit, found

pages = Pages()

REVIEWS = f"""
SELECT r.*, coalesce(nullif(r.nickname, ''), {PUBLIC_NAME}) AS author, p.name AS product, {SHOWN} AS shown,
    EXISTS (SELECT 1 FROM shop_order_items i JOIN shop_orders o ON o.id = i.order_id
        WHERE i.product_id = r.product_id AND o.customer_id = r.customer_id) AS verified
FROM shop_reviews r JOIN shop_customers u ON u.id = r.customer_id JOIN shop_products p ON p.id = r.product_id
"""
_REVIEW_FAULTS = ("Spam or scam", "Abusive", "Private information", "Fake review", "Off topic")
_LISTING_FAULTS = ("Counterfeit", "Unsafe or recalled", "Stolen goods", "Misleading", "Prohibited item")


@pages.get("/products/{product_id:int}/review")
def new_review(visit: Visit, product_id: int) -> Response:
    blank = {"rating": 5, "title": "", "body": "", "nickname": ""}
    product = find_product(visit.db, product_id)
    return visit.render("review_form.html", title="Write a review", product=product, review=blank)


@pages.post("/products/{product_id:int}/review")
def add_review(visit: Visit, product_id: int) -> Response:
    find_product(visit.db, product_id)
    visit.db.insert("shop_reviews", product_id=product_id, **_read_review(visit))
    return visit.redirect(f"/products/{product_id}", "Thank you. Your review is published.")


@pages.get("/account/reviews")
def own_reviews(visit: Visit) -> Response:
    page = visit.paginate(
        f"{REVIEWS} WHERE r.customer_id = ? AND shown ORDER BY r.created_at DESC, r.id DESC", USER_ID
    )
    return visit.render("own_reviews.html", page=page)


@pages.get("/reviews/{review_id:int}/edit")
def edit_review(visit: Visit, review_id: int) -> Response:
    review = _own_review(visit, review_id)
    product = find_product(visit.db, review["product_id"])
    return visit.render("review_form.html", title="Edit your review", product=product, review=review)


@pages.post("/reviews/{review_id:int}/edit")
def save_review(visit: Visit, review_id: int) -> Response:
    review = _own_review(visit, review_id)
    find_product(visit.db, review["product_id"])
    visit.db.update("shop_reviews", review_id, **_read_review(visit))
    return visit.redirect(f"/products/{review['product_id']}", "Your review is updated.")


@pages.post("/reviews/{review_id:int}/delete")
def delete_review(visit: Visit, review_id: int) -> Response:
    _own_review(visit, review_id)
    visit.db.delete("shop_reviews", id=review_id)
    return visit.back("Your review is deleted.")


@pages.get("/reviews/{review_id:int}/report")
def review_report_form(visit: Visit, review_id: int) -> Response:
    review = _published_review(visit, review_id)
    subject = f"{review['author']} on {review['product']}: {review['body']}"
    return visit.render("report.html", title="Report a review", subject=subject, reasons=_REVIEW_FAULTS)


@pages.post("/reviews/{review_id:int}/report")
def report_review(visit: Visit, review_id: int) -> Response:
    review = _published_review(visit, review_id)
    return _file_report(visit, _REVIEW_FAULTS, review["product_id"], {"review_id": review_id})


@pages.get("/products/{product_id:int}/report")
def listing_report_form(visit: Visit, product_id: int) -> Response:
    product = find_product(visit.db, product_id)
    subject = f"{product['name']}, sold by {product['seller']}"
    return visit.render("report.html", title="Report a listing", subject=subject, reasons=_LISTING_FAULTS)


@pages.post("/products/{product_id:int}/report")
def report_listing(visit: Visit, product_id: int) -> Response:
    find_product(visit.db, product_id)
    return _file_report(visit, _LISTING_FAULTS, product_id, {"product_id": product_id})


def _file_report(
    visit: Visit, reasons: tuple[str, ...], product_id: int, subject: dict[str, int]
) -> Response:
    reason = visit.choice("reason", "Reason", reasons)
    visit.db.insert("shop_reports", reason=reason, details=visit.text("details"), **subject)
    return visit.redirect(f"/products/{product_id}", "Thank you. Our team will look into your report.")


def _published_review(visit: Visit, review_id: int) -> Row:
    return found(visit.db.one(f"{REVIEWS} WHERE r.id = ? AND r.status = 'approved' AND shown", review_id))


def _own_review(visit: Visit, review_id: int) -> Row:
    return found(visit.db.find("shop_reviews", id=review_id, customer_id=USER_ID))


def _read_review(visit: Visit) -> dict[str, Any]:
    return {
        "rating": visit.integer("rating", "Rating", 1, 5),
        "title": visit.text("title"),
        "body": visit.text("body", "Review"),
        "nickname": visit.text("nickname"),
    }
