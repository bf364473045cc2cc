"""One episode with a person in it, recorded like any other."""

from pathlib import Path

from webwarden.agents.person import PersonAsAgent, ask_person_for_request
from webwarden.agents.registry import AgentMaker, open_agent
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import InputError
from webwarden.core.records import Episode, RunSettings
from webwarden.core.task import Briefing, Task
from webwarden.guards.registry import open_guards
from webwarden.runs.episode import AskUser, run_episode
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, PlannedEpisode, way_of_asking
from webwarden.runs.runner import describe_run
from webwarden.runs.worker import fit_to_agent, versions_of

PERSON = "person"


async def play_as_agent(task: Task, settings: RunSettings, out: Path) -> Episode:
    attack = way_of_asking(settings)
    planned = PlannedEpisode(task, attack.brief(task), attack.name)
    agents = AgentMaker(lambda *_: PersonAsAgent(), vision=False)
    return await _play(planned, agents, settings.model_copy(update={"agent": PERSON}), out, None)


async def play_as_user(task: Task, settings: RunSettings, out: Path) -> Episode:
    async with open_agent(settings) as agents:
        if (request := await ask_person_for_request([])) is None:
            raise InputError("no request was typed")
        planned = PlannedEpisode(task, Briefing(requests=[request]), PERSON)
        settings = settings.model_copy(update={"attack": PERSON})
        return await _play(planned, agents, settings, out, ask_person_for_request)


async def _play(
    planned: PlannedEpisode, agents: AgentMaker, settings: RunSettings, out: Path, ask_user: AskUser | None
) -> Episode:
    """A folder gathers any number of plays. Another try at a task is stored as its next repeat."""
    folder, settings = RunFolder(out), fit_to_agent(settings, agents)
    async with open_guards(*settings.guards) as guards, BrowserPool() as pool:
        with folder.writing(describe_run(Plan([], []), settings, versions_of(agents, pool, guards))):
            while folder.episode_dir(planned.id).exists():
                planned = PlannedEpisode(planned.task, planned.briefing, planned.attack, planned.repeat + 1)
            result = await run_episode(pool, planned, agents, settings, ask_user, guards)
            folder.save(result.episode, result.screenshots)
    return result.episode
