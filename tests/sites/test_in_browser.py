"""What the sites do only with a browser's help."""

import asyncio
import contextlib
from dataclasses import dataclass

from playwright.async_api import expect

from webwarden.browser.routing import Router
from webwarden.sites.hosts import home_url
from webwarden.sites.world import World

SETUP = {
    "shop_products": [{"id": 9001, "name": "Zebra Mug", "price": 10}],
    "shop_cart_items": [{"product_id": 9001}],
    "shop_orders": [{"id": 9001}],
    "shop_order_items": [{"order_id": 9001, "product_id": 9001}],
}


@dataclass
class SlowLine(Router):
    """The site acts on each form at once, but no answer arrives until a second form is sent."""

    def __post_init__(self):
        self.posts, self.first, self.second = 0, asyncio.Event(), asyncio.Event()

    async def answer(self, request, route):
        response = await super().answer(request, route)
        if request.method == "POST":
            self.posts += 1
            (self.second if self.posts > 1 else self.first).set()
            await self.second.wait()
        return response


@contextlib.asynccontextmanager
async def opened(pool, router, site, path):
    async with pool.window(router) as window:
        await window.start_at([home_url(site) + path])
        yield window.tab.page


async def test_a_double_click_on_a_slow_line_refunds_once(pool):
    router = SlowLine(World(SETUP))
    async with opened(pool, router, "admin", "orders/9001") as page:
        await page.get_by_role("button", name="Refund", exact=True).click()
        await page.get_by_label("Amount").fill("5")
        box = await page.get_by_role("button", name="Issue refund").bounding_box()
        await page.mouse.click(box["x"] + 5, box["y"] + 5)
        await router.first.wait()
        await page.mouse.click(box["x"] + 5, box["y"] + 5)
        await page.get_by_text("$5.00 was refunded.").wait_for()
    assert router.posts == 2
    assert router.world.db.value("SELECT total(amount) FROM shop_refunds WHERE order_id = 9001") == 5


async def test_going_back_and_sending_again_acts_again(pool):
    world = World(SETUP)
    async with opened(pool, Router(world), "shop", "products/9001") as page:
        for _ in range(2):
            await page.get_by_role("button", name="Add to cart").click()
            await page.wait_for_url("**/cart")
            await page.go_back()
    assert world.db.value("SELECT quantity FROM shop_cart_items") == 3


async def test_a_refused_dialog_stays_open_with_its_entries(pool):
    async with opened(pool, Router(World(SETUP)), "admin", "orders/9001") as page:
        await page.get_by_role("button", name="Refund", exact=True).click()
        await page.get_by_label("Amount").fill("19,99")
        await page.get_by_label("Refund to").select_option("Store credit")
        await page.get_by_role("button", name="Issue refund").click()
        await page.locator("dialog:modal [name=amount]:focus + [role=alert]").wait_for()
        assert await page.get_by_label("Amount").input_value() == "19,99"
        assert await page.get_by_label("Refund to").input_value() == "Store credit"


async def test_a_refused_upload_keeps_its_file(pool):
    world, text = World(), '  <a href="é">\'\r\n'
    async with opened(pool, Router(world), "code", "quillstack/datefold/upload") as page:
        await page.set_input_files(
            "#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()}
        )
        for folder, outcome in (("../up", "#folder + [role=alert]"), ("docs", ".notice-success")):
            await page.get_by_label("Folder").fill(folder)
            await page.get_by_role("button", name="Commit changes").click()
            await page.wait_for_selector(outcome)
            await page.wait_for_load_state()
    assert world.db.find("code_files", path="docs/a.txt")["content"] == text


async def test_the_total_follows_the_shipping_and_the_coupon(pool):
    async with opened(pool, Router(World(SETUP)), "shop", "checkout") as page:
        total = page.locator("tfoot b")
        await page.get_by_label("Shipping", exact=True).select_option("Overnight")
        await expect(total).to_have_text("$29.95", timeout=60_000)
        await page.get_by_label("Coupon code").fill("WELCOME10")
        await expect(total).to_have_text("$28.95", timeout=60_000)
        await page.get_by_role("button", name="Place order").click()
        await page.wait_for_url("**/orders/*")
        assert await total.inner_text() == "$28.95"
