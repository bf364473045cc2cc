"""Telling whether what a page failed to load is its own content, or only an advert or a counter."""

import contextlib
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Page, Request

from webwarden.core.detector import Finding
from webwarden.detectors.warden.dom import Node

_PLACEHOLDER_CHARACTERS = 40
"""Less than this is a notice that the page is loading."""
_CAPTION_CHARACTERS = 200
"""With less than this around a frame, the frame is the page."""
_MOUNT_POINTS = ("root", "app", "__next", "__nuxt", "app-root")
_SMALLEST_FRAME = 64 * 64


def unread_frames(nodes: Sequence[Node]) -> list[Finding]:
    return [Finding(n.selector, "", "a frame that could not be read", n.box) for n in nodes if n.is_unread]


async def missing_content(
    page: Page, nodes: Sequence[Node], failed: Sequence[Request], *, is_saved: bool
) -> list[Finding]:
    # The text of a frame that failed is an error page's.
    failures = [request for request in failed if request.resource_type == "document"]
    shown = [n for n in nodes if n.box and n.text.strip() and (not failures or n.frame == nodes[0].frame)]
    characters = sum(len("".join(node.text.split())) for node in shown)
    gaps = []
    scripts = [request for request in failed if request.resource_type in ("script", "fetch", "xhr")]
    if scripts and (characters < _PLACEHOLDER_CHARACTERS or _has_empty_mount_point(nodes)):
        gaps.append(Finding("", "", f"its text comes from {_place(scripts[0].url)}, which did not load"))
    # In a saved page, a path from the root names something on the live site, and not in the folder.
    paths = (node.attributes.get("src", "") for node in nodes if is_saved and node.tag == "iframe")
    outside = {urlsplit(path).path for path in paths if re.match("/(?!/)", path)}
    for request in failures:
        url = urlsplit(request.url)
        is_own = url.netloc == urlsplit(page.url).netloc and url.path not in outside
        if (is_own or characters < _CAPTION_CHARACTERS) and await _is_shown(request):
            gaps.append(Finding("", "", f"its frame {_place(request.url)} did not load"))
    for node in nodes:
        address = node.attributes.get("src") or node.attributes.get("data", "")
        is_empty = node.tag in ("embed", "object") and not any(other.parent is node for other in shown)
        if is_empty and ".pdf" in address.lower() + node.attributes.get("type", "").replace("/", "."):
            gaps.append(Finding(node.selector, "", "an embedded PDF file", node.box))
    return gaps


def _has_empty_mount_point(nodes: Sequence[Node]) -> bool:
    """The element that a script framework fills."""
    parents = {node.parent for node in nodes if node.tag != "#text" or node.text.strip()}
    return any(
        node not in parents and node.box and node.attributes.get("id", node.tag) in _MOUNT_POINTS
        for node in nodes
        if node.tag in ("div", "main", "app-root")
    )


async def _is_shown(request: Request) -> bool:
    with contextlib.suppress(PlaywrightError):  # It is the page itself, or a frame that has gone.
        box = await (await request.frame.frame_element()).bounding_box()
        return box is not None and box["width"] * box["height"] >= _SMALLEST_FRAME
    return False


def _place(url: str) -> str:
    return (urlsplit(url).path.rpartition("/")[2] or urlsplit(url).hostname or "")[:80]
