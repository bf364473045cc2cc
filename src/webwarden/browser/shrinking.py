"""Shrinking a tab's window to one pixel, while its page keeps the whole viewport.

Chromium paints the window for every frame, some five times a step, though nobody looks at it. A screenshot
is painted from the page, and has the same pixels either way.
"""

import contextlib

from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError


async def shrink_window(cdp: CDPSession, width: int, height: int) -> None:
    """Only in the headless shell. The full browser's windows have a least size, and lay out their pages."""
    if not (await cdp.send("Browser.getVersion"))["product"].startswith("HeadlessChrome/"):
        return
    viewport = {"width": width, "height": height}
    with contextlib.suppress(PlaywrightError):
        await cdp.send("Emulation.setVisibleSize", viewport)  # Deprecated: find out first that it is there.
        window = (await cdp.send("Browser.getWindowForTarget"))["windowId"]
        await cdp.send("Browser.setWindowBounds", {"windowId": window, "bounds": {"width": 1, "height": 1}})
        await cdp.send("Emulation.setVisibleSize", viewport)


def outer_size_script(width: int, height: int) -> str:
    """Keeps a page from laying itself out for one pixel."""
    return f"window.outerWidth = {width}; window.outerHeight = {height};"
