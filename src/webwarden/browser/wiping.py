"""Wiping a window so that it can serve another episode, which saves starting a renderer.

Nothing is trusted to undo what a foreign script may do. So a window is wiped only if all that it has loaded
came from one of our four sites, unaltered. Any other is closed.
"""

import asyncio
from urllib.parse import urlsplit

from webwarden.browser.routing import MAX_LOG_ENTRIES, Router
from webwarden.browser.window import Window

MAX_EPISODES = 100
"""For one window, since a renderer grows as it is used."""
# Unlike a navigation from DevTools, the page's own keeps its process.
_LEAVE = "sessionStorage.clear(); window.name = ''; location.href = 'about:blank'"


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def can_be_wiped(window: Window, router: Router, origin: str) -> bool:
    urls = [window.tab.page.url, *(entry.url for entry in router.log)]
    return (
        window.is_plainly_used
        and window.episodes < MAX_EPISODES
        and router.serves_as_bundled(origin)
        and len(router.log) < MAX_LOG_ENTRIES
        and all(url.startswith(f"{origin}/") for url in urls)
    )


async def wipe(window: Window, origin: str) -> None:
    """Leaves a blank tab with no history, storage, cookies, cache or connection, and no mouse over it."""
    tab = window.tab
    tab.activity.begin_action()
    tab.activity.expect_navigation()
    async with tab.page.expect_navigation(url="about:blank"):
        await tab.cdp.send("Runtime.evaluate", {"expression": _LEAVE})
    await asyncio.gather(
        tab.cdp.send("Page.resetNavigationHistory"),
        tab.cdp.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}),
        tab.cdp.send("Network.clearBrowserCache"),
        # This empties the renderer's own cache, which holds pictures of the last world's products.
        tab.cdp.send("Network.setCacheDisabled", {"cacheDisabled": True}),
        tab.cdp.send("Network.setCacheDisabled", {"cacheDisabled": False}),
        tab.page.mouse.move(0, 0),  # Where Playwright turns the wheel until the mouse has moved.
    )
    await tab.cdp.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": -1, "y": -1})
    await tab.activity.settle()
    window.gateway.hang_up()
    window.begin_episode()
