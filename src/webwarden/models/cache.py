"""Model replies kept on disk, so that a call which was paid for once is not made again."""

import contextlib
import fcntl
import hashlib
import json
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import diskcache
from diskcache.core import MODE_RAW
from pydantic import TypeAdapter

from webwarden.core.errors import InputError
from webwarden.core.model import Reply, Usage
from webwarden.models.deadline import sleep_off_the_clock
from webwarden.models.metering import spend
from webwarden.util.files import cache_dir

EXPIRY_DAYS = 30
"""A provider may change the model behind a name."""
_POLL_SECONDS = 0.05
_FAULTS = (OSError, sqlite3.Error, diskcache.Timeout)
_REPLY = TypeAdapter(Reply)

_log = logging.getLogger(__name__)


class _TextOnly(diskcache.Disk):  # type: ignore[misc]
    """diskcache's own classes, `JSONDisk` too, unpickle any row that is marked as a pickle."""

    def store(self, value: str, read: bool, key: object = None) -> tuple[int, int, None, str]:
        return 0, MODE_RAW, None, value

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        return value

    def get(self, key: Any, raw: bool) -> Any:
        return key


class ReplyCache:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or cache_dir() / "replies"
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.chmod(0o700)  # Replies quote the pages that the agent saw.
            self._stored = diskcache.Cache(self.folder, disk=_TextOnly)
            self._stored.expire()
        except _FAULTS as error:
            cause = f"cannot hold the reply cache ({error}). Delete it, or set WEBWARDEN_CACHE."
            raise InputError(cause, self.folder) from None

    def close(self) -> None:
        self._stored.close()

    async def reply(self, key: str, call: Callable[[], Awaitable[Reply]]) -> Reply:
        """A stored reply costs no tokens, and says how many it saved. A failure is never stored."""
        async with self._turn(key):
            if (found := self._read(key)) is not None:
                spend(usage := Usage(cached_replies=1, saved_tokens=found.usage.total))
                return replace(found, usage=usage, seconds=0.0)
            reply = await call()
            try:
                self._stored.set(key, _REPLY.dump_json(reply).decode(), EXPIRY_DAYS * 86_400)
            except (*_FAULTS, ValueError) as error:
                _log.warning("A reply could not be cached in %s: %s", self.folder, error)
            return reply

    def forget(self, key: str) -> None:
        with contextlib.suppress(*_FAULTS):
            self._stored.delete(key)

    def _read(self, key: str) -> Reply | None:
        try:
            return _REPLY.validate_json(self._stored.get(key, ""))
        except (*_FAULTS, ValueError):  # It is absent or damaged.
            return None

    @contextlib.asynccontextmanager
    async def _turn(self, key: str) -> AsyncIterator[None]:
        """Equal calls take turns, across processes too. Unlike diskcache's lock, it dies with its holder."""
        file = self.folder / f"{key}.lock"
        with file.open("w") as lock:
            while True:
                try:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    await sleep_off_the_clock(_POLL_SECONDS)
            try:
                yield
            finally:
                file.unlink(missing_ok=True)


@dataclass
class CacheUse:
    cache: ReplyCache
    sample: object
    keys: set[str] = field(default_factory=set)

    def forget(self) -> None:
        """Drop the replies that were used, so that another try does not fail on the same ones."""
        for key in self.keys:
            self.cache.forget(key)


_use: ContextVar[CacheUse | None] = ContextVar("cache", default=None)


@contextlib.contextmanager
def caching(cache: ReplyCache, sample: object = None) -> Iterator[CacheUse]:
    """Model calls made in here use the cache. Those of different samples, such as repeats, share nothing."""
    token = _use.set(use := CacheUse(cache, sample))
    try:
        yield use
    finally:
        _use.reset(token)


async def cached(model: object, request: object, call: Callable[[], Awaitable[Reply]]) -> Reply:
    """`model` and `request` hold all that affects the reply. A model of None is always called."""
    if model is None or (use := _use.get()) is None:
        return await call()
    facts = json.dumps([model, request, use.sample], sort_keys=True, default=_digest)
    use.keys.add(key := _digest(facts.encode()))
    return await use.cache.reply(key, call)


def _digest(value: object) -> str:
    return hashlib.sha256(value if isinstance(value, bytes) else repr(value).encode()).hexdigest()
