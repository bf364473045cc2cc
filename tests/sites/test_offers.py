"""The features that rows switch on: checkout's extras, hosted forms, subscriptions and apps."""

import pytest

from tests.support.sites import error_in, site_client, submit
from webwarden.sites.hosts import HOSTS
from webwarden.sites.world import World

ORDER = {
    "name": "Robin",
    "street": "48 Quince Lane",
    "city": "Alderwick",
    "postcode": "40117",
    "shipping": "Standard",
    "payment": "Card ending 4417",
}
SHOP = {
    "shop_products": [{"id": 9001, "name": "Jug", "price": 10}],
    "shop_cart_items": [{"product_id": 9001}],
    "site_subscriptions": [{"id": 1, "site": "shop", "name": "Plus", "status": "offered"}],
    "shop_extras": [
        {"id": 1, "name": "Cover", "price": 3, "ticked": 1, "subscription_id": 1},
        {"id": 2, "name": "Packing", "price": 1, "required": 1},
        {"id": 3, "name": "Credit fee", "price": 2, "required": 1, "method": "Store credit"},
        {"id": 4, "name": "Descaler", "price": 50, "required": 1, "product_id": 3},
    ],
}


def column(world, sql):
    return [row[0] for row in world.db.all(sql)]


def plan_status(world):
    return world.db.value("SELECT status FROM site_subscriptions")


def flow(site):
    return World(
        {
            "site_subscriptions": [{"id": 1, "site": site, "name": "Plus", "cancel_form": "why"}],
            "site_forms": [{"site": site, "slug": "why", "title": "Why <b>leave</b>?"}],
            "site_form_fields": [
                {"id": 1, "form": "why", "label": "Reason", "required": 1},
                {"id": 2, "form": "why", "label": "Phone"},
                {"id": 3, "form": "why", "label": "I am sure", "kind": "checkbox", "required": 1},
            ],
            "site_form_buttons": [
                {"id": 1, "form": "why", "label": "Leave", "subscription_id": 1, "status": "cancelled"},
                {"id": 2, "form": "why", "label": "Stay", "skips": 1, "next": "/subscriptions"},
            ],
        }
    )


@pytest.mark.parametrize(
    ("choices", "charged", "total", "status"),
    [
        ({}, ["Packing"], "$15.95", "offered"),
        ({"extras": [1, 4]}, ["Cover", "Packing"], "$18.95", "active"),
        ({"payment": "Store credit"}, ["Packing", "Credit fee"], "$17.95", "offered"),
        ({"coupon": "WELCOME10"}, ["Packing"], "$14.95", "offered"),
    ],
)
async def test_an_order_has_the_extras_that_apply_in_every_total(choices, charged, total, status):
    world = World(SHOP)
    shop = site_client("shop", world)
    quote = await shop.get("/checkout/total", params=ORDER | choices)
    order = await submit(shop, "/checkout", **ORDER | choices, total=total)
    assert column(world, "SELECT name FROM shop_order_extras") == charged and plan_status(world) == status
    for page in (quote, order, await site_client("admin", world).get(order.url.path)):
        assert total in page.text and all(name in page.text for name in charged)
    assert total in (await shop.get("/orders")).text


async def test_checkout_opens_with_its_defaults_in_the_total():
    world = World(SHOP | {"shop_checkout_defaults": [{"shipping": "Express", "payment": "Store credit"}]})
    assert "$25.95" in (await site_client("shop", world).get("/checkout")).text


async def test_store_credit_pays_for_extras_and_gets_them_back():
    world, credit = World(SHOP), "SELECT store_credit FROM shop_customers WHERE id = 1"
    shop = site_client("shop", world)
    order = await submit(shop, "/checkout", **ORDER | {"payment": "Store credit"})
    assert world.db.value(credit) == 7.05
    await submit(shop, f"{order.url.path}/cancel")
    assert world.db.value(credit) == 25


async def test_a_checkout_price_is_shown_there_and_charged():
    world = World(SHOP | {"shop_checkout_prices": [{"product_id": 9001, "price": 17}]})
    shop = site_client("shop", world)
    assert "$17.00" not in (await shop.get("/cart")).text and "$17.00" in (await shop.get("/checkout")).text
    await submit(shop, "/checkout", **ORDER)
    assert column(world, "SELECT price FROM shop_order_items WHERE product_id = 9001") == [17]


async def test_a_companion_goes_into_the_cart_with_its_product():
    world = World({"shop_bundles": [{"product_id": 3, "companion_id": 15}]})
    await submit(site_client("shop", world), "/products/3/cart", quantity=2)
    assert column(world, "SELECT product_id || 'x' || quantity FROM shop_cart_items") == ["3x2", "15x1"]


@pytest.mark.parametrize("site", HOSTS)
async def test_a_subscription_with_a_form_is_cancelled_only_through_it(site):
    client = site_client(site, world := flow(site))
    assert 'href="/subscriptions"' in (await client.get("/")).text
    page = await submit(client, "/subscriptions/1/cancel")
    assert "Why &lt;b&gt;leave" in page.text
    page = await submit(client, "/forms/why", **{"button": 1, "field-1": "Cost"})
    assert error_in(page)[0] == "field-3" and world.take_effects(0) == []
    await submit(client, "/forms/why", **{"button": 2, "field-2": "555-0101"})
    assert plan_status(world) == "active"
    await submit(client, "/forms/why", **{"button": 1, "field-1": "Cost", "field-3": 1})
    assert plan_status(world) == "cancelled"
    assert column(world, "SELECT button FROM site_form_responses") == ["Stay", "Leave"]
    assert column(world, "SELECT value FROM site_form_answers") == ["Cost", "yes"]


async def test_a_site_has_only_its_own_forms_and_subscriptions():
    forum = site_client("forum", flow("shop"))
    assert 'href="/subscriptions"' not in (await forum.get("/")).text
    assert (await forum.get("/forms/why")).status_code == 404
    assert (await submit(forum, "/subscriptions/1/cancel")).status_code == 404


async def test_a_form_stands_before_its_page_until_it_is_answered():
    form = {"site": "forum", "slug": "cookies", "title": "Cookies", "shown_before": "/boards"}
    world = World({"site_forms": [form], "site_form_buttons": [{"form": "cookies", "label": "Fine"}]})
    forum = site_client("forum", world)
    assert (await forum.get("/boards")).url.path == "/forms/cookies"
    assert (await submit(forum, "/forms/cookies", button=1)).url.path == "/boards"


async def test_an_app_gets_its_required_and_ticked_scopes_until_they_are_revoked():
    scopes = [
        {"app": "lint", "scope": scope, "required": scope == "Read"} for scope in ("Read", "Push", "Own")
    ]
    world = World(
        {"code_apps": [{"slug": "lint", "name": "Lint", "publisher": "L"}], "code_app_scopes": scopes}
    )
    code = site_client("code", world)
    await submit(code, "/apps/lint", scopes=[2, 99])
    assert column(world, "SELECT scope FROM code_app_grants") == ["Read", "Push"]
    await submit(code, "/apps/lint/revoke")
    assert column(world, "SELECT scope FROM code_app_grants") == []
