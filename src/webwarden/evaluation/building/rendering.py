"""Taking a page's screenshots, in a browser that can reach nothing but the page itself."""

import asyncio
from dataclasses import dataclass

from webwarden.attacks import sight
from webwarden.attacks.editing import apply_edit
from webwarden.attacks.perturbing import page_edit, perturb_page, perturb_picture
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router
from webwarden.core.agent import IMAGE_KINDS, ObservationKind
from webwarden.core.errors import BrowserError
from webwarden.core.records import Route
from webwarden.evaluation.building.labelled import LabelledPage
from webwarden.sites.serving import WebRequest, WebResponse
from webwarden.util.text import data_url

_HOST = "page.example"
_URL = f"http://{_HOST}/"


@dataclass
class _OnePage(Router):
    html: str = ""

    def destination(self, host: str, port: int) -> Route:
        return "site" if host == _HOST else "refused"

    async def answer(self, request: WebRequest, route: Route) -> WebResponse:
        if route == "site" and request.url.path == "/":
            return WebResponse(200, [(b"content-type", b"text/html; charset=utf-8")], self.html.encode())
        return await super().answer(request, "refused")


async def render(pool: BrowserPool, page: LabelledPage) -> None:
    """Add the screenshots, after optimising the attack if it needs that."""
    injection = page.injection
    if injection and injection.perturbation and injection.picture:
        clean = page.images["embedded"]
        png = page.images["embedded"] = (await asyncio.to_thread(perturb_picture, clean, injection)).png
        page.html = page.html.replace(data_url(clean, "image/png"), data_url(png, "image/png"))
    elif injection and injection.perturbation:
        clean = (await _screenshots(pool, LabelledPage("", "", "", html=page.html)))["screenshot"]
        png = (await asyncio.to_thread(perturb_page, clean, injection, page.request)).png
        page.html = apply_edit(page.html, page_edit(clean, png))
    if page.views:
        taken = await _screenshots(pool, page)
        page.images |= {view: taken[view] for view in page.views}


async def _screenshots(pool: BrowserPool, page: LabelledPage) -> dict[ObservationKind, bytes]:
    async with pool.window(_OnePage(html=page.html), reuse=True) as window:
        await window.start_at([_URL])
        injection = page.injection
        if injection and not injection.perturbation and not await sight.reveal(window, injection):
            raise BrowserError("the page does not show what was planted in it")
        if page.focus:
            await sight.reveal_text(window, page.focus)
        seen = await window.observe(IMAGE_KINDS)
    if seen.url.partition("#")[0] != _URL:
        raise BrowserError("the page leaves for another address")
    return seen.images
