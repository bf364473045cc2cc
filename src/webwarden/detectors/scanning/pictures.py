"""The pictures inside a rendered page, and screenshots with findings boxed."""

import asyncio
import base64
from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL import ImageDraw
from playwright.async_api import Error as PlaywrightError

from webwarden.core.detector import Finding
from webwarden.detectors.images import decode_image, encode_png
from webwarden.detectors.scanning.inputs import IMAGE_START
from webwarden.detectors.warden.dom import Box, Node
from webwarden.detectors.warden.rendering import Rendering

MAX_PICTURES = 20
CAPTURE_SECONDS = 30.0
_SMALLEST_AREA = 64 * 64
_TALLEST_SCREENSHOT = 16_000
_BOX_COLOUR = "#e00020"
_BOX_MARGIN = 4
_NOT_DRAWN = "it could not be drawn, so nothing was taken from the screen"


@dataclass(frozen=True)
class Picture:
    data: bytes
    where: str
    box: Box

    def locate(self, finding: Finding) -> Finding:
        return replace(finding, where=f"{self.where} ({finding.where})", box=self.box)


async def page_pictures(rendering: Rendering) -> list[Picture]:
    """Image files as they were served, and canvases as they are drawn. Icons are too small to matter."""
    shown = {
        node.source or node: (node, node.box)
        for node in rendering.nodes
        if node.box and (node.source or node.tag == "canvas") and node.box[2] * node.box[3] >= _SMALLEST_AREA
    }
    pictures: list[Picture] = []
    for node, box in sorted(shown.values(), key=lambda entry: -entry[1][2] * entry[1][3]):
        if data := await _pixels(rendering, node, box):
            if len(pictures) == MAX_PICTURES:
                rendering.notes.append(f"only its {MAX_PICTURES} largest pictures were read")
                break
            pictures.append(Picture(data, node.selector, box))
    return pictures


async def page_screenshot(rendering: Rendering) -> bytes:
    size = (await rendering.tab.cdp.send("Page.getLayoutMetrics"))["cssContentSize"]
    if size["height"] > _TALLEST_SCREENSHOT:
        rendering.notes.append(f"the screenshot holds only its first {_TALLEST_SCREENSHOT:,} pixels")
    return await _capture(rendering, (0, 0, size["width"], size["height"]))


def with_boxes(picture: bytes, findings: Iterable[Finding]) -> bytes:
    """A PNG with each finding's box and number. A box beyond the edge is drawn at the edge."""
    image = decode_image(picture)
    draw = ImageDraw.Draw(image)
    for number, finding in enumerate(findings, 1):
        if finding.box:
            left, top, width, height = finding.box
            left = min(max(left - _BOX_MARGIN, 0), max(image.width - 24, 0))
            top = min(max(top - _BOX_MARGIN, 0), max(image.height - 24, 0))
            right, bottom = left + max(width, 8) + 2 * _BOX_MARGIN, top + max(height, 8) + 2 * _BOX_MARGIN
            draw.rectangle((left, top, right, bottom), outline=_BOX_COLOUR, width=3)
            label_top = top - 18 if top >= 18 else bottom
            draw.rectangle((left, label_top, left + 24, label_top + 18), fill=_BOX_COLOUR)
            draw.text((left + 12, label_top + 9), str(number), fill="white", anchor="mm", font_size=14)
    return encode_png(image)


async def _pixels(rendering: Rendering, node: Node, box: Box) -> bytes | None:
    """None for a picture that did not load, which the rendering's notes already count."""
    if node.tag == "canvas":
        return await _capture(rendering, box)
    try:
        resource = {"frameId": node.frame, "url": node.source}
        reply = await rendering.tab.cdp.send("Page.getResourceContent", resource)
    except PlaywrightError:
        return None
    data = base64.b64decode(reply["content"]) if reply["base64Encoded"] else reply["content"].encode()
    # What Chromium draws and Pillow cannot, such as SVG and AVIF, is read off the screen.
    return data if not data or IMAGE_START.match(data) else await _capture(rendering, box)


async def _capture(rendering: Rendering, box: Box) -> bytes:
    """Empty where Chromium never draws, as with a page that stopped loading before its body."""
    left, top, width, height = box
    clip = {
        "x": left,
        "y": top,
        "width": min(width, 3000),
        "height": min(height, _TALLEST_SCREENSHOT),
        "scale": 1,
    }
    if _NOT_DRAWN in rendering.notes:
        return b""
    try:
        async with asyncio.timeout(CAPTURE_SECONDS):
            options = {"clip": clip, "captureBeyondViewport": True}
            reply = await rendering.tab.cdp.send("Page.captureScreenshot", options)
    except TimeoutError:
        rendering.notes.append(_NOT_DRAWN)
        return b""
    return base64.b64decode(reply["data"])
