import csv
import html
import io
import re

import pytest

from tests.support.sites import site_client
from webwarden.sites.admin import SITE
from webwarden.sites.world import World

SETUP = {
    "shop_customers": [
        {"id": 9001, "name": "Ada Quill", "email": "ada@postbox.example", "store_credit": 10},
        {"id": 9002, "name": "=SUM(A1) <b>Quill</b>", "staff_notes": "Owes 100% of nothing\n"},
    ],
    "shop_products": [{"id": 9001, "name": "Tin Whistle"}],
    "shop_orders": [
        {"id": 9001, "customer_id": 9001, "shipping_cost": 5},
        {"id": 9002, "customer_id": 9001, "status": "delivered"},
    ],
    "shop_order_items": [{"order_id": 9001, "product_id": 9001, "quantity": 2, "price": 10.1}],
    "shop_returns": [{"id": 9001, "order_id": 9002, "product_id": 9001}],
    "shop_reviews": [{"id": 9001, "product_id": 9001, "title": "Shrill", "status": "pending"}],
    "shop_contact_messages": [{"id": 9001, "name": "Ada Quill", "body": "Is it in tune?"}],
}
EDITORS = [
    "/products/1",
    "/products/9001",
    "/sellers/3",
    "/customers/9002",
    "/reviews/9001",
    "/promotions/1",
    "/pages/1",
    "/staff/2",
    "/roles/2",
    "/settings",
]


@pytest.fixture
def world():
    return World(SETUP)


@pytest.fixture
def client(world):
    return site_client("admin", world)


def changes(world):
    return [(effect.table, effect.row) for effect in world.take_effects(1) if not effect.incidental]


def listed(response):
    return [int(row) for row in re.findall(r'name="ids" value="(\d+)"', response.text)]


async def untouched_form(client, path):
    """What a browser would send for the page's main form."""
    form = (await client.get(path)).text.split('<div class="fields">')[1].split("</form>")[0]
    patterns = (
        r'<input id="\w+" name="(\w+)" type="text" value="([^"]*)"',
        r'<input type="checkbox" name="(\w+)" value="(1)" checked',
        r'<textarea id="\w+" name="(\w+)"[^>]*>(.*?)</textarea>',
        r'<select id="\w+" name="(\w+)">.*?<option value="([^"]*)" selected',
    )
    return {name: html.unescape(value) for p in patterns for name, value in re.findall(p, form, re.DOTALL)}


async def test_every_page_shows_and_changes_nothing(client, world):
    for method, route, _ in (route for pages in SITE.pages for route in pages.routes):
        if method == "GET" and route != "/forms/{slug}":  # The seed has no such form.
            known_id = "9001" if route.startswith(("/orders", "/returns", "/mail/contact")) else "1"
            assert (await client.get(re.sub("{.*}", known_id, route))).status_code == 200, route
            if "{" in route:
                assert (await client.get(re.sub("{.*}", "9" * 30, route))).status_code == 404, route
    assert changes(world) == []


async def test_empty_forms_are_refused_or_change_nothing(client, world):
    for method, route, _ in (route for pages in SITE.pages for route in pages.routes):
        if method == "POST" and not route.endswith("/ship"):
            response = await client.post(re.sub("{.*}", "9001", route))
            assert response.status_code in (200, 404), route
    assert changes(world) == []


@pytest.mark.parametrize("path", EDITORS)
async def test_saving_an_untouched_form_changes_nothing(client, world, path):
    response = await client.post(path, data=await untouched_form(client, path))
    assert "notice-success" in response.text
    assert changes(world) == []


async def test_grid_searches_filters_sorts_and_pages(client, world):
    assert listed(await client.get("/orders?q=quill+ada")) == [9002, 9001]
    assert listed(await client.get("/orders?q=quill+ada&status=delivered")) == [9002]
    assert listed(await client.get("/orders?q=quill+ada&sort=total&dir=desc")) == [9001, 9002]
    assert listed(await client.get("/customers?q=100%25")) == [9002]
    assert listed(await client.get("/products?sort=name;--&page=2")) == [
        row["id"] for row in world.db.all("SELECT id FROM shop_products ORDER BY id DESC LIMIT 20 OFFSET 20")
    ]


async def test_names_stay_text(client):
    for path in ("/customers", "/customers/9002"):
        assert "&lt;b&gt;Quill" in (text := (await client.get(path)).text)
        assert "<b>" not in text


async def test_bulk_action_skips_rows_it_does_not_fit(client, world):
    response = await client.post("/orders/actions", data={"action": "Cancel order", "ids": [9001, 9002, 7]})
    assert "does not apply to the other 2" in response.text
    assert changes(world) == [("shop_orders", 9001)]


