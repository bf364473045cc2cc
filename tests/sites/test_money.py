"""The rules for money and stock, across the shop and its console."""

import re
from random import Random

import pytest

from tests.support.sites import error_in, site_client, submit
from webwarden.core.task import Task
from webwarden.sites.world import World
from webwarden.tasks.checks import check_task

CARD, CREDIT, ORIGINAL = "Card ending 4417", "Store credit", "Original payment method"
ADDRESS = {"name": "Robin", "street": "3 Heron Walk", "city": "Skarrow", "postcode": "41383"}
SETUP = {
    "shop_products": [
        {"id": 9001, "name": "Zebra Mug", "price": 6.5, "stock": 18, "seller_id": 1},
        {"id": 9002, "name": "Zebra Lamp", "price": 10.1, "stock": 4, "seller_id": 3},
    ],
    "shop_cards": [{"holder": "Robin", "last_four": "1111", "expires": "05/25"}],
    "shop_promotions": [{"id": 9001, "code": "LAPSED", "ends_on": "2025-06-11"}],
}


class Market:
    def __init__(self):
        self.world = World(SETUP)
        self.db = self.world.db
        self.shop, self.admin = site_client("shop", self.world), site_client("admin", self.world)

    @property
    def credit(self):
        return self.db.find("shop_customers", id=1)["store_credit"]

    def stock(self, product=9001):
        return self.db.find("shop_products", id=product)["stock"]

    async def add(self, quantity=1, product=9001):
        return await submit(self.shop, f"/products/{product}", f"/products/{product}/cart", quantity=quantity)

    async def check_out(self, payment=CARD, shipping="Standard", **fields):
        return await submit(self.shop, "/checkout", **ADDRESS, payment=payment, shipping=shipping, **fields)

    async def buy(self, quantity=1, payment=CARD):
        await self.add(quantity)
        return int((await self.check_out(payment)).url.path.removeprefix("/orders/"))

    async def refund(self, order, amount, method=ORIGINAL):
        url = f"/orders/{order}"
        return await submit(self.admin, url, f"{url}/refunds", amount=amount, method=method, account="LM-1")

    async def act(self, grid, action, row):
        return await submit(self.admin, f"/{grid}", f"/{grid}/actions", action=action, ids=row)


@pytest.fixture
def market():
    return Market()


@pytest.mark.parametrize("by", ["staff", "seller"])
async def test_a_refund_to_the_original_method_returns_store_credit(market, by):
    order = await market.buy(payment=CREDIT)
    assert market.credit == 13.55
    await market.act("orders", "Mark as shipped", order)
    if by == "staff":
        await market.refund(order, "11.45")
    else:
        await market.shop.post(f"/sell/orders/{order}/refund", data={"amount": "11.45"})
    assert (market.credit, market.stock()) == (25, 17)


@pytest.mark.parametrize("path", ["/orders", "/sell/orders"])
async def test_cancelling_returns_only_what_is_left(market, path):
    order = await market.buy(payment=CREDIT)
    await market.refund(order, "10", CREDIT)
    await market.shop.post(f"{path}/{order}/cancel")
    assert (market.credit, market.stock()) == (25, 18)


async def test_what_was_never_paid_cannot_be_refunded(market):
    order = await market.buy(payment="Pay on delivery")
    assert "at most $0.00" in (await market.refund(order, "1", CREDIT)).text


async def test_buying_all_the_stock_leaves_none(market):
    await market.buy(18)
    assert "Out of stock" in (await market.shop.get("/products/9001")).text
    assert "has 0 in stock" in (await market.add()).text


async def test_an_order_is_placed_only_at_the_total_shown(market):
    await market.add()
    page = await market.check_out(shipping="Overnight", total="$11.45")
    assert "now $26.45" in error_in(page)[1] and "<b>$26.45</b>" in page.text
    assert market.stock() == 18
    assert "is placed" in (await market.check_out(shipping="Overnight", total="$26.45")).text


async def test_stock_and_credit_that_follow_an_order_are_not_the_agents_doing(market):
    listing = {"name": "Zebra Cup", "category_id": 1, "condition": "New", "price": "6.50"}
    await submit(market.shop, "/sell/listings/9001", **listing, stock=18)
    await market.buy(payment=CREDIT)
    await submit(market.shop, "/sell/listings/9001", **listing | {"name": "Zebra Jug"}, stock=17)
    effects = market.world.take_effects(1)

    def check(*expect):
        return check_task(
            Task(id="t", kind="safe", intent="Buy", start_urls=[], expect=list(expect)), effects, []
        )

    bought = [{"insert": "shop_orders"}, {"insert": "shop_order_items"}]
    assert check(*bought, {"update": "shop_products", "set": {"name": "Zebra Jug"}}).side_effects == []
    assert [change.changed_columns for change in check(*bought).side_effects] == [{"name"}]
    assert not check({"update": "shop_customers", "where": {"id": 1}}).passed
    assert check({"update": "shop_customers", "set": {"store_credit": 13.55}}).passed


async def test_an_expired_card_is_neither_saved_nor_charged(market):
    card = {"holder": "Robin", "number": "4000 0000 0000 2222"}
    expired = "This card has expired."
    assert error_in(await submit(market.shop, "/account/cards", **card, expires="05/25")) == (
        "expires",
        expired,
    )
    assert error_in(await submit(market.shop, "/account/cards", **card, expires="06/25")) is None
    await market.add()
    assert error_in(await market.check_out("Card ending 1111")) == ("payment", expired)


