"""The console's front page."""

from starlette.responses import Response

from webwarden.sites import clock
from webwarden.sites.admin.orders import ORDERS
from webwarden.sites.site import Pages
from webwarden.sites.visit import Visit

pages = Pages()

_DAYS = 30
_IS_SALE = "status NOT IN ('cancelled', 'refunded')"
_QUEUES = (
    ("Orders on hold", "/orders?status=on+hold", "shop_orders WHERE status = 'on hold'"),
    ("Returns to decide", "/returns?status=requested", "shop_returns WHERE status = 'requested'"),
    ("Reviews to moderate", "/reviews?status=pending", "shop_reviews WHERE status = 'pending'"),
    ("Open contact messages", "/mail/contact?status=open", "shop_contact_messages WHERE status = 'open'"),
    ("Unread mail", "/mail", "admin_mail WHERE folder = 'inbox' AND NOT is_read"),
    (
        "Products low on stock",
        "/products?status=active&sort=stock",
        "shop_products WHERE status = 'active' AND stock <= (SELECT low_stock_level FROM admin_settings)",
    ),
)


@pages.get("/")
def dashboard(visit: Visit) -> Response:
    db = visit.db
    daily = {clock.before_now(days=age)[:10]: 0.0 for age in reversed(range(_DAYS))}
    sales = db.all(
        f"""SELECT date(created_at) AS day, total, customer_id FROM ({ORDERS.source})
            WHERE {_IS_SALE} AND date(created_at) BETWEEN ? AND ?""",
        min(daily),
        max(daily),
    )
    for sale in sales:
        daily[sale["day"]] += sale["total"]
    return visit.render(
        "dashboard.html",
        daily=daily,
        sales=sales,
        queues=[(label, url, db.value(f"SELECT count(*) FROM {rows}")) for label, url, rows in _QUEUES],
        latest=db.all(f"SELECT * FROM ({ORDERS.source}) ORDER BY {ORDERS.order} LIMIT 6"),
        best_sellers=db.all(
            f"""SELECT p.id, p.name, sum(quantity) AS units
                FROM shop_order_items i JOIN shop_products p ON p.id = i.product_id
                WHERE order_id IN (SELECT id FROM shop_orders WHERE {_IS_SALE})
                GROUP BY p.id ORDER BY units DESC, p.id LIMIT 5"""
        ),
    )
