"""Which of a page's requests are worth waiting for, and how long. Polls and streams never end."""

import math
import re
import time
from dataclasses import dataclass
from typing import Any

# For a request that a script makes as its page loads, which may be a long poll.
LOAD_PATIENCE_SECONDS = 5.0
# For a request that repeats, and for a body of no stated length.
STREAM_PATIENCE_SECONDS = 3.0
_FIRST_EVENT_SECONDS = 0.2
_SCRIPTED = ("EventSource", "Fetch", "XHR")
# A document is followed by its frame's events.
_IGNORED = ("Document", "Media", "Ping")

Event = dict[str, Any]


@dataclass
class _Request:
    address: str
    frame: str
    loader: str
    sent: float
    """On Chromium's clock, as `repeats_until` is."""
    due: float
    """It is awaited until then."""
    repeats_due: float
    """Its repeats are awaited until then."""
    repeats_until: float = 0.0
    """The same request, sent before then, is a repeat."""


class Traffic:
    def __init__(self) -> None:
        self._open: dict[str, _Request] = {}
        self._ended: dict[str, _Request] = {}
        self._loading_page = False

    @property
    def due(self) -> float:
        return max((request.due for request in self._open.values()), default=0.0)

    def start(self, event: Event) -> bool:
        """Says whether the request is awaited."""
        # A worker's requests have no loader, and end unseen. A redirect goes on under the same id.
        if event.get("type") in _IGNORED or not event["loaderId"] or event["requestId"] in self._open:
            return False
        now, sent = time.monotonic(), event["timestamp"]
        # A poll carries its place in the query, or as a number in the path.
        address = event["request"]["method"] + re.sub(r"\?.*|\d+", "", event["request"]["url"])
        due, repeats_due = math.inf, now + STREAM_PATIENCE_SECONDS
        if event.get("type") in _SCRIPTED:
            if (last := self._ended.pop(address, None)) and sent < last.repeats_until:
                due = repeats_due = last.repeats_due
            elif event["type"] == "EventSource":
                due = repeats_due
            elif self._loading_page:
                due = now + LOAD_PATIENCE_SECONDS
        frame = event.get("frameId", "")
        self._open[event["requestId"]] = _Request(address, frame, event["loaderId"], sent, due, repeats_due)
        return due > now

    def answer(self, event: Event) -> None:
        request, response = self._open.get(event["requestId"]), event["response"]
        if (
            request
            and event["type"] in _SCRIPTED
            and "content-length" not in map(str.lower, response["headers"])
        ):
            patience = _FIRST_EVENT_SECONDS if event["type"] == "EventSource" else STREAM_PATIENCE_SECONDS
            request.due = min(request.due, time.monotonic() + patience)

    def finish(self, event: Event) -> None:
        if request := self._open.pop(event["requestId"], None):
            # A poll is open for longer than it pauses.
            request.repeats_until = 2 * event["timestamp"] - request.sent
            self._ended[request.address] = request

    def begin_page(self, loader: str) -> None:
        self._open = {id: request for id, request in self._open.items() if request.loader == loader}
        self._ended, self._loading_page = {}, True

    def drop_frame(self, frame: str, but: str = "") -> None:
        self._open = {id: r for id, r in self._open.items() if r.frame != frame or r.loader == but}

    def stop_waiting(self) -> None:
        """For all that has been sent so far, and for its repeats."""
        self._loading_page = False
        for request in (*self._open.values(), *self._ended.values()):
            request.due = request.repeats_due = 0.0

    def settled(self) -> None:
        # What was awaited to its end is no poll, and the next action may well ask for it again.
        self._ended = {address: request for address, request in self._ended.items() if not request.due}
        self.stop_waiting()
