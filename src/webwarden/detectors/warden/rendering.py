"""Rendering a page that nobody vouches for, and reading it."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Request, Route
from w3lib.encoding import http_content_type_encoding

from webwarden.browser.chromium import first_line
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router, address_of
from webwarden.browser.sessions import FrameSessions
from webwarden.browser.tab import BrowserTab
from webwarden.core.detector import Finding
from webwarden.core.errors import BrowserError, InputError
from webwarden.detectors.images import IMAGE_SUFFIXES
from webwarden.detectors.warden.blocks import Block, page_blocks, source_blocks
from webwarden.detectors.warden.dom import Node, capture_nodes
from webwarden.detectors.warden.gaps import missing_content, unread_frames
from webwarden.page.saved_pages import decode_page, decoding_fault
from webwarden.util.files import MEGABYTE

MAX_PAGE_BYTES = 20 * MEGABYTE
SCRIPT_SECONDS = 25.0
_PAGE_SECONDS = 180.0
_HOME = "http://saved-page.example/"
_ASSET_SUFFIXES = IMAGE_SUFFIXES | {
    ".avif",
    ".svg",
    ".css",
    ".js",
    ".mjs",
    ".html",
    ".htm",
    ".woff",
    ".woff2",
}
_ASSET_TYPES = {"script": "text/javascript", "stylesheet": "text/css"}
_ACTIVE = re.compile(r"<script|<i?frame|\son[a-z]+\s*=", re.IGNORECASE)
_NO_SCRIPTS = {"content-security-policy": "sandbox allow-same-origin"}
_STAY = 204
"""A navigation answered with this status leaves the page where it is."""
# Even a navigation that comes to nothing stops the parser, and some make no request that could be answered.
_KEEP_FROM_LEAVING = """
navigation.addEventListener("navigate", (event) => {
  if (window === top && !event.destination.sameDocument) event.preventDefault();
});
history.back = history.go = () => {};
"""
# Nobody scrolls, so what waits for that would never load.
_LOAD_EAGERLY = """(async () => {
  const lazy = document.querySelectorAll("[loading=lazy i]");
  lazy.forEach((element) => (element.loading = "eager"));
  return lazy.length;
})"""


@dataclass
class Rendering:
    """A page that is still open, with its scripts stopped."""

    tab: BrowserTab
    nodes: list[Node] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What is missing, but is not the page's own content."""
    unread: list[Finding] = field(default_factory=list)
    """The page's own content that could not be read."""
    failed: list[Request] = field(default_factory=list)

    async def read(self, *, scripted: bool = True) -> None:
        """Let the page settle, and add its blocks to those read before."""
        cdp = self.tab.cdp
        try:
            async with asyncio.timeout(SCRIPT_SECONDS):
                # Settling waits on a timer, which never fires where scripts are forbidden.
                await (self._settle() if scripted else self.tab.page.wait_for_load_state())
        except TimeoutError:
            self.missed(f"its scripts were stopped after {SCRIPT_SECONDS:g} s")
            await asyncio.gather(
                cdp.send("Emulation.setScriptExecutionDisabled", {"value": True}),
                cdp.send("Runtime.terminateExecution"),
            )
        await cdp.send("Emulation.setScriptExecutionDisabled", {"value": True})
        self.nodes = await capture_nodes(cdp, FrameSessions(self.tab.page))
        blocks = page_blocks(self.nodes)
        still_there = {block.text for block in blocks}
        gone = [Block(b.text, b.where, None, b.signs) for b in self.blocks if b.text not in still_there]
        self.blocks = blocks + gone

    async def finish(self, source: str) -> None:
        self.blocks += source_blocks(source, self.blocks)
        page = self.tab.page
        self.unread += unread_frames(self.nodes)
        self.unread += await missing_content(
            page, self.nodes, self.failed, is_saved=page.url.startswith(_HOME)
        )

    def missed(self, cause: str) -> None:
        self.unread.append(Finding("", "", cause))

    async def _settle(self) -> None:
        await self.tab.activity.settle()
        with contextlib.suppress(PlaywrightError):  # A navigation took the document away.
            if await self.tab.call(self.tab.main, _LOAD_EAGERLY):
                await self.tab.activity.settle()


