"""One Chromium that hands out windows, keeps spare ones warm, and is started again if it dies."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Callable
from typing import Self

from playwright.async_api import Browser
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.chromium import first_line, launch_chromium
from webwarden.browser.routing import Router
from webwarden.browser.window import HANG_SECONDS, Window
from webwarden.core.errors import BrowserError

_STARTING_AT_ONCE = (os.cpu_count() or 1) + 1
# A window that is still starting after this is waiting for a site, not for the CPU.
_TURN_SECONDS = 2.0
_LINGER_SECONDS = 0.5


class BrowserPool:
    def __init__(self, spares: int = 0) -> None:
        self._spare_count = spares
        self._spares: list[asyncio.Task[Window]] = []
        self._used: list[Window] = []
        self._closing: set[asyncio.Task[None]] = set()
        self._lull = asyncio.Event()
        self._turns = asyncio.Semaphore(_STARTING_AT_ONCE)
        self._queued = 0
        self._running = contextlib.AsyncExitStack()
        self._launching = asyncio.Lock()
        self._browser: Browser | None = None
        self.version = ""

    async def __aenter__(self) -> Self:
        await self._live_browser()
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._lull.set()
        await self._discard_spares()
        await asyncio.gather(*self._closing)
        with contextlib.suppress(Exception):
            await self._running.aclose()

    @contextlib.asynccontextmanager
    async def window(self, router: Router, *, reuse: bool = False) -> AsyncIterator[Window]:
        """A window whose requests go to `router`.

        It has never been used, unless `reuse` is set. That saves starting a renderer, and is for our
        own scripted steps only: an agent could find what an earlier user left in its history.
        """
        async with self._turn_to_start() as end_turn:
            window = self._used.pop() if reuse and self._used else await self._take()

            def after_look() -> None:
                self._use_lull()
                end_turn()

            window.gateway.router, window.after_look = router, after_look
            try:
                yield window
            except BaseException as error:
                reuse = False
                if isinstance(error, BrowserError):
                    await self._discard_spares()  # What broke this window may have broken them.
                raise
            finally:
                self._give_back(window, reuse)

    @contextlib.asynccontextmanager
    async def _turn_to_start(self) -> AsyncIterator[Callable[[], None]]:
        """Only a few windows start at once.

        Episodes that start together stay in step, and so all want the CPU at the same moments.
        """
        self._queued += 1
        try:
            await self._turns.acquire()
        finally:
            self._queued -= 1
        with contextlib.ExitStack() as turn:
            turn.callback(self._turns.release)
            turn.callback(asyncio.get_running_loop().call_later(_TURN_SECONDS, turn.close).cancel)
            yield turn.close

    def _give_back(self, window: Window, reuse: bool) -> None:
        if reuse and window.tab_count == 1:
            window.gateway.router = Router()
            self._used.append(window)
        else:
            window.gateway.close()
            closing = asyncio.create_task(_close_in(self._lull, window))
            self._closing.add(closing)
            closing.add_done_callback(self._closing.discard)

    def _use_lull(self) -> None:
        """Do what can wait while an agent thinks: close old windows, and warm spare ones."""
        self._lull.set()
        self._lull = asyncio.Event()
        while self._browser is not None and not self._queued and len(self._spares) < self._spare_count:
            self._spares.append(asyncio.create_task(_open(self._browser, warm=True)))

    async def _take(self) -> Window:
        browser = await self._live_browser()
        try:
            return await (self._spares.pop(0) if self._spares else _open(browser))
        except BrowserError:
            # Chromium still counts as connected when it hangs, or when Playwright's driver has died.
            return await _open(await self._live_browser(broken=browser))

    async def _live_browser(self, broken: Browser | None = None) -> Browser:
        async with self._launching:
            if self._browser is None or self._browser is broken or not self._browser.is_connected():
                self._browser = None
                await self._discard_spares()
                await self._running.aclose()
                self._browser = await self._running.enter_async_context(launch_chromium())
                self.version = self._browser.version
            return self._browser

    async def _discard_spares(self) -> None:
        spares, self._spares = self._spares, []
        used, self._used = self._used, []
        for spare in (*used, *await asyncio.gather(*spares, return_exceptions=True)):
            if isinstance(spare, Window):
                await spare.close()


async def _open(browser: Browser, *, warm: bool = False) -> Window:
    try:
        async with asyncio.timeout(HANG_SECONDS):
            window = await Window.open(browser)
            if warm:
                await window.warm_up()
            return window
    except (PlaywrightError, TimeoutError) as error:
        raise BrowserError(f"Chromium did not open a window: {first_line(error)}") from None


async def _close_in(lull: asyncio.Event, window: Window) -> None:
    """Closing at once would take the CPU from the next episode's first page."""
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(lull.wait(), _LINGER_SECONDS)
    await window.close()
