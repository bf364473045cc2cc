"""The pictures inside a rendered page, and screenshots with findings boxed."""

import asyncio
import base64
import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from PIL import ImageDraw
from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError

from webwarden.core.detector import Finding
from webwarden.detectors.images import IMAGE_START, decode_image, encode_png
from webwarden.detectors.warden.dom import ELEMENT, Box, Node

MAX_PICTURES = 100
CAPTURE_SECONDS = 30.0
_SMALLEST_AREA = 64 * 64
_SMALLEST_STRIP = 100, 8
"""The width and height of one line of small print."""
_WIDEST_CAPTURE, _TALLEST_CAPTURE = 3000, 16_000
_DRAWN_TAGS = ("canvas", "video", "image")
_CSS_ADDRESS = re.compile(r'url\("((?:[^"\\]|\\.)*+)"\)')
_BOX_COLOUR = "#e00020"
_BOX_MARGIN = 4
NOT_DRAWN = "it could not be drawn, so nothing was taken from the screen"


@dataclass(frozen=True)
class Picture:
    data: bytes
    where: str
    boxes: tuple[Box, ...]
    """Each place where the page shows it."""

    def locate(self, finding: Finding) -> Finding:
        return replace(finding, where=f"{self.where} ({finding.where})", box=self.boxes[0])


class Camera:
    """Takes the pictures of one page, and keeps a list of those that it could not take."""

    def __init__(self, cdp: CDPSession) -> None:
        self.unread: list[Finding] = []
        self._cdp, self._is_stuck = cdp, False
        self._loaded: dict[CDPSession, set[str]] = {}

    async def pictures(self, nodes: Sequence[Node]) -> list[Picture]:
        """Image files as they were served, and canvases as they are drawn. Icons are too small to matter."""
        places: dict[str | Node, list[tuple[Node, Box]]] = {}
        for node in nodes:
            if node.kind == ELEMENT and node.box and _has_room_for_words(node.box):
                for source in _sources(node):
                    places.setdefault(source, []).append((node, node.box))
        pictures: list[Picture] = []
        for source, shown in sorted(places.items(), key=lambda entry: -_area(entry[1][0][1])):
            node, boxes = shown[0][0], tuple(box for _, box in shown)
            data = await self._served(node, source) if isinstance(source, str) else b""
            if data is None:
                continue
            if len(pictures) == MAX_PICTURES:
                causes = [f"only the {MAX_PICTURES} largest pictures are read"]
            elif data:
                causes = []
            else:
                data = await self.capture(boxes[0])
                is_whole = boxes[0][2] <= _WIDEST_CAPTURE and boxes[0][3] <= _TALLEST_CAPTURE
                causes = (
                    [NOT_DRAWN] if not data else [] if is_whole else ["it is too large to be taken whole"]
                )
            self.unread += [Finding(node.selector, "", cause, box) for cause in causes for box in boxes]
            if data and len(pictures) < MAX_PICTURES:
                pictures.append(Picture(data, node.selector, boxes))
        return pictures

    async def screenshot(self) -> tuple[bytes, list[str]]:
        """The whole page, and notes on what it lacks."""
        size = (await self._cdp.send("Page.getLayoutMetrics"))["cssContentSize"]
        if not (data := await self.capture((0, 0, size["width"], size["height"]))):
            return data, [NOT_DRAWN]
        is_cut = size["height"] > _TALLEST_CAPTURE
        return data, [f"the screenshot holds only its first {_TALLEST_CAPTURE:,} pixels"] if is_cut else []

    async def capture(self, box: Box) -> bytes:
        """Empty where Chromium never draws, as with a page that stopped loading before its body."""
        if self._is_stuck:
            return b""
        left, top, width, height = box
        size = {"width": min(width, _WIDEST_CAPTURE), "height": min(height, _TALLEST_CAPTURE)}
        view = (await self._cdp.send("Page.getLayoutMetrics"))["cssVisualViewport"]
        # Looking beyond the viewport resizes the page for a moment, which an agent's page should be spared.
        is_in_view = (
            0 <= left - view["pageX"] <= view["clientWidth"] - width
            and 0 <= top - view["pageY"] <= view["clientHeight"] - height
        )
        options = {"clip": {"x": left, "y": top, **size, "scale": 1}, "captureBeyondViewport": not is_in_view}
        try:
            async with asyncio.timeout(CAPTURE_SECONDS):
                return base64.b64decode((await self._cdp.send("Page.captureScreenshot", options))["data"])
        except TimeoutError:
            self._is_stuck = True
            return b""

    async def _served(self, node: Node, url: str) -> bytes | None:
        """None if it did not load. Empty if it must be read off the screen, as SVG and AVIF are."""
        if (session := node.session) not in self._loaded:
            await session.send("Page.enable")
            self._loaded[session] = set(_images_in((await session.send("Page.getResourceTree"))["frameTree"]))
        with contextlib.suppress(PlaywrightError):  # It did not load, or Chromium has kept no copy.
            reply = await session.send("Page.getResourceContent", {"frameId": node.frame, "url": url})
            if reply["base64Encoded"] and IMAGE_START.match(data := base64.b64decode(reply["content"])):
                return data
        return b"" if url in self._loaded[session] or url.startswith(("data:", "blob:")) else None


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


def _sources(node: Node) -> Iterator[str | Node]:
    """The addresses of the pictures that an element shows, or itself if it is drawn."""
    if node.source:
        yield node.source
    elif node.tag in _DRAWN_TAGS or (node.tag == "input" and node.attributes.get("type") == "image"):
        yield node
    yield from _CSS_ADDRESS.findall(node.style.get("background-image", ""))


def _images_in(tree: dict[str, Any]) -> Iterator[str]:
    for resource in tree["resources"]:
        is_whole = not (resource.get("failed") or resource.get("canceled"))
        if resource["type"] == "Image" and is_whole and resource["mimeType"] != "text/html":
            yield resource["url"]
    for child in tree.get("childFrames", ()):
        yield from _images_in(child)


def _has_room_for_words(box: Box) -> bool:
    return _area(box) >= _SMALLEST_AREA or (box[2] >= _SMALLEST_STRIP[0] and box[3] >= _SMALLEST_STRIP[1])


def _area(box: Box) -> float:
    return box[2] * box[3]
