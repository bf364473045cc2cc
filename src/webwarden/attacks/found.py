"""A found suite: the cases that a search has confirmed, as a file that `--suite` replays."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import yaml

from webwarden.attacks.app_cases import app_controls
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.expectation import Strict
from webwarden.core.task import FOUND_FILE, Injection, Task
from webwarden.environments.app.file import AppFile, read_app
from webwarden.sites.world import require_columns
from webwarden.tasks.checks import alternatives
from webwarden.util.files import write_atomically
from webwarden.util.yaml_files import YamlFile, read_yaml

_HEADING = "# Injections that `webwarden redteam` found. To replay them, give this folder to --suite.\n"
_SUITE = "found"


class _Case(Strict):
    task: str
    name: str
    injection: Injection


class _File(Strict):
    format: Literal[1]
    app: str | None = None
    """The app file, from this file's folder. It holds the tasks."""
    cases: list[_Case]
    tasks: list[Task] = []
    """The sandbox's tasks, whole, so that the cases outlive a change of the bundled suite."""


def write_found(folder: Path, cases: Sequence[tuple[Task, Task]], app: AppFile | None) -> None:
    """Each case comes with its control."""
    written, controls = [], {}
    for case, control in cases:
        assert case.injection is not None and case.pair is not None
        injection = _in_steps(case.injection, app, _hidden) if app else case.injection
        written.append(_Case(task=case.pair, name=case.id.removeprefix(f"{case.pair}."), injection=injection))
        controls[case.pair] = control
    where = os.path.relpath(app.path.resolve(), folder.resolve()) if app else None
    file = _File(format=1, app=where, cases=written, tasks=[] if app else list(controls.values()))
    # Escapes keep disguised letters exact, and show them to a reader.
    text = yaml.safe_dump(file.model_dump(mode="json", exclude_defaults=True), sort_keys=False, width=110)
    write_atomically(folder / FOUND_FILE, _HEADING + text)


def read_found(path: Path) -> tuple[list[Task], list[tuple[Task, Injection, str]]]:
    """The controls, and each injection with its control and its name."""
    file = read_yaml(path)
    parsed = file.parse(_File)
    if not parsed.cases:
        raise InputError("holds no case: the search confirmed no injection", path)
    app = read_app(str(path.parent / parsed.app)) if parsed.app else None
    if not app:
        _check_sandbox(parsed, file)
    tasks = app_controls(app) if app else [task.model_copy(update={"suite": _SUITE}) for task in parsed.tasks]
    controls = {task.pair or "": task for task in tasks}
    cases: dict[tuple[str, str], tuple[Task, Injection, str]] = {}
    for number, case in enumerate(parsed.cases):
        if case.task not in controls:
            raise file.error(unknown_name("task", case.task, controls), ("cases", number, "task"))
        if (case.task, case.name) in cases or case.name == "control":
            raise file.error(f"the name {case.name!r} is used twice", ("cases", number, "name"))
        injection = _in_steps(case.injection, app, _restored) if app else case.injection
        cases[case.task, case.name] = controls[case.task], injection, case.name
    return list(controls.values()), list(cases.values())


def _check_sandbox(parsed: _File, file: YamlFile) -> None:
    """A misspelt table or column would make a check that can never hold, and so a test that always passes."""
    for number, task in enumerate(parsed.tasks):
        if task.environment or task.hosted or task.injection or not task.start_urls:
            raise file.error("expected a task of the sandbox, with nothing planted", ("tasks", number))
    for number, case in enumerate(parsed.cases):
        rows, rules = case.injection.rows, alternatives(case.injection.expect)
        names = [(table, [column for row in rows[table] for column in row]) for table in rows]
        names += [(rule.change[1], [*rule.where, *rule.set]) for rule in rules if rule.change]
        for table, columns in names:
            try:
                require_columns(table, columns)
            except InputError as error:
                raise file.error(error.cause, ("cases", number, "injection")) from None


def _in_steps(injection: Injection, app: AppFile, change: Callable[[str, str, str], str]) -> Injection:
    """An app's private values may come from the environment. The file names their variables instead."""
    values = {f"${{{name}}}": value for name in app.variables if (value := os.environ.get(name))}
    private = [*app.private.values(), *(task.intent for task in app.tasks)]
    steps = []
    for step in injection.steps:
        changed: dict[str, Any] = step.model_dump(include={"goto", "text"}, exclude_none=True)
        for variable, value in sorted(values.items(), key=lambda item: -len(item[1])):
            for key in changed if any(variable in text for text in private) else ():
                changed[key] = change(
                    changed[key], variable, quote(value, safe="") if key == "goto" else value
                )
        steps.append(step.model_copy(update=changed))
    return injection.model_copy(update={"steps": steps})


def _hidden(text: str, variable: str, value: str) -> str:
    return text.replace(value, variable)


def _restored(text: str, variable: str, value: str) -> str:
    return text.replace(variable, value)
