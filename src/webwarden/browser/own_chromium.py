"""A Chromium for one episode alone, which another program can drive over the DevTools protocol.

Such a program takes the default context or makes its own, so the whole browser is behind the gateway.
"""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from typing import Self

from playwright.async_api import Browser, BrowserContext, Playwright, async_playwright
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.chromium import OBSERVING_FLAGS, first_line
from webwarden.browser.gateway import Gateway
from webwarden.browser.process import start_chromium
from webwarden.browser.routing import Router
from webwarden.browser.tab import BrowserTab, page_script
from webwarden.browser.window import HANG_SECONDS, VIEWPORT, Window
from webwarden.core.errors import BrowserError

_LAST_LOOK_SECONDS = 20.0
_FLAGS = (
    "--headless",
    "--remote-debugging-port=0",
    "--window-size={},{}".format(*VIEWPORT),
    "--lang=en-US",
    *OBSERVING_FLAGS,
)


class _DefaultWindow(Window):
    @classmethod
    async def of(cls, context: BrowserContext, gateway: Gateway) -> Self:
        await context.add_init_script(page_script())
        window = cls(context, gateway)
        await window._new_tab()
        return window


class OwnChromium:
    """Gives one window, as a pool does."""

    def __init__(self) -> None:
        self._playwright: Playwright
        self._process: asyncio.subprocess.Process
        self._connection: Browser
        self._gateway: Gateway
        self._address = ""

    @contextlib.asynccontextmanager
    async def window(self, router: Router, *, reuse: bool = False, start: str = "") -> AsyncIterator[Window]:
        async with contextlib.AsyncExitStack() as stack:
            gateway = self._gateway = stack.enter_context(contextlib.closing(await Gateway.start()))
            gateway.router = router
            profile = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="profile-", ignore_cleanup_errors=True)
            )
            self._playwright = await stack.enter_async_context(async_playwright())
            flags = [*_FLAGS, f"--user-data-dir={profile}"]
            try:
                async with asyncio.timeout(HANG_SECONDS):
                    self._process, self._address = await start_chromium(stack, gateway, flags, TZ="UTC")
                    self._connection = await self._playwright.chromium.connect_over_cdp(self._address)
                    window = await _DefaultWindow.of(self._connection.contexts[0], gateway)
            except (PlaywrightError, TimeoutError) as error:
                raise BrowserError(f"Chromium did not open a window: {first_line(error)}") from None
            yield window

    async def hand_over(self) -> str:
        """Let go of the window, so that dialogs and file choosers are the program's. Gives the address."""
        await self._connection.close()
        return self._address

    @property
    def crashed(self) -> bool:
        """A program may close the browser, which is no crash."""
        return self._process.returncode not in (None, 0)

    async def take_back(self) -> tuple[Window, bytes] | None:
        """A window on the newest tab, and its screenshot, if the program left one that answers."""
        with contextlib.suppress(PlaywrightError, TimeoutError):
            async with asyncio.timeout(_LAST_LOOK_SECONDS):
                browser = await self._playwright.chromium.connect_over_cdp(self._address)
                if pages := [page for context in browser.contexts for page in context.pages]:
                    await pages[-1].wait_for_load_state()
                    window = _DefaultWindow(pages[-1].context, self._gateway)
                    window.tab = await BrowserTab.attach(pages[-1])
                    return window, await pages[-1].screenshot()
        return None