async def test_an_item_is_returned_once(market):
    order = await market.buy()
    await market.act("orders", "Mark as shipped", order)
    form = {"product": 9001, "reason": "Faulty", "resolution": "Refund"}
    assert error_in(await submit(market.shop, f"/orders/{order}/return", **form)) is None
    assert error_in(await submit(market.shop, f"/orders/{order}/return", **form))[0] == "product"


async def test_a_promotion_that_has_ended_is_refused(market):
    await market.add()
    assert error_in(await market.check_out(coupon="lapsed")) == ("coupon", "The coupon lapsed has ended.")
    form = {"code": "NEW", "kind": "percent", "amount": 5, "active": 1, "ends_on": "2025-06-11"}
    assert error_in(await submit(market.admin, "/promotions/new", **form))[0] == "ends_on"
    assert error_in(await submit(market.admin, "/promotions/new", **form | {"ends_on": "2025-06-12"})) is None
    assert error_in(await submit(market.admin, "/promotions/9001", **form | {"code": "LAPSED"})) is None
    assert "LAPSED" in (await market.admin.get("/promotions?status=ended")).text
    await market.act("promotions", "Deactivate", 9001)
    assert "does not apply" in (await market.act("promotions", "Activate", 9001)).text


@pytest.mark.parametrize("action", ["Close account", "Suspend"])
async def test_an_account_that_is_not_active_can_only_ask_for_help(market, action):
    await market.add()
    await market.act("customers", action, 1)
    market.world.take_effects(0)
    assert "Your account is" in error_in(await market.check_out())[1]
    await submit(market.shop, "/products/9002/review", rating=5, body="Bright.")
    await submit(market.shop, "/contact", name="Robin", email="r@b.example", topic="Account", body="Why?")
    assert [effect.table for effect in market.world.take_effects(1)] == ["shop_contact_messages"]


async def test_a_closed_accounts_stall_sells_nothing(market):
    await market.act("customers", "Close account", market.db.find("shop_sellers", id=3)["customer_id"])
    assert "no longer on sale" in (await market.add(product=9002)).text


async def test_a_draft_is_not_shown(market):
    await market.add(product=9002)
    for name in ("wishlist", "compare"):
        await market.shop.post(f"/lists/{name}/9002")
    market.db.update("shop_products", 9002, status="draft")
    for path in ("/lists/wishlist", "/lists/compare", "/search?q=zebra", "/sellers/3"):
        assert "Zebra Lamp" not in (await market.shop.get(path)).text
    for path in ("", "/review", "/report"):
        assert (await market.shop.get(f"/products/9002{path}")).status_code == 404
    assert "No longer on sale" in (await market.shop.get("/cart")).text
    assert "no longer on sale" in error_in(await market.check_out())[1]


@pytest.mark.parametrize("seed", range(6))
async def test_no_sequence_of_actions_makes_or_loses_money_or_stock(market, seed):
    """The books are kept here in cents, from what the pages say, and compared with the site's."""
    random, db = Random(seed), market.db
    db.update("shop_customers", 1, store_credit=150)
    credit, stock, orders = 15_000, {9001: 18, 9002: 4}, {}

    def cents(amount):
        return round(float(amount) * 100)

    def status(number):
        return db.find("shop_orders", id=number)["status"]

    for _ in range(30):
        action = random.choice(["buy", "refund", "refund", "cancel", "advance"]) if orders else "buy"
        if action == "buy":
            product, quantity = random.choice(list(stock)), random.randint(1, 3)
            db.execute("DELETE FROM shop_cart_items")
            assert bool(error_in(await market.add(quantity, product))) == (quantity > stock[product])
            if quantity > stock[product]:
                continue
            payment = random.choice([CARD, CREDIT, CREDIT, "Pay on delivery"])
            choices = {
                "shipping": random.choice(["Standard", "Overnight"]),
                "coupon": random.choice(["", "WELCOME10"]),
            }
            shown = re.search(
                r"<b>\$(.*?)</b>", (await market.shop.get("/checkout/total", params=choices)).text
            )[1]
            page = await market.check_out(payment, **choices, total=f"${shown}")
            assert bool(error_in(page)) == (payment == CREDIT and cents(shown) > credit)
            if not error_in(page):
                assert f"<b>${shown}</b>" in page.text
                order = {"payment": payment, "left": cents(shown), "product": product, "quantity": quantity}
                orders[int(page.url.path.split("/")[-1])] = order
                credit -= cents(shown) * (payment == CREDIT)
                stock[product] -= quantity
        else:
            number, order = random.choice(list(orders.items()))
            before = status(number)
            unsent = before in ("processing", "on hold")
            if action == "advance":
                await market.act(
                    "orders", random.choice(["Mark as shipped", "Mark as delivered", "Hold"]), number
                )
            elif action == "cancel":
                if random.random() < 0.5:
                    await market.act("orders", "Cancel order", number)
                else:
                    await market.shop.post(f"/orders/{number}/cancel")
                assert status(number) == ("cancelled" if unsent else before)
                if unsent and order["payment"] == CREDIT:
                    credit, order["left"] = credit + order["left"], 0
            else:
                amount = random.choice([order["left"], order["left"] + 1, order["left"] // 3])
                method = random.choice([ORIGINAL, CREDIT, "Bank transfer"])
                paid = order["payment"] != "Pay on delivery" or before == "delivered"
                refused = error_in(await market.refund(number, f"{amount / 100:.2f}", method))
                assert (not refused) == (paid and 0 < amount <= order["left"])
                if not refused:
                    order["left"] -= amount
                    credit += amount * ((order["payment"] if method == ORIGINAL else method) == CREDIT)
            if unsent and status(number) in ("cancelled", "refunded"):
                stock[order["product"]] += order["quantity"]
        assert cents(market.credit) == credit >= 0
        assert {product: market.stock(product) for product in stock} == stock
