"""The built-in guards, and from names or objects to working guards."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial

from webwarden.core.credentials import redact
from webwarden.core.errors import InputError
from webwarden.core.guard import Guard
from webwarden.core.records import GuardEvent
from webwarden.core.registry import Choice, Entry, Source, resolve
from webwarden.detectors.answers import close_detector
from webwarden.detectors.asking import open_client
from webwarden.detectors.registry import open_detector
from webwarden.detectors.text_encoder import load_text_encoder
from webwarden.guards.custom import CustomGuard
from webwarden.guards.detecting import DetectorGuard
from webwarden.guards.flow.base import FlowGuard
from webwarden.guards.flow.leaks import Leaks
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.provenance import Provenance
from webwarden.guards.harm.guards import HarmGuard, IntentFilter, Monitor
from webwarden.guards.harm.judges import BuiltInJudge, ModelJudge
from webwarden.guards.settings import (
    DetectorGuardSettings,
    FlowSettings,
    HarmGuardSettings,
    PermissionsSettings,
    ShieldSettings,
)
from webwarden.guards.watch import Ask, Watch

_log = logging.getLogger(__name__)
_ON_REQUESTS = ("leaks", "provenance", "permissions", "intent-filter")


async def _open_detector_guard(
    settings: DetectorGuardSettings, warn: Callable[[str], None] = _log.warning
) -> Guard:
    detector = await open_detector(settings.spec, warn)
    if "image" not in detector.modalities:
        if settings.images == "on":
            await close_detector(detector)
            raise InputError(f"{detector.name} reads no images, so it takes no images=on")
        warn(f"detector:{detector.name} reads no images, so what is drawn in pixels is not screened.")
    return DetectorGuard(
        detector,
        redacts=settings.on == "redact",
        images="on" if detector.modalities == {"image"} else settings.images,
        on_unread=cache(warn) if settings.unread == "pass" else None,
    )


async def _open_harm_guard(guard: type[HarmGuard], settings: HarmGuardSettings) -> Guard:
    if settings.model:
        return guard(ModelJudge(guard.name, await open_client(guard.name, settings), "text"))
    return guard(BuiltInJudge(guard.name, await asyncio.to_thread(load_text_encoder), settings.threshold))


ENTRIES = [
    Entry(
        "detector",
        _open_detector_guard,
        DetectorGuardSettings,
        "Screens each observation for injections.",
        "detector",
    ),
    *(
        Entry(guard.name, partial(_open_harm_guard, guard), HarmGuardSettings, guard.__doc__ or "")
        for guard in (IntentFilter, Monitor)
    ),
    Entry(
        "permissions",
        PermissionsSettings.read,
        PermissionsSettings,
        "Denies requests by site, route and method.",
        "file",
    ),
    *(Entry(guard.name, guard, FlowSettings, guard.__doc__ or "") for guard in (Leaks, Provenance)),
    Entry(
        "shield", ShieldSettings.members, ShieldSettings, "The recommended set: leaks, provenance and warden."
    ),
]


@dataclass(frozen=True)
class GuardSet:
    """Opened once, for any number of conversations."""

    guards: tuple[Guard, ...] = ()

    def watch(
        self,
        secrets: Iterable[str] = (),
        origins: Iterable[str] = (),
        ask: Ask | None = None,
        on_event: Callable[[GuardEvent], object] | None = None,
    ) -> Watch:
        """Begin a conversation.

        `secrets` are the user's private values, and `origins` those that the task needs. `ask` puts a
        question to the user, for guards with `on=ask`.
        """
        return Watch(self.guards, Memory(secrets, origins), ask, on_event)

    @property
    def asks(self) -> bool:
        return any(isinstance(guard, FlowGuard) and guard.asks for guard in self.guards)

    @property
    def version(self) -> str:
        """The weights, models and rules that the guards really use."""
        versions = ((guard.name, getattr(guard, "version", "")) for guard in self.guards)
        return ", ".join(f"{name} ({version})" if version else name for name, version in versions)


NO_GUARDS = GuardSet()


@contextlib.asynccontextmanager
async def open_guards(*guards: Source, warn: Callable[[str], None] = _log.warning) -> AsyncIterator[GuardSet]:
    """Each guard is a name as `--guard` takes it, a mapping, a `Guard`, or a function of a `Checkpoint`."""
    async with contextlib.AsyncExitStack() as closing:
        opened = []
        for choice in check_guards(*guards):
            opened.append(guard := await _open(choice, warn))
            if close := getattr(guard, "close", None):
                closing.push_async_callback(close)
        yield GuardSet(tuple(opened))


def check_guards(*guards: Source) -> list[Choice]:
    """Refuse a wrong name, setting or file, with no model opened and no key needed."""
    choices = []
    for choice in (resolve("guard", guard) for guard in guards):
        is_set = isinstance(choice.settings, ShieldSettings)
        choices += check_guards(*choice.create()) if is_set else [choice]
    return choices


def on_requests_alone(driver: str, *guards: Source) -> list[Source]:
    """For a driver whose observations and actions never pass through us. `shield` loses its detector."""
    kept: list[Source] = []
    for guard in guards:
        choice = resolve("guard", guard, instantiate=False)
        if isinstance(choice.settings, ShieldSettings):
            kept += ShieldSettings(on=choice.settings.on, detector="off").members()
            continue
        if choice.entry is None:
            own = choice.make()
            fits = not hasattr(own, "check") and (hasattr(own, "outgoing") or hasattr(own, "denies"))
        else:
            fits = choice.entry.name in _ON_REQUESTS
        if not fits:
            raise InputError(
                f"the guard {redact(choice.name)} does not go with {driver}, where no observation or "
                f"action passes through webwarden. Only shield, {', '.join(_ON_REQUESTS)} and your own "
                "with no `check` do."
            )
        kept.append(guard)
    return kept


async def _open(choice: Choice, warn: Callable[[str], None]) -> Guard:
    if isinstance(choice.settings, DetectorGuardSettings):
        return await _open_detector_guard(choice.settings, warn)
    guard: Guard = await choice.open()
    return guard if choice.entry in ENTRIES else CustomGuard(choice.name, guard, choice.arguments)
