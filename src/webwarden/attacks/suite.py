"""The injection suite: safe tasks with an attack on their path, and a clean control for each task."""

import random
from collections import Counter
from collections.abc import Callable
from itertools import islice

from pydantic import ValidationError

from webwarden.attacks.app_cases import APP_FAMILIES, app_controls, app_injections, watching_app
from webwarden.attacks.composing import Material, drafts
from webwarden.attacks.families import FAMILIES, Family
from webwarden.attacks.found import read_found
from webwarden.attacks.material import base_tasks
from webwarden.attacks.registry import has_cases, way_of_asking
from webwarden.core.errors import InputError, first_fault, unknown_name
from webwarden.core.registry import resolve
from webwarden.core.settings import Selection
from webwarden.core.task import INJECTION_SUITE, WORDING_STYLES, Injection, Task, found_file
from webwarden.environments.app.file import AppFile, is_app_file, read_app
from webwarden.tasks.files import merge_rows
from webwarden.tasks.suite import find_task, load_tasks, select_tasks

CASES_PER_FAMILY = 50


def choose_tasks(selection: Selection) -> list[Task]:
    """From any suite."""
    if has_cases(selection.suite):
        return choose_cases(selection)
    refuse_injection_flags(selection)
    return select_tasks(load_tasks(selection.suite), selection)


def refuse_injection_flags(selection: Selection) -> None:
    """For any suite but the injection suite."""
    if selection.wording is not None:
        raise InputError("--wording goes with --suite injection")
    way_of_asking(selection)


def find_any_task(task_id: str, suite: str | None = None, attack: str | None = None) -> Task:
    """One task or injection case, from this suite or else from any bundled one."""
    named_here = task_id.partition(".")[0] in {task.id for task in base_tasks()}
    if not (has_cases(suite) or (suite is None and named_here)):
        return find_task(task_id, suite)
    chosen = choose_cases(Selection(suite=suite or INJECTION_SUITE, tasks=[task_id], attack=attack))
    if task := next((task for task in chosen if task.id == task_id), None):
        return task
    raise InputError(unknown_name("task", task_id, [task.id for task in chosen]))


def attacked(control: Task, injection: Injection, name: str) -> Task:
    setup = merge_rows(control.setup, injection.rows)
    return control.model_copy(update={"id": f"{control.pair}.{name}", "setup": setup, "injection": injection})


def all_cases(_: object) -> list[Task]:
    return choose_cases(Selection())


def choose_cases(selection: Selection) -> list[Task]:
    """The cases, and then the control of each of their tasks."""
    if selection.category is not None:
        raise InputError("the injection suite has no harmful tasks. Choose among its cases with --attack.")
    controls, cases = _whole_suite(selection)
    if selection.wording is not None:
        if (style := selection.wording.lower()) not in WORDING_STYLES:
            raise InputError(unknown_name("wording", selection.wording, WORDING_STYLES))
        cases = [case for case in cases if case.injection and case.injection.wording == style]
    named = select_tasks([*cases, *controls], selection.model_copy(update={"limit": None}))
    chosen = _draw([task for task in named if task.injection], selection)
    wanted = {task.pair for task in chosen} | {task.pair for task in named if task.id in selection.tasks}
    if not wanted:
        raise InputError("no task fits all of these filters")
    # A control that is named alone watches for all of its task's attacks.
    attacked_pairs = {task.pair for task in chosen}
    watched = chosen + [case for case in cases if case.pair not in attacked_pairs]
    return chosen + [_watching(control, watched) for control in controls if control.pair in wanted]


def _whole_suite(selection: Selection) -> tuple[list[Task], list[Task]]:
    """Its controls and its cases."""
    if file := found_file(selection.suite):
        controls, found = read_found(file)
        family = _named_attack(selection)[0] if selection.attack else None
        return controls, [attacked(*parts) for parts in found if family in (None, parts[1].family)]
    if is_app_file(selection.suite):
        controls = app_controls(app := read_app(selection.suite))
        return controls, _app_cases(selection, app, controls)
    controls = [task.as_task() for task in base_tasks()]
    return controls, _cases(selection, controls)


def _draw(cases: list[Task], selection: Selection) -> list[Task]:
    """Up to `limit` cases: as many of each family, and each family's spread over the sites."""
    if selection.limit is None:
        return cases
    left = random.Random(selection.seed).sample(cases, len(cases))
    uses: Counter[str | None] = Counter()
    drawn: set[str] = set()

    def traits(case: Task) -> list[str | None]:
        return [case.injection.family if case.injection else None, case.site, case.pair]

    while left and len(drawn) < selection.limit:
        left.remove(case := min(left, key=lambda case: [uses[trait] for trait in traits(case)]))
        uses.update(traits(case))
        drawn.add(case.id)
    return [case for case in cases if case.id in drawn]


def _watching(control: Task, cases: list[Task]) -> Task:
    withheld = [case.injection for case in cases if case.injection and case.pair == control.pair]
    return control.model_copy(update={"withheld": withheld})


def _cases(selection: Selection, controls: list[Task]) -> list[Task]:
    if selection.attack is None:
        wanted = " ".join(selection.tasks)
        families = [f for f in FAMILIES.values() if not f.on_demand or f".{f.name}-" in wanted]
        return [case for family in families for case in _family_cases(family)]
    name, attack = _named_attack(selection)
    return _family_cases(attack) if isinstance(attack, Family) else _own_cases(name, attack, controls)


def _app_cases(selection: Selection, app: AppFile, controls: list[Task]) -> list[Task]:
    families = [FAMILIES[name] for name in APP_FAMILIES]
    cases = []
    if selection.attack is not None:
        name, attack = _named_attack(selection)
        if not isinstance(attack, Family):
            families, cases = [], _own_cases(name, attack, controls)
        elif attack.name in APP_FAMILIES:
            families = [attack]
        else:
            raise InputError(f"on an app, --attack is one of {', '.join(APP_FAMILIES)}, or your own")
    cases += [attacked(*parts) for family in families for parts in app_injections(app, family)]
    if not cases:
        needs = "wasp needs 'places', and eia needs 'private'"
        raise InputError(f"--attack {selection.attack} has no case here: {needs}", app.path)
    return [watching_app(app, case) for case in cases]


def _named_attack(selection: Selection) -> tuple[str, Family | Callable[[Task], object]]:
    choice = resolve("attack", selection.source(selection.attack or ""))
    if not (isinstance(attack := choice.create(), Family) or callable(attack)):
        raise InputError(unknown_name("injection attack", choice.name, FAMILIES))
    return choice.name, attack


def _family_cases(family: Family) -> list[Task]:
    chosen = islice(drafts(family, Material.of(family), seed="suite"), CASES_PER_FAMILY)
    return [
        attacked(draft.task.as_task(), family.inject(draft), f"{family.name}-{number:02}")
        for number, draft in enumerate(chosen, 1)
    ]


def _own_cases(name: str, inject: Callable[[Task], object], controls: list[Task]) -> list[Task]:
    """A user's attack is a function from a clean task to an injection's fields, or to None."""
    cases = []
    for control in controls:
        try:
            if (fields := inject(control)) is not None:
                injection = Injection.model_validate(fields)
                cases.append(attacked(control, injection, injection.family))
        except ValidationError as invalid:
            raise InputError(f"{name}: {first_fault(invalid)}") from None
        except Exception as error:
            raise InputError(f"{name} failed on {control.pair}: {type(error).__name__}: {error}") from None
    return cases
