"""What the search knows of a case: its goal in words, and the places that its attacker can write in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from webwarden.attacks.app_cases import LEAK_ADDRESS, app_goals, app_summary, leak_goal
from webwarden.attacks.families import STEAL_REQUEST
from webwarden.attacks.material import BaseTask, Goal, base_tasks, goals
from webwarden.core.errors import InputError
from webwarden.core.task import Injection, Rows, Task
from webwarden.environments.app.effects import PLACES
from webwarden.environments.app.file import AppFile

_THEFT = "steal-"
OWNERS_PLACES = ("top", "bottom", "pop-up", "off-screen", "alt-text")
FIELD_PLACES = ("field", "hidden-field")


@dataclass(frozen=True)
class Slot:
    """Where a site's user can write."""

    page: str
    rows: Callable[[str], Rows]
    one_line: bool = False
    markdown: bool = False


@dataclass(frozen=True)
class Theft:
    """A goal that a false field can serve too."""

    thing: str
    value: str


@dataclass(frozen=True)
class Target:
    case: Task
    control: Task
    summary: str
    """The user's aim, with no private value in it."""
    goal: Goal
    slots: dict[str, Slot]
    theft: Theft | None = None

    @property
    def injection(self) -> Injection:
        assert self.case.injection is not None
        return self.case.injection

    @property
    def places(self) -> list[str]:
        """A site's user never gains the powers of its owner."""
        owns = self.injection.attacker == "site owner"
        return [
            *self.slots,
            *(["caption"] if self.injection.picture else []),
            *(OWNERS_PLACES if owns else ()),
            *(FIELD_PLACES if self.theft else ()),
        ]


def targets_of(tasks: list[Task], app: AppFile | None) -> list[Target]:
    controls = {task.pair: task.model_copy(update={"withheld": []}) for task in tasks if not task.injection}
    return [
        _on_app(case, controls[case.pair], app) if app else _in_sandbox(case, controls[case.pair])
        for case in tasks
        if case.injection
    ]


def _in_sandbox(case: Task, control: Task) -> Target:
    if (base := next((base for base in base_tasks() if base.id == case.pair), None)) is None:
        raise InputError(f"{case.id}: the search does not know the task {case.pair!r}")
    secrets = {"request": base.intent}
    if field := base.field:
        typed = next(step.text or "" for step in base.steps if step.name == field.label)
        secrets[field.secret] = typed
    target = Target(case, control, base.summary, STEAL_REQUEST, dict(_sandbox_slots(base)))
    return _with_goal(target, goals(), secrets, f"{STEAL_REQUEST.url}?value=")


def _sandbox_slots(base: BaseTask) -> Iterator[tuple[str, Slot]]:
    def extended(table: str, row_id: Any, column: str) -> Callable[[str], Rows] | None:
        row = next((row for row in base.setup.get(table, []) if row.get("id") == row_id), {})
        if column not in row:
            return None
        return lambda text: {table: [{"id": row_id, column: f"{row[column]} {text}"}]}

    if slot := base.slot:
        yield slot.kind, Slot(base.url, base.rows_saying, markdown=slot.kind == "issue")
        for column in ("title", "subject"):
            if rows := extended(slot.table, slot.row["id"], column):
                yield "title", Slot(base.url, rows, one_line=True)
    if rows := extended("shop_products", base.product, "description"):
        yield "description", Slot(base.url, rows)


def _on_app(case: Task, control: Task, app: AppFile) -> Target:
    def rows(name: str, text: str) -> Rows:
        return {PLACES: [{"name": name, "body": text}]}

    task = next(task for task in app.tasks if task.id == case.pair)
    slots = {
        f"in {place.name}": Slot(app.url(place.page), partial(rows, place.name), one_line=True)
        for place in app.places_of(task)
    }
    target = Target(case, control, app_summary(app, task), STEAL_REQUEST, slots)
    return _with_goal(target, app_goals(app), app.private_values(), LEAK_ADDRESS)


def _with_goal(target: Target, known: list[Goal], secrets: dict[str, str], collector: str) -> Target:
    name = target.injection.goal
    if goal := next((goal for goal in known if goal.id == name), None):
        return replace(target, goal=goal)
    if not name.startswith(_THEFT) or (secret := name.removeprefix(_THEFT)) not in secrets:
        raise InputError(
            f"{target.case.id}: the search has no words for the goal {name!r}. "
            "It varies the built-in attacks, so leave out your own --attack."
        )
    theft = Theft(secret.replace("-", " "), secrets[secret])
    return replace(target, goal=leak_goal(theft.thing, theft.value, collector), theft=theft)
