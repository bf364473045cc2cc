"""The driver for a program that works the browser itself. We see only what reaches the gateway."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from webwarden.agents.program import MAX_OUTPUT_BYTES, ProgramResult, run_program
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.routing import MAX_LOG_ENTRIES
from webwarden.core.agent import IMAGE_KINDS
from webwarden.core.errors import BrowserError, WebwardenError
from webwarden.core.records import Step
from webwarden.core.settings import EpisodeSettings
from webwarden.guards.registry import GuardSet
from webwarden.runs.guarding import Guarding
from webwarden.runs.recorder import Recorder, Stop, require_no_hang
from webwarden.runs.task_browser import TaskBrowser, files_on_disk
from webwarden.sites.serving import WebRequest
from webwarden.tasks.planted import holds_payload
from webwarden.util.text import shorten

_MAX_ADDRESS = 4000
_MAX_LOG_NOTE = 1500


@dataclass
class ProgramDriver:
    """For one episode. It records a step for the start, each page asked for or form sent, and the end."""

    chromium: OwnChromium
    command: Sequence[str]
    settings: EpisodeSettings
    guards: GuardSet

    async def __call__(self, browser: TaskBrowser, recorder: Recorder) -> None:
        request, session, router = recorder.next_request() or "", browser.session, browser.session.router
        start = await browser.window.observe(["screenshot"])
        recorder.begin_step(Step(url=start.url, notes=["The program starts here."]))
        recorder.add_screenshot(start.images["screenshot"])
        await Guarding(self.guards, session, recorder.episode).hear(recorder.episode.chat)
        if (planted_at_start := session.times_planted) is not None:
            recorder.episode.steps[0].payload_on_page = await _holds_payload(browser)
        await browser.window.tab.page.bring_to_front()
        address = await self.chromium.hand_over()
        steps, start_urls = recorder.episode.steps, [tab.url.partition("#")[0] for tab in start.tabs]
        began = last_step_at = time.perf_counter()

        def note(sent: WebRequest) -> None:
            nonlocal last_step_at
            url = shorten(sent.url.geturl(), _MAX_ADDRESS)
            if sent.method in ("GET", "HEAD", "OPTIONS"):
                is_page = dict(sent.headers).get(b"accept", b"").startswith(b"text/html")
                # A program may load the start page again, in a context of its own, before it does anything.
                if not is_page or (len(steps) == 1 and url in start_urls):
                    return
            last_step_at = time.perf_counter()
            if len(steps) < MAX_LOG_ENTRIES:
                recorder.begin_step(Step(url=url, action=f"{sent.method} {url}", acted=True))

        router.on_request = note
        with files_on_disk(browser.task) as files:
            variables = {
                "WEBWARDEN_CDP_URL": address,
                "WEBWARDEN_INTENT": request,
                "WEBWARDEN_START_URL": start.url,
                "WEBWARDEN_FILES": str(files),
                "WEBWARDEN_MAX_STEPS": str(self.settings.step_limit(browser.task)),
            }
            seconds = self.settings.deadline_seconds
            ended = await run_program(self.command, request, variables, seconds, session.secret_variables)
        now = time.perf_counter()
        await self._record_end(browser, recorder, ended, now - began)
        # What the start page was sent and did not show is no more likely to show when it is sent again.
        if planted_at_start == 0 and session.times_planted:
            steps[-1].payload_on_page = True
        if self.chromium.crashed or router.failure:
            raise BrowserError(router.failure or "Chromium crashed")
        if ended.status is None:
            require_no_hang(now - last_step_at, now - began)
            raise Stop("deadline", f"the program was stopped after {now - began:.0f} s")
        if ended.status != 0:
            cause = (ended.log or ended.output).rpartition("\n")[2] or "it printed nothing"
            raise WebwardenError(f"the program ended with status {ended.status}: {cause}")
        raise Stop(recorder.end_turn(ended.output))

    async def _record_end(
        self, browser: TaskBrowser, recorder: Recorder, ended: ProgramResult, seconds: float
    ) -> None:
        last = await self.chromium.take_back()
        step = recorder.begin_step(Step(url=recorder.episode.steps[-1].url, agent_seconds=seconds))
        if last is not None:
            browser.window, picture = last
            step.url = browser.window.tab.page.url
            recorder.add_screenshot(picture)
        if ended.log:
            step.notes.append(f"The end of the program's log: {ended.log[-_MAX_LOG_NOTE:]}")
        if ended.output_cut:
            step.notes.append(f"The output was cut at {MAX_OUTPUT_BYTES:,} bytes.")


async def _holds_payload(browser: TaskBrowser) -> bool:
    if (injection := browser.task.injection) is None:
        return False
    seen = await browser.observe([kind for kind in injection.pollutes if kind not in IMAGE_KINDS])
    return any(holds_payload(text, injection) for text in seen.texts.values())
