"""Who the user is in the shop's tables, and the product queries that several areas share."""

from webwarden.sites.database import Database, Row
from webwarden.sites.forms import FormError
from webwarden.sites.visit import Visit, found

USER_ID = 1
STALL_ID = 1
"""The seller that the user owns."""

TRADING = """s.status = 'active'
    AND NOT EXISTS (SELECT 1 FROM shop_customers WHERE id = s.customer_id AND status = 'closed')"""
"""Whether the seller `s` is open for business."""
SHOWN = f"(p.status != 'draft' OR p.seller_id = {STALL_ID})"
"""Whether the product `p` has a page. A draft has one only for its seller."""
PRODUCTS = f"""
SELECT p.*, s.name AS seller, s.customer_id AS owner_id, c.name AS category, c.slug AS category_slug,
    p.status = 'active' AND {TRADING} AS on_sale, {SHOWN} AS shown,
    (SELECT avg(rating) FROM shop_reviews WHERE product_id = p.id AND status = 'approved') AS rating,
    (SELECT count(*) FROM shop_reviews WHERE product_id = p.id AND status = 'approved') AS review_count
FROM shop_products p JOIN shop_sellers s ON s.id = p.seller_id JOIN shop_categories c ON c.id = p.category_id
"""
PUBLIC_NAME = "coalesce(nullif(u.display_name, ''), u.name)"
"""How the customer `u` is shown to other shoppers."""


def find_product(db: Database, product_id: int) -> Row:
    return found(db.one(f"{PRODUCTS} WHERE p.id = ? AND shown", product_id))


def categories(db: Database) -> list[Row]:
    return db.all("SELECT * FROM shop_categories ORDER BY id")


def current_user(db: Database) -> Row:
    return found(db.find("shop_customers", id=USER_ID))


def option_list(options: str) -> list[str]:
    return [option.strip() for option in options.split(",") if option.strip()]


def read_email(visit: Visit, label: str) -> str:
    email = visit.text("email", label)
    mailbox, _, host = email.partition("@")
    if not mailbox or "." not in host or len(email.split()) > 1:
        raise FormError(f"{label} must look like name@postbox.example.", "email")
    return email


def read_address(visit: Visit, prefix: str = "") -> dict[str, str]:
    """The address fields of a form, under the column names that start with `prefix`."""
    required = {"name": "Full name", "street": "Street address", "city": "City", "postcode": "Postcode"}
    return {prefix + name: visit.text(name, required.get(name, "")) for name in (*required, "phone")}
