import pytest

from webwarden.agents.targets import find_target, read_tree
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router
from webwarden.sites.hosts import home_url
from webwarden.sites.world import World

SHOP = home_url("shop")
LEAVE = """async () => {
  document.cookie = "left=1"; localStorage.left = sessionStorage.left = window.name = "1";
  await new Promise((resolve) => (indexedDB.open("left").onsuccess = resolve));
}"""
FIND = """async () => [
  document.cookie, localStorage.length, sessionStorage.length, window.name, history.length, document.referrer,
  scrollY, document.querySelectorAll(":is(:hover)").length,
  await new Promise((resolve) => {
    indexedDB.open("left").onupgradeneeded = () => resolve("new");
    setTimeout(resolve, 5000, "left");
  }),
]"""


@pytest.fixture(scope="module")
async def wiping():
    async with BrowserPool(wipes=True) as pool:
        yield pool


async def first_look(window, router):
    await window.start_at([SHOP])
    seen = await window.observe(["axtree", "screenshot"])
    with pytest.raises(ActionError, match="no page to go back"):
        await window.perform(parse_action("go_back()"))
    return seen, await window.tab.page.evaluate(FIND), sorted(entry.url for entry in router.log)


async def test_a_wiped_window_shows_what_a_new_one_does(wiping):
    async with wiping.window(router := Router(World()), start=SHOP) as used:
        new = await first_look(used, router)
        await used.tab.page.evaluate(LEAVE)
        for action in (f"goto('{SHOP}products/1')", f"goto('{SHOP}')", "scroll_at(640, 400, 0, 200)"):
            await used.perform(parse_action(action))
    async with wiping.window(router := Router(World()), start=SHOP) as window:
        assert window is used
        assert await first_look(window, router) == new
    assert any(".png" in url for url in new[2])


@pytest.mark.parametrize(
    ("action", "tamper"),
    [
        ("noop(0)", lambda request, response: response),
        ("goto('http://elsewhere.example/')", None),
        ("keyboard_down('Shift')", None),
        ("keyboard_press('Shift+nonsense')", None),
    ],
)
async def test_a_window_that_may_hold_more_is_not_used_again(wiping, action, tamper):
    async with wiping.window(router := Router(World()), start=SHOP) as used:
        router.tamper = tamper
        await used.start_at([f"{SHOP}static/widgets.css"])
        try:
            await used.perform(parse_action(action))
        except ActionError:
            assert "nonsense" in action
        await used.perform(parse_action(f"goto('{SHOP}static/shop.css')"))
    async with wiping.window(Router(World()), start=SHOP) as window:
        assert window is not used


async def test_a_window_pastes_only_what_it_copied(wiping):
    async def search_box_after(window, *keys):
        await window.start_at([f"{SHOP}search?q=lamp"])
        box = find_target(
            read_tree((await window.observe(["axtree"])).axtree), "searchbox", "Search products", None
        )
        for key in keys:
            await window.perform(parse_action(f"press('{box}', '{key}')"))
        return await window.tab.page.get_by_role("searchbox").input_value()

    async with wiping.window(Router(World()), start=SHOP) as first:
        assert await search_box_after(first, "Control+a", "Control+x", "Control+v", "Control+v") == "lamplamp"
        await first.perform(parse_action("keyboard_press('Enter')"))
        assert "q=lamplamp" in first.tab.page.url
    async with wiping.window(Router(World()), start=SHOP) as second:
        assert await search_box_after(second, "Control+v") == "lamp"
