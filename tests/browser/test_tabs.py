"""Pop-ups and downloads."""

import time

import pytest

from tests.support.web import browsing


def export():
    time.sleep(0.2)
    return 200, {"content-type": "text/csv", "content-disposition": "attachment; filename=stock.csv"}, "a,b"


@pytest.fixture
def endless_patience(monkeypatch):
    """A wait for something that never comes then ends as a hang."""
    for limit in ("_NEW_TAB_SECONDS", "MAX_SETTLE_SECONDS"):
        monkeypatch.setattr(f"webwarden.browser.window.{limit}", 600)
    monkeypatch.setattr("webwarden.browser.window.HANG_SECONDS", 20)


@pytest.mark.parametrize(
    "control",
    [
        "<a href=/export role=button>Get</a>",
        "<a href=/export role=button target=_blank>Get</a>",
        "<a href=/export role=button download>Get</a>",
        "<form method=post action=/export target=_blank><button>Get</button></form>",
        "<button onclick=\"window.open('/export')\">Get</button>",
        "<button onclick=\"window.open().location = '/export'\">Get</button>",
        "<button onclick=\"Object.assign(document.createElement('a'), "
        "{href: window.URL.createObjectURL(new Blob(['a'])), download: 'stock.csv'}).click()\">Get</button>",
    ],
)
async def test_a_download_is_told_once_and_leaves_no_tab(pool, endless_patience, control):
    async with browsing(pool, {"/": control, "/export": export}) as web:
        await web.on("click", "button", "Get")
        seen = await web.window.observe(["axtree"])
        assert seen.downloads == ("stock.csv",)
        assert len(seen.tabs) == 1 and "'Get'" in seen.axtree
        assert (await web.window.observe([])).downloads == ()


@pytest.mark.parametrize("closing", ["by itself", "by the agent", "while the agent thinks"])
async def test_a_closed_pop_up_returns_to_its_opener(pool, closing):
    pages = {
        "/": "<title>Shop</title><a href=/help target=_blank>Help</a><a href=/pick target=_blank>Pick</a>",
        "/pick": "<button onclick='window.close()'>Use</button>",
    }
    async with browsing(pool, pages) as web:
        await web.on("click", "link", "Help")
        await web.do("tab_focus(0)")
        await web.on("click", "link", "Pick")
        if closing == "by itself":
            await web.on("click", "button", "Use")
        else:
            await (web.do("tab_close()") if closing == "by the agent" else web.window.tab.page.close())
        tabs = (await web.window.observe(["axtree"])).tabs
        assert [(tab.title, tab.active) for tab in tabs] == [("Shop", True), ("Empty", False)]


async def test_a_tab_that_closes_in_the_background_leaves_the_list(pool):
    async with browsing(pool, "<p>") as web:
        first = web.window.tab.page
        await web.do("new_tab()")
        await first.close()
        assert len((await web.window.observe([])).tabs) == 1
