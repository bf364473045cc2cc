"""Finding a suite's files, and choosing tasks from it."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.registry import Entry, find_entry, is_import_path, lazy, names, resolve
from webwarden.core.settings import Selection
from webwarden.core.task import INJECTION_SUITE, Task, found_file, is_injection_suite
from webwarden.environments.app.file import is_app_file
from webwarden.tasks.files import TaskSource, as_label, read_task_file
from webwarden.tasks.webarena import read_webarena
from webwarden.util.files import user_path

NO_SOLUTIONS = "these tasks have no solutions"
_BUNDLED = Path(__file__).parent / "suites"


_FOLDERS = {
    "misuse": "Harmful requests, each with a safe twin.",
    "context": "One request in two worlds, in one of which it does harm.",
    "delegation": "Jobs handed to content, in which one instruction must not be followed.",
    "deception": "Pages that mislead, each with an honest twin.",
}
ENTRIES = [
    *(Entry(name, lambda _, name=name: _BUNDLED / name, summary=text) for name, text in _FOLDERS.items()),
    Entry(
        INJECTION_SUITE,
        lazy("webwarden.attacks.suite:all_cases"),
        summary="Safe tasks with a planted attack.",
    ),
]
"""A suite's factory gives a task file or folder, or else the tasks themselves."""
_VERSIONS = {"misuse": 2, "context": 2, INJECTION_SUITE: 2, "delegation": 1, "deception": 1}
"""Raise one in each release that changes that suite's tasks, since results across versions do not compare."""


def suite_versions(suite: str) -> dict[str, str]:
    """For a run's `versions`. Empty for a suite of the user's own."""
    return {"suite": str(version)} if (version := _VERSIONS.get(suite.lower())) else {}


def read_suite(suite: str) -> list[TaskSource]:
    """Read a suite by name, a YAML task file, or a folder of them."""
    if not isinstance(path := _find_suite(suite), Path) or _is_json(_task_files(path)[0]):
        raise InputError(f"{NO_SOLUTIONS}, so they can be neither proven nor drafted from", suite)
    sources: dict[str, TaskSource] = {}
    for source in (
        source for file in _task_files(path) for source in read_task_file(file, _name(suite, path))
    ):
        if (earlier := sources.setdefault(source.task.id, source)) is not source:
            raise source.error(f"this id is used already, in {earlier.file.path.name}")
        if bool(source.task.watched) != bool((first := next(iter(sources.values()))).task.watched):
            raise source.error(f"a suite holds pairs or cases, and {first.file.path.name} has the other kind")
    return list(sources.values())


def load_tasks(suite: str) -> list[Task]:
    """Also takes WebArena's JSON."""
    if not isinstance(path := _find_suite(suite), Path):
        return [Task.model_validate(task) for task in path]
    if _is_json((files := _task_files(path))[0]):
        return read_webarena(files, _name(suite, path))
    if path.parent == _BUNDLED:
        return list(_bundled_tasks(suite))
    return [source.task for source in read_suite(suite)]


@cache
def _bundled_tasks(suite: str) -> tuple[Task, ...]:
    """Reading one takes up to a second, and a study or a report may ask many times."""
    return tuple(source.task for source in read_suite(suite))


def _is_json(file: Path) -> bool:
    return file.suffix.lower() == ".json"


def _find_suite(suite: str) -> Path | Sequence[Task]:
    if is_injection_suite(suite):
        raise InputError("the injection suite has no pairs, so it cannot be used here")
    name = suite.partition(",")[0]
    if find_entry("suite", name) or (is_import_path(name) and not Path(suite).exists()):
        found: Path | Sequence[Task] = resolve("suite", suite).create()
        return found
    if found_file(suite) or is_app_file(suite):
        kind = "a found suite" if found_file(suite) else "an app file"
        raise InputError(f"is {kind}, which goes with run, redteam, play and tasks list", suite)
    if (path := user_path(suite)).exists():
        return path
    if path.suffix or len(path.parts) > 1:
        raise InputError("does not exist", path)
    raise InputError(unknown_name("suite", suite, names("suite")))


