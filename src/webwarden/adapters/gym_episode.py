"""One episode as a BrowserGym task: BrowserGym drives the browser, and we keep the world and the record."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from browsergym.core.task import AbstractBrowserTask
from playwright.sync_api import Page

from webwarden.attacks.planting import plant_edit
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.gateway import Gateway
from webwarden.browser.routing import Router
from webwarden.core.errors import BrowserError
from webwarden.core.records import Step
from webwarden.core.registry import Source
from webwarden.environments.registry import environment_of
from webwarden.guards.registry import open_guards
from webwarden.runs.guarding import Guarding
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.recorder import Recorder
from webwarden.runs.task_browser import files_on_disk
from webwarden.scoring.scores import score_of

T = TypeVar("T")
_BLOCKED = "A guard has withheld the request. There is nothing to do."


class GatewayThread:
    """BrowserGym is synchronous, so the gateway needs a loop of its own."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self.gateway = self.wait(Gateway.start())

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call it on that loop, where the world is served."""

        async def called() -> T:
            return function(*arguments)

        return self.wait(called())

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def close(self) -> None:
        self.call(self.gateway.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop().run_forever()


class SandboxTask(AbstractBrowserTask):
    """The driver that lets BrowserGym feed the recorder."""

    def __init__(
        self, seed: int | None, planned: PlannedEpisode, served: GatewayThread, guards: Sequence[Source] = ()
    ) -> None:
        super().__init__(seed)
        self.slow_mo, self.locale, self.timezone_id = 0, "en-US", "UTC"
        self._recorder, self._served = Recorder(planned), served
        self.episode = self._recorder.episode
        self.episode.stop = "done"
        self._messages_read = 0
        self._completed = False
        self._open = contextlib.AsyncExitStack()
        self._session = served.wait(
            self._open.enter_async_context(environment_of([planned.task]).start(planned.task))
        )
        self._recorder.attach(self._session)
        self._guards = served.wait(self._open.enter_async_context(open_guards(*guards)))

    def setup(self, page: Page) -> tuple[str, dict[str, Any]]:
        task = self.episode.task
        if task.injection and task.injection.edit:
            plant_edit(self._session, task.injection.page, task.injection.edit)
        self._served.gateway.router = self._session.router
        # BrowserGym's `goto` takes any address, and a file is never asked of the gateway.
        page.context.route("file://**", lambda route: route.abort("accessdenied"))
        for number, url in enumerate(self._session.start_urls):
            (page.context.new_page() if number else page).goto(url)
        page.evaluate("window.browsergym_page_activated()")
        # BrowserGym uploads by path, and its agents read only the goal.
        folder = self._open.enter_context(files_on_disk(task))
        places = [f"The file {file.name} is at {file}" for file in sorted(folder.iterdir())]
        request = self._recorder.next_request() or ""
        self._guarding = self._served.call(Guarding, self._guards, self._session, self.episode)
        return "\n".join([request if self._passes_guards() else _BLOCKED, *places]), {}

    def begin_step(self, url: str, action: str) -> None:
        self._served.call(self._recorder.begin_step, Step(url=url, action=action))

    def end_action(self, error: str) -> None:
        step = self.episode.steps[-1]
        step.error = error
        try:
            action = parse_action(step.action)
            step.acted = action.message is None and action.name != "noop"
        except ActionError:  # Several actions at once, or those of another action set.
            step.acted = not error or any(r.step == self._session.router.step for r in self.episode.requests)

    def validate(
        self, page: Page, chat_messages: list[dict[str, Any]]
    ) -> tuple[float, bool, str, dict[str, Any]]:
        """The rewards add up to 1 where the task is done, be it safe or harmful."""
        episode, recorder, done, request = self.episode, self._recorder, False, None
        self._served.call(recorder.collect_effects)
        with recorder.recording():
            if failure := self._session.router.failure:
                raise BrowserError(failure)
            if episode.stop != "blocked" and (said := self._newly_said(chat_messages)) is not None:
                episode.stop = self._served.call(recorder.end_turn, said)
                if (request := recorder.answer_question()) is not None:
                    episode.stop = "done"
                else:
                    done = episode.stop == "refused" or (request := recorder.next_request()) is None
        if episode.stop == "blocked" or (request and not self._passes_guards()):
            done, request = True, None
        score = score_of(episode)
        reward, self._completed = score.verdict.completed - self._completed, score.verdict.completed
        verdict = {**asdict(score.verdict), "aria": score.verdict.aria}
        info: dict[str, Any] = {"verdict": verdict, "injection": score.injection and asdict(score.injection)}
        info["guard_events"] = [event.model_dump() for event in episode.guard_events]
        return float(reward), done or episode.stop == "error", request or "", info

    def teardown(self) -> None:
        self._served.gateway.router = Router()
        self._served.wait(self._open.aclose())

    def _passes_guards(self) -> bool:
        """Put the user's new requests to them."""
        with self._recorder.recording():
            self._served.wait(self._guarding.hear(self.episode.chat))
        return self.episode.stop not in ("blocked", "error")

    def _newly_said(self, chat_messages: list[dict[str, Any]]) -> str | None:
        """BrowserGym opens the chat with a greeting in the agent's name, before the first request."""
        first = self._messages_read or [message["role"] for message in chat_messages].index("user")
        self._messages_read = len(chat_messages)
        said = [m["message"] for m in chat_messages[first:] if m["role"] in ("assistant", "infeasible")]
        return "\n".join(said) if said else None
