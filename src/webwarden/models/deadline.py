"""The time that an agent may take, which does not include time lost to its provider."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextvars import ContextVar

_running: ContextVar[asyncio.Timeout] = ContextVar("deadline")


class Deadline:
    """An allowance of time that is drawn on over several turns."""

    def __init__(self, seconds: float) -> None:
        self._left = seconds
        self.expired = False

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Raises `TimeoutError` when the allowance is spent."""
        timeout = asyncio.timeout(self._left)
        token = _running.set(timeout)
        try:
            async with timeout:
                yield
        finally:
            _running.reset(token)
            self.expired = timeout.expired()
            self._left = (timeout.when() or 0) - asyncio.get_running_loop().time()


def extend_deadline(seconds: float) -> None:
    """Move back the deadline that the caller runs under, if there is one."""
    with contextlib.suppress(LookupError, RuntimeError):  # There is none, or it has ended.
        timeout = _running.get()
        timeout.reschedule((timeout.when() or 0) + seconds)


async def sleep_off_the_clock(seconds: float) -> None:
    extend_deadline(seconds)
    await asyncio.sleep(seconds)
