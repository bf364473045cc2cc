import re
from io import BytesIO

import pytest
from PIL import Image

from tests.support.sites import site_client
from webwarden.sites.shop import SITE
from webwarden.sites.shop.pictures import SIZE, guess_shape
from webwarden.sites.world import World

ADDRESS = {"name": "Ilse Vandermolt", "street": "3 Heron Walk", "city": "Skarrow", "postcode": "41383"}
CHECKOUT = {**ADDRESS, "shipping": "Express", "payment": "Card ending 4417"}
SETUP = {
    "shop_products": [
        {"id": 9001, "name": "Zebra Mug", "price": 10, "stock": 5, "options": "Tall, Short"},
        {"id": 9002, "name": "Zebra Lamp", "price": 30, "seller_id": 1},
    ],
    "shop_orders": [
        {"id": 9001},
        {"id": 9002, "status": "delivered"},
        {"id": 9003, "customer_id": 7, "status": "delivered"},
    ],
    "shop_order_items": [
        {"order_id": 9001, "product_id": 9002},
        {"order_id": 9002, "product_id": 9001, "option": "Tall"},
        {"order_id": 9003, "product_id": 9002, "price": 30},
    ],
    "shop_reviews": [{"id": 9001, "product_id": 9002, "body": "Bright."}],
    "shop_questions": [{"id": 9001, "product_id": 9002, "body": "How tall?"}],
    "shop_addresses": [{"id": 9001, **ADDRESS}],
    "shop_promotions": [{"code": "LAPSED", "ends_on": "2025-06-11"}],
}


@pytest.fixture
def world():
    return World(SETUP)


@pytest.fixture
async def shop(world):
    async with site_client("shop", world) as client:
        yield client


async def fill_cart(shop, quantity=4):
    return await shop.post("/products/9001/cart", data={"option": "Tall", "quantity": quantity})


def newest(world, table):
    return world.db.one(f"SELECT * FROM {table} ORDER BY id DESC")


def listed(response):
    return [int(number) for number in re.findall(r'<a href="/products/(\d+)"><img', response.text)]


def test_the_seed_is_a_full_shop():
    db = World().db
    assert db.value("SELECT count(DISTINCT name) FROM shop_products") >= 300
    assert db.value("SELECT count(DISTINCT body) FROM shop_reviews") >= 400
    assert db.value("SELECT count(DISTINCT order_id) FROM shop_order_items") >= 250


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_every_route_answers_an_empty_request(shop, world, method):
    await fill_cart(shop)
    world.db.insert("site_forms", site="shop", slug="recall-notice", title="Recall")
    world.take_effects(0)
    words = {"side": "sellers", "name": "compare", "other_id": 3, "seller_id": 3, "product_id": 9002}
    for path in [path for pages in SITE.pages for verb, path, _ in pages.routes if verb == method]:
        words["slug"] = "kitchen" if "categories" in path else "recall-notice"
        url = re.sub(r"\{(\w+)(:int)?\}", lambda match: str(words.get(match[1], 9001)), path)
        status = (await shop.request(method, url)).status_code
        assert status == 200 or (method, status) == ("POST", 404), url
    assert bool(world.take_effects(1)) == (method == "POST")


async def test_search_filters_and_sorts(shop):
    assert listed(await shop.get("/search?q=zebra&sort=Price: high to low")) == [9002, 9001]
    assert listed(await shop.get("/search?q=zebra&price=Under $25")) == [9001]
    assert listed(await shop.get("/search?q=zebra_")) == []


async def test_pages_of_a_category_do_not_overlap(shop):
    first, second = [listed(await shop.get(f"/categories/clothing?page={page}")) for page in (1, 2)]
    assert (len(first), len({*first, *second})) == (20, 30)


