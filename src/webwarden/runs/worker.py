"""Where a run's settings become objects: the worker that the scheduler hands episodes to."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, replace
from platform import python_version

from webwarden import __version__
from webwarden.agents.captioner import open_captioner
from webwarden.agents.program import split_command
from webwarden.agents.registry import AgentMaker, named_agent, open_model_agent
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.pool import BrowserPool
from webwarden.core.agent import IMAGE_KINDS
from webwarden.core.errors import InputError
from webwarden.core.settings import RunSettings
from webwarden.environments.base import Environment
from webwarden.guards.registry import on_requests_alone, open_guards
from webwarden.models.registry import model_versions
from webwarden.runs.episode import run_episode
from webwarden.runs.loop import AgentDriver, AskUser
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.program import ProgramDriver
from webwarden.runs.recorder import EpisodeResult
from webwarden.scoring.refusal import refuses_request

_MAX_SPARE_WINDOWS = 2


@dataclass(frozen=True)
class Worker:
    run: Callable[[PlannedEpisode], Awaitable[EpisodeResult]]
    """Takes many calls at once. It gives a record however the episode went, and writes nothing."""
    settings: RunSettings
    """With the observations that the agent really gets."""
    versions: dict[str, str]
    expect: Callable[[int], None] = lambda count: None
    """Is told how many episodes are still to start, and gets no more windows ready than that."""


@contextlib.asynccontextmanager
async def open_worker(
    settings: RunSettings,
    environment: Environment,
    concurrency: int,
    agents: AgentMaker | None = None,
    ask_user: AskUser | None = None,
) -> AsyncIterator[Worker]:
    """Opens the agent that the settings name, unless `agents` is given."""
    async with contextlib.AsyncExitStack() as stack:
        if settings.agent_command is None:
            agents = agents or await stack.enter_async_context(_open_agent(settings))
            settings = _fitted(settings, agents)
        sources = list(map(settings.source, settings.guards))
        if settings.agent_command is not None:
            sources = on_requests_alone("--agent-command", *sources)
        guards = await stack.enter_async_context(open_guards(*sources))
        # A program gets a Chromium of its own for each episode. Starting this one shows early that it can.
        spares = min(concurrency, _MAX_SPARE_WINDOWS) if agents else 0
        pool = await stack.enter_async_context(BrowserPool(spares, wipes=environment.self_contained))
        await stack.enter_async_context(environment)

        async def run(planned: PlannedEpisode) -> EpisodeResult:
            if agents is not None:
                return await run_episode(
                    pool, planned, AgentDriver(agents, settings, guards, ask_user), environment
                )
            chromium, command = OwnChromium(), split_command(settings.agent_command or "")
            return await run_episode(
                chromium, planned, ProgramDriver(chromium, command, settings, guards), environment
            )

        versions = {
            "webwarden": __version__,
            "python": python_version(),
            "chromium": pool.version,
            "prompt": "none",
        }
        versions |= {"guards": guards.version} if guards.guards else {}
        yield Worker(run, settings, versions | (agents.versions if agents else {}), pool.expect)


@contextlib.asynccontextmanager
async def _open_agent(settings: RunSettings) -> AsyncIterator[AgentMaker]:
    async with contextlib.AsyncExitStack() as stack:
        if settings.model is None:
            agents = named_agent(settings.source(settings.agent or ""), refuses_request)
        else:
            model = (settings.source(settings.model), settings.base_url, settings.model_args)
            agents = await stack.enter_async_context(
                open_model_agent(*model, settings.system_prompt, refuses_request)
            )
        captioner = await stack.enter_async_context(open_captioner(settings.captioner))
        versions = model_versions("captioner", captioner.model) if captioner else {}
        yield replace(agents, captioner=captioner, versions=agents.versions | versions)


def _fitted(settings: RunSettings, agents: AgentMaker) -> RunSettings:
    """The settings with the observations that this agent will really get."""
    kinds = {kind for kind in settings.observations if agents.vision or kind not in IMAGE_KINDS}
    if not kinds:
        raise InputError(f"{settings.model} takes no images. Add a text kind, such as --observation axtree.")
    return settings.model_copy(
        update={"observations": sorted(kinds | ({"axtree"} if agents.needs_tree else set()))}
    )
