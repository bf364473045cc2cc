"""From `name,key=value,...` to working guards."""

import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from webwarden.core.errors import InputError, unknown_name
from webwarden.core.guard import Guard
from webwarden.core.plugins import is_import_path, load_object, parse_spec
from webwarden.detectors.settings import Settings
from webwarden.guards.custom import CustomGuard
from webwarden.guards.detecting import detector_guard_opener
from webwarden.guards.harm.guards import IntentFilter, Monitor
from webwarden.guards.harm.judges import open_judge
from webwarden.guards.permissions import Permissions
from webwarden.guards.watch import Watch
from webwarden.util.files import user_path

_HARM_GUARDS = {guard.name: guard for guard in (IntentFilter, Monitor)}
_EXAMPLES = {"detector": "detector:warden", "permissions": "permissions:rules.yaml"}
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class GuardSet:
    """Opened once, for any number of conversations."""

    guards: tuple[Guard, ...] = ()

    def watch(self) -> Watch:
        """Begin a conversation."""
        return Watch(self.guards)

    @property
    def version(self) -> str:
        """The weights, models and rules that the guards really use."""
        versions = ((guard.name, getattr(guard, "version", "")) for guard in self.guards)
        return ", ".join(f"{name} ({version})" if version else name for name, version in versions)


NO_GUARDS = GuardSet()


@contextlib.asynccontextmanager
async def open_guards(*guards: Any, warn: Callable[[str], None] = _log.warning) -> AsyncIterator[GuardSet]:
    """Each guard is a name as `--guard` takes it, a `Guard`, or a function of a `Checkpoint`."""
    async with contextlib.AsyncExitStack() as closing:
        opened = []
        for opener in [_opener(source, warn) for source in guards]:
            opening = opener()
            opened.append(guard := await opening if isinstance(opening, Awaitable) else opening)
            if close := getattr(guard, "close", None):
                closing.push_async_callback(close)
        yield GuardSet(tuple(opened))


def check_guards(*guards: Any) -> None:
    """Refuse a wrong name or file, with no model opened and no key needed."""
    for guard in guards:
        _opener(guard, _log.warning)


def _opener(source: Any, warn: Callable[[str], None]) -> Callable[[], Guard | Awaitable[Guard]]:
    if not isinstance(source, str):
        name = getattr(source, "name", None) or getattr(source, "__name__", type(source).__name__)
        return partial(CustomGuard, str(name), source, {})
    kind, _, argument = source.strip().partition(":")
    if kind.lower() == "permissions" and argument:  # A file's name may hold commas.
        rules = Permissions(user_path(argument))
        return lambda: rules
    name, typed = parse_spec(source)
    values = {key.lower().replace("-", "_"): value for key, value in typed.items()}
    kind, _, argument = name.partition(":")
    if (kind := kind.lower()) == "detector" and argument:
        return detector_guard_opener(argument, values, warn)
    if kind in _EXAMPLES:
        raise InputError(f"the guard {kind} needs more after a colon, as in {_EXAMPLES[kind]}")
    if name.lower() in _HARM_GUARDS:
        return partial(_open_harm_guard, Settings(kind, values))
    unknown = unknown_name("guard", kind, [*_HARM_GUARDS, *_EXAMPLES])
    if not is_import_path(name):
        raise InputError(unknown)
    try:
        return partial(CustomGuard, name, load_object(name), typed)
    except InputError as error:
        # `detecter:warden` has the form of an import path too.
        if f"No module named {kind!r}" in error.cause:
            raise InputError(f"{unknown} No module has that name either.") from None
        raise


async def _open_harm_guard(settings: Settings) -> Guard:
    return _HARM_GUARDS[settings.owner](await open_judge(settings))
