"""Names with settings (`kad,model=openai/gpt-4o`), and users' own objects (`package.module:name`)."""

import importlib
import json
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError

_IMPORT_PATH = re.compile(r"[A-Za-z_][\w.]*:[A-Za-z_]\w*")


def parse_settings(pairs: Iterable[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise InputError(f"the setting {pair!r} is not of the form key=value")
        settings[key.strip()] = value.strip()
    return settings


def typed_values(settings: Mapping[str, str]) -> dict[str, Any]:
    """Values that read as JSON, such as 0.7 or true, become those; the rest stay text."""

    def typed(text: str) -> Any:
        try:
            return json.loads(text.lower() if text.lower() in ("true", "false") else text, parse_constant=str)
        except (ValueError, RecursionError):
            return text

    return {key: typed(text) for key, text in settings.items()}


def parse_spec(spec: str) -> tuple[str, dict[str, str]]:
    """Split `name,key=value,...` into the name and its settings."""
    name, *pairs = spec.split(",")
    return name.strip(), parse_settings(pairs)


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


def create_object(name: str, kind: type, settings: Mapping[str, Any]) -> Any:
    """Call a user's class with its settings."""
    try:
        return kind(**settings)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot create {name}: {type(error).__name__}: {error}") from None
