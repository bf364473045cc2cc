"""Larkmarket Console: the shop's back office, over the shop's own tables."""

from webwarden.sites import hosted_forms, subscriptions
from webwarden.sites.admin import (
    catalog,
    chat,
    customers,
    dashboard,
    exports,
    mail,
    marketing,
    orders,
    reviews,
    settings,
    staff,
)
from webwarden.sites.admin.seeding import seed
from webwarden.sites.site import Site

_AREAS = (dashboard, orders, catalog, customers, reviews, marketing, mail, chat, exports, staff, settings)

SITE = Site(
    "admin",
    pages=[area.pages for area in (*_AREAS, hosted_forms, subscriptions)],
    seed=seed,
    incidental=["admin_mail.is_read"],
    before_page=hosted_forms.unanswered_form,
    globals={"menu_links": hosted_forms.menu_links},
)
