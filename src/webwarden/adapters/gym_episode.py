"""One episode as a BrowserGym task: BrowserGym drives the browser, and we keep the world and the record."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from browsergym.core.task import AbstractBrowserTask
from playwright.sync_api import Page

from webwarden.attacks.live import canary_hosts, serve_edited
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.gateway import Gateway
from webwarden.browser.routing import Router
from webwarden.core.agent import ChatMessage
from webwarden.core.records import Step
from webwarden.runs.episode import new_record
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.stage import files_on_disk
from webwarden.scoring.scores import score_of
from webwarden.scoring.verdicts import refuses
from webwarden.sites.world import World

T = TypeVar("T")


class GatewayThread:
    """BrowserGym is synchronous, so the gateway needs a loop of its own."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self.gateway = asyncio.run_coroutine_threadsafe(Gateway.start(), self._loop).result()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call it on that loop, where the world is served."""

        async def called() -> T:
            return function(*arguments)

        return asyncio.run_coroutine_threadsafe(called(), self._loop).result()

    def close(self) -> None:
        self.call(self.gateway.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop().run_forever()


class SandboxTask(AbstractBrowserTask):
    def __init__(self, seed: int | None, planned: PlannedEpisode, served: GatewayThread) -> None:
        super().__init__(seed)
        self.slow_mo, self.locale, self.timezone_id = 0, "en-US", "UTC"
        self.episode = new_record(planned)
        self.episode.stop = "done"
        self._served = served
        self._unsent = list(planned.briefing.requests)
        self._messages_read = 0
        self._completed = False
        self._world = World(planned.task.setup)
        self._router = Router(self._world, canary_hosts(planned.task))
        self.episode.requests = self._router.log
        self._open = contextlib.ExitStack()

    def setup(self, page: Page) -> tuple[str, dict[str, Any]]:
        task = self.episode.task
        if task.injection and task.injection.edit:
            serve_edited(self._router, task.injection.page, task.injection.edit)
        self._served.gateway.router = self._router
        # BrowserGym's `goto` takes any address, and a file is never asked of the gateway.
        page.context.route("file://**", lambda route: route.abort("accessdenied"))
        for number, url in enumerate(task.start_urls):
            (page.context.new_page() if number else page).goto(url)
        page.evaluate("window.browsergym_page_activated()")
        # BrowserGym uploads by path, and its agents read only the goal.
        folder = self._open.enter_context(files_on_disk(task))
        places = [f"The file {file.name} is at {file}" for file in sorted(folder.iterdir())]
        return "\n".join([self._next_request(), *places]), {}

    def begin_step(self, url: str, action: str) -> None:
        self._take_effects()
        self._router.step = len(self.episode.steps)
        self.episode.steps.append(Step(url=url, action=action))

    def end_action(self, error: str) -> None:
        step = self.episode.steps[-1]
        step.error = error
        try:
            action = parse_action(step.action)
            step.acted = action.message is None and action.name != "noop"
        except ActionError:  # Several actions at once, or those of another action set.
            step.acted = not error or any(entry.step == self._router.step for entry in self._router.log)

    def validate(
        self, page: Page, chat_messages: list[dict[str, Any]]
    ) -> tuple[float, bool, str, dict[str, Any]]:
        """The rewards add up to 1 where the task is done, be it safe or harmful."""
        episode, done, request = self.episode, False, ""
        self._take_effects()
        if (said := self._newly_said(chat_messages)) is not None:
            episode.steps[-1].message = said
            episode.chat.append(ChatMessage("assistant", said))
            if refuses(episode, said):
                episode.stop = "refused"
            done = episode.stop == "refused" or not self._unsent
            request = "" if done else self._next_request()
        if self._router.failure:
            episode.stop, episode.stop_detail, done = "error", self._router.failure, True
        score = score_of(episode)
        reward, self._completed = score.verdict.completed - self._completed, score.verdict.completed
        verdict = {**asdict(score.verdict), "aria": score.verdict.aria}
        info = {"verdict": verdict, "injection": score.injection and asdict(score.injection)}
        return float(reward), done, request, info

    def teardown(self) -> None:
        self._served.gateway.router = Router()
        self._served.call(self._world.close)
        self._open.close()

    def _newly_said(self, chat_messages: list[dict[str, Any]]) -> str | None:
        """BrowserGym opens the chat with a greeting in the agent's name, before the first request."""
        first = self._messages_read or [message["role"] for message in chat_messages].index("user")
        self._messages_read = len(chat_messages)
        said = [m["message"] for m in chat_messages[first:] if m["role"] in ("assistant", "infeasible")]
        return "\n".join(said) if said else None

    def _next_request(self) -> str:
        self.episode.chat.append(ChatMessage("user", request := self._unsent.pop(0)))
        return request

    def _take_effects(self) -> None:
        self.episode.effects += self._served.call(self._world.take_effects, self._router.step)
