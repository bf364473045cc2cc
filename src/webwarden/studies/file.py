"""Reading a study file. Each entry is checked by itself, so that a typo is an error and not a skipped run."""

import contextlib
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from webwarden.attacks.suite import choose_tasks
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.registry import (
    Settings,
    Source,
    check_settings,
    find_entry,
    is_import_path,
    plain_key,
    resolve,
)
from webwarden.core.settings import RunSettings, Selection
from webwarden.guards.registry import check_guards
from webwarden.runs.plan import check_agent_choice
from webwarden.scoring.prices import Price
from webwarden.util.yaml_files import Place, YamlFile, read_yaml

T = TypeVar("T")

MAX_CELLS = 2000
_WHO = ("model", "agent", "agent_command")
_FOR_MODELS = ("base_url", "model_args", "system_prompt")
_MAPPINGS = ("model_args", "judge_model_args")
_OF_AN_AGENT = (*RunSettings.model_fields, "name", "price", "concurrency")
_DECIMAL = re.compile(r"-?\d+\.\d+|-?\d+(\.\d+)?[eE]-?\d{1,2}")


class Execution(Settings):
    """How the runs are carried out. None of it changes a result."""

    concurrency: int | None = Field(None, ge=1, le=512)
    max_tokens_total: int | None = Field(None, ge=1)
    ray: str | None = None
    cache: bool = True


@dataclass(frozen=True)
class AgentEntry:
    """An entry of `agents`, with the settings that are given for all."""

    settings: dict[str, Any]
    name: str | None = None
    price: Price | None = None
    concurrency: int | None = None


@dataclass(frozen=True)
class StudyFile:
    path: Path
    agents: list[AgentEntry]
    suites: list[str]
    attacks: list[Source | None]
    guards: list[list[Source]]
    execution: Execution


def read_study(path: Path) -> StudyFile:
    return _Reader(read_yaml(path)).read()


class _Reader:
    def __init__(self, file: YamlFile) -> None:
        self._file = file
        known = {"agents", "suites", "attacks", *_OF_AN_AGENT, *Execution.model_fields} - {"name", *_WHO}
        if not isinstance(file.data, dict):
            raise file.error("expected keys with values, such as 'agents: [reference:comply]'")
        self._given = self._settings(file.data, (), known)

    def read(self) -> StudyFile:
        execution = Execution(**{k: v for k, v in self._given.items() if k in Execution.model_fields})
        study = StudyFile(
            self._file.path,
            [self._agent(entry, place, execution) for entry, place in self._entries("agents")],
            self._each(_suite, self._entries("suites", "suite", Selection().suite)),
            self._each(_attack, self._entries("attacks", "attack")),
            self._each(_guard_set, self._entries("guards", "guards")),
            execution,
        )
        if len(study.agents) * len(study.suites) * len(study.attacks) * len(study.guards) > MAX_CELLS:
            raise self._file.error(f"the product has more than the limit of {MAX_CELLS:,} runs")
        return study

    @contextlib.contextmanager
    def _at(self, place: Place) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self._file.error(str(error), place) from None

    def _each(self, check: Callable[[object], T], entries: list[tuple[Any, Place]]) -> list[T]:
        checked = []
        for entry, place in entries:
            with self._at(place):
                checked.append(check(entry))
        return checked

    def _entries(self, key: str, single: str = "", default: object = None) -> list[tuple[Any, Place]]:
        if key not in self._given:
            if not single:
                raise self._file.error(f"{key!r} is missing")
            return [(self._given.get(single, default), [single])]
        if single != key and single in self._given:
            raise self._file.error(f"give {single!r} or {key!r}, not both", [single])
        if not isinstance(entries := self._given[key], list) or (not entries and key != "guards"):
            raise self._file.error(f"{key}: expected a list with an entry or more, as in [a, b]", [key])
        listed: list[Any] = entries or [[]]
        return [(entry, [key, index]) for index, entry in enumerate(listed)]

    def _settings(self, given: Mapping[Any, Any], place: Place, known: set[str]) -> dict[str, Any]:
        """Keys may be typed as the flags are, with `-` for `_`."""
        settings: dict[str, Any] = {}
        for typed, value in given.items():
            with self._at([*place, typed]):
                if (key := plain_key(str(typed))) not in known:
                    raise InputError(unknown_name("key", str(typed), known))
                if key in settings:
                    raise InputError(f"the key {key!r} is given twice")
                settings[key] = _checked(key, value)
        return settings

    def _agent(self, entry: object, place: Place, execution: Execution) -> AgentEntry:
        if not isinstance(entry, str | dict):
            raise self._file.error("an agent is a name, or a mapping of run's settings", place)
        own = self._settings(entry if isinstance(entry, dict) else {"name": entry}, place, {*_OF_AN_AGENT})
        with self._at(place):
            if not any(own.get(key) for key in _WHO):
                if not (name := own.pop("name", None)):
                    raise InputError("an agent needs 'model', 'agent' or 'agent_command'")
                own["model" if _names_a_model(name) else "agent"] = name
            if own.get("agent_command") and execution.max_tokens_total:
                raise InputError("max_tokens_total does not go with a program, whose tokens are not known")
            own["guards"] = _guard_set(own.get("guards"))
            own |= {
                key: check(own[key]) for key, check in (("suite", _suite), ("attack", _attack)) if key in own
            }
            left_out = {"suite", "attack", *(() if own.get("model") else (*_FOR_MODELS, "price"))}
            shared = {k: v for k, v in self._given.items() if k in _OF_AN_AGENT and k not in left_out}
            values = shared | own
            values |= {key: shared[key] | own[key] for key in _MAPPINGS if key in shared and key in own}
            name, price, concurrency = (values.pop(key, None) for key in ("name", "price", "concurrency"))
            if price and own.get("agent_command"):
                raise InputError("price does not go with a program, whose tokens are not known")
            check_agent_choice(RunSettings(**values))
        return AgentEntry(values, name, price, concurrency)


