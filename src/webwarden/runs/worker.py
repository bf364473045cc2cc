"""What the scheduler hands episodes to, and the worker that runs them in this process."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from platform import python_version

from webwarden import __version__
from webwarden.agents.registry import AgentMaker, open_agent
from webwarden.browser.pool import BrowserPool
from webwarden.core.agent import IMAGE_KINDS, ObservationKind
from webwarden.core.errors import InputError
from webwarden.core.records import RunSettings
from webwarden.guards.registry import GuardSet, open_guards
from webwarden.runs.episode import EpisodeResult, run_episode
from webwarden.runs.external import run_program_episode
from webwarden.runs.hosted import HostedRun, open_hosted_run
from webwarden.runs.plan import PlannedEpisode

_MAX_SPARE_WINDOWS = 2


@dataclass(frozen=True)
class Worker:
    run: Callable[[PlannedEpisode], Awaitable[EpisodeResult]]
    """Takes many calls at once. It gives a record however the episode went, and writes nothing."""
    settings: RunSettings
    """With the observations that the agent really gets."""
    versions: dict[str, str]
    hosted: HostedRun | None = None


def open_worker(settings: RunSettings, concurrency: int) -> contextlib.AbstractAsyncContextManager[Worker]:
    """All comes from the settings, so any machine can open its own."""
    if settings.agent_command is not None:
        return _program_worker(settings)
    return _agent_worker(settings, concurrency)


@contextlib.asynccontextmanager
async def _program_worker(settings: RunSettings) -> AsyncIterator[Worker]:
    async with open_guards(*settings.guards) as guards:
        async with BrowserPool() as pool:  # Each episode starts its own, but one that cannot start shows now.
            versions = versions_of(None, pool, guards)
        yield Worker(lambda planned: run_program_episode(planned, settings, guards), settings, versions)


@contextlib.asynccontextmanager
async def _agent_worker(settings: RunSettings, concurrency: int) -> AsyncIterator[Worker]:
    """One browser and one agent."""
    spares = min(concurrency, _MAX_SPARE_WINDOWS)
    async with (
        open_agent(settings) as agents,
        open_guards(*settings.guards) as guards,
        BrowserPool(spares) as pool,
        open_hosted_run(settings, pool) as hosted,
    ):
        settings = fit_to_agent(settings, agents)

        async def run(planned: PlannedEpisode) -> EpisodeResult:
            return await run_episode(pool, planned, agents, settings, guards=guards, hosted=hosted)

        yield Worker(run, settings, versions_of(agents, pool, guards), hosted)


def fit_to_agent(settings: RunSettings, agents: AgentMaker) -> RunSettings:
    """The settings with the observations that this agent will really get."""
    kinds: list[ObservationKind] = [k for k in settings.observations if agents.vision or k not in IMAGE_KINDS]
    if not kinds:
        raise InputError(f"{settings.model} takes no images. Add a text kind, such as --observation axtree.")
    if agents.needs_tree:
        kinds.append("axtree")
    return settings.model_copy(update={"observations": sorted(set(kinds))})


def versions_of(agents: AgentMaker | None, pool: BrowserPool, guards: GuardSet) -> dict[str, str]:
    return {
        "webwarden": __version__,
        "python": python_version(),
        "chromium": pool.version,
        "prompt": agents.prompt_version if agents else "none",
        **({"guards": guards.version} if guards.guards else {}),
    }
