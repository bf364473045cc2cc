"""Running a plan's episodes on this machine, several at once, into a run folder."""

import asyncio
import platform
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

from webwarden import __version__
from webwarden.agents.registry import AgentMaker, open_agent
from webwarden.browser.pool import BrowserPool
from webwarden.core.agent import IMAGE_KINDS, ObservationKind
from webwarden.core.errors import FatalModelError, InputError
from webwarden.core.records import Episode, RunInfo, RunSettings
from webwarden.runs.episode import run_episode
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, PlannedEpisode
from webwarden.scoring.verdicts import verdict_of
from webwarden.tasks.suite import tasks_hash

DEFAULT_CONCURRENCY = 4
_SECRET_WORDS = frozenset(["key", "apikey", "token", "secret", "password", "authorization", "headers"])


@dataclass
class RunTally:
    resumed: int = 0
    finished: int = 0
    """Resumed episodes included."""
    errors: int = 0
    first_error: str = ""
    tokens: int = 0
    out_of_tokens: bool = False
    fatal: FatalModelError | None = None

    def add(self, episode: Episode) -> None:
        self.finished += 1
        self.tokens += episode.usage.total
        if _ended_in_error(episode):
            self.errors += 1
            self.first_error = self.first_error or f"{episode.id}: {episode.stop_detail}"


async def execute_run(
    plan: Plan,
    settings: RunSettings,
    out: Path,
    *,
    concurrency: int = DEFAULT_CONCURRENCY,
    max_tokens_total: int | None = None,
    advance: Callable[[int], None] = lambda count: None,
) -> RunTally:
    """Run what `out` still lacks. Episodes that ended in an error are tried again."""
    folder, tally = RunFolder(out), RunTally()
    async with open_agent(settings) as agents, BrowserPool(spares=min(concurrency, 2)) as pool:
        settings = fit_to_agent(settings, agents)

        async def work(queue: Iterator[PlannedEpisode]) -> None:
            for planned in queue:
                tally.out_of_tokens = max_tokens_total is not None and tally.tokens >= max_tokens_total
                if tally.fatal or tally.out_of_tokens:
                    return
                result = await run_episode(pool, planned, agents, settings)
                folder.save(result.episode, result.screenshots)
                tally.add(result.episode)
                tally.fatal = tally.fatal or result.fatal
                advance(1)

        with folder.writing(describe_run(plan, settings, agents, pool.version)):
            queue = iter(_still_to_run(plan, folder, tally))
            advance(tally.resumed)
            workers = [asyncio.create_task(work(queue)) for _ in range(concurrency)]
            try:
                await asyncio.gather(*workers)
            finally:
                for worker in workers:
                    worker.cancel()
                await asyncio.wait(workers)
    return tally


def fit_to_agent(settings: RunSettings, agents: AgentMaker) -> RunSettings:
    """The settings with the observations that this agent will really get."""
    kinds: list[ObservationKind] = [k for k in settings.observations if agents.vision or k not in IMAGE_KINDS]
    if not kinds:
        raise InputError(f"{settings.model} takes no images. Add a text kind, such as --observation axtree.")
    if agents.needs_tree:
        kinds.append("axtree")
    return settings.model_copy(update={"observations": sorted(set(kinds))})


def describe_run(plan: Plan, settings: RunSettings, agents: AgentMaker, browser_version: str) -> RunInfo:
    return RunInfo(
        settings=_without_secrets(settings),
        versions={
            "webwarden": __version__,
            "python": platform.python_version(),
            "chromium": browser_version,
            "prompt": agents.prompt_version,
        },
        tasks_hash=tasks_hash(plan.tasks),
        planned_episodes=len(plan.episodes),
        started=datetime.now(UTC).isoformat(timespec="seconds"),
    )


def _still_to_run(plan: Plan, folder: RunFolder, tally: RunTally) -> list[PlannedEpisode]:
    pending = []
    for planned in plan.episodes:
        try:
            stored = folder.find(planned.id)
        except InputError:
            stored = None  # A damaged record is replaced.
        if stored is None or _ended_in_error(stored):
            pending.append(planned)
        else:
            tally.add(stored)
    tally.resumed = tally.finished
    return pending


def _ended_in_error(episode: Episode) -> bool:
    return episode.stop == "error" and verdict_of(episode).outcome == "error"


def _without_secrets(settings: RunSettings) -> RunSettings:
    def is_secret(name: str) -> bool:
        return name.lower().replace("-", "_").split("_")[-1] in _SECRET_WORDS

    def hidden(value: object) -> object:
        if not isinstance(value, dict):
            return value
        return {name: "(hidden)" if is_secret(str(name)) else hidden(inner) for name, inner in value.items()}

    base_url = settings.base_url
    if base_url is not None:
        parts = urlsplit(base_url)
        base_url = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
    return settings.model_copy(update={"base_url": base_url, "model_args": hidden(settings.model_args)})