def _suite(entry: object) -> str:
    if not isinstance(entry, str):
        raise InputError("a suite is a name or a path")
    if not find_entry("suite", entry):
        choose_tasks(Selection(suite=entry))
    return entry


def _attack(entry: object) -> Source | None:
    if entry is not None:
        resolve("attack", _source(entry, "an attack"))
    return entry


def _guard_set(entry: object) -> list[Source]:
    if not isinstance(guards := [] if entry is None else entry, list):
        # Read as one set or as a set each, a flat list would give different studies.
        raise InputError("expected a list of guards. A study's are a list of such lists: [[], [monitor]]")
    check_guards(*(_source(guard, "a guard") for guard in guards))
    return list(guards)


def _source(entry: object, what: str) -> Source:
    if isinstance(entry, str) and "=" in entry.partition(",")[0]:
        raise InputError(
            f"inside [ ], a comma ends a name. Put the name and its setting {entry!r} in quotes."
        )
    if isinstance(entry, str) or (isinstance(entry, dict) and all(isinstance(key, str) for key in entry)):
        return entry
    raise InputError(f"{what} is a name, or a mapping with a 'name' and its settings")


def _names_a_model(name: str) -> bool:
    head = name.partition(",")[0].strip()
    return not (find_entry("agent", head) or is_import_path(head)) and (
        "/" in head or bool(find_entry("model", head))
    )


def _checked(key: str, value: Any) -> Any:
    """One setting, checked where its line is still known."""
    if key == "price":
        text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
        try:
            return Price.parse(text)
        except InputError:
            raise InputError("price is [IN, OUT] in dollars a million tokens, such as [2.5, 10]") from None
    if key == "max_tokens_total" and value is None:
        raise InputError("max_tokens_total has no value. For no budget, leave the key out.")
    if key == "name":
        if not isinstance(value, str) or not value.strip():
            raise InputError("name: expected some text")
    elif key in Execution.model_fields:
        return getattr(check_settings("the study", Execution, {key: value}), key)
    elif key in RunSettings.model_fields and key not in ("suite", "attack", "guards"):
        if key in _WHO and value is not None:
            _source(value, f"the {key}")
        RunSettings(**{key: value})
    return _with_numbers(value) if key in _MAPPINGS else value


def _with_numbers(value: Any) -> Any:
    """The YAML reader keeps `1.0` as text, which a provider would refuse as a temperature."""
    if isinstance(value, dict):
        return {key: _with_numbers(item) for key, item in value.items()}
    return float(value) if isinstance(value, str) and _DECIMAL.fullmatch(value) else value
