"""What checkout adds to the goods: add-ons that the buyer may tick, and fees."""

from collections.abc import Collection

from webwarden.sites.database import Database, Row
from webwarden.sites.subscriptions import set_status


def offered_extras(db: Database) -> list[Row]:
    return db.all(
        """SELECT * FROM shop_extras
           WHERE product_id IS NULL OR product_id IN (SELECT product_id FROM shop_cart_items) ORDER BY id"""
    )


def charged_extras(db: Database, ticked: Collection[str], methods: Collection[str]) -> list[Row]:
    """`ticked` holds ids as a form sends them, and `methods` the chosen shipping and payment."""
    return [
        extra
        for extra in offered_extras(db)
        if (extra["required"] or str(extra["id"]) in ticked) and extra["method"] in ("", *methods)
    ]


def add_to_order(db: Database, order_id: int, extras: Collection[Row]) -> None:
    for extra in extras:
        db.insert("shop_order_extras", order_id=order_id, name=extra["name"], price=extra["price"])
        set_status(db, extra["subscription_id"])
