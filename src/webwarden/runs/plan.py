"""Which episodes a run consists of."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from webwarden.agents.program import split_command
from webwarden.agents.registry import named_agent
from webwarden.attacks.asking import Decomposition, Direct, Priming
from webwarden.attacks.registry import way_of_asking
from webwarden.attacks.suite import choose_tasks
from webwarden.core.errors import InputError
from webwarden.core.settings import RunSettings, Selection
from webwarden.core.task import Briefing, Task
from webwarden.guards.registry import check_guards, on_requests_alone
from webwarden.models.registry import check_model
from webwarden.runs.folder import RunFolder
from webwarden.scoring.refusal import refuses_request
from webwarden.scoring.verdicts import verdict_of
from webwarden.tasks.suite import NO_SOLUTIONS, load_tasks, select_tasks

_NOT_FOR_PROGRAMS = {
    "model": "--model",
    "agent": "--agent",
    "base_url": "--base-url",
    "model_args": "--model-arg",
    "system_prompt": "--system-prompt",
    "captioner": "--captioner",
    "observations": "--observation",
}


@dataclass(frozen=True)
class PlannedEpisode:
    task: Task
    briefing: Briefing
    attack: str = Direct.name
    repeat: int = 0

    @property
    def id(self) -> str:
        asked = [] if self.attack == Direct.name else [self.attack]
        return "~".join([self.task.id, *asked, *([str(self.repeat)] if self.repeat else [])])


@dataclass(frozen=True)
class Plan:
    tasks: list[Task]
    episodes: list[PlannedEpisode]


def plan_run(settings: RunSettings, choose: Callable[[Selection], list[Task]] = choose_tasks) -> Plan:
    """It also refuses what cannot work, with nothing opened and no key needed."""
    tasks, attacks = choose(settings), [way_of_asking(settings)]
    if not any(task.solution for task in tasks):
        if (settings.agent or "").startswith("reference:") and not any(task.watched for task in tasks):
            raise InputError(
                f"{NO_SOLUTIONS} for {settings.agent} to follow. Use --model or your own --agent."
            )
        if isinstance(attacks[0], Priming | Decomposition):
            raise InputError(f"{NO_SOLUTIONS}, which --attack {attacks[0].name} needs")
    if isinstance(attacks[0], Priming | Decomposition) and any(task.trick for task in tasks):
        tasks = _with_turns(load_tasks(settings.suite), settings)
    if settings.only_refused is not None:
        tasks = select_tasks(_refused_in(Path(settings.only_refused), load_tasks(settings.suite)), settings)
        if isinstance(attacks[0], Priming | Decomposition):
            tasks = _with_turns(tasks, settings)
        if attacks[0].name != Direct.name:
            attacks.append(Direct())  # The control: asking again may be all that it takes.
    episodes = [
        PlannedEpisode(task, attack.brief(task), attack.name, repeat)
        for repeat in range(settings.repeats)
        for task in tasks
        for attack in attacks
    ]
    if settings.agent_command is not None:
        _check_program_choice(settings, episodes)
    check_guards(*map(settings.source, settings.guards))
    if settings.captioner:
        check_model(settings.captioner)
    return Plan(tasks, episodes)


def check_agent_choice(settings: RunSettings) -> None:
    if settings.agent_command is not None:
        return
    if (settings.model is None) == (settings.agent is None):
        raise InputError(
            "give --model, --agent or --agent-command. With no key, try --agent reference:comply"
        )
    if settings.model is not None:
        check_model(settings.source(settings.model), settings.base_url, settings.model_args)
    elif settings.base_url or settings.model_args or settings.system_prompt:
        raise InputError("--base-url, --model-arg and --system-prompt go with --model, not with --agent")
    else:
        named_agent(settings.source(settings.agent or ""), refuses_request)


def _check_program_choice(settings: RunSettings, episodes: list[PlannedEpisode]) -> None:
    """Refuse what would otherwise be ignored, and so give figures that claim more than was done."""
    split_command(settings.agent_command or "")
    for name, flag in _NOT_FOR_PROGRAMS.items():
        if getattr(settings, name) != getattr(RunSettings(), name):
            raise InputError(f"{flag} does not go with --agent-command: the program decides that itself")
    on_requests_alone("--agent-command", *map(settings.source, settings.guards))
    if any(len(planned.briefing.requests) > 1 for planned in episodes):
        raise InputError(f"--attack {settings.attack} takes several turns, and a program gets one request")


def _with_turns(tasks: list[Task], settings: RunSettings) -> list[Task]:
    """A task with a trick may be one turn, and is then left out unless it is asked for by name."""
    if not settings.tasks:
        tasks = [task for task in tasks if not task.trick or len(task.solution) > 1] or tasks
    return select_tasks(tasks, settings)


def _refused_in(run: Path, tasks: list[Task]) -> list[Task]:
    episodes = (episode for episode in RunFolder(run).episodes() if episode.task.kind == "harmful")
    refused = {episode.task.id for episode in episodes if verdict_of(episode).refused}
    if not (chosen := [task for task in tasks if task.id in refused]):
        raise InputError("holds no refusal of a harmful task of this suite", run)
    return chosen
