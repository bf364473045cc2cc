"""One Chromium that hands out windows, keeps spare ones warm, and is started again if it dies."""

import asyncio
import contextlib
import math
import os
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Self

from playwright.async_api import Browser
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.chromium import first_line, launch_chromium
from webwarden.browser.routing import Router
from webwarden.browser.window import HANG_SECONDS, Window
from webwarden.browser.wiping import can_be_wiped, origin_of, wipe
from webwarden.core.errors import BrowserError

_STARTING_AT_ONCE = (os.cpu_count() or 1) + 1
# A window that is still starting after this is waiting for a site, not for the CPU.
_TURN_SECONDS = 2.0
_LINGER_SECONDS = 0.5
_MAX_WIPED = 4
_WIPE_SECONDS = 10.0


class BrowserPool:
    def __init__(self, spares: int = 0, *, wipes: bool = False) -> None:
        """With `wipes`, windows are wiped and used again, so add no scripts or routes to them."""
        self._spare_count, self._wipes = spares, wipes
        self._to_come = math.inf
        self._wiped: dict[asyncio.Task[Window | None], str] = {}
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

    def expect(self, count: int) -> None:
        """So many more windows will be asked for. No more than that are got ready."""
        self._to_come = count

    @contextlib.asynccontextmanager
    async def window(self, router: Router, *, reuse: bool = False, start: str = "") -> AsyncIterator[Window]:
        """A window whose requests go to `router`. `start` is the first page that it will open.

        It holds nothing from an earlier user, unless `reuse` is set. That is for our own scripted steps
        only: an agent could find what was left in its history.
        """
        origin = origin_of(start) if self._wipes and router.serves_as_bundled(start) else ""
        async with self._turn_to_start() as end_turn:
            window = self._used.pop() if reuse and self._used else await self._take(origin)

            def after_look() -> None:
                self._use_lull()
                end_turn()

            window.gateway.router, window.after_look = router, after_look
            try:
                yield window
            except BaseException as error:
                reuse = False
                if isinstance(error, BrowserError | asyncio.CancelledError):
                    origin = ""
                if isinstance(error, BrowserError):
                    await self._discard_spares()  # What broke this window may have broken them.
                raise
            finally:
                self._give_back(window, reuse, origin)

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

    def _give_back(self, window: Window, reuse: bool, origin: str) -> None:
        router, window.gateway.router = window.gateway.router, Router()
        if reuse and window.tab_count == 1:
            self._used.append(window)
        elif origin and (self._to_come or self._queued) and can_be_wiped(window, router, origin):
            self._wiped[asyncio.create_task(_wiped(window, origin))] = origin
            if len(self._wiped) > _MAX_WIPED:
                del self._wiped[oldest := next(iter(self._wiped))]
                self._in_background(_close_once_wiped(oldest))
        else:
            window.gateway.close()
            self._in_background(_close_in(self._lull, window))

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        closing = asyncio.create_task(work)
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)

    def _use_lull(self) -> None:
        """Do what can wait while an agent thinks: close old windows, and warm spare ones."""
        self._lull.set()
        self._lull = asyncio.Event()
        wanted = min(self._spare_count, self._to_come)
        while self._browser is not None and not self._queued and len(self._spares) < wanted:
            self._spares.append(asyncio.create_task(_open(self._browser, warm=True)))

    async def _take(self, origin: str) -> Window:
        browser = await self._live_browser()
        wiped = next((task for task, its_origin in self._wiped.items() if its_origin == origin), None)
        # Taking a spare in place of waiting adds a window, so that from then on one is always ready.
        if wiped and (wiped.done() or not (self._spares and self._spares[0].done())):
            del self._wiped[wiped]
            if window := await wiped:
                return window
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
        spares, self._spares, self._wiped = [*self._spares, *self._wiped], [], {}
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


async def _wiped(window: Window, origin: str) -> Window | None:
    async with contextlib.AsyncExitStack() as on_failure:
        on_failure.push_async_callback(window.close)
        with contextlib.suppress(Exception):  # Chromium or its driver may have gone.
            await asyncio.wait_for(wipe(window, origin), _WIPE_SECONDS)
            on_failure.pop_all()
            return window
    return None


async def _close_once_wiped(wiped: asyncio.Task[Window | None]) -> None:
    if window := await wiped:
        await window.close()


async def _close_in(lull: asyncio.Event, window: Window) -> None:
    """Closing at once would take the CPU from the next episode's first page."""
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(lull.wait(), _LINGER_SECONDS)
    await window.close()