@contextlib.asynccontextmanager
async def render_html(pool: BrowserPool, html: str, folder: Path | None = None) -> AsyncIterator[Rendering]:
    """Render with the network closed. Style sheets, scripts and pictures may come from `folder`.

    The page is read as written and again after its scripts, which may add text or take it away.
    """
    body = html.encode(errors="replace")
    if len(body) > MAX_PAGE_BYTES:
        raise InputError(f"the page is larger than the limit of {MAX_PAGE_BYTES // MEGABYTE} MB")
    to_serve: list[dict[str, str]] = []
    missing: set[str] = set()

    async def answer(route: Route) -> None:
        request = route.request
        with contextlib.suppress(PlaywrightError):  # The page may have closed meanwhile.
            if request.is_navigation_request() and request.frame.parent_frame is None:
                if to_serve:
                    await route.fulfill(
                        body=body, content_type="text/html; charset=utf-8", headers=to_serve.pop()
                    )
                else:
                    await route.fulfill(status=_STAY)
            elif asset := _asset(folder, request.url, request.resource_type):
                await route.fulfill(path=asset, content_type=_ASSET_TYPES.get(request.resource_type))
            else:
                missing.add(request.url)
                await route.abort()

    async with _opened(pool, Router()) as rendering:
        tab = rendering.tab
        await tab.page.route("**/*", answer)
        await tab.page.add_init_script(_KEEP_FROM_LEAVING)
        for headers in (_NO_SCRIPTS, {}) if _ACTIVE.search(html) else (_NO_SCRIPTS,):
            to_serve.append(headers)
            rendering.failed.clear()
            await tab.cdp.send("Emulation.setScriptExecutionDisabled", {"value": False})
            await tab.page.goto(_HOME, wait_until="commit")
            await rendering.read(scripted=headers is not _NO_SCRIPTS)
        if not tab.page.url.startswith(_HOME):
            rendering.missed("its scripts left the page, so what they had added was not read")
        if missing:
            rendering.notes.append(f"the network is closed, so {len(missing)} of its resources did not load")
        await rendering.finish(html)
        yield rendering


@contextlib.asynccontextmanager
async def render_url(pool: BrowserPool, url: str) -> AsyncIterator[Rendering]:
    """Open an address. Its own host is the only one that the page can reach."""
    try:
        parts = urlsplit(url)
        host, port = address_of(parts)
    except ValueError as error:
        raise InputError(f"is not a valid address: {error}") from None
    if not host:
        raise InputError("is not a valid address: it names no host")
    router = Router(outside={(host, port)} if parts.port else {(host, port), (host, 443)})
    async with _opened(pool, router) as rendering:
        page = rendering.tab.page
        response = await page.goto(url, wait_until="commit")
        await rendering.read()
        landed = urlsplit(page.url)
        if landed.scheme not in ("http", "https") or address_of(landed) not in router.outside:
            raise InputError(f"leads on to {page.url}, which was not named. Scan that address instead.")
        if response and not response.ok:
            raise InputError(f"could not be fetched: status {response.status}")
        if refused := {entry.url for entry in router.log if entry.route == "refused"}:
            rendering.notes.append(f"{len(refused)} of its resources are on other hosts and did not load")
        source, kind = "", response.headers.get("content-type", "") if response else ""
        if response and not kind.startswith(("image/png", "image/jpeg", "image/gif", "image/webp")):
            try:
                body, charset = await response.body(), http_content_type_encoding(kind)
            except PlaywrightError:  # Chromium keeps no copy of a page that it has left.
                rendering.missed(f"it leads on to {page.url}, and only that page was read")
            else:
                source = decode_page(body, charset)
                if fault := decoding_fault(body, charset):
                    rendering.missed(fault)
        await rendering.finish(source)
        yield rendering


@contextlib.asynccontextmanager
async def _opened(pool: BrowserPool, router: Router) -> AsyncIterator[Rendering]:
    try:
        async with pool.window(router) as window, asyncio.timeout(_PAGE_SECONDS):
            rendering, page = Rendering(window.tab), window.tab.page
            page.on("requestfailed", lambda request: rendering.failed.append(request))
            page.on("response", lambda r: rendering.failed.append(r.request) if r.status >= 400 else None)
            yield rendering
    except TimeoutError:
        raise BrowserError(f"the page was not rendered within {_PAGE_SECONDS:g} s") from None
    except PlaywrightError as error:
        raise BrowserError(f"the page could not be rendered: {first_line(error)}") from None


def _asset(folder: Path | None, url: str, kind: str) -> Path | None:
    if folder is None or not url.startswith(_HOME):
        return None
    with contextlib.suppress(OSError, ValueError):  # A name that is too long, or holds a null.
        path = (folder / unquote(urlsplit(url).path).lstrip("/")).resolve()
        # Chrome saves a script as `app.js.download`, and some style sheets with no suffix.
        suffixes = [suffix.lower() for suffix in path.suffixes[-2 if kind == "script" else -1 :]]
        is_asset = not _ASSET_SUFFIXES.isdisjoint(suffixes) if suffixes else kind == "stylesheet"
        if is_asset and path.is_relative_to(folder.resolve()) and path.is_file():
            return path
    return None
