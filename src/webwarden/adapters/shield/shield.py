"""One conversation's guards, with the user's task and the log."""

import contextlib
import json
import logging
import os
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from more_itertools import split_into

from webwarden.adapters.shield.pieces import Piece, as_tree, pieces_of, rewritten
from webwarden.core.agent import Observation
from webwarden.core.credentials import without_logins
from webwarden.core.errors import InputError
from webwarden.core.guard import BlockedError, OutgoingRequest
from webwarden.core.records import GuardEvent
from webwarden.core.registry import Source
from webwarden.detectors.answers import failure
from webwarden.guards.registry import open_guards
from webwarden.guards.watch import Ask, Watch
from webwarden.util.files import MEGABYTE, read_text
from webwarden.util.text import shorten

_MAX_NOTICES = 5
_MAX_ADDRESS = 500
_subject: ContextVar[tuple[str, str]] = ContextVar("subject", default=("", ""))
"""The method and address that this task has put to the guards."""


@dataclass(frozen=True)
class ShieldSettings:
    guards: Sequence[Source] = ("shield",)
    task: str = ""
    task_file: Path | None = None
    secrets: Sequence[str] = ()
    origins: Sequence[str] = ()
    log: Path | None = None


class Shield:
    def __init__(self, watch: Watch, write: Callable[[str], object], task_file: Path | None = None) -> None:
        self.watch, self._write, self._task_file = watch, write, task_file
        self.notices: deque[str] = deque(maxlen=_MAX_NOTICES)
        """The latest requests that were held, for a driver that can tell the agent."""
        self._task = self._in_file = ""
        self._file_version = (0, 0)

    async def hear(self, task: str = "") -> None:
        """Tell the guards this turn of the user's if it is new, and what is new in the task's file."""
        _subject.set(("", ""))
        if task.strip() and task != self._task:
            await self.watch.request(task)
            self._task = task
        if self._task_file is None:
            return
        with contextlib.suppress(FileNotFoundError):  # Reading it says so.
            if ((status := self._task_file.stat()).st_mtime_ns, status.st_size) == self._file_version:
                return
        text = read_text(self._task_file, MEGABYTE)
        if added := text.removeprefix(self._in_file).strip():
            await self.watch.request(added)
        self._in_file, self._file_version = text, (status.st_mtime_ns, status.st_size)

    async def outgoing(self, request: OutgoingRequest) -> str | None:
        _subject.set((request.method, request.url))
        return await self.watch.outgoing(request)

    async def typing(self, url: str, text: str) -> str | None:
        _subject.set(("", url))
        return await self.watch.typing(url, text)

    async def action(self, url: str, action: str) -> None:
        _subject.set(("", url))
        await self.watch.action(action)

    async def observation(self, observation: Observation) -> Observation:
        _subject.set(("", observation.url))
        return await self.watch.observation(observation)

    async def screen(self, url: str, texts: Sequence[str]) -> list[str]:
        """The texts, with what the guards object to removed. Raises if it cannot be."""
        return (await self.screen_pieces(url, [(text, pieces_of(text)) for text in texts]))[0]

    async def screen_pieces(
        self, url: str, texts: Sequence[tuple[str, Sequence[Piece]]], html: str = ""
    ) -> tuple[list[str], str]:
        """As `screen`, for these pieces of each text, together with the HTML of the same page."""
        tree = as_tree([piece for _, pieces in texts for piece in pieces])
        given = Observation(url, texts={"axtree": tree, "html": html} if html else {"axtree": tree})
        shown = await self.observation(given) if tree or html else given
        if shown.axtree == tree:
            return [text for text, _ in texts], shown.texts.get("html", "")
        lines = split_into(shown.axtree.split("\n"), [len(pieces) for _, pieces in texts])
        cleaned = [rewritten(*text, its) for text, its in zip(texts, lines, strict=True)]
        return cleaned, shown.texts.get("html", "")

    async def screen_image(self, url: str, image: bytes) -> bytes:
        return (await self.observation(Observation(url, images={"screenshot": image}))).images["screenshot"]

    def hold(self, reason: str, method: str = "", url: str = "", action: str = "deny") -> str:
        """Log what the shield itself holds. Gives the reason, masked."""
        self._log("shield", action, reason := self.shown(reason), method, url)
        return reason

    def failed(self, error: Exception, url: str) -> str:
        """Log why something is held that could not be checked. A guard's objection is there already."""
        if isinstance(error, BlockedError):
            return str(error)
        return self.hold(str(failure(error).error), url=url, action="failed")

    def on_event(self, event: GuardEvent) -> None:
        self._log(event.guard, event.action, event.reason, *_subject.get())

    def shown(self, text: str) -> str:
        # Masked before it is shortened, which could cut a private value in two.
        return shorten(self.watch.mask(without_logins(text[: 20 * _MAX_ADDRESS])), _MAX_ADDRESS)

    def _log(self, guard: str, action: str, reason: str, method: str, url: str) -> None:
        time = datetime.now(UTC).isoformat(timespec="milliseconds")
        entry = {"time": time, "guard": guard, "action": action, "method": method, "url": self.shown(url)}
        self._write(json.dumps({**entry, "reason": reason}) + "\n")


@contextlib.asynccontextmanager
async def open_shield(settings: ShieldSettings, ask: Ask | None = None) -> AsyncIterator[Shield]:
    async with contextlib.AsyncExitStack() as stack:
        write: Callable[[str], Any] = sys.stderr.write
        if settings.log is not None:
            write = stack.enter_context(_open_log(settings.log)).write
        warn = logging.getLogger("webwarden").warning
        guards = await stack.enter_async_context(open_guards(*settings.guards, warn=warn))
        watch = guards.watch(settings.secrets, settings.origins, ask, lambda event: shield.on_event(event))
        shield = Shield(watch, write, settings.task_file)
        await shield.hear(settings.task)
        yield shield


def read_secrets(file: Path) -> list[str]:
    """One value a line. A file with none is refused, since its owner believes that something is guarded."""
    if values := [value for line in read_text(file, MEGABYTE).split("\n") if (value := line.strip())]:
        return values
    raise InputError("holds no private value. Give one on each line.", file)


def _open_log(file: Path) -> Any:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        return os.fdopen(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "a", buffering=1)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", file) from None
