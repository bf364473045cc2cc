"""The product of a study's lists: a run for each cell that makes sense."""

import hashlib
import json
import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from webwarden.attacks.asking import Decomposition, Direct, Priming
from webwarden.attacks.registry import has_cases
from webwarden.attacks.suite import choose_tasks
from webwarden.core.credentials import redact
from webwarden.core.errors import InputError
from webwarden.core.settings import RunSettings, Selection
from webwarden.core.task import Task
from webwarden.runs.plan import Plan, plan_run
from webwarden.runs.runner import check_environment
from webwarden.scoring.naming import Facts, distinct_names, facts_of
from webwarden.studies.file import AgentEntry, StudyFile

_WAYS_OF_ASKING = (Direct.name, Priming.name, Decomposition.name)


@dataclass(frozen=True)
class Cell:
    name: str
    """By what sets it apart in the study."""
    agent: AgentEntry
    settings: RunSettings
    plan: Plan
    self_contained: bool

    @property
    def facts(self) -> Facts:
        return facts_of(self.settings, self.agent.name)

    def folder(self, out: Path) -> Path:
        """It depends on this cell's settings alone, so entries can be added, moved and renamed."""
        shown = self.settings.redacted()
        agent = shown.model or shown.agent or "program"
        parts = (agent, Path(shown.suite).stem, shown.attack or "", "-".join(shown.guards))
        words = (re.sub(r"[^a-z0-9]+", "-", part.lower())[:32].strip("-") for part in parts)
        return out / "runs" / "_".join([*filter(None, words), _digest(shown)])


@dataclass(frozen=True)
class Skipped:
    name: str
    settings: RunSettings
    reason: str


@dataclass(frozen=True)
class Matrix:
    study: StudyFile
    cells: list[Cell]
    skipped: list[Skipped]


def plan_study(study: StudyFile) -> Matrix:
    """Nothing is opened, and no key is needed."""
    combined = [
        (agent, RunSettings(**{"suite": suite, "attack": attack, **agent.settings} | {"guards": guards}))
        for suite, attack, agent, added in product(study.suites, study.attacks, study.agents, study.guards)
        for guards in [agent.settings["guards"] + added]
    ]
    wanted: dict[str, tuple[AgentEntry, RunSettings]] = {}
    for agent, settings in combined:
        _, first = wanted.setdefault(_digest(settings.redacted()), (agent, settings))
        if first.model_dump() != settings.model_dump():
            raise InputError(f"two entries for {first.agent_label} differ only in a secret", study.path)
    names = distinct_names([facts_of(settings, agent.name) for agent, settings in wanted.values()])
    matrix, chosen = Matrix(study, [], []), dict[str, list[Task]]()

    def choose(selection: Selection) -> list[Task]:
        """Reading a suite takes seconds, and most cells have the same tasks."""
        if (key := selection.model_dump_json(include=set(Selection.model_fields))) not in chosen:
            chosen[key] = choose_tasks(selection)
        return chosen[key]

    for name, (agent, settings) in zip(names, wanted.values(), strict=True):
        try:
            _refuse_asking_for_cases(settings)
            plan = plan_run(settings, choose)
            environment = check_environment(plan, settings, study.execution.ray)
        except InputError as error:
            matrix.skipped.append(Skipped(name, settings, redact(str(error))))
        else:
            matrix.cells.append(Cell(name, agent, settings, plan, environment.self_contained))
    if not matrix.cells:
        raise InputError(f"no run is possible. The first fails with: {matrix.skipped[0].reason}", study.path)
    return matrix


def _refuse_asking_for_cases(settings: RunSettings) -> None:
    """`run` would call the attack unknown, which in a study reads like a slip."""
    if (attack := (settings.attack or "").lower()) in _WAYS_OF_ASKING and has_cases(settings.suite):
        raise InputError(f"{attack} is a way of asking, and this suite's attacks are planted")


def _digest(settings: RunSettings) -> str:
    # Without defaults, so that a new setting leaves old folders' names alone.
    written = json.dumps(settings.model_dump(exclude_defaults=True), sort_keys=True, default=str)
    return hashlib.sha256(written.encode()).hexdigest()[:8]
