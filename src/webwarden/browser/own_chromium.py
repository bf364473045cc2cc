"""A Chromium for one episode alone, which another program can drive over the DevTools protocol.

Such a program takes the default context or makes its own, so the whole browser is behind the gateway.
"""

import asyncio
import contextlib
import os
import re
import signal
import tempfile
from collections.abc import AsyncIterator
from typing import Self

from playwright.async_api import Browser, BrowserContext, Playwright, async_playwright
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.chromium import (
    CONFINING_FLAGS,
    OBSERVING_FLAGS,
    find_chromium,
    first_line,
)
from webwarden.browser.gateway import Gateway
from webwarden.browser.routing import Router
from webwarden.browser.sandboxing import StartError, start_sandboxed
from webwarden.browser.tab import BrowserTab, page_script
from webwarden.browser.window import HANG_SECONDS, VIEWPORT, Window
from webwarden.core.errors import BrowserError
from webwarden.util.text import shorten

_LISTENING = re.compile(rb"DevTools listening on ws://(127\.0\.0\.1:\d+)/")
_LAST_LOOK_SECONDS = 20.0
# Chromium exits when its debugging pipe, on descriptors 3 and 4, closes: it cannot outlive us.
_WITH_PIPE = ("/bin/sh", "-c", 'exec "$@" --remote-debugging-pipe 3<&0 4>&1', "sh")
_FLAGS = (
    "--headless",
    "--remote-debugging-port=0",
    "--window-size={},{}".format(*VIEWPORT),
    "--lang=en-US",
    "--ignore-certificate-errors",  # The gateway's certificate is a throwaway.
    "--no-startup-window",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-sync",
    "--password-store=basic",
    "--use-mock-keychain",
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
    async def window(self, router: Router, *, reuse: bool = False) -> AsyncIterator[Window]:
        async with contextlib.AsyncExitStack() as stack:
            gateway = self._gateway = stack.enter_context(contextlib.closing(await Gateway.start()))
            gateway.router = router
            profile = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="profile-", ignore_cleanup_errors=True)
            )
            self._playwright = await stack.enter_async_context(async_playwright())

            async def start(sandbox: bool) -> str:
                flags = [] if sandbox else ["--no-sandbox"]
                self._process = await _start(gateway, profile, flags)
                stack.push_async_callback(_end, self._process)
                return await _address_of(self._process)

            try:
                async with asyncio.timeout(HANG_SECONDS):
                    self._address = await start_sandboxed(start)
                    stack.callback(asyncio.create_task(_discard_log(self._process)).cancel)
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


async def _start(gateway: Gateway, profile: str, flags: list[str]) -> asyncio.subprocess.Process:
    proxy = gateway.address.removeprefix("http://")
    return await asyncio.create_subprocess_exec(
        *_WITH_PIPE,
        find_chromium(),
        *_FLAGS,
        *OBSERVING_FLAGS,
        *CONFINING_FLAGS,
        f"--proxy-server={gateway.address}",
        # Narrower than the rule that it replaces: a context with proxy settings of its own reaches nothing.
        f"--host-resolver-rules=MAP {proxy} {proxy}, MAP * ~NOTFOUND",
        f"--user-data-dir={profile}",
        *flags,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        env={**os.environ, "TZ": "UTC"},
        start_new_session=True,
    )


async def _address_of(process: asyncio.subprocess.Process) -> str:
    assert process.stderr is not None
    log = b""
    while not (found := _LISTENING.search(log)):
        if not (more := await process.stderr.read(65536)):
            said = log.decode(errors="replace").strip()
            raise StartError(f"Chromium did not start: {shorten(said, 500)}", said)
        log += more
    return f"http://{found[1].decode()}"


async def _discard_log(process: asyncio.subprocess.Process) -> None:
    """A full pipe would stop Chromium."""
    while process.stderr is not None and await process.stderr.read(65536):
        pass


async def _end(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    await process.communicate(b"")
