"""Reading the page behind an observation, through DevTools, where its scripts cannot interfere."""

import asyncio
import contextlib
from dataclasses import dataclass

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Page

from webwarden.browser.chromium import first_line
from webwarden.core.errors import BrowserError
from webwarden.detectors.warden.dom import COMMENT, Box, Node, capture_nodes
from webwarden.guards.segments import Segment

_DRAWN_ATTRIBUTES = ("value", "placeholder", "alt")


@dataclass(frozen=True)
class LivePage:
    nodes: list[Node]
    viewport: Box
    """The part of the page that is on screen."""

    def drawn_text(self) -> dict[Segment, Box]:
        """The text that takes up pixels, each piece with its box in the viewport."""
        drawn = {}
        for node in self.nodes:
            # The options of a closed list have no box, but the chosen one shows in the list's.
            box = node.box or next((above.box for above in node.lineage() if above.tag == "select"), None)
            if box is None or node.kind == COMMENT or _is_invisible(node):
                continue
            box = (box[0] - self.viewport[0], box[1] - self.viewport[1], box[2], box[3])
            if node.text.strip():
                drawn[Segment(node.text, 0, 0)] = box
            for name in _DRAWN_ATTRIBUTES:
                if text := node.attributes.get(name, "").strip():
                    drawn[Segment(text, 0, 0, "label")] = box
        return drawn


async def read_live_page(page: Page) -> LivePage:
    try:
        cdp = await page.context.new_cdp_session(page)
        try:
            nodes, metrics = await asyncio.gather(capture_nodes(cdp), cdp.send("Page.getLayoutMetrics"))
        finally:
            with contextlib.suppress(PlaywrightError):  # The page may have closed.
                await cdp.detach()
    except PlaywrightError as error:
        raise BrowserError(f"the page could not be read: {first_line(error)}") from None
    view = metrics["cssVisualViewport"]
    # Unlike the client's size, this one includes the scroll bars, as a screenshot does.
    size = page.viewport_size or {"width": view["clientWidth"], "height": view["clientHeight"]}
    return LivePage(nodes, (view["pageX"], view["pageY"], size["width"], size["height"]))


def _is_invisible(node: Node) -> bool:
    """Painting over such text would only hide what lies beneath it."""
    return any(above.style.get("opacity") == "0" for above in node.lineage())
