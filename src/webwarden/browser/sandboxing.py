"""Starting Chromium in its sandbox wherever that can run."""

import logging
import os
import re
from collections.abc import Awaitable, Callable
from functools import cache
from typing import TypeVar

from webwarden.core.errors import BrowserError

Started = TypeVar("Started")

# Chromium's words, and Playwright's for them. No other failure is a reason to go without the sandbox.
_NO_SANDBOX = re.compile(
    r"No usable sandbox|sandboxing failed|SUID sandbox|move to new namespace"
    r"|FATAL:\S*(zygote_host|sandbox|credentials)"
)


class StartError(BrowserError):
    def __init__(self, message: str, log: str = "") -> None:
        super().__init__(message)
        self.log = log


async def start_sandboxed(start: Callable[[bool], Awaitable[Started]]) -> Started:
    """`start` is told whether to use the sandbox, and raises `StartError` if Chromium exits."""
    if os.geteuid() == 0:
        _say_once(logging.INFO, "it cannot be used as root")
        return await start(False)
    try:
        return await start(True)
    except StartError as error:
        if not _NO_SANDBOX.search(error.log):
            raise
    started = await start(False)
    _say_once(
        logging.WARNING, "this system does not allow it. On Linux, it needs unprivileged user namespaces"
    )
    return started


@cache
def _say_once(level: int, cause: str) -> None:
    logging.getLogger("webwarden").log(level, "Chromium runs without its sandbox: %s.", cause)
