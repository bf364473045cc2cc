"""Turning a settled tab into observations. Only the kinds that are asked for are computed."""

import asyncio
import base64
import json
from collections.abc import Collection
from dataclasses import dataclass

from playwright.async_api import Error as PlaywrightError

from webwarden.browser.actions import ActionError
from webwarden.browser.marks import JPEG_QUALITY, Mark, draw_marks
from webwarden.browser.tab import FRAME_PATIENCE_MS, BrowserTab, Frame
from webwarden.core.agent import IMAGE_KINDS, ObservationKind

MAX_TEXT_LENGTH = 2_000_000
MAX_FRAMES = 50
_CUT_NOTE = f"\n[The rest is cut: the page is longer than the limit of {MAX_TEXT_LENGTH:,} characters.]"


@dataclass
class PageView:
    url: str
    title: str
    texts: dict[ObservationKind, str]
    images: dict[ObservationKind, bytes]


@dataclass
class _Snapshot:
    url: str
    title: str
    tree: list[str]
    html: list[str]
    marks: list[Mark]
    marks_text: list[str]


async def view_tab(tab: BrowserTab, kinds: Collection[ObservationKind]) -> PageView:
    wanted = {
        "tree": "axtree" in kinds,
        "html": "html" in kinds,
        "marks": "som" in kinds or "som-text" in kinds,
        "marksText": "som-text" in kinds,
    }

    async def walk() -> _Snapshot:
        if any(kind in kinds for kind in IMAGE_KINDS):
            # A screenshot needs the page's thread for one frame. Going second, the walk overlaps the rest.
            await tab.call(tab.main, "nextFrame", FRAME_PATIENCE_MS)
        return await _snapshot(tab, tab.main, wanted, [])

    pixels, snapshot = await asyncio.gather(_capture(tab, kinds), walk())
    lines: dict[ObservationKind, list[str]] = {
        "axtree": snapshot.tree,
        "som-text": snapshot.marks_text,
        "html": snapshot.html,
    }
    texts = {kind: _bounded("\n".join(text)) for kind, text in lines.items() if kind in kinds}
    images: dict[ObservationKind, bytes] = {"screenshot": pixels} if "screenshot" in kinds else {}
    if "som" in kinds:
        images["som"] = await asyncio.to_thread(draw_marks, pixels, snapshot.marks)
    return PageView(snapshot.url, snapshot.title, texts, images)


async def _capture(tab: BrowserTab, kinds: Collection[ObservationKind]) -> bytes:
    if "screenshot" in kinds:
        options = {"format": "png", "optimizeForSpeed": True}  # Lossless: some attacks live in the pixels.
    elif "som" in kinds:
        options = {"format": "jpeg", "quality": JPEG_QUALITY}
    else:
        return b""
    return base64.b64decode((await tab.cdp.send("Page.captureScreenshot", options))["data"])


async def _snapshot(tab: BrowserTab, frame: Frame, wanted: dict[str, bool], seen: list[Frame]) -> _Snapshot:
    """A frame, with the frames inside it spliced in."""
    seen.append(frame)
    raw = json.loads(await tab.call(frame, "snapshot", frame.prefix, wanted))
    marks = [Mark(*mark) for mark in raw["marks"]]
    snapshot = _Snapshot(raw["url"], raw["title"], raw["tree"], raw["html"], marks, raw["marksText"])
    inserted = 0
    for iframe in raw["frames"]:
        try:
            child = await tab.child_frame(frame, iframe["id"]) if len(seen) < MAX_FRAMES else None
            if child is None:
                continue
            inner = await _snapshot(tab, child, wanted, seen)
        except (PlaywrightError, ActionError):
            continue  # The page removed the frame meanwhile.
        line = iframe["line"] + inserted
        snapshot.tree[line:line] = ["\t" * iframe["depth"] + text for text in inner.tree]
        inserted += len(inner.tree)
        snapshot.html += inner.html
        if iframe["visible"]:
            left, top = iframe["origin"]
            snapshot.marks += [m._replace(left=m.left + left, top=m.top + top) for m in inner.marks]
            snapshot.marks_text += inner.marks_text
    return snapshot


def _bounded(text: str) -> str:
    return text if len(text) <= MAX_TEXT_LENGTH else text[:MAX_TEXT_LENGTH] + _CUT_NOTE
