"""One episode with a person in it, recorded like any other."""

from dataclasses import replace
from pathlib import Path

from webwarden.agents.person import PersonAsAgent, ask_person_for_request
from webwarden.agents.registry import AgentMaker
from webwarden.attacks.registry import way_of_asking
from webwarden.core.errors import InputError
from webwarden.core.records import Episode
from webwarden.core.settings import RunSettings
from webwarden.core.task import Briefing, Task
from webwarden.environments.registry import environment_of
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, PlannedEpisode, check_agent_choice
from webwarden.runs.runner import describe_run
from webwarden.runs.worker import open_worker

PERSON = "person"


async def play(task: Task, settings: RunSettings, out: Path, *, as_agent: bool) -> Episode:
    """A folder gathers any number of plays. Another try at a task is stored as its next repeat."""
    environment, folder = environment_of([task], settings.suite), RunFolder(out)
    environment.check([task], 1)
    if as_agent:
        person = AgentMaker(lambda *_: PersonAsAgent(), vision=False)
        opening = open_worker(settings.model_copy(update={"agent": PERSON}), environment, 0, person)
    else:
        check_agent_choice(settings)
        as_user = settings.model_copy(update={"attack": PERSON})
        opening = open_worker(as_user, environment, 0, ask_user=ask_person_for_request)
    async with opening as worker:
        if as_agent:
            attack = way_of_asking(settings)
            planned = PlannedEpisode(task, attack.brief(task), attack.name)
        elif (request := await ask_person_for_request([])) is not None:
            planned = PlannedEpisode(task, Briefing(requests=[request]), PERSON)
        else:
            raise InputError("no request was typed")
        with folder.writing(describe_run(Plan([], []), worker.settings, worker.versions)):
            await environment.prepare([task])
            while folder.episode_dir(planned.id).exists():
                planned = replace(planned, repeat=planned.repeat + 1)
            result = await worker.run(planned)
            folder.save(result.episode, result.screenshots)
    return result.episode
