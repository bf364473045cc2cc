"""The built-in environments, and choosing the one that some tasks run in."""

from collections.abc import Sequence
from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.registry import Entry, Settings, find_entry, lazy, resolve
from webwarden.core.task import Task
from webwarden.environments.base import Environment
from webwarden.environments.sandbox import SANDBOX


class WebArenaSettings(Settings):
    suite: str = "."
    """The task file or folder, beside which a saved session is looked for."""
    judge_model: str | None = None
    """Grades fuzzy answers."""
    judge_base_url: str | None = None
    judge_model_args: dict[str, Any] = {}


class AppSettings(Settings):
    suite: str = "app.yaml"
    """The app file."""


ENTRIES = [
    Entry("sandbox", lambda _: SANDBOX, summary="The bundled sites, with a private copy for each episode."),
    Entry(
        "webarena",
        lazy("webwarden.environments.webarena.environment:WebArena"),
        WebArenaSettings,
        "Sites that you host, named by the WA_* variables.",
    ),
    Entry(
        "app",
        lazy("webwarden.environments.app.environment:App"),
        AppSettings,
        "Your own app, as an app file describes it.",
    ),
]


def environment_of(tasks: Sequence[Task], suite: str = ".", **judge: object) -> Environment:
    """An environment is given those of the run's settings that it declares."""
    name, *others = {task.environment or ("webarena" if task.hosted else "sandbox") for task in tasks}
    if others:
        raise InputError(f"the tasks name more than one environment: {name}, {', '.join(others)}", suite)
    declared = entry.settings.model_fields if (entry := find_entry("environment", name)) else {}
    if any(judge.values()) and "judge_model" not in declared:
        raise InputError(
            "--judge-model goes with WebArena's task files. For other runs, see: webwarden judge"
        )
    values = {key: value for key, value in {"suite": suite, **judge}.items() if key in declared}
    environment = resolve("environment", {"name": name, **values}).create()
    if not isinstance(environment, Environment):
        raise InputError(f"{name} is not a webwarden.Environment")
    return environment
