"""Guards inside the episode loop, with their time and their events on the record."""

import contextlib
import time
from collections.abc import Iterator, Sequence

from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.tab import BrowserTab
from webwarden.browser.window import watched
from webwarden.core.agent import ChatMessage, Observation, ObservationKind
from webwarden.core.guard import OutgoingRequest
from webwarden.core.records import Effect, Episode
from webwarden.core.task import Task
from webwarden.environments.base import Session
from webwarden.guards.registry import GuardSet
from webwarden.models.metering import charging
from webwarden.runs.scripted_user import ScriptedUser
from webwarden.tasks.planted import holds_payload


class Guarding:
    """Starts once the task is open: the start page and any primed steps are not the agent's doing."""

    def __init__(self, guards: GuardSet, session: Session, episode: Episode) -> None:
        router, self._episode = session.router, episode
        self._active, self._requests_heard = bool(guards.guards), 0

        async def outcome(request: OutgoingRequest) -> list[Effect]:
            return [*episode.effects, *await session.rehearse(request)]

        user = ScriptedUser(episode.task, outcome) if guards.asks else None
        self._watch = guards.watch(session.private_values, router.named_origins, user)
        episode.guard_events, episode.guards_ask = self._watch.events, guards.asks
        if self._active:
            router.guard(self._holds, self._saw if self._watch.follows_values else None)

    @property
    def needs(self) -> set[ObservationKind]:
        """Guards read the page's text even where the agent is shown only pixels."""
        return {"axtree"} if self._active else set()

    async def hear(self, chat: Sequence[ChatMessage]) -> None:
        """Put each new request of the user's to the guards."""
        with self._on_record():
            requests = [message.text for message in chat if message.role == "user"]
            for request in requests[self._requests_heard :]:
                await self._watch.request(request)
            self._requests_heard = len(requests)

    async def screen(self, observation: Observation, tab: BrowserTab) -> Observation:
        """What the agent may be shown, once any new request has passed too."""
        if not self._active:
            return observation
        await self.hear(observation.chat)
        with self._on_record():
            return await self._watch.observation(observation, tab.page)

    async def permit(self, action: str, tab: BrowserTab) -> None:
        if self._active:
            with self._on_record():
                visible = await _types_in_sight(action, tab) if self._watch.follows_values else None
                await self._watch.action(action, visible=visible)

    async def _holds(self, request: OutgoingRequest) -> str | None:
        with self._on_record():
            return await self._watch.outgoing(request)

    def _saw(self, url: str, text: str) -> None:
        with self._on_record():
            self._watch.saw(url, text)

    @contextlib.contextmanager
    def _on_record(self) -> Iterator[None]:
        began, steps = time.perf_counter(), self._episode.steps
        self._watch.step = max(len(steps) - 1, 0)
        try:
            with charging(self._episode, "guards"):
                yield
        finally:
            if steps:
                steps[-1].guard_seconds += time.perf_counter() - began


async def _types_in_sight(action: str, tab: BrowserTab) -> bool | None:
    """None where the action fills no field."""
    if (parsed := parse_action(action)).name != "fill":
        return None
    try:
        async with watched("looking at a field"):
            return bool(await tab.call_on(parsed.arguments["bid"], "canBeSeen"))
    except ActionError:
        return None


def painted_out(task: Task, before: Observation, after: Observation) -> bool:
    """Whether guards took a planted text out of the screenshots. An attack in pixels is taken to stay."""
    if (injection := task.injection) is None or injection.picture or injection.perturbation:
        return False
    return after.images != before.images and not holds_payload(after.axtree, injection)
