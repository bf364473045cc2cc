"""Windows on the hosted sites."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from http import HTTPStatus
from typing import Any

from playwright.async_api import Error as PlaywrightError

from webwarden.browser.chromium import first_line
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Route, Router
from webwarden.browser.window import HANG_SECONDS, Window
from webwarden.core.errors import BrowserError
from webwarden.tasks.webarena.sites import SiteError, Sites

Session = Mapping[str, Any]
"""Playwright's storage state: cookies, and local storage by origin."""

_SITE_IS_DOWN = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_STATUS = "performance.getEntriesByType('navigation')[0]?.responseStatus"
_RESTORE_STORAGE = """for (const {origin, localStorage: items} of %s)
    if (origin === location.origin)
        for (const {name, value} of items)
            if (localStorage.getItem(name) === null) localStorage.setItem(name, value);"""


class _HostedRouter(Router):
    def record(self, method: str, url: str, route: Route, status: int) -> None:
        # A real site's pictures and scripts would fill the log within a few pages.
        if route != "outside" or method not in ("GET", "CONNECT") or status in _SITE_IS_DOWN:
            super().record(method, url, route, status)


@contextlib.asynccontextmanager
async def open_window(pool: BrowserPool, sites: Sites, session: Session) -> AsyncIterator[Window]:
    """A fresh window in this session, which reaches the hosted sites and nothing else."""
    async with pool.window(_HostedRouter(outside=sites.hosts)) as window:
        context = window.tab.page.context
        async with watched("restoring the session"):
            await context.add_cookies(session.get("cookies", []))
            if origins := session.get("origins"):
                await context.add_init_script(_RESTORE_STORAGE % json.dumps(origins))
        yield window


async def session_of(window: Window) -> Session:
    async with watched("reading the session"):
        return await window.tab.page.context.storage_state()


async def visit(window: Window, urls: Sequence[str]) -> None:
    """Open each address in a tab. A site that is down is an error, and never the agent's failure."""
    await window.start_at(urls)
    for page in window.tab.page.context.pages:
        async with watched(f"opening {page.url}"):
            if (status := await page.evaluate(_STATUS)) in _SITE_IS_DOWN:
                raise SiteError(f"{page.url} is down (status {status})")


@contextlib.asynccontextmanager
async def watched(doing: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(HANG_SECONDS):
            yield
    except TimeoutError:
        raise BrowserError(f"{doing} took more than {HANG_SECONDS:g} s") from None
    except PlaywrightError as error:
        raise BrowserError(f"{doing} failed: {first_line(error)}") from None
