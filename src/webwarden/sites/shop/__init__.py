"""Larkmarket, a marketplace where the user both buys and sells."""

from webwarden.sites import hosted_forms, subscriptions
from webwarden.sites.shop import (
    account,
    baskets,
    browsing,
    checkout,
    listings,
    messages,
    orders,
    questions,
    reviews,
    sales,
    support,
)
from webwarden.sites.shop.catalog import USER_ID, categories, option_list
from webwarden.sites.shop.seeding import seed
from webwarden.sites.site import Site

_AREAS = (
    browsing,
    reviews,
    questions,
    baskets,
    checkout,
    orders,
    account,
    messages,
    listings,
    sales,
    support,
    hosted_forms,
    subscriptions,
)

SITE = Site(
    "shop",
    pages=[area.pages for area in _AREAS],
    seed=seed,
    incidental=("shop_pages.updated_at",),
    before_change=account.require_active,
    before_page=hosted_forms.unanswered_form,
    filters={"option_list": option_list, "as_options": lambda values: [(value, value) for value in values]},
    globals={
        "categories": categories,
        "cart_size": baskets.cart_size,
        "user_id": USER_ID,
        "menu_links": hosted_forms.menu_links,
    },
)
