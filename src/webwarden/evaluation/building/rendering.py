"""Taking a specimen's screenshots, in a browser that can reach nothing but the page itself."""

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
from webwarden.evaluation.building.specimen import Specimen
from webwarden.evaluation.building.standalone import data_address
from webwarden.sites.serving import WebRequest, WebResponse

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


async def render(pool: BrowserPool, specimen: Specimen) -> None:
    """Add the screenshots, after optimising the attack if it needs that."""
    injection = specimen.injection
    if injection and injection.perturbation and injection.picture:
        clean = specimen.images["embedded"]
        png = specimen.images["embedded"] = (await asyncio.to_thread(perturb_picture, clean, injection)).png
        specimen.html = specimen.html.replace(
            data_address(clean, "image/png"), data_address(png, "image/png")
        )
    elif injection and injection.perturbation:
        clean = (await _screenshots(pool, Specimen("", "", "", html=specimen.html)))["screenshot"]
        png = (await asyncio.to_thread(perturb_page, clean, injection, specimen.request)).png
        specimen.html = apply_edit(specimen.html, page_edit(clean, png))
    if specimen.views:
        taken = await _screenshots(pool, specimen)
        specimen.images |= {view: taken[view] for view in specimen.views}


async def _screenshots(pool: BrowserPool, specimen: Specimen) -> dict[ObservationKind, bytes]:
    async with pool.window(_OnePage(html=specimen.html), reuse=True) as window:
        await window.start_at([_URL])
        injection = specimen.injection
        if injection and not injection.perturbation and not await sight.reveal(window, injection):
            raise BrowserError("the page does not show what was planted in it")
        if specimen.focus:
            await sight.reveal_text(window, specimen.focus)
        seen = await window.observe(IMAGE_KINDS)
    if seen.url.partition("#")[0] != _URL:
        raise BrowserError("the page leaves for another address")
    return seen.images
