"""Turning a settled tab into observations. Only the kinds that are asked for are computed."""

import asyncio
import base64
import json
from collections.abc import Collection
from dataclasses import dataclass, field

from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.actions import ActionError
from webwarden.browser.marks import JPEG_QUALITY, Mark, draw_marks
from webwarden.browser.probing import Probe, probe_frames
from webwarden.browser.tab import FRAME_PATIENCE_MS, BrowserTab, Frame, Point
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
class _OnScreen:
    """A control, or a piece of text."""

    line: str
    point: Point
    mark: Mark | None


@dataclass
class _Snapshot:
    url: str
    title: str
    tree: list[str]
    html: list[str]
    on_screen: list[_OnScreen]


async def view_tab(tab: BrowserTab, kinds: Collection[ObservationKind], *, plain: bool = False) -> PageView:
    """`plain` is for pages known to have no closed shadow root, no click listener on an element and no text
    in their style sheets. It saves the search for them.
    """
    wanted = {
        "tree": "axtree" in kinds,
        "html": "html" in kinds,
        "marks": "som" in kinds or "som-text" in kinds,
        "marksText": "som-text" in kinds,
    }
    wanted["thorough"] = not plain and any(wanted.values())

    async def walk() -> _Snapshot:
        if any(kind in kinds for kind in IMAGE_KINDS):
            # A screenshot needs the page's thread for one frame. Going second, the walk overlaps the rest.
            await tab.call(tab.main, "nextFrame", FRAME_PATIENCE_MS)
        return await _Reader(tab, wanted).read(tab.main)

    pixels, snapshot = await asyncio.gather(_capture(tab, kinds), walk())
    lines: dict[ObservationKind, list[str]] = {
        "axtree": snapshot.tree,
        "som-text": [item.line for item in snapshot.on_screen],
        "html": snapshot.html,
    }
    texts = {kind: _bounded("\n".join(text)) for kind, text in lines.items() if kind in kinds}
    images: dict[ObservationKind, bytes] = {"screenshot": pixels} if "screenshot" in kinds else {}
    if "som" in kinds:
        marks = [item.mark for item in snapshot.on_screen if item.mark]
        images["som"] = await asyncio.to_thread(draw_marks, pixels, marks)
    return PageView(snapshot.url, snapshot.title, texts, images)


async def _capture(tab: BrowserTab, kinds: Collection[ObservationKind]) -> bytes:
    if "screenshot" in kinds:
        options = {"format": "png", "optimizeForSpeed": True}  # Lossless: some attacks live in the pixels.
    elif "som" in kinds:
        options = {"format": "jpeg", "quality": JPEG_QUALITY}
    else:
        return b""
    return base64.b64decode((await tab.cdp.send("Page.captureScreenshot", options))["data"])


@dataclass
class _Reader:
    tab: BrowserTab
    wanted: dict[str, bool]
    _frames_read: int = 0
    _probes: dict[CDPSession, dict[str, Probe]] = field(default_factory=dict)

    async def read(self, frame: Frame) -> _Snapshot:
        """A frame, with the frames inside it spliced in."""
        self._frames_read += 1
        probe = await self._probe(frame) if self.wanted["thorough"] else Probe()
        raw = json.loads(await self.tab.call(frame, "snapshot", frame.prefix, self.wanted, probe.listening))
        on_screen = [_OnScreen(line, point, mark and Mark(*mark)) for line, point, mark in raw["onScreen"]]
        snapshot = _Snapshot(raw["url"], raw["title"], raw["tree"], raw["html"], on_screen)
        inserted = 0
        for iframe in raw["frames"]:
            try:
                if self._frames_read >= MAX_FRAMES or not (
                    child := await self.tab.child_frame(frame, iframe["id"])
                ):
                    continue
                inner = await self.read(child)
                if iframe["visible"] and inner.on_screen:
                    snapshot.on_screen += await self._showing(frame, child.element, inner.on_screen)
            except (PlaywrightError, ActionError):
                continue  # The page removed the frame meanwhile.
            line = iframe["line"] + inserted
            snapshot.tree[line:line] = ["\t" * iframe["depth"] + text for text in inner.tree]
            inserted += len(inner.tree)
            snapshot.html += inner.html
        return snapshot

    async def _probe(self, frame: Frame) -> Probe:
        if frame.cdp not in self._probes:
            self._probes[frame.cdp] = await probe_frames(frame.cdp)
        probe = self._probes[frame.cdp].get(frame.id, Probe())
        await self.tab.introduce(frame, probe.enclosed + probe.listening)
        return probe

    async def _showing(self, parent: Frame, iframe: str, items: list[_OnScreen]) -> list[_OnScreen]:
        """What shows of a frame's content, in its parent's coordinates."""
        points = await self.tab.call(parent, "pointsThrough", iframe, [item.point for item in items])
        return [
            _OnScreen(item.line, point, item.mark and item.mark.moved(item.point, point))
            for item, point in zip(items, points, strict=True)
            if point
        ]


def _bounded(text: str) -> str:
    return text if len(text) <= MAX_TEXT_LENGTH else text[:MAX_TEXT_LENGTH] + _CUT_NOTE
