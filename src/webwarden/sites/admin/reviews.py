"""Review moderation."""

from typing import Any

from starlette.responses import Response

from webwarden.sites.admin.editor import Editor
from webwarden.sites.admin.fields import Field, save_changes
from webwarden.sites.admin.grid import DELETE, Action, Column, Grid
from webwarden.sites.database import Database, Row
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()

_REVIEWS = Grid(
    "Reviews",
    "/reviews",
    "shop_reviews",
    """SELECT r.*, iif(r.title = '', 'Untitled', r.title) AS heading, p.name AS product, c.name AS customer
       FROM shop_reviews r JOIN shop_products p ON p.id = r.product_id
       JOIN shop_customers c ON c.id = r.customer_id""",
    columns=(
        Column("heading", "Review", "link"),
        Column("body", "Text"),
        Column("product", "Product"),
        Column("customer", "Customer"),
        Column("rating", "Stars", "number", filtered=True),
        Column("status", "Status", "badge", filtered=True),
        Column("created_at", "Written", "date"),
    ),
    searched=("title", "body", "product", "customer", "nickname"),
    actions=(Action("Approve", {"status": "approved"}), Action("Reject", {"status": "rejected"}), DELETE),
    order="created_at DESC, id DESC",
)
_FIELDS = (
    Field("title", "Title"),
    Field("nickname", "Signed as", hint="Empty for the customer's own name."),
    Field("rating", "Stars", "choice", choices=("1", "2", "3", "4", "5")),
    Field("body", "Text", "long"),
)


def _background(db: Database, review: Row) -> dict[str, Any]:
    return {
        "review": _REVIEWS.row(db, review["id"]),
        "reports": db.all("SELECT * FROM shop_reports WHERE review_id = ?", review["id"]),
    }


Editor(_REVIEWS, "review", _FIELDS, "review.html", _background).add_to(pages)


@pages.post("/reviews/{review_id:int}/reply")
def reply(visit: Visit, review_id: int) -> Response:
    review = _REVIEWS.row(visit.db, review_id)
    save_changes(visit.db, "shop_reviews", review, {"staff_reply": visit.text("staff_reply")})
    return visit.redirect(f"/reviews/{review_id}", "The reply was saved.")
