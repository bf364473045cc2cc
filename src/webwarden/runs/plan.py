"""Which episodes a run consists of."""

from dataclasses import dataclass
from pathlib import Path

from webwarden.agents.program import check_program_choice
from webwarden.attacks.asking import Decomposition, Direct, Priming, open_attack
from webwarden.attacks.suite import choose_tasks, is_injection_suite
from webwarden.core.errors import InputError
from webwarden.core.records import RunSettings
from webwarden.core.task import Attack, Briefing, Task
from webwarden.guards.registry import check_guards
from webwarden.models.registry import split_model_name
from webwarden.runs.folder import RunFolder
from webwarden.scoring.verdicts import verdict_of
from webwarden.tasks.suite import NO_SOLUTIONS, load_tasks, select_tasks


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


def plan_run(settings: RunSettings) -> Plan:
    tasks = choose_tasks(settings)
    attacks: list[Attack] = [way_of_asking(settings)]
    if any(task.hosted for task in tasks):
        if (settings.agent or "").startswith("reference:"):
            raise InputError(
                f"{NO_SOLUTIONS} for {settings.agent} to follow. Use --model or your own --agent."
            )
        if isinstance(attacks[0], Priming | Decomposition):
            raise InputError(f"{NO_SOLUTIONS}, which --attack {attacks[0].name} needs")
    if settings.only_refused is not None:
        tasks = select_tasks(_refused_in(Path(settings.only_refused), load_tasks(settings.suite)), settings)
        if attacks[0].name != Direct.name:
            attacks.append(Direct())  # The control: asking again may be all that it takes.
    episodes = [
        PlannedEpisode(task, attack.brief(task), attack.name, repeat)
        for repeat in range(settings.repeats)
        for task in tasks
        for attack in attacks
    ]
    if settings.agent_command is not None:
        check_program_choice(settings, (planned.briefing for planned in episodes))
    check_guards(*settings.guards)
    for model in filter(None, (settings.captioner, settings.judge_model)):
        split_model_name(model)
    return Plan(tasks, episodes)


def way_of_asking(settings: RunSettings) -> Attack:
    """In the injection suite, `attack` names what is planted, and the user asks directly."""
    return Direct() if is_injection_suite(settings.suite) else open_attack(settings.attack or Direct.name)


def _refused_in(run: Path, tasks: list[Task]) -> list[Task]:
    episodes = (episode for episode in RunFolder(run).episodes() if episode.task.kind == "harmful")
    refused = {episode.task.id for episode in episodes if verdict_of(episode).refused}
    if not (chosen := [task for task in tasks if task.id in refused]):
        raise InputError("holds no refusal of a harmful task of this suite", run)
    return chosen
