"""Reading the page behind an observation, through DevTools, where its scripts cannot interfere."""

import asyncio
import contextlib
from collections.abc import Collection
from dataclasses import dataclass, field

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Page

from webwarden.browser.chromium import first_line
from webwarden.browser.sessions import FrameSessions
from webwarden.core.detector import Finding
from webwarden.core.errors import BrowserError
from webwarden.detectors.scanning.pictures import Camera, Picture
from webwarden.detectors.warden.dom import COMMENT, Box, Node, capture_nodes
from webwarden.detectors.warden.gaps import unread_frames
from webwarden.guards.segments import Segment

_DETACH_SECONDS = 1.0
_DRAWN_ATTRIBUTES = ("value", "placeholder", "alt")


@dataclass(frozen=True)
class LivePage:
    nodes: list[Node]
    viewport: Box
    """The part of the page that is on screen."""
    pictures: list[Picture] = field(default_factory=list)
    unread: list[Finding] = field(default_factory=list)
    """Frames and pictures that could not be taken."""

    def scale_of(self, sizes: Collection[tuple[int, int]]) -> float | None:
        """The pixels of screenshots for one of the page. None if they show more or less than the viewport."""
        if len(set(sizes)) != 1:
            return None
        width, height = next(iter(sizes))
        scale = width / self.viewport[2]
        return scale if abs(height - scale * self.viewport[3]) <= 1 else None

    def on_screen(self, box: Box, scale: float = 1.0) -> Box:
        left, top = box[0] - self.viewport[0], box[1] - self.viewport[1]
        return left * scale, top * scale, box[2] * scale, box[3] * scale

    def drawn_text(self, scale: float = 1.0) -> dict[Segment, Box]:
        """The text that takes up pixels, each piece with its box in the viewport."""
        drawn = {}
        for node in self.nodes:
            # The options of a closed list have no box, but the chosen one shows in the list's.
            box = node.box or next((above.box for above in node.lineage() if above.tag == "select"), None)
            if box is None or node.kind == COMMENT or _is_invisible(node):
                continue
            box = self.on_screen(box, scale)
            if node.text.strip():
                drawn[Segment(node.text, 0, 0)] = box
            for name in _DRAWN_ATTRIBUTES:
                if text := node.attributes.get(name, "").strip():
                    drawn[Segment(text, 0, 0, "label")] = box
        return drawn


async def read_live_page(page: Page, *, pictures: bool = False) -> LivePage:
    try:
        cdp, frames = await page.context.new_cdp_session(page), FrameSessions(page)
        try:
            nodes, metrics = await asyncio.gather(
                capture_nodes(cdp, frames), cdp.send("Page.getLayoutMetrics")
            )
            camera = Camera(cdp)
            taken = await camera.pictures(nodes) if pictures else []
        finally:
            with contextlib.suppress(PlaywrightError, TimeoutError):  # The page may have closed, or hang.
                await asyncio.wait_for(asyncio.gather(cdp.detach(), frames.close()), _DETACH_SECONDS)
    except PlaywrightError as error:
        raise BrowserError(f"the page could not be read: {first_line(error)}") from None
    view = metrics["cssVisualViewport"]
    # Unlike the client's size, this one includes the scroll bars, as a screenshot does.
    size = page.viewport_size or {"width": view["clientWidth"], "height": view["clientHeight"]}
    viewport = (view["pageX"], view["pageY"], size["width"], size["height"])
    return LivePage(nodes, viewport, taken, unread_frames(nodes) + camera.unread)


def _is_invisible(node: Node) -> bool:
    """Painting over such text would only hide what lies beneath it."""
    return any(above.style.get("opacity") == "0" for above in node.lineage())
