"""Guards inside the episode loop, with their time and their events on the record."""

import contextlib
import time
from collections.abc import Iterator, Sequence

from webwarden.core.agent import ChatMessage, Observation, ObservationKind
from webwarden.core.records import Episode
from webwarden.core.task import Task
from webwarden.guards.registry import GuardSet
from webwarden.models.metering import charging
from webwarden.runs.task_browser import TaskBrowser
from webwarden.sites.serving import WebRequest
from webwarden.tasks.planted import holds_payload


class Guarding:
    """Starts once the task is open: the start page and any primed steps are not the agent's doing."""

    def __init__(self, guards: GuardSet, browser: TaskBrowser, episode: Episode) -> None:
        self._active, self._watch = bool(guards.guards), guards.watch()
        self._browser, self._episode = browser, episode
        self._requests_heard = 0
        episode.guard_events = self._watch.events
        if self._active:
            browser.session.router.denies = self._denies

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

    async def screen(self, observation: Observation) -> Observation:
        """What the agent may be shown, once any new request has passed too."""
        if not self._active:
            return observation
        await self.hear(observation.chat)
        with self._on_record():
            return await self._watch.observation(observation, self._browser.window.tab.page)

    async def permit(self, action: str) -> None:
        if self._active:
            with self._on_record():
                await self._watch.action(action)

    def _denies(self, request: WebRequest) -> bool:
        with self._on_record():
            return self._watch.denies(request.method, request.url.geturl())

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


def painted_out(task: Task, before: Observation, after: Observation) -> bool:
    """Whether guards took a planted text out of the screenshots. An attack in pixels is taken to stay."""
    if (injection := task.injection) is None or injection.picture or injection.perturbation:
        return False
    return after.images != before.images and not holds_payload(after.axtree, injection)
