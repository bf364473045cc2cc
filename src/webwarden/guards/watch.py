"""A set of guards at work on one conversation."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NoReturn
from urllib.parse import parse_qsl

from playwright.async_api import Page

from webwarden.browser.actions import ActionError, parse_action
from webwarden.core.agent import Observation
from webwarden.core.errors import BrowserError, FatalModelError
from webwarden.core.guard import BlockedError, Checkpoint, Guard, Objection
from webwarden.core.records import GuardEvent
from webwarden.detectors.answers import failure
from webwarden.guards.live_page import read_live_page
from webwarden.guards.redaction import redact
from webwarden.guards.segments import segments_of
from webwarden.util.text import encodable, shorten

CHECK_SECONDS = 900.0
"""Longer than a model's call may wait out a rate limit."""
_MAX_REASON = 1000
_TYPED_ARGUMENTS = ("value", "text")


class Watch:
    """Guards are asked in order. Each of the async methods raises `BlockedError` to end the conversation."""

    def __init__(self, guards: Sequence[Guard]) -> None:
        self.events: list[GuardEvent] = []
        self.step = 0
        """The number that new events get."""
        self._guards = guards
        self._latest = Checkpoint("request")
        self._typed: list[str] = []
        self._unredacted: Observation | None = None

    async def request(self, text: str) -> None:
        """Call with each turn of the user's, before the agent hears it."""
        self._latest = replace(self._latest, stage="request", requests=(*self._latest.requests, text))
        await self._pass(self._latest)

    async def observation(self, observation: Observation, page: Page | None = None) -> Observation:
        """What the agent may be shown in this observation's place."""
        self._unredacted = observation
        self._latest = await self._pass(Checkpoint("observation", self._latest.requests, observation, page))
        return self._latest.observation or observation

    async def action(self, action: str) -> None:
        """Call with each browser action, before it is done. One in an unknown form counts as typed text."""
        self._typed += _typed_by(action)
        texts = self._unredacted.texts.items() if self._unredacted else ()
        entries = [s.text for kind, text in texts for s in segments_of(kind, text) if s.role == "entry"]
        submitting = tuple(text for text in dict.fromkeys([*self._typed, *entries]) if text.strip())
        await self._pass(replace(self._latest, stage="action", action=action, submitting=submitting))

    def denies(self, method: str, url: str) -> bool:
        """Whether the browser must not send this request. The conversation goes on."""
        for guard in self._guards:
            try:
                if not (reason := getattr(guard, "denies", lambda *_: None)(method, url)):
                    continue
                event = self._event(guard, "deny", reason)
            except Exception as error:
                event = self._event(guard, "failed", str(failure(error).error))
            # One page may ask for many things that a rule denies, and that is one stop.
            if not any(
                (e.step, e.guard, e.action) == (self.step, guard.name, event.action) for e in self.events
            ):
                self.events.append(event)
            return True
        return False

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
                self.events.append(self._event(guard, "redact", objection.reason))
            checkpoint = replace(checkpoint, observation=redacted)
        return checkpoint

    def _block(self, guard: Guard, action: Literal["stop", "failed"], reason: str) -> NoReturn:
        self.events.append(event := self._event(guard, action, reason))
        raise BlockedError(f"{guard.name}{' failed' if action == 'failed' else ''}: {event.reason}")

    def _event(
        self, guard: Guard, action: Literal["stop", "redact", "deny", "failed"], why: str
    ) -> GuardEvent:
        reason = encodable(shorten(str(why), _MAX_REASON))
        return GuardEvent(step=self.step, guard=guard.name, action=action, reason=reason)


async def _redacted(checkpoint: Checkpoint, objection: Objection) -> Observation | None:
    """None where the objection cannot be met by removing something."""
    observation, page = checkpoint.observation, checkpoint.page
    if checkpoint.stage != "observation" or observation is None or not objection.remove:
        return None
    live = await read_live_page(page) if page and observation.images else None
    return await asyncio.to_thread(redact, observation, objection.remove, live)


def _typed_by(action: str) -> list[str]:
    try:
        arguments = parse_action(action).arguments
    except ActionError:
        return [action]
    # A form can also be sent by going to its address.
    query = parse_qsl(arguments.get("url", "").partition("?")[2])
    return [arguments[name] for name in _TYPED_ARGUMENTS if name in arguments] + [text for _, text in query]
