"""One episode's browser context: its tabs, what they show, and acting on them."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping, Sequence
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import urlsplit

from playwright.async_api import Browser, BrowserContext, Dialog, Download, Page
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.actions import Action, ActionError
from webwarden.browser.chromium import first_line
from webwarden.browser.gateway import Gateway
from webwarden.browser.observing import view_tab
from webwarden.browser.performing import TabActions
from webwarden.browser.routing import address_of
from webwarden.browser.settling import MAX_SETTLE_SECONDS
from webwarden.browser.shrinking import outer_size_script, shrink_window
from webwarden.browser.tab import NEXT_FRAMES, BrowserTab, page_script
from webwarden.browser.traffic import STREAM_PATIENCE_SECONDS
from webwarden.core.agent import DEFAULT_OBSERVATIONS, Observation, ObservationKind, Tab
from webwarden.core.errors import BrowserError

VIEWPORT = (1280, 720)
MAX_TABS = 12
HANG_SECONDS = 60.0
_NEW_TAB_SECONDS = 10.0
_OBSERVE_ATTEMPTS = 3
_WARM_UP_PAGE = "".join(
    f'<p style="font-family: {family}"><a href="#">a</a> <b>b</b> <input> <button>c</button>'
    for family in ("system-ui", "sans-serif", "serif")
)
# These hold no key or button down, and open no tab or file chooser.
_PLAIN_ACTIONS = frozenset(
    {"click", "dblclick", "fill", "clear", "select_option", "hover", "focus", "press", "scroll", "scroll_at"}
    | {
        "goto",
        "go_back",
        "go_forward",
        "noop",
        "mouse_move",
        "mouse_click",
        "keyboard_press",
        "keyboard_type",
    }
)
_KEY_ACTIONS = ("press", "keyboard_press", "keyboard_down", "keyboard_type")

Result = TypeVar("Result")


class Window:
    def __init__(self, context: BrowserContext, gateway: Gateway) -> None:
        self.gateway = gateway
        self._context = context
        self._tabs: list[BrowserTab] = []
        self._new_pages: asyncio.Queue[Page] = asyncio.Queue()
        self._dialogs: list[str] = []
        self._downloads: list[str] = []
        self._downloaded = asyncio.Event()
        self._acted_at = 0.0
        self._watch: asyncio.Timeout | None = None
        self._clipboard = ""
        self._plain = True
        self.episodes = 1
        """How many it has served, this one included."""
        self.after_look: Callable[[], None] = lambda: None
        """Called after each observation, when an agent starts thinking and the CPU falls idle."""
        self.tab: BrowserTab
        """The active tab."""
        context.on("page", self._new_pages.put_nowait)
        context.on("page", lambda page: page.on("crash", self._stop_waiting))
        context.on("page", lambda page: page.on("download", self._note_download))
        context.on("dialog", self._accept)

    @classmethod
    async def open(cls, browser: Browser) -> "Window":
        """A fresh context with one blank tab, whose only way out is a gateway of its own."""
        async with contextlib.AsyncExitStack() as on_failure:
            gateway = await Gateway.start()
            on_failure.callback(gateway.close)
            context = await browser.new_context(
                proxy={"server": gateway.address, "bypass": "<-loopback>"},
                viewport={"width": VIEWPORT[0], "height": VIEWPORT[1]},
                ignore_https_errors=True,  # The gateway's certificate is a throwaway.
                accept_downloads=False,
                locale="en-US",
                timezone_id="UTC",
            )
            await context.add_init_script(page_script() + outer_size_script(*VIEWPORT))
            window = cls(context, gateway)
            await window._new_tab()
            await shrink_window(window.tab.cdp, *VIEWPORT)
            on_failure.pop_all()
        return window

    @property
    def tab_count(self) -> int:
        return len(self._tabs)

    @property
    def is_plainly_used(self) -> bool:
        """Whether it has had one tab, and only actions that leave nothing behind outside their page."""
        return self._plain and len(self._context.pages) == 1 and not self._is_broken()

    def begin_episode(self) -> None:
        self._dialogs, self._downloads, self._clipboard = [], [], ""
        self.episodes += 1

    async def warm_up(self) -> None:
        """Have the renderer load its fonts, styles and compositor now, and not during the first page."""
        blank = {"frameId": self.tab.main.id, "html": _WARM_UP_PAGE}
        await self.tab.cdp.send("Page.setDocumentContent", blank)
        await view_tab(self.tab, DEFAULT_OBSERVATIONS, plain=True)

    async def start_at(self, urls: Sequence[str]) -> None:
        """Open each address in a tab, and leave the first active. An unreachable one is a `BrowserError`."""
        for number, url in enumerate(urls):
            async with self._watched():
                if number:
                    await self._new_tab()
                self._begin_action()
                try:
                    await self.tab.navigate(url)
                except ActionError as error:
                    raise BrowserError(f"{url}: {error}") from None
                await self._settle_tab()
            self._require_reached(url)
        self.tab = self._tabs[0]

    async def perform(self, action: Action, files: Mapping[str, str] | None = None) -> None:
        """Do a browser action and let the page settle. `ActionError` says why it could not be done."""
        async with self._watched():
            self._begin_action()
            self._plain &= action.name in _PLAIN_ACTIONS
            try:
                await self._dispatch(action, files or {})
            except PlaywrightError as error:
                self._plain = False  # Such as `Control+nonsense`, which leaves Control down.
                if await self._has_died():
                    raise
                if not self.tab.page.is_closed():  # A page may close itself in answer to a click.
                    raise ActionError(first_line(error)) from None
            finally:
                await self._settle()

    async def observe(self, kinds: Collection[ObservationKind]) -> Observation:
        async with self._watched():
            for attempts_left in reversed(range(_OBSERVE_ATTEMPTS)):
                try:
                    plain = self.gateway.router.serves_as_bundled(self.tab.page.url)
                    view = await view_tab(self.tab, kinds, plain=plain)
                    break
                except PlaywrightError:
                    if not attempts_left or await self._has_died():
                        raise
                    await self._settle()  # The page moved on by itself in mid-look.
            tabs = []
            for tab in list(self._tabs):
                if tab is self.tab:
                    tabs.append(Tab(view.url, view.title, True))
                elif tab.page.is_closed():
                    self._tabs.remove(tab)
                else:
                    tabs.append(Tab(tab.page.url, await tab.page.title(), False))
        self.after_look()
        dialogs, self._dialogs = tuple(self._dialogs), []
        downloads, self._downloads = tuple(self._downloads), []
        return Observation(
            view.url, tuple(tabs), view.texts, view.images, dialogs=dialogs, downloads=downloads
        )

    async def close(self) -> None:
        self.gateway.close()
        with contextlib.suppress(Exception):  # Chromium may have gone already.
            await asyncio.wait_for(self._context.close(), HANG_SECONDS)

    def _begin_action(self) -> None:
        self._acted_at = time.monotonic()
        self._downloaded.clear()
        self.tab.activity.begin_action()

    def _require_reached(self, url: str) -> None:
        activity, landed = self.tab.activity, urlsplit(self.tab.page.url)
        if activity.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise BrowserError(f"{url} is down (status {activity.status})")
        if activity.unreachable:
            raise BrowserError(f"{url}: {activity.unreachable} could not be opened")
        if (
            activity.status == HTTPStatus.FORBIDDEN
            and landed.hostname
            and (self.gateway.router.destination(*address_of(landed)) == "refused")
        ):
            host, port = address_of(landed)
            raise BrowserError(f"{url} cannot be reached: {host}:{port} is not a host of this run")

    async def _dispatch(self, action: Action, files: Mapping[str, str]) -> None:
        if action.name == "new_tab":
            if len(self._tabs) >= MAX_TABS:
                raise ActionError(f"No more than {MAX_TABS} tabs can be open.")
            await self._new_tab()
        elif action.name == "tab_close":
            await self.tab.page.close()
        elif action.name == "tab_focus":
            if action.arguments["index"] not in range(len(self._tabs)):
                raise ActionError(f"The open tabs are numbered 0 to {len(self._tabs) - 1}.")
            self.tab = self._tabs[int(action.arguments["index"])]
            self._begin_action()
        else:
            # Other people's pages have copy buttons and paste handlers, which need the real clipboard.
            may_paste = action.name in _KEY_ACTIONS and self.gateway.router.world is not None
            async with self._own_clipboard() if may_paste else contextlib.nullcontext():
                await getattr(TabActions(self.tab, files), action.name)(**action.arguments)

    @contextlib.asynccontextmanager
    async def _own_clipboard(self) -> AsyncIterator[None]:
        for frame in self.tab.frames:
            with contextlib.suppress(PlaywrightError):  # The frame has gone.
                await self.tab.call(frame, "lendClipboard", self._clipboard)
        yield
        for frame in self.tab.frames:
            with contextlib.suppress(PlaywrightError):
                self._clipboard = await self.tab.call(frame, "copiedText") or self._clipboard

    async def _settle(self) -> None:
        """Wait for the active tab. Follow it to a tab that it opened, or back to its opener if it closed."""
        activity = self.tab.activity
        await self._settle_tab()
        if activity.opened_tab:
            activity.opened_tab = False
            if page := await self._unless_download(self._new_pages.get(), _NEW_TAB_SECONDS):
                await self._adopt(page)
        while not self._new_pages.empty():
            await self._adopt(self._new_pages.get_nowait())
        self._tabs = [tab for tab in self._tabs if not tab.page.is_closed()]
        if not self._tabs:
            await self._new_tab()
        elif self.tab not in self._tabs:
            opener = self.tab.opener
            while opener is not None and opener not in self._tabs:
                opener = opener.opener
            self.tab = opener or self._tabs[-1]
            await self._settle_tab()  # A pop-up often leaves its opener something to do.

    async def _settle_tab(self) -> None:
        await self.tab.activity.settle()
        if await self.tab.follow_frames():
            await self._catch_up()

    async def _catch_up(self) -> None:
        """What a tab or a frame asked for before we were attached shows only at the gateway."""
        await self.gateway.wait_for_answers(self._acted_at, STREAM_PATIENCE_SECONDS)
        with contextlib.suppress(PlaywrightError):  # The page may be moving on.
            await self.tab.page.evaluate(NEXT_FRAMES)
        await self.tab.activity.settle()

    async def _unless_download(self, awaited: Awaitable[Result], seconds: float) -> Result | None:
        """A tab that turns out to be a download may never appear, and never loads."""
        result, download = asyncio.ensure_future(awaited), asyncio.ensure_future(self._downloaded.wait())
        try:
            await asyncio.wait([result, download], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            return result.result() if result.done() else None
        finally:
            result.cancel()
            download.cancel()

    async def _new_tab(self) -> None:
        await self._context.new_page()
        self.tab = await BrowserTab.attach(await self._new_pages.get())
        self._tabs.append(self.tab)

    async def _adopt(self, page: Page) -> None:
        """Make a tab that a page opened the active one."""
        self._plain = False
        with contextlib.suppress(PlaywrightError):  # It may close again at once.
            if len(self._tabs) >= MAX_TABS:
                await page.close()
                return
            await self._unless_download(page.wait_for_load_state(), MAX_SETTLE_SECONDS)
            if not self._was_for_download(page):
                opener, tab = await page.opener(), await BrowserTab.attach(page)
                tab.opener = next((other for other in self._tabs if other.page is opener), self.tab)
                self.tab = tab
                self._tabs.append(tab)
                await tab.follow_frames()
                await self._catch_up()
            if self._was_for_download(page):
                await page.close()  # As a browser closes a tab that it opened only for a download.

    def _was_for_download(self, page: Page) -> bool:
        return self._downloaded.is_set() and page.url in ("", ":", "about:blank")

    def _note_download(self, download: Download) -> None:
        """Only the name is kept: nothing that a page sends is written to this machine."""
        self._downloads.append(download.suggested_filename)
        self._downloaded.set()
        self.tab.activity.note_download()

    async def _accept(self, dialog: Dialog) -> None:
        self._dialogs.append(f"{dialog.type}: {dialog.message}")
        with contextlib.suppress(PlaywrightError):
            await dialog.accept(dialog.default_value)

    def _is_broken(self) -> bool:
        browser = self._context.browser
        return self.tab.crashed or (browser is not None and not browser.is_connected())

    async def _has_died(self) -> bool:
        """The death of Playwright's driver raises no event, and shows only in a call that fails."""
        try:
            await asyncio.wait_for(self._context.cookies(), HANG_SECONDS)
        except (PlaywrightError, TimeoutError):
            return True
        return self._is_broken()

    def _stop_waiting(self, crashed: Page) -> None:
        """A DevTools call to a crashed renderer is never answered."""
        if self._watch is not None and crashed is self.tab.page:
            with contextlib.suppress(RuntimeError):  # The watch has ended.
                self._watch.reschedule(0)

    @contextlib.asynccontextmanager
    async def _watched(self) -> AsyncIterator[None]:
        """Turn a crash, a hang or a fault in a site into a `BrowserError`."""
        try:
            async with asyncio.timeout(0 if self._is_broken() else HANG_SECONDS) as self._watch:
                yield
        except TimeoutError:
            cause = "Chromium crashed" if self._is_broken() else f"the page hung for {HANG_SECONDS:g} s"
            raise BrowserError(cause) from None
        except PlaywrightError as error:
            raise BrowserError("Chromium crashed" if await self._has_died() else first_line(error)) from None
        if self._is_broken():
            raise BrowserError("Chromium crashed")
        if self.gateway.router.failure:
            raise BrowserError(self.gateway.router.failure)


@contextlib.asynccontextmanager
async def watched(doing: str) -> AsyncIterator[None]:
    """For Playwright calls made outside a window's own methods: a hang or a failure is a `BrowserError`."""
    try:
        async with asyncio.timeout(HANG_SECONDS):
            yield
    except TimeoutError:
        raise BrowserError(f"{doing} took more than {HANG_SECONDS:g} s") from None
    except PlaywrightError as error:
        raise BrowserError(f"{doing} failed: {first_line(error)}") from None