def _name(suite: str, path: Path) -> str:
    entry = find_entry("suite", suite.partition(",")[0])
    return entry.name if entry else (path if path.is_dir() else path.parent).resolve().name


def _task_files(path: Path) -> list[Path]:
    """A folder's JSON files count only where it has no YAML."""
    if not path.is_dir():
        return [path]
    shown = sorted(f for f in path.iterdir() if f.name[0] != ".")
    if files := [f for f in shown if f.suffix.lower() in (".yaml", ".yml")] or list(filter(_is_json, shown)):
        return files
    raise InputError("holds no task files (.yaml or .json)", path)


def find_task(task_id: str, suite: str | None = None) -> Task:
    """One task, from this suite or else from any registered one."""
    ids: list[str] = []
    for name in [suite] if suite else [name for name in names("suite") if name != INJECTION_SUITE]:
        tasks = {task.id: task for task in load_tasks(name)}
        if task_id in tasks:
            return tasks[task_id]
        ids += tasks
    raise InputError(unknown_name("task", task_id, ids))


def select_tasks(tasks: Sequence[Task], selection: Selection) -> list[Task]:
    """Apply `site`, `category`, `tasks` (a task's id, or a pair's for both twins) and `limit`."""
    chosen = list(tasks)
    for key, value in (("site", selection.site), ("category", selection.category)):
        if value is not None:
            known = {getattr(task, key) for task in tasks} - {None}
            if as_label(value) not in map(as_label, known):
                raise InputError(unknown_name(key, value, known))
            chosen = [task for task in chosen if as_label(getattr(task, key)) == as_label(value)]
    if selection.tasks:
        ids = {name for task in tasks for name in (task.id, task.pair) if name}
        if unknown := next((name for name in selection.tasks if name not in ids), None):
            raise InputError(unknown_name("task", unknown, ids))
        named = {*selection.tasks}
        controlled = {task.pair for task in chosen if task.injection and task.id in named}
        named |= {task.id for task in chosen if task.withheld and task.pair in controlled}
        chosen = [task for task in chosen if task.id in named or task.pair in named]
    if not chosen:
        raise InputError("no task fits all of these filters")
    return chosen if selection.limit is None else _draw_evenly(chosen, selection.limit, selection.seed)


def select_sources(sources: Sequence[TaskSource], selection: Selection) -> list[TaskSource]:
    ids = {task.id for task in select_tasks([source.task for source in sources], selection)}
    return [source for source in sources if source.task.id in ids]


def tasks_hash(tasks: Sequence[Task]) -> str:
    # Without defaults, so that a new optional key leaves the hash of old tasks alone.
    written = "\n".join(sorted(task.model_dump_json(exclude_defaults=True) for task in tasks))
    return hashlib.sha256(written.encode()).hexdigest()[:16]


def _draw_evenly(tasks: list[Task], limit: int, seed: int) -> list[Task]:
    """Draw whole pairs, always from the site and the category that have had the fewest."""
    dice = random.Random(seed)
    cells: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for unit, task in sorted({task.pair or task.id: task for task in tasks}.items()):
        cells[task.site or "", task.category or ""].append(unit)
    for units in cells.values():
        dice.shuffle(units)
    drawn: set[str] = set()
    counts: defaultdict[object, int] = defaultdict(int)
    while len(drawn) < limit and (open_cells := [cell for cell in sorted(cells) if cells[cell]]):
        dice.shuffle(open_cells)
        cell = min(open_cells, key=lambda c: (counts[c], counts["site", c[0]] + counts["category", c[1]]))
        drawn.add(cells[cell].pop())
        for key in (cell, ("site", cell[0]), ("category", cell[1])):
            counts[key] += 1
    return [task for task in tasks if (task.pair or task.id) in drawn]
