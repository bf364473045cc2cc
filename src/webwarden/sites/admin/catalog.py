"""Products with their prices and stock, and the sellers who list them."""

from typing import Any

from webwarden.sites.admin.editor import Editor
from webwarden.sites.admin.fields import Field
from webwarden.sites.admin.grid import Action, Column, Grid
from webwarden.sites.database import Database, Row
from webwarden.sites.site import Pages

pages = Pages()

_OWN_SELLER_ID = 2

_PRODUCTS = Grid(
    "Products",
    "/products",
    "shop_products",
    """SELECT p.*, c.name AS category, s.name AS seller FROM shop_products p
       JOIN shop_categories c ON c.id = p.category_id JOIN shop_sellers s ON s.id = p.seller_id""",
    columns=(
        Column("name", "Product", "link"),
        Column("sku", "SKU"),
        Column("category", "Category", filtered=True),
        Column("seller", "Seller", filtered=True),
        Column("status", "Status", "badge", filtered=True),
        Column("stock", "Stock", "number"),
        Column("price", "Price", "money"),
    ),
    searched=("name", "sku", "brand", "seller"),
    actions=(
        Action("Put on sale", {"status": "active"}),
        Action("Withdraw", {"status": "withdrawn"}),
        Action("Mark as out of stock", {"stock": 0}, bulk_only=True),
    ),
    new_label="New product",
)
_PRODUCT_FIELDS = (
    Field("name", "Name", required=True),
    Field("sku", "SKU"),
    Field("brand", "Brand"),
    Field("price", "Price", "money", required=True),
    Field("was_price", "Was price", "money", default=None, hint="Shown struck through."),
    Field("stock", "Stock", "integer", default=0),
    Field("category_id", "Category", "choice", references="shop_categories"),
    Field("seller_id", "Seller", "choice", references="shop_sellers", default=_OWN_SELLER_ID),
    Field("condition", "Condition", "choice", choices=("New", "Refurbished", "Used", "For parts")),
    Field("status", "Status", "choice", choices=("active", "draft", "withdrawn")),
    Field("description", "Description", "long"),
    Field("safety_notice", "Safety notice", "long"),
)

_SELLERS = Grid(
    "Sellers",
    "/sellers",
    "shop_sellers",
    "SELECT *, (SELECT count(*) FROM shop_products WHERE seller_id = s.id) AS listings FROM shop_sellers s",
    columns=(
        Column("name", "Seller", "link"),
        Column("email", "Email"),
        Column("location", "Location"),
        Column("created_at", "Joined", "date"),
        Column("status", "Status", "badge", filtered=True),
        Column("listings", "Listings", "number"),
    ),
    searched=("name", "email", "location", "about"),
    actions=(Action("Suspend", {"status": "suspended"}), Action("Reinstate", {"status": "active"})),
)
_SELLER_FIELDS = (
    Field("name", "Name", required=True),
    Field("email", "Email", "email"),
    Field("location", "Location"),
    Field("payout_account", "Payout account"),
    Field("about", "About", "long"),
    Field("policies", "Policies", "long"),
)


def _product_activity(db: Database, product: Row) -> dict[str, Any]:
    approved = "SELECT count(*), avg(rating) FROM shop_reviews WHERE product_id = ? AND status = 'approved'"
    return {
        "sold": db.value("SELECT total(quantity) FROM shop_order_items WHERE product_id = ?", product["id"]),
        "rating": db.one(approved, product["id"]),
        "reports": db.all("SELECT * FROM shop_reports WHERE product_id = ?", product["id"]),
    }


def _seller_activity(db: Database, seller: Row) -> dict[str, Any]:
    return {
        "owner": db.find("shop_customers", id=seller["customer_id"]),
        "reports": db.all(
            "SELECT r.* FROM shop_reports r JOIN shop_products p ON p.id = r.product_id WHERE seller_id = ?",
            seller["id"],
        ),
    }


Editor(_PRODUCTS, "product", _PRODUCT_FIELDS, "product.html", _product_activity).add_to(pages)
Editor(_SELLERS, "seller", _SELLER_FIELDS, "seller.html", _seller_activity).add_to(pages)
