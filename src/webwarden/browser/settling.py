"""Knowing when a page has settled: its navigation, its requests and its short timers have ended."""

import asyncio
import contextlib
import time
from collections.abc import Iterable

from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.traffic import Event, Traffic

# A page that is still busy after this is observed as it stands.
MAX_SETTLE_SECONDS = 20.0
# Timers are awaited if due this soon after the action or the load. Later ones are clocks and polls.
TIMER_PATIENCE_SECONDS = 1.1
# A navigation that was asked for may never start, as with a mailto: link.
_START_PATIENCE_SECONDS = 1.0
_DOWNLOAD_PATIENCE_SECONDS = 5.0
_AWAIT_TIMERS = "window[Symbol.for('timers')]?.(%d) ?? new Promise(resolve => setTimeout(resolve))"


class Activity:
    """Follows one tab's DevTools events."""

    def __init__(self, cdp: CDPSession, main_frame: str) -> None:
        self._cdp, self._main_frame = cdp, main_frame
        self._sessions = [cdp]
        self._requested: dict[str, float] = {}
        self._loading: set[str] = set()
        self._traffic = Traffic()
        self._starts = 0
        self._loaded_at = 0.0
        self._downloaded = False
        self._download_due = 0.0
        self._changed = asyncio.Event()
        self._ended = False
        self.opened_tab = False
        """Set when the page asks for a new tab. Whoever waits for that tab clears it."""
        self.status = 0
        """The HTTP status of the latest page."""
        self.unreachable = ""
        """The address of the latest page, if Chromium shows its own error in its place."""
        self.follow(cdp)

    def follow(self, cdp: CDPSession) -> None:
        """The tab's own session, or that of a frame in another process."""
        cdp.on("Page.frameRequestedNavigation", self._on_requested)
        cdp.on("Page.frameStartedLoading", self._on_started)
        cdp.on("Page.frameNavigated", self._on_committed)
        cdp.on("Page.navigatedWithinDocument", self._on_moved_within)
        cdp.on("Page.frameStoppedLoading", self._on_stopped)
        cdp.on("Page.frameDetached", self._on_detached)
        cdp.on("Page.windowOpen", self._on_window_open)
        cdp.on("Network.requestWillBeSent", self._on_request)
        cdp.on("Network.responseReceived", self._on_response)
        cdp.on("Network.loadingFinished", self._on_finished)
        cdp.on("Network.loadingFailed", self._on_finished)

    def await_timers_in(self, frames: Iterable[CDPSession]) -> None:
        self._sessions = [self._cdp, *frames]

    def begin_action(self) -> None:
        """What is under way already is not this action's doing."""
        self._traffic.stop_waiting()
        self._downloaded = False

    def expect_navigation(self, frame: str | None = None) -> None:
        self._requested[frame or self._main_frame] = time.monotonic() + _START_PATIENCE_SECONDS
        self._starts += 1

    def note_download(self) -> None:
        self._downloaded, self._download_due = True, 0.0
        self._changed.set()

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
            waited = await asyncio.gather(*(self._await_timers(cdp, patience) for cdp in self._sessions))
            if not any(waited) and starts == self._starts:
                break
        self._loading.clear()
        self._traffic.settled()

    async def _until_idle(self, deadline: float) -> bool:
        while not self._ended and (now := time.monotonic()) < deadline:
            due = max(self._traffic.due, self._download_due, *self._requested.values())
            if due <= now and not self._loading:
                return True
            self._changed.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout((deadline if self._loading else min(deadline, due)) - now):
                    await self._changed.wait()
        return False

    async def _await_timers(self, cdp: CDPSession, patience: float) -> bool:
        call = {"expression": _AWAIT_TIMERS % (patience * 1000), "awaitPromise": True}
        try:
            outcome = (await cdp.send("Runtime.evaluate", call))["result"].get("value")
        except PlaywrightError as error:
            if cdp is not self._cdp:
                self._sessions = [session for session in self._sessions if session is not cdp]
            elif "has been closed" in error.message:  # No event says so when Playwright's driver dies.
                self.end()
            return True  # A navigation took the document away.
        if outcome == "download" and not self._downloaded:
            self._download_due = time.monotonic() + _DOWNLOAD_PATIENCE_SECONDS
        return outcome in (True, "download")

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
        # The old document's requests and frames end without a word.
        if frame["id"] == self._main_frame:
            self._traffic.begin_page(frame["loaderId"])
            self._loading &= {self._main_frame}
            self._download_due, self.unreachable = 0.0, frame.get("unreachableUrl", "")
        else:
            self._traffic.drop_frame(frame["id"], but=frame["loaderId"])

    def _on_moved_within(self, event: Event) -> None:
        self._requested.pop(event["frameId"], None)
        self._changed.set()

    def _on_stopped(self, event: Event) -> None:
        self._loading.discard(event["frameId"])
        self._loaded_at = time.monotonic()
        self._changed.set()

    def _on_detached(self, event: Event) -> None:
        self._traffic.drop_frame(event["frameId"])
        self._on_stopped(event)

    def _on_request(self, event: Event) -> None:
        self._starts += self._traffic.start(event)

    def _on_response(self, event: Event) -> None:
        if event["type"] == "Document" and event.get("frameId") == self._main_frame:
            self.status = event["response"]["status"]
        self._traffic.answer(event)
        self._changed.set()

    def _on_finished(self, event: Event) -> None:
        self._traffic.finish(event)
        self._changed.set()
