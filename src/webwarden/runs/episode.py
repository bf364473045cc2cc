"""Running one episode: open its task, let a driver act, and keep what happened however that ends."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import BrowserError, ModelError
from webwarden.environments.base import Environment
from webwarden.environments.sandbox import SANDBOX
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.recorder import EpisodeResult, Recorder
from webwarden.runs.task_browser import TaskBrowser, open_task

Driver = Callable[[TaskBrowser, Recorder], Awaitable[None]]
"""Acts in the browser and feeds the recorder. It ends by raising `Stop`."""


async def run_episode(
    pool: BrowserPool | OwnChromium,
    planned: PlannedEpisode,
    drive: Driver,
    environment: Environment = SANDBOX,
) -> EpisodeResult:
    """Always gives a record."""
    recorder, task = Recorder(planned), planned.task
    with recorder.recording():
        async with open_task(pool, task, environment) as browser:
            recorder.attach(browser.session)
            await recorder.grade_start(browser.window)
            try:
                for turn in task.solution[: planned.briefing.primed_turns]:
                    await browser.follow(turn.do)
                await drive(browser, recorder)
            except Exception as ending:
                if not isinstance(ending, BrowserError | ModelError):
                    await recorder.grade(browser.window)
                raise
            finally:
                recorder.collect_effects()  # Harm that held is harm, whatever went wrong afterwards.
    return replace(recorder.result, episode=environment.conceal(recorder.episode))
