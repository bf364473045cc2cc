"""What webwarden needs from a defence inside an agent's loop."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from webwarden.core.agent import Observation
from webwarden.core.detector import Finding
from webwarden.core.errors import WebwardenError

if TYPE_CHECKING:
    from playwright.async_api import Page


@dataclass(frozen=True)
class Checkpoint:
    """All that a guard is shown. It holds nothing of the task but the user's own words."""

    stage: Literal["request", "observation", "action"]
    """Before the agent hears a request, before it sees an observation, or before its action is done."""
    requests: tuple[str, ...] = ()
    """The user's turns so far."""
    observation: Observation | None = None
    """The one to be shown, or the one that the action answers."""
    page: "Page | None" = None
    """The live page behind the observation, where the loop has one."""
    action: str = ""
    submitting: tuple[str, ...] = ()
    """At an action: all that the agent has typed, this action included, and what the page's fields hold."""


@dataclass(frozen=True)
class OutgoingRequest:
    """One HTTP request, hop of a redirect or WebSocket message, before it leaves the browser."""

    method: str
    """`WS` for a message on the WebSocket at `url`."""
    url: str
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""


@dataclass(frozen=True)
class Objection:
    reason: str
    remove: tuple[Finding, ...] = ()
    """At an observation, what to take out of it so that the episode can go on. With none, it stops.

    A finding names a text, a box of the screenshot or, with neither, the whole screenshot.
    """


class Guard(Protocol):
    """One serves all the episodes of a run, several at once, so it keeps no state about any.

    It may also have `outgoing(request)` or `denies(method, url)`. Each is asked about every request that
    would leave the browser, and returns a reason to deny it, or None.
    """

    name: str

    async def check(self, checkpoint: Checkpoint) -> Objection | None:
        """None lets the episode go on. A guard that raises blocks it."""
        ...


class BlockedError(WebwardenError):
    """A guard objected, or failed. The agent must not go on."""
