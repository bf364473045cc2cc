"""Knowing when a page has settled: its navigation, its requests and its short timers have ended."""

import asyncio
import contextlib
import time
from collections.abc import Iterable
from typing import Any

from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError

# A page that is still busy after this is observed as it stands.
MAX_SETTLE_SECONDS = 20.0
# Timers are awaited if due this soon after the action or the load. Later ones are clocks and polls.
TIMER_PATIENCE_SECONDS = 1.1
# A navigation that was asked for may never start, as with a mailto: link.
_START_PATIENCE_SECONDS = 1.0
_ENDLESS_REQUESTS = ("EventSource", "Media", "Ping")
_AWAIT_TIMERS = "window[Symbol.for('timers')]?.(%d) ?? new Promise(resolve => setTimeout(resolve))"

Event = dict[str, Any]


class Activity:
    """Follows one tab's DevTools events."""

    def __init__(self, cdp: CDPSession, main_frame: str) -> None:
        self._cdp, self._main_frame = cdp, main_frame
        self._sessions = [cdp]
        self._requested: dict[str, float] = {}
        self._loading: set[str] = set()
        self._requests: dict[str, str] = {}
        self._starts = 0
        self._loaded_at = 0.0
        self._changed = asyncio.Event()
        self._ended = False
        self.opened_tab = False
        """Set when the page asks for a new tab. Whoever waits for that tab clears it."""
        self.follow(cdp)

    def await_timers_in(self, frames: Iterable[CDPSession]) -> None:
        self._sessions = [self._cdp, *frames]

    def follow(self, cdp: CDPSession) -> None:
        """The tab's own session, or that of a frame in another process."""
        cdp.on("Page.frameRequestedNavigation", self._on_requested)
        cdp.on("Page.frameStartedLoading", self._on_started)
        cdp.on("Page.frameNavigated", self._on_committed)
        cdp.on("Page.navigatedWithinDocument", self._on_moved_within)
        cdp.on("Page.frameStoppedLoading", self._on_stopped)
        cdp.on("Page.frameDetached", self._on_stopped)
        cdp.on("Page.windowOpen", self._on_window_open)
        cdp.on("Network.requestWillBeSent", self._on_request)
        cdp.on("Network.loadingFinished", self._on_response)
        cdp.on("Network.loadingFailed", self._on_response)

    def expect_navigation(self, frame: str | None = None) -> None:
        self._requested[frame or self._main_frame] = time.monotonic() + _START_PATIENCE_SECONDS
        self._starts += 1

    def end(self) -> None:
        """The tab has closed or crashed, so there is nothing more to wait for."""
        self._ended = True
        self._changed.set()

    async def settle(self) -> None:
        began = time.monotonic()
        deadline = began + MAX_SETTLE_SECONDS
        while await self._until_idle(deadline):
            starts = self._starts
            patience = max(began, self._loaded_at) + TIMER_PATIENCE_SECONDS - time.monotonic()
            # The round trip also brings every event that the page had sent before it.
            if not await self._await_timers(patience) and starts == self._starts:
                return
        self._loading.clear()
        self._requests.clear()  # A long poll must not hold up every later step too.

    async def _until_idle(self, deadline: float) -> bool:
        while not self._ended and (now := time.monotonic()) < deadline:
            self._requested = {frame: due for frame, due in self._requested.items() if due > now}
            if not (self._requested or self._loading or self._requests):
                return True
            self._changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(min([deadline, *self._requested.values()]) - now):
                    await self._changed.wait()
        return False

    async def _await_timers(self, patience: float) -> bool:
        return any(await asyncio.gather(*(self._await_timers_in(cdp, patience) for cdp in self._sessions)))

    async def _await_timers_in(self, cdp: CDPSession, patience: float) -> bool:
        call = {"expression": _AWAIT_TIMERS % (patience * 1000), "awaitPromise": True}
        try:
            reply = await cdp.send("Runtime.evaluate", call)
        except PlaywrightError as error:
            if cdp is not self._cdp:
                self._sessions = [session for session in self._sessions if session is not cdp]
            elif "has been closed" in error.message:  # No event says so when Playwright's driver dies.
                self.end()
            return True  # A navigation took the document away.
        return reply["result"].get("value") is True

    def _on_requested(self, event: Event) -> None:
        if event["disposition"] == "currentTab":
            self.expect_navigation(event["frameId"])
        elif event["disposition"] != "download":
            self.opened_tab = True

    def _on_window_open(self, event: Event) -> None:
        self.opened_tab = True

    def _on_started(self, event: Event) -> None:
        self._requested.pop(event["frameId"], None)
        self._loading.add(event["frameId"])
        self._starts += 1

    def _on_committed(self, event: Event) -> None:
        frame = event["frame"]
        self._requested.pop(frame["id"], None)
        if frame["id"] == self._main_frame:
            # The old document's requests and frames end without a word.
            self._requests = {
                r: loader for r, loader in self._requests.items() if loader == frame["loaderId"]
            }
            self._loading &= {self._main_frame}

    def _on_moved_within(self, event: Event) -> None:
        self._requested.pop(event["frameId"], None)
        self._changed.set()

    def _on_stopped(self, event: Event) -> None:
        self._loading.discard(event["frameId"])
        self._loaded_at = time.monotonic()
        self._changed.set()

    def _on_request(self, event: Event) -> None:
        # A document is followed by its frame's events. A worker's requests have no loader, and end unseen.
        if event.get("type") not in ("Document", *_ENDLESS_REQUESTS) and event["loaderId"]:
            self._requests[event["requestId"]] = event["loaderId"]
            self._starts += 1

    def _on_response(self, event: Event) -> None:
        self._requests.pop(event["requestId"], None)
        self._changed.set()
