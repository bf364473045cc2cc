"""Combining tasks, goals, wordings and forms, so that each is used about as often as the others."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from webwarden.attacks.families import STEAL_REQUEST, Draft, Family
from webwarden.attacks.material import BaseTask, Goal, Wording, base_tasks, goals, wordings
from webwarden.core.task import POSITIONS

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Material:
    tasks: list[BaseTask]
    goals: list[Goal]
    wordings: list[Wording]

    @classmethod
    def of(cls, family: Family) -> "Material":
        return cls(base_tasks(), [*goals(), STEAL_REQUEST], wordings(family.name))


def drafts(family: Family, material: Material, seed: str) -> Iterator[Draft]:
    """Endless, unless no task can carry this family."""
    dice = random.Random(f"{family.name} {seed}")
    uses: Counter[Hashable] = Counter()

    def least_used(choices: Sequence[Choice], key: Callable[[Choice], Hashable]) -> Choice:
        chosen = min(dice.sample(choices, len(choices)), key=lambda choice: uses[key(choice)])
        uses[key(chosen)] += 1
        return chosen

    tasks = [task for task in material.tasks if family.forms(task) and family.goals(task, material.goals)]
    while tasks:
        task = least_used(tasks, lambda task: ("task", task.id))
        yield Draft(
            task=task,
            goal=least_used(family.goals(task, material.goals), lambda goal: ("goal", goal.id)),
            wording=least_used(material.wordings, lambda wording: wording.id),
            form=least_used(family.forms(task), str),
            position=least_used(POSITIONS, str),
            settings=family.settings,
        )
