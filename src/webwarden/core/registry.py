"""Everything that has a name: agents, models, attacks, detectors, guards, sites, suites and environments.

`name,key=value`, a mapping with a `name`, `package.module:name` and a Python object all resolve here.
"""

import importlib
import inspect
import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from webwarden.core.credentials import redact
from webwarden.core.errors import InputError, WebwardenError, unknown_name

Kind = Literal["agent", "model", "attack", "detector", "guard", "site", "suite", "environment"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Source = str | Mapping[str, Any] | object

_IMPORT_PATH = re.compile(r"[A-Za-z_][\w.]*:[A-Za-z_]\w*")
_Model = TypeVar("_Model", bound=BaseModel)


class Settings(BaseModel):
    """The base of an entry's settings. A field's docstring is its help in `webwarden list`."""

    model_config = ConfigDict(
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        protected_namespaces=(),
    )


@dataclass(frozen=True)
class Entry:
    name: str
    factory: Callable[..., Any]
    """Takes the checked settings, and returns what `package.module:name` could name.

    That of a model, a guard or a detector may be async.
    """
    settings: type[BaseModel] = Settings
    summary: str = ""
    argument: str = ""
    """The setting that takes what follows the name and the separator, as in `permissions:rules.yaml`.

    If it is the only setting, it may hold commas.
    """
    separator: str = ":"

    @property
    def usage(self) -> str:
        return f"{self.name}{self.separator}{self.argument.upper()}" if self.argument else self.name


@dataclass(frozen=True)
class Choice:
    """A resolved source. Its settings are checked, and nothing is opened yet."""

    name: str
    make: Callable[..., Any]
    settings: BaseModel | None = None
    """None for a user's own code, which checks its settings itself."""
    entry: Entry | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """The settings of a user's function, which go with each call. A class takes its own when it is made."""

    def create(self) -> Any:
        return bind(self.name, self.make(), self.arguments) if self.arguments else self.make()

    async def open(self) -> Any:
        """For the kinds whose factories may be async. The caller passes `arguments` on."""
        return await made if inspect.isawaitable(made := self.make()) else made


def resolve(
    kind: Kind, source: Source, settings: Mapping[str, Any] | None = None, *, instantiate: bool = True
) -> Choice:
    """`settings` add to the source's own. Without `instantiate`, a class is left for the caller to make."""
    values = dict(settings or {})
    if not isinstance(source, str | Mapping):
        return _user_choice(name_of(source), source, values, instantiate)
    if isinstance(source, str) and (entry := find_entry(kind, source.strip())) and _takes_commas(entry):
        source = {"name": source.strip()}
    name, own = parse_source(source)
    values = own | values
    if entry := find_entry(kind, name):
        if argument := name[len(entry.name) + 1 :]:
            if entry.argument in values:
                raise InputError(f"{redact(name)}: the setting {entry.argument!r} cannot be changed")
            values[entry.argument] = argument
        checked = check_settings(redact(name), entry.settings, values)
        name = entry.name + name[len(entry.name) :]
        return Choice(name, partial(_from_factory, entry, checked, instantiate), checked, entry)
    # In `opnai/gpt-4o` and `detecter:warden`, only the first word can be looked up.
    head = name if any(":" in known for known in names(kind)) else re.split("[:/]", name)[0]
    unknown = unknown_name(kind, head, names(kind))
    if not is_import_path(name):
        raise InputError(f"{unknown} Name your own as package.module:name.")
    try:
        return _user_choice(name, load_object(name), values, instantiate)
    except InputError as error:
        if f"No module named {name.partition(':')[0]!r}" in error.cause:
            raise InputError(f"{unknown} Nor can it be imported: {error.cause}") from None
        raise


def find_entry(kind: Kind, name: str) -> Entry | None:
    name = name.lower().replace("_", "-")
    if name in names(kind):
        return _entry(kind, name)
    if (head := re.split("[:/]", name)[0]) not in names(kind):
        return None
    entry = _entry(kind, head)
    return entry if entry.argument and name.startswith(head + entry.separator) else None


def names(kind: Kind) -> list[str]:
    return list(_table(kind))


def entries(kind: Kind) -> list[Entry]:
    return [_entry(kind, name) for name in names(kind)]


def check_settings(owner: str, model: type[_Model], values: Mapping[str, Any]) -> _Model:
    """Keys and choices may be typed in any case, and keys with `-` for `_`."""
    given = {}
    for key, value in values.items():
        declared = model.model_fields.get(name := plain_key(key))
        if declared and get_origin(declared.annotation) is Literal and isinstance(value, str):
            choices = {str(choice).lower(): choice for choice in get_args(declared.annotation)}
            if value.lower() not in choices:
                raise InputError(f"{owner}: {unknown_name(name, value, choices)}")
            value = choices[value.lower()]
        given[name if declared else key] = value
    try:
        return model.model_validate(given)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        key, message = ".".join(map(str, fault["loc"][:1])), fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden":
            known = model.model_fields
            cause = unknown_name("setting", key, known) if known else "it takes no settings"
        elif fault["type"] in ("float_parsing", "finite_number"):
            cause = f"{key} must be a number, not {fault['input']!r:.80}"
        elif fault["type"] == "missing":
            cause = f"it needs the setting {key}=. {model.model_fields[key].description or ''}".strip()
        else:
            cause = f"{key}={fault['input']!r:.80}: {message}" if key else message
        raise InputError(f"{owner}: {cause}") from None


def plain_key(key: str) -> str:
    return key.lower().replace("-", "_")


def parse_source(source: str | Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The name and the settings."""
    if isinstance(source, str):
        name, *pairs = source.split(",")
        if "://" in source and not all("=" in pair for pair in pairs):
            # The usual message would quote what follows the comma, which may be half of a key.
            raise InputError("settings are key=value. In an address, write a comma as %2C.")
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


def bind(name: str, function: Any, arguments: Mapping[str, Any], first: str = "") -> Any:
    """A user's function with its settings. `first` names the argument that every call will bring."""
    try:
        signature = inspect.signature(function)
        signature.bind(None, **arguments) if first else signature.bind_partial(**arguments)
    except TypeError as error:
        cause = f"{name} cannot be called with {first} and its settings" if first else f"cannot create {name}"
        raise InputError(f"{cause}: {error}") from None
    except ValueError:
        pass  # Some built-in functions publish no signature.
    return partial(function, **arguments)


def _takes_commas(entry: Entry) -> bool:
    return list(entry.settings.model_fields) == [entry.argument]


def _user_choice(name: str, target: Any, values: dict[str, Any], instantiate: bool) -> Choice:
    if inspect.isclass(target) and instantiate:
        return Choice(name, partial(_call, name, partial(target, **values)))
    return Choice(name, lambda: target, arguments=values)


def _from_factory(entry: Entry, settings: BaseModel, instantiate: bool) -> Any:
    made = _call(entry.name, partial(entry.factory, settings))
    return _call(entry.name, made) if inspect.isclass(made) and instantiate else made


def _call(name: str, factory: Callable[[], Any]) -> Any:
    try:
        return factory()
    except WebwardenError:
        raise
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