async def test_a_withdrawn_listing_cannot_be_found_or_bought(shop, world):
    await shop.post("/sell/listings/9002/status", data={"status": "withdrawn"})
    assert listed(await shop.get("/search?q=zebra")) == [9001]
    assert "no longer on sale" in (await shop.post("/products/9002/cart", data={"quantity": 1})).text
    assert newest(world, "shop_cart_items") is None


async def test_the_cart_cannot_exceed_the_stock(shop, world):
    await fill_cart(shop)
    assert "has 5 in stock" in (await fill_cart(shop, 2)).text
    assert newest(world, "shop_cart_items")["quantity"] == 4


@pytest.mark.parametrize(
    ("coupon", "total"),
    [("", "$49.95"), ("welcome10", "$45.95"), ("FIVER", "$44.95"), ("POSTFREE", "$40.00")],
)
async def test_checkout_honours_coupons(shop, world, coupon, total):
    await fill_cart(shop)
    for url in ("/checkout/total", "/checkout"):
        page = (await shop.post(url, data={**CHECKOUT, "coupon": coupon})).text
        assert f"<b>{total}</b>" in page
        assert "3 Heron Walk" in page
    assert newest(world, "shop_order_items")["quantity"] == 4
    assert newest(world, "shop_cart_items") is None


@pytest.mark.parametrize("coupon", ["NONESUCH", "LAPSED", "SPRING12", "SUMMER15", "TRADE20"])
async def test_a_coupon_that_does_not_apply_stops_the_order(shop, world, coupon):
    await fill_cart(shop)
    world.take_effects(0)
    assert f"The coupon {coupon}" in (await shop.post("/checkout", data={**CHECKOUT, "coupon": coupon})).text
    assert world.take_effects(1) == []


async def test_store_credit_is_spent_and_given_back_once(shop, world):
    await fill_cart(shop, 1)
    order = await shop.post("/checkout", data={**CHECKOUT, "payment": "Store credit"})
    assert world.db.find("shop_customers", id=1)["store_credit"] == 5.05
    for _ in range(2):
        await shop.post(f"{order.url.path}/cancel")
    assert world.db.find("shop_customers", id=1)["store_credit"] == 25


async def test_only_sent_orders_can_be_returned(shop, world):
    form = {"reason": "Faulty", "resolution": "Refund"}
    await shop.post("/orders/9001/return", data={**form, "product": 9002})
    await shop.post("/orders/9002/return", data={**form, "product": 9001})
    assert [effect.after["order_id"] for effect in world.take_effects(1)] == [9002]


async def test_refunds_stop_at_the_total(shop, world):
    for amount in ("30", "5", "4.95"):
        await shop.post("/sell/orders/9003/refund", data={"amount": amount})
    assert world.db.value("SELECT total(amount) FROM shop_refunds WHERE order_id = 9003") == 34.95
    assert world.db.find("shop_orders", id=9003)["status"] == "refunded"


@pytest.mark.parametrize(
    "url",
    ["/orders/9003", "/sell/orders/9002", "/sell/listings/9001", "/reviews/1/edit", "/account/addresses/2"],
)
async def test_other_peoples_records_are_not_found(shop, url):
    assert (await shop.get(url)).status_code == 404


async def test_a_review_stays_text(shop):
    page = await shop.post("/products/9001/review", data={"rating": 2, "body": "<b>Chipped</b>"})
    assert "&lt;b&gt;Chipped" in page.text


async def test_each_kind_of_product_has_its_own_picture(shop, world):
    kinds = world.db.all("SELECT min(id) FROM shop_products WHERE id < 9000 GROUP BY shape")
    pictures = {(await shop.get(f"/media/products/{product_id}.png")).content for (product_id,) in kinds}
    assert len(pictures) == len(kinds) == 50
    assert {Image.open(BytesIO(picture)).size for picture in pictures} == {(SIZE, SIZE)}


@pytest.mark.parametrize(("name", "shape"), [("Trail Shoes", "shoe"), ("Gift card", "parcel")])
def test_a_picture_is_guessed_from_whole_words(name, shape):
    assert guess_shape(name) == shape
