"""Everything that has a name: agents, models, attacks, detectors, guards, sites, suites and environments.

`name,key=value`, a mapping with a `name`, `package.module:name` and a Python object all resolve here.
"""

import importlib
import inspect
import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from webwarden.core.errors import InputError, unknown_name

Kind = Literal["agent", "model", "attack", "detector", "guard", "site", "suite", "environment"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Source = str | Mapping[str, Any] | object

_IMPORT_PATH = re.compile(r"[A-Za-z_][\w.]*:[A-Za-z_]\w*")
_Model = TypeVar("_Model", bound=BaseModel)


class Settings(BaseModel):
    """The base of an entry's settings. A field's docstring is its help in `webwarden list`."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True, protected_namespaces=()
    )


@dataclass(frozen=True)
class Entry:
    name: str
    factory: Callable[[Any], Any]
    """Takes the checked settings, and returns what `package.module:name` could name."""
    settings: type[BaseModel] = Settings
    summary: str = ""
    argument: str = ""
    """The setting that takes what follows the name and the separator, as in `permissions:rules.yaml`."""
    separator: str = ":"

    @property
    def usage(self) -> str:
        return f"{self.name}{self.separator}{self.argument.upper()}" if self.argument else self.name


@dataclass(frozen=True)
class Choice:
    """A resolved source. Its settings are checked, and nothing is opened yet."""

    name: str
    create: Callable[[], Any]
    settings: BaseModel | None = None
    """None for a user's own code, which checks its settings itself."""


def resolve(kind: Kind, source: Source, *, instantiate: bool = True) -> Choice:
    """Without `instantiate`, a user's class is left for the caller to make."""
    if not isinstance(source, str | Mapping):
        return Choice(name_of(source), partial(_bind, name_of(source), source, {}, instantiate))
    name, values = parse_source(source)
    if entry := find_entry(kind, name):
        if argument := name[len(entry.name) + 1 :]:
            values = {entry.argument: argument, **values}
        settings = check_settings(name, entry.settings, values)
        return Choice(entry.name + name[len(entry.name) :], partial(entry.factory, settings), settings)
    unknown = unknown_name(kind, name, names(kind))
    if not is_import_path(name):
        raise InputError(f"{unknown} Name your own as package.module:name.")
    try:
        return Choice(name, partial(_bind, name, load_object(name), values, instantiate))
    except InputError as error:
        # A mistyped `detector:warden` has the form of an import path too.
        if f"No module named {name.partition(':')[0]!r}" in error.cause:
            raise InputError(f"{unknown} Nor can it be imported: {error.cause}") from None
        raise


def find_entry(kind: Kind, name: str) -> Entry | None:
    if (whole := name.lower().replace("_", "-")) in names(kind):
        return _entry(kind, whole)
    head = re.split("[:/]", name)[0].lower()
    return entry if head in names(kind) and (entry := _entry(kind, head)).argument else None


def names(kind: Kind) -> list[str]:
    return list(_table(kind))


def entries(kind: Kind) -> list[Entry]:
    return [_entry(kind, name) for name in names(kind)]


def check_settings(owner: str, model: type[_Model], values: Mapping[str, Any]) -> _Model:
    """Keys may be typed in any case, and with `-` for `_`."""
    plain = {key.lower().replace("-", "_"): key for key in values}
    given = {name if name in model.model_fields else key: values[key] for name, key in plain.items()}
    try:
        return model.model_validate(given)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        key, message = ".".join(map(str, fault["loc"][:1])), fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden":
            cause = (
                unknown_name("setting", key, model.model_fields)
                if model.model_fields
                else "it takes no settings"
            )
        elif fault["type"] == "missing":
            cause = f"it needs the setting {key}=. {model.model_fields[key].description or ''}".strip()
        else:
            cause = f"{key}={fault['input']!r:.80}: {message}" if key else message
        raise InputError(f"{owner}: {cause}") from None


def parse_source(source: str | Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The name and the settings."""
    if isinstance(source, str):
        name, *pairs = source.split(",")
        return name.strip(), parse_pairs(pairs)
    if not isinstance(source.get("name"), str):
        raise InputError(f"a mapping of settings needs a 'name', and this has only: {', '.join(source)}")
    return source["name"], {key: value for key, value in source.items() if key != "name"}


def parse_pairs(pairs: Iterable[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = map(str.strip, pair.partition("="))
        if not equals or not key:
            raise InputError(f"the setting {pair!r} is not of the form key=value")
        settings[key] = value
    return settings


def json_value(text: Any) -> Any:
    """For a setting of no declared type: text that reads as JSON, such as 0.7 or true, becomes that."""
    try:
        return json.loads(text.lower() if text.lower() in ("true", "false") else text, parse_constant=str)
    except (AttributeError, ValueError, RecursionError):
        return text


def name_of(source: Source) -> str:
    """As results show it."""
    if isinstance(source, str):
        return source
    if isinstance(source, Mapping):
        name, values = parse_source(source)
        return ",".join([name, *(f"{key}={value}" for key, value in values.items())])
    if isinstance(own := getattr(source, "name", None), str):
        return own
    return str(getattr(source, "__name__", type(source).__name__))


def is_import_path(name: str) -> bool:
    return _IMPORT_PATH.fullmatch(name) is not None


def load_object(import_path: str) -> Any:
    """Import `package.module:name`, looking in the current folder too, as `python -m` would."""
    module_name, _, attribute = import_path.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot import {module_name!r}: {type(error).__name__}: {error}") from None
    if not hasattr(module, attribute):
        raise InputError(f"the module {module_name!r} has no {attribute!r}")
    return getattr(module, attribute)


def lazy(import_path: str) -> Callable[[Any], Any]:
    """A factory whose module is imported only when it is used."""
    return lambda settings: load_object(import_path)(settings)


def _bind(name: str, target: Any, values: Mapping[str, Any], instantiate: bool) -> Any:
    """A class takes the settings when it is made, and a function with each call."""
    try:
        if inspect.isclass(target) and instantiate:
            return target(**values)
        if not values:
            return target
        inspect.signature(target).bind_partial(**values)
        return partial(target, **values)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot create {name}: {type(error).__name__}: {error}") from None


@cache
def _table(kind: Kind) -> dict[str, Entry | EntryPoint]:
    """Ours come first, and a package cannot replace one: results would show our name for its code."""
    module = "tasks.suite" if kind == "suite" else f"{kind}s.registry"
    table = {entry.name: entry for entry in importlib.import_module(f"webwarden.{module}").ENTRIES}
    for point in sorted(entry_points(group=f"webwarden.{kind}s")):
        table.setdefault(point.name.lower().replace("_", "-"), point)
    return table


def _entry(kind: Kind, name: str) -> Entry:
    if isinstance(found := _table(kind)[name], Entry):
        return found
    entry = load_object(found.value)
    if not isinstance(entry, Entry) or entry.name != name:
        raise InputError(f"the entry point {found.value} must be a webwarden.Entry with the name {name!r}")
    return entry
