"""One tab: its DevTools session, its frames and the scripts that we run in them."""

import asyncio
import contextlib
import json
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import Any

from playwright.async_api import CDPSession, Page
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.actions import ActionError
from webwarden.browser.sessions import FrameSessions, frame_id_of
from webwarden.browser.settling import MAX_SETTLE_SECONDS, Activity
from webwarden.core.errors import BrowserError

NEXT_FRAMES = "new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
FRAME_PATIENCE_MS = 100
_WORLD = "observer"
_LIBRARY = ("elements", "lists", "visibility", "tree", "snapshot", "controls", "scrolling", "clipboard")

Point = tuple[float, float]


@cache
def script(*names: str) -> str:
    folder = files("webwarden.browser") / "scripts"
    return "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in names)


def page_script() -> str:
    """What runs in each page's own world, before its scripts."""
    return f"{script('timers')}(() => {{{script('lists')} drawListsInPage(window)}})();"


@dataclass
class Frame:
    id: str
    cdp: CDPSession = field(repr=False)
    """The session of the process that it is in."""
    prefix: str = ""
    """The letters that its elements' ids start with."""
    parent: "Frame | None" = field(default=None, repr=False)
    element: str = ""
    """The id of its iframe in the parent."""


class BrowserTab:
    def __init__(self, page: Page, cdp: CDPSession, main_frame: str) -> None:
        self.page, self.cdp = page, cdp
        self.main = Frame(main_frame, cdp)
        self.activity = Activity(cdp, main_frame)
        self.crashed = False
        self.opener: BrowserTab | None = None
        self._frames = {"": self.main}
        self._contexts: dict[str, int] = {}
        self._sessions = FrameSessions(page)
        self._remote: dict[str, CDPSession] = {}
        cdp.on("Page.frameNavigated", self._on_navigated)
        page.on("close", lambda _: self.activity.end())
        page.on("crash", self._on_crash)
        # Playwright intercepts file choosers only once asked to, and a click can outrun that request.
        page.on("filechooser", lambda _: None)

    @classmethod
    async def attach(cls, page: Page) -> "BrowserTab":
        cdp = await page.context.new_cdp_session(page)
        tab = cls(page, cdp, await frame_id_of(cdp))
        await _enable(cdp)
        return tab

    async def follow_frames(self) -> bool:
        """Attach to the frames that are in other processes, and let them load. Says whether any was new."""
        known, self._remote = self._remote, await self._sessions.current()
        self.activity.await_timers_in(self._remote.values())
        new = {frame: cdp for frame, cdp in self._remote.items() if cdp is not known.get(frame)}

        async def follow(frame: str, cdp: CDPSession) -> None:
            self._contexts.pop(frame, None)
            self.activity.follow(cdp)
            cdp.on("Page.frameNavigated", self._on_navigated)
            with contextlib.suppress(PlaywrightError):  # It may go again at once, or never finish.
                await _enable(cdp)
                await self._sessions.frame_of(cdp).wait_for_load_state(timeout=MAX_SETTLE_SECONDS * 1000)

        await asyncio.gather(*map(follow, new, new.values()))
        return bool(new)

    async def navigate(self, url: str) -> None:
        self.activity.expect_navigation()
        reply = await self.cdp.send("Page.navigate", {"url": url})
        if (error := reply.get("errorText")) and not reply.get("isDownload"):
            raise ActionError(f"The page could not be opened: {error}")

    async def move_in_history(self, offset: int) -> None:
        history = await self.cdp.send("Page.getNavigationHistory")
        index = history["currentIndex"] + offset
        if not 0 <= index < len(history["entries"]) or history["entries"][index]["url"] == "about:blank":
            raise ActionError(f"There is no page to go {'back' if offset < 0 else 'forward'} to.")
        self.activity.expect_navigation()
        await self.cdp.send("Page.navigateToHistoryEntry", {"entryId": history["entries"][index]["id"]})

    async def call(self, frame: Frame, function: str, *arguments: Any) -> Any:
        """Call a function of our scripts in a frame."""
        return (await self._evaluate(frame, function, arguments, by_value=True)).get("value")

    async def call_on(self, bid: str, function: str, *arguments: Any) -> Any:
        """Call a function that takes an element's id first, in that element's frame."""
        return await self.call(self._frame_of(bid), function, bid, *arguments)

    @property
    def frames(self) -> list[Frame]:
        """Those that have been observed. Some may have gone since."""
        return list(self._frames.values())

    async def introduce(self, frame: Frame, nodes: list[int]) -> None:
        """Give our scripts the nodes that have these DevTools ids."""
        if not nodes or not (unknown := await self.call(frame, "unknownNodes", nodes)):
            return
        context = {"executionContextId": self._contexts.get(frame.id, 0)}
        replies = await asyncio.gather(
            *(frame.cdp.send("DOM.resolveNode", {"backendNodeId": node, **context}) for node in unknown),
            return_exceptions=True,  # A node may have gone meanwhile.
        )
        handles = [{"objectId": r["object"]["objectId"]} if isinstance(r, dict) else {} for r in replies]
        call = {
            "functionDeclaration": "(...given) => learnNodes(...given)",
            "arguments": [{"value": unknown}, *handles],
        }
        await frame.cdp.send("Runtime.callFunctionOn", call | context)

    async def point_on(self, bid: str) -> Point:
        """Scroll an element into view, and give a point of the viewport where a click reaches it."""
        point = await self.call_on(bid, "pointOn")
        frame = self._frame_of(bid)
        if frame.cdp is not self.cdp:
            # Other processes scroll in their own time, and clicks are routed by what was last drawn.
            for drawn in (frame, self.main, self.main, frame, self.main):
                await self.call(drawn, "nextFrame", FRAME_PATIENCE_MS)
        if reached := await self.in_viewport(frame, point, scroll=True):
            return reached
        raise ActionError(f"Element '{bid}' cannot be reached: something covers its frame.")

    async def in_viewport(self, frame: Frame, point: Point, *, scroll: bool = False) -> Point | None:
        """Where a frame's point is, unless it is covered or out of view."""
        while frame.parent is not None:
            if scroll and await self.call(frame.parent, "uncoverFrame", frame.element, point):
                for _ in range(2):
                    await self.call(self.main, "nextFrame", FRAME_PATIENCE_MS)
            (point,) = await self.call(frame.parent, "pointsThrough", frame.element, [point])
            if point is None:
                return None
            frame = frame.parent
        return point

    async def field_of(self, bid: str) -> str:
        """The id of the editor that fills a frame, given the frame's. Any other id stands for itself."""
        frame = next((frame for frame in self.frames if frame.parent and frame.element == bid), None)
        return (frame and await self.call(frame, "editorId")) or bid

    async def child_frame(self, parent: Frame, element: str) -> Frame | None:
        """The frame that an iframe element holds."""
        handle = await self._evaluate(parent, "elementById", [element], by_value=False)
        node = (await parent.cdp.send("DOM.describeNode", {"objectId": handle["objectId"]}))["node"]
        if "frameId" not in node:
            return None
        if "contentDocument" not in node and node["frameId"] not in self._remote:
            await self.follow_frames()
        cdp = parent.cdp if "contentDocument" in node else self._remote.get(node["frameId"])
        if cdp is None:
            return None
        known = next((frame for frame in self._frames.values() if frame.id == node["frameId"]), None)
        if known is None:
            rounds, letter = divmod(len(self._frames) - 1, len(ascii_lowercase))
            prefix = ascii_lowercase[letter] * (rounds + 1)
            known = self._frames[prefix] = Frame(node["frameId"], cdp, prefix, parent, element)
        known.cdp = cdp
        return known

    def _frame_of(self, bid: str) -> Frame:
        return self._frames.get(bid.rstrip("0123456789"), self.main)

    async def _evaluate(self, frame: Frame, function: str, arguments: Any, *, by_value: bool) -> Any:
        # The arguments are JSON, so text from an agent is never read as code.
        expression = f"{function}(...{json.dumps(arguments)})"
        if (context := self._contexts.get(frame.id)) is not None:
            with contextlib.suppress(PlaywrightError):  # Its document has gone: start again in the new one.
                return await _evaluate_in(frame.cdp, context, expression, by_value)
        world = await frame.cdp.send("Page.createIsolatedWorld", {"frameId": frame.id, "worldName": _WORLD})
        context = self._contexts[frame.id] = world["executionContextId"]
        library = script(*_LIBRARY)
        # In a block, the scripts' functions become globals and their constants stay private.
        once = f"if (typeof snapshot !== 'function') {{{library}}}"
        _, result = await asyncio.gather(
            _evaluate_in(frame.cdp, context, f"{once} 0", True),
            _evaluate_in(frame.cdp, context, expression, by_value),
        )
        return result

    def _on_navigated(self, event: dict[str, Any]) -> None:
        self._contexts.pop(event["frame"]["id"], None)
        if event["frame"]["id"] == self.main.id:
            self._frames, self._contexts = {"": self.main}, {}

    def _on_crash(self, page: Page) -> None:
        self.crashed = True
        self.activity.end()


async def _enable(cdp: CDPSession) -> None:
    # With accessibility off, Chromium builds its whole tree anew for each role or name asked of it.
    await asyncio.gather(*(cdp.send(f"{domain}.enable") for domain in ("Page", "Network", "Accessibility")))


async def _evaluate_in(cdp: CDPSession, context: int, expression: str, by_value: bool) -> Any:
    call = {"expression": expression, "contextId": context, "returnByValue": by_value, "awaitPromise": True}
    reply = await cdp.send("Runtime.evaluate", call)
    if thrown := reply.get("exceptionDetails", {}).get("exception"):
        if thrown["type"] == "string":
            raise ActionError(thrown["value"])
        raise BrowserError(f"reading the page failed: {thrown.get('description')}")
    return reply["result"]
