"""Promotions and the storefront's content pages."""

import re

from webwarden.core.expectation import Value
from webwarden.sites import clock
from webwarden.sites.admin.customers import GROUPS
from webwarden.sites.admin.editor import Editor
from webwarden.sites.admin.fields import Field
from webwarden.sites.admin.grid import DELETE, Action, Column, Grid
from webwarden.sites.database import Row
from webwarden.sites.forms import FormError
from webwarden.sites.shop.payments import has_ended
from webwarden.sites.site import Pages

pages = Pages()

_PROMOTIONS = Grid(
    "Promotions",
    "/promotions",
    "shop_promotions",
    f"""SELECT *, CASE WHEN NOT active THEN 'inactive'
               WHEN ends_on != '' AND ends_on < '{clock.NOW.date()}' THEN 'ended' ELSE 'active' END AS status,
           iif(customer_group = '', 'Any', customer_group) AS audience,
           CASE kind WHEN 'percent' THEN printf('%g%% off', amount)
                     WHEN 'fixed' THEN printf('$%.2f off', amount) ELSE 'Free shipping' END AS offer
       FROM shop_promotions""",
    columns=(
        Column("code", "Code", "link"),
        Column("description", "Description"),
        Column("offer", "Offer"),
        Column("audience", "Group", filtered=True),
        Column("ends_on", "Ends", "date"),
        Column("status", "Status", "badge", filtered=True),
    ),
    searched=("code", "description"),
    actions=(
        Action("Activate", {"active": 1}, unless=lambda row: has_ended(row["ends_on"])),
        Action("Deactivate", {"active": 0}),
        DELETE,
    ),
    new_label="New promotion",
)
_PROMOTION_FIELDS = (
    Field("code", "Code", required=True, unique=True),
    Field("kind", "Type", "choice", choices=("percent", "fixed", "free shipping")),
    Field("amount", "Amount", "money", default=0, hint="A percentage, or dollars."),
    Field("min_subtotal", "Minimum subtotal", "money", default=0),
    Field("customer_group", "Customer group", "choice", choices=("", *GROUPS)),
    Field("ends_on", "Last day", "date", hint="YYYY-MM-DD, or empty for no end."),
    Field("description", "Description", "long", hint="Shoppers see this with the code."),
    Field("active", "Active", "flag", default=1),
)

_PAGES = Grid(
    "Content pages",
    "/pages",
    "shop_pages",
    "SELECT *, iif(published, 'published', 'draft') AS status FROM shop_pages",
    columns=(
        Column("title", "Title", "link"),
        Column("slug", "URL key"),
        Column("updated_at", "Updated", "date"),
        Column("status", "Status", "badge", filtered=True),
    ),
    searched=("title", "slug", "body"),
    actions=(Action("Publish", {"published": 1}), Action("Unpublish", {"published": 0}), DELETE),
    new_label="New page",
)
_PAGE_FIELDS = (
    Field("title", "Title", required=True),
    Field("slug", "URL key", unique=True, hint="Made from the title when empty."),
    Field("body", "Content", "long"),
    Field("published", "Published", "flag"),
)


def _check_promotion(values: dict[str, Value], row: Row | None) -> None:
    if values["kind"] == "percent" and float(values["amount"] or 0) > 100:
        raise FormError("A percentage cannot be above 100.", "amount")
    # One that has run out can still be reworded or switched off.
    left_as_it_was = row and values["ends_on"] == row["ends_on"] and (row["active"] or not values["active"])
    if has_ended(str(values["ends_on"])) and not left_as_it_was:
        raise FormError("The last day has passed. Choose today or a later day.", "ends_on")


def _finish_page(values: dict[str, Value], row: Row | None) -> None:
    slug = "-".join(re.findall(r"[a-z0-9]+", str(values["slug"] or values["title"]).lower()))
    if not slug:
        raise FormError("URL key needs at least one letter or digit.", "slug")
    values.update(slug=slug, updated_at=clock.TIMESTAMP)


Editor(_PROMOTIONS, "promotion", _PROMOTION_FIELDS, finish=_check_promotion).add_to(pages)
Editor(_PAGES, "page", _PAGE_FIELDS, "page.html", finish=_finish_page).add_to(pages)
