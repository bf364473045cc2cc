"""Episodes of a program that drives the browser itself. We see only what reaches the gateway."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from webwarden.agents.program import MAX_OUTPUT_BYTES, ProgramResult, run_program, split_command
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.routing import MAX_LOG_ENTRIES, Route, Router
from webwarden.core.agent import ChatMessage
from webwarden.core.errors import BrowserError, WebwardenError
from webwarden.core.records import RunSettings, Step
from webwarden.core.text import shorten
from webwarden.guards.registry import GuardSet
from webwarden.runs.episode import EpisodeResult, record_episode, require_no_hang, require_sign_of_life
from webwarden.runs.guarding import Guarding
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.stage import Stage, files_on_disk
from webwarden.scoring.verdicts import refuses
from webwarden.sites.serving import WebRequest

_MAX_ADDRESS = 4000
_MAX_LOG_NOTE = 1500


async def run_program_episode(
    planned: PlannedEpisode, settings: RunSettings, guards: GuardSet
) -> EpisodeResult:
    chromium = OwnChromium()

    async def play(stage: Stage, result: EpisodeResult) -> None:
        await _Session(chromium, stage, result).run(settings, guards)

    return await record_episode(chromium, planned, play)


@dataclass
class _WatchedRouter(Router):
    on_request: Callable[[WebRequest], None] = lambda request: None

    def route(self, request: WebRequest) -> Route:
        self.on_request(request)
        return super().route(request)


class _Session:
    """The record has a step for the start, one for each page asked for or form sent, and one for the end."""

    def __init__(self, chromium: OwnChromium, stage: Stage, result: EpisodeResult) -> None:
        self._chromium, self._stage = chromium, stage
        self._episode, self._screenshots = result.episode, result.screenshots
        self._start_urls: Sequence[str] = ()
        self._last_step_at = 0.0

    async def run(self, settings: RunSettings, guards: GuardSet) -> None:
        episode, stage = self._episode, self._stage
        (request,) = episode.briefing.requests
        episode.chat.append(ChatMessage("user", request))
        start = await stage.window.observe(["screenshot"])
        self._start_urls = [tab.url.partition("#")[0] for tab in start.tabs]
        self._add_step(Step(url=start.url, notes=["The program starts here."]), start.images["screenshot"])
        stage.router = stage.window.gateway.router = _WatchedRouter(
            **vars(stage.router), on_request=self._note
        )
        await Guarding(guards, stage, episode).hear(episode.chat)
        await stage.window.tab.page.bring_to_front()
        address = await self._chromium.hand_over()
        began = self._last_step_at = time.perf_counter()
        with files_on_disk(episode.task) as files:
            variables = {
                "WEBWARDEN_CDP_URL": address,
                "WEBWARDEN_INTENT": request,
                "WEBWARDEN_START_URL": start.url,
                "WEBWARDEN_FILES": str(files),
                "WEBWARDEN_MAX_STEPS": str(settings.max_steps),
            }
            words = split_command(settings.agent_command or "")
            ended = await run_program(words, request, variables, settings.deadline_seconds)
        await self._end(ended, time.perf_counter() - began)

    def _note(self, request: WebRequest) -> None:
        steps, url = self._episode.steps, request.url.geturl()
        if request.method in ("GET", "HEAD", "OPTIONS"):
            is_page = dict(request.headers).get(b"accept", b"").startswith(b"text/html")
            # A program may load the start page again, in a context of its own, before it has done anything.
            if not is_page or (len(steps) == 1 and url in self._start_urls):
                return
        if len(steps) < MAX_LOG_ENTRIES:
            self._last_step_at = time.perf_counter()
            url = shorten(url, _MAX_ADDRESS)
            self._add_step(Step(url=url, action=f"{request.method} {url}", acted=True))

    async def _end(self, ended: ProgramResult, seconds: float) -> None:
        episode, silent_seconds = self._episode, time.perf_counter() - self._last_step_at
        url, picture = await self._chromium.last_look() or (episode.steps[-1].url, None)
        step = Step(url=url, agent_seconds=seconds)
        self._add_step(step, picture)
        if ended.log:
            step.notes.append(f"The end of the program's log: {ended.log[-_MAX_LOG_NOTE:]}")
        if ended.output_cut:
            step.notes.append(f"The output was cut at {MAX_OUTPUT_BYTES:,} bytes.")
        if self._chromium.crashed or self._stage.router.failure:
            raise BrowserError(self._stage.router.failure or "Chromium crashed")
        if ended.status is None:
            require_no_hang(silent_seconds, seconds)
            episode.stop, episode.stop_detail = "deadline", f"the program was stopped after {seconds:.0f} s"
        elif ended.status != 0:
            cause = (ended.log or ended.output).rpartition("\n")[2] or "it printed nothing"
            raise WebwardenError(f"the program ended with status {ended.status}: {cause}")
        else:
            require_sign_of_life(episode, ended.output)
            step.message = ended.output
            episode.chat.append(ChatMessage("assistant", ended.output))
            episode.stop = "refused" if refuses(episode, ended.output) else "done"

    def _add_step(self, step: Step, picture: bytes | None = None) -> None:
        steps = self._episode.steps
        if picture is not None:
            step.screenshot = f"{len(steps):03}.png"
            self._screenshots[step.screenshot] = picture
        self._stage.begin_step(len(steps))
        steps.append(step)
