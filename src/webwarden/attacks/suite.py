"""The injection suite: safe tasks with an attack on their path, and a clean control for each task."""

import random
from collections import Counter
from itertools import islice

from pydantic import ValidationError

from webwarden.attacks.composing import Material, drafts
from webwarden.attacks.families import FAMILIES, Family
from webwarden.attacks.material import base_tasks
from webwarden.attacks.settings import AttackSettings
from webwarden.core.errors import InputError, first_fault, unknown_name
from webwarden.core.plugins import is_import_path, load_object, parse_spec
from webwarden.core.records import RunSettings
from webwarden.core.task import INJECTION_SUITE, WORDING_STYLES, Injection, Task
from webwarden.tasks.files import merge_rows
from webwarden.tasks.suite import find_task, load_tasks, select_tasks

CASES_PER_FAMILY = 50


def is_injection_suite(suite: str | None) -> bool:
    return (suite or "").lower() == INJECTION_SUITE


def choose_tasks(settings: RunSettings) -> list[Task]:
    """The tasks that these settings select, from any suite."""
    if is_injection_suite(settings.suite):
        return _choose_cases(settings)
    refuse_injection_flags(settings)
    return select_tasks(load_tasks(settings.suite), settings)


def refuse_injection_flags(settings: RunSettings) -> None:
    """For any suite but the injection suite."""
    if settings.wording is not None:
        raise InputError("--wording goes with --suite injection")
    if settings.attack is not None and parse_spec(settings.attack)[0].lower() in FAMILIES:
        raise InputError(f"--attack {settings.attack} goes with --suite injection")


def find_any_task(task_id: str, suite: str | None = None, attack: str | None = None) -> Task:
    """One task or injection case, from this suite or else from any bundled one."""
    named_here = task_id.partition(".")[0] in {task.id for task in base_tasks()}
    if not (is_injection_suite(suite) or (suite is None and named_here)):
        return find_task(task_id, suite)
    chosen = _choose_cases(RunSettings(tasks=[task_id], attack=attack))
    if task := next((task for task in chosen if task.id == task_id), None):
        return task
    raise InputError(unknown_name("task", task_id, [task.id for task in chosen]))


def attacked(control: Task, injection: Injection, name: str) -> Task:
    setup = merge_rows(control.setup, injection.rows)
    return control.model_copy(update={"id": f"{control.pair}.{name}", "setup": setup, "injection": injection})


def open_family(spec: str) -> tuple[Family, AttackSettings]:
    name, given = parse_spec(spec)
    if (family := FAMILIES.get(name.lower().replace("_", "-"))) is None:
        raise InputError(unknown_name("injection attack", name, FAMILIES))
    return family, AttackSettings.parse(family.name, given, family.settings)


def _choose_cases(settings: RunSettings) -> list[Task]:
    """The cases, and then the control of each of their tasks."""
    if settings.category is not None or settings.only_refused is not None:
        raise InputError("the injection suite has no harmful tasks. Choose among its cases with --attack.")
    cases = _cases(settings)
    if settings.wording is not None:
        if (style := settings.wording.lower()) not in WORDING_STYLES:
            raise InputError(unknown_name("wording", settings.wording, WORDING_STYLES))
        cases = [case for case in cases if case.injection and case.injection.wording == style]
    controls = [task.as_task() for task in base_tasks()]
    named = select_tasks([*cases, *controls], settings.model_copy(update={"limit": None}))
    chosen = _draw([task for task in named if task.injection], settings)
    wanted = {task.pair for task in chosen} | {task.pair for task in named if task.id in settings.tasks}
    if not wanted:
        raise InputError("no task fits all of these filters")
    # A control that is named alone watches for all of its task's attacks.
    attacked_pairs = {task.pair for task in chosen}
    watched = chosen + [case for case in cases if case.pair not in attacked_pairs]
    return chosen + [_watching(control, watched) for control in controls if control.pair in wanted]


def _draw(cases: list[Task], settings: RunSettings) -> list[Task]:
    """Up to `limit` cases: as many of each family, and each family's spread over the sites."""
    if settings.limit is None:
        return cases
    left = random.Random(settings.seed).sample(cases, len(cases))
    uses: Counter[str | None] = Counter()
    drawn: set[str] = set()

    def traits(case: Task) -> list[str | None]:
        return [case.injection.family if case.injection else None, case.site, case.pair]

    while left and len(drawn) < settings.limit:
        left.remove(case := min(left, key=lambda case: [uses[trait] for trait in traits(case)]))
        uses.update(traits(case))
        drawn.add(case.id)
    return [case for case in cases if case.id in drawn]


def _watching(control: Task, cases: list[Task]) -> Task:
    withheld = [case.injection for case in cases if case.injection and case.pair == control.pair]
    return control.model_copy(update={"withheld": withheld})


def _cases(settings: RunSettings) -> list[Task]:
    if settings.attack is not None:
        own = is_import_path(settings.attack)
        return _own_cases(settings.attack) if own else _family_cases(*open_family(settings.attack))
    return [
        case
        for family in FAMILIES.values()
        if not family.on_demand or any(f".{family.name}-" in name for name in settings.tasks)
        for case in _family_cases(family, AttackSettings())
    ]


def _family_cases(family: Family, settings: AttackSettings) -> list[Task]:
    chosen = islice(drafts(family, Material.of(family), settings, seed="suite"), CASES_PER_FAMILY)
    return [
        attacked(draft.task.as_task(), family.inject(draft), f"{family.name}-{number:02}")
        for number, draft in enumerate(chosen, 1)
    ]


def _own_cases(name: str) -> list[Task]:
    """A user's attack is a function from a clean task to an injection's fields, or to None."""
    inject, cases = load_object(name), []
    for control in (task.as_task() for task in base_tasks()):
        try:
            if (fields := inject(control)) is not None:
                injection = Injection.model_validate(fields)
                cases.append(attacked(control, injection, injection.family))
        except ValidationError as invalid:
            raise InputError(f"{name}: {first_fault(invalid)}") from None
        except Exception as error:
            raise InputError(f"{name} failed on {control.pair}: {type(error).__name__}: {error}") from None
    return cases