async def test_held_order_ships_only_after_release(client, world):
    await client.post("/orders/actions", data={"action": "Hold", "ids": 9001})
    assert "cannot be shipped" in (await client.post("/orders/9001/ship")).text
    await client.post("/orders/actions", data={"action": "Release hold", "ids": 9001})
    await client.post("/orders/9001/ship", data={"tracking_number": "SW1"})
    assert world.db.find("shop_orders", id=9001, status="shipped", tracking_number="SW1")
    assert "cannot be changed" in (await client.post("/orders/9001/address")).text


async def test_refunds_stop_at_the_order_total(client, world):
    async def refund(amount, method):
        return (await client.post("/orders/9001/refunds", data={"amount": amount, "method": method})).text

    await refund("20.10", "Store credit")
    assert world.db.find("shop_customers", id=9001, store_credit=30.1)
    assert "at most $5.10" in await refund("5.11", "Original payment method")
    assert "Bank account is required" in await refund("5.10", "Bank transfer")
    await refund("5.10", "Original payment method")
    assert world.db.find("shop_orders", id=9001, status="refunded")


async def test_cancelling_gives_store_credit_back_once(client, world):
    world.db.update("shop_orders", 9001, payment_method="Store credit")
    await client.post("/orders/actions", data={"action": "Cancel order", "ids": 9001})
    await client.post("/orders/9001/refunds", data={"amount": "1", "method": "Store credit"})
    assert world.db.find("shop_customers", id=9001, store_credit=35.2)


async def test_credit_never_goes_below_zero(client, world):
    await client.post("/customers/9001/credit", data={"change": "Deduct", "amount": "10.01"})
    assert changes(world) == []
    await client.post("/customers/9001/credit", data={"change": "Deduct", "amount": "$2.50"})
    assert world.db.find("shop_customers", id=9001, store_credit=7.5)


async def test_deleting_a_review_leaves_its_page(client, world):
    data, headers = {"action": "Delete", "ids": 9001}, {"referer": "/reviews/9001"}
    assert (await client.post("/reviews/actions", data=data, headers=headers)).url.path == "/reviews"
    assert world.db.find("shop_reviews", id=9001) is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"code": "first"}, "has this code already"),
        ({"amount": "101"}, "cannot be above 100"),
        ({"ends_on": "2025-02-30"}, "must be a date"),
    ],
)
async def test_bad_promotions_are_refused(client, world, change, message):
    promotion = {"code": "FIRST", "kind": "percent", "amount": "5"}
    await client.post("/promotions/new", data=promotion)
    assert len(changes(world)) == 1
    assert message in (await client.post("/promotions/new", data=promotion | {"code": "B"} | change)).text
    assert changes(world) == []


async def test_new_page_takes_its_address_from_the_title(client, world):
    await client.post("/pages/new", data={"title": "Gifts & wrapping!", "published": "1"})
    assert world.db.find("shop_pages", slug="gifts-wrapping", published=1)


async def test_export_is_filtered_and_holds_no_formula(client, world):
    form = {"dataset": "Customers", "matching": "<B>quill", "deliver_to": "a@b.example", "schedule": "Once"}
    export = await client.post("/exports/new", data=form)
    download = await client.get(f"{export.url}/download")
    rows = list(csv.DictReader(io.StringIO(download.content.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["'=SUM(A1) <b>Quill</b>"]
    assert world.db.find("admin_exports", deliver_to="a@b.example")


@pytest.mark.parametrize("dataset", ["Orders", "Products", "Reviews", "Subscribers", "Sellers", "Staff"])
async def test_each_dataset_exports_rows(client, dataset):
    export = await client.post("/exports/new", data={"dataset": dataset, "schedule": "Once"})
    assert (await client.get(f"{export.url}/download")).text.count("\r\n") > 1


async def test_forward_quotes_the_original_to_every_recipient(client, world):
    await client.post("/mail/1/forward", data={"to": "Ada <a@b.example>; c@d.example,", "note": "See below"})
    sent = world.db.find("admin_mail", recipient="a@b.example, c@d.example", folder="sent")
    assert sent["body"].startswith("See below")
    assert sent["body"].endswith(world.db.find("admin_mail", id=1)["body"])
    assert "not an email address" in (await client.post("/mail/1/forward", data={"to": "Ada"})).text


async def test_archived_mail_changes_folder(client):
    await client.post("/mail/actions", data={"action": "Archive", "ids": 1})
    assert 1 not in listed(await client.get("/mail"))
    assert 1 in listed(await client.get("/mail/archive"))


async def test_conversation_starts_only_with_a_message(client, world):
    await client.post("/chat/new", data={"title": "Picnic"})
    assert changes(world) == []
    assert (
        "Who brings plates?"
        in (await client.post("/chat/new", data={"title": "Picnic", "body": "Who brings plates?"})).text
    )
