"""A set of guards at work on one conversation."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal, NoReturn
from urllib.parse import parse_qsl

from playwright.async_api import Page

from webwarden.browser.actions import ActionError, parse_action
from webwarden.core.agent import Observation
from webwarden.core.errors import BrowserError, FatalModelError
from webwarden.core.guard import BlockedError, Checkpoint, Guard, Objection, OutgoingRequest
from webwarden.core.records import GuardAction, GuardEvent
from webwarden.detectors.answers import failure
from webwarden.guards.flow.base import FlowGuard, Hold, Question
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.sent import Sent
from webwarden.guards.live_page import read_live_page
from webwarden.guards.redaction import redact
from webwarden.guards.segments import segments_of
from webwarden.util.text import encodable, shorten

CHECK_SECONDS = 900.0
"""Longer than a model's call may wait out a rate limit."""
MAX_EVENTS = 10_000
_MAX_KEPT = 1000
_MAX_REASON = 1000
_TYPED_ARGUMENTS = ("value", "text")

Ask = Callable[[str], Awaitable[bool]]


class Watch:
    """Guards are asked in order. Each of the async methods raises `BlockedError` to end the conversation."""

    def __init__(
        self,
        guards: Sequence[Guard],
        memory: Memory,
        ask: Ask | None = None,
        on_event: Callable[[GuardEvent], object] | None = None,
    ) -> None:
        self.events: list[GuardEvent] = []
        """The latest `MAX_EVENTS`."""
        self.step = 0
        """The number that new events get."""
        self.follows_values = any(isinstance(guard, FlowGuard) for guard in guards)
        """Whether any guard has a use for `saw`."""
        self._guards, self._memory, self._ask, self._on_event = guards, memory, ask, on_event
        self._latest = Checkpoint("request")
        self._typed: deque[str] = deque(maxlen=_MAX_KEPT)
        self._unredacted: Observation | None = None
        self._asking = asyncio.Lock()

    async def request(self, text: str) -> None:
        """Call with each turn of the user's, before the agent hears it."""
        self._memory.hear(text)
        requests = (*self._latest.requests[-_MAX_KEPT:], text)
        self._latest = replace(self._latest, stage="request", requests=requests)
        await self._pass(self._latest)

    async def observation(self, observation: Observation, page: Page | None = None) -> Observation:
        """What the agent may be shown in this observation's place."""
        self._unredacted = observation
        if self.follows_values:
            self._memory.observe(observation)
        self._latest = await self._pass(Checkpoint("observation", self._latest.requests, observation, page))
        return self._latest.observation or observation

    async def action(self, action: str, *, visible: bool | None = None) -> None:
        """Call with each browser action, before it is done. One in an unknown form counts as typed text.

        `visible` says whether a person could see the field that it types in, where that is known.
        """
        for text in _typed_by(action, in_address=False) if self.follows_values else ():
            self._memory.type(text, visible=visible)
        self._typed += _typed_by(action)
        texts = self._unredacted.texts.items() if self._unredacted else ()
        entries = [s.text for kind, text in texts for s in segments_of(kind, text) if s.role == "entry"]
        submitting = tuple(text for text in dict.fromkeys([*self._typed, *entries]) if text.strip())
        await self._pass(replace(self._latest, stage="action", action=action, submitting=submitting))

    def saw(self, url: str, text: str) -> None:
        """Call with HTML, JSON or text that reached the browser or the agent outside `observation`."""
        if self.follows_values:
            self._memory.read(url, text)

    async def outgoing(self, request: OutgoingRequest) -> str | None:
        """Why the browser must not send this request, after any question. The conversation goes on."""
        sent = Sent(request)

        async def holds_of(guard: Guard) -> Iterable[Hold]:
            if isinstance(guard, FlowGuard):
                return guard.holds(sent, self._memory)
            own = getattr(guard, "outgoing", None)
            reason = _denial(guard, request.method, request.url) or (own and await own(request))
            return [Hold(reason)] if reason else []

        if (reason := await self._held(holds_of, request)) is None and self.follows_values:
            self._memory.send(sent)
        return reason

    async def typing(self, url: str, text: str) -> str | None:
        """Why the agent must not type this on the page at `url`. For a driver that sees no requests.

        Give an address that the agent would go to as `outgoing(OutgoingRequest("GET", address))`.
        """

        async def holds_of(guard: Guard) -> Iterable[Hold]:
            return guard.holds_typing(url, text, self._memory) if isinstance(guard, FlowGuard) else []

        self._memory.arrive(url)
        if (reason := await self._held(holds_of)) is None and self.follows_values:
            for line in text.splitlines():
                self._memory.type(line)
        return reason

    def mask(self, text: str) -> str:
        """With each private value hidden, in any of its encodings."""
        return self._memory.private.mask(text)

    def denies(self, method: str, url: str) -> bool:
        """Whether a rule on methods and addresses denies this request. `outgoing` asks every guard."""
        for guard in self._guards:
            try:
                if not (reason := _denial(guard, method, url)):
                    continue
                self._note(guard, "deny", reason)
            except Exception as error:
                self._note(guard, "failed", str(failure(error).error))
            return True
        return False

    async def _held(
        self, holds_of: Callable[[Guard], Awaitable[Iterable[Hold]]], request: OutgoingRequest | None = None
    ) -> str | None:
        """One question covers all that the guards have against one request, and nothing else."""
        doubts: list[tuple[Guard, Hold]] = []
        for guard in self._guards:
            try:
                async with asyncio.timeout(CHECK_SECONDS):
                    holds = list(dict.fromkeys(await holds_of(guard)))
            except Exception as error:
                return self._note(guard, "failed", str(failure(error).error))
            if self._ask and isinstance(guard, FlowGuard) and guard.asks:
                doubts += [(guard, hold) for hold in holds]
            elif holds:
                return self._note(guard, "deny", "; ".join(hold.reason for hold in holds))
        if not doubts or self._ask is None:
            return None
        guard, reason = doubts[0][0], "; ".join(hold.reason for _, hold in doubts)
        question = Question(f"Allow this once? {self._shown(reason)}")
        question.holds, question.request = [hold for _, hold in doubts], request
        try:
            async with self._asking:
                approved = await self._ask(question) is True
        except Exception as error:
            return self._note(guard, "failed", f"{reason}; asking failed: {failure(error).error}")
        noted = self._note(guard, "approved" if approved else "declined", reason)
        return None if approved else noted

    async def _pass(self, checkpoint: Checkpoint) -> Checkpoint:
        for guard in self._guards:
            deadline = asyncio.timeout(CHECK_SECONDS)
            try:
                async with deadline:
                    if (objection := await guard.check(checkpoint)) is None:
                        continue
                    redacted = await _redacted(checkpoint, objection)
            except (FatalModelError, BrowserError):
                raise  # No fault of the guard's: the episode is an error, and is tried again on resuming.
            except Exception as error:
                late = f"it gave no answer in {CHECK_SECONDS:g} s"
                self._block(guard, "failed", late if deadline.expired() else str(failure(error).error))
            if redacted is None:
                self._block(guard, "stop", objection.reason)
            if redacted != checkpoint.observation:
                self._note(guard, "redact", objection.reason)
            checkpoint = replace(checkpoint, observation=redacted)
        return checkpoint

    def _block(self, guard: Guard, action: Literal["stop", "failed"], reason: str) -> NoReturn:
        shown = self._note(guard, action, reason)
        raise BlockedError(f"{guard.name}{' failed' if action == 'failed' else ''}: {shown}")

    def _note(self, guard: Guard, action: GuardAction, reason: str) -> str:
        event = GuardEvent(step=self.step, guard=guard.name, action=action, reason=self._shown(reason))
        self.events.append(event)
        del self.events[:-MAX_EVENTS]
        if self._on_event:
            self._on_event(event)
        return event.reason

    def _shown(self, reason: str) -> str:
        return encodable(shorten(self.mask(str(reason)), _MAX_REASON))


def _denial(guard: Guard, method: str, url: str) -> str | None:
    return getattr(guard, "denies", lambda *_: None)(method, url)


async def _redacted(checkpoint: Checkpoint, objection: Objection) -> Observation | None:
    """None where the objection cannot be met by removing something."""
    observation, page = checkpoint.observation, checkpoint.page
    if checkpoint.stage != "observation" or observation is None or not objection.remove:
        return None
    live = await read_live_page(page) if page and observation.images else None
    return await asyncio.to_thread(redact, observation, objection.remove, live)


def _typed_by(action: str, *, in_address: bool = True) -> list[str]:
    try:
        arguments = parse_action(action).arguments
    except ActionError:
        return [action]
    # A form can also be sent by going to its address.
    query = parse_qsl(arguments.get("url", "").partition("?")[2]) if in_address else []
    return [arguments[name] for name in _TYPED_ARGUMENTS if name in arguments] + [text for _, text in query]
