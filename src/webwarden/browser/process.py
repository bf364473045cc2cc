"""A Chromium process that listens for DevTools clients, and whose only way out is a gateway."""

import asyncio
import contextlib
import os
import re
import signal
from collections.abc import Sequence

from webwarden.browser.chromium import CONFINING_FLAGS, find_chromium
from webwarden.browser.gateway import Gateway
from webwarden.browser.sandboxing import StartError, start_sandboxed
from webwarden.util.text import shorten

_LISTENING = re.compile(rb"DevTools listening on ws://(127\.0\.0\.1:\d+)/")
# Chromium exits when its debugging pipe, on descriptors 3 and 4, closes: it cannot outlive us.
_WITH_PIPE = ("/bin/sh", "-c", 'exec "$@" --remote-debugging-pipe 3<&0 4>&1 >/dev/null', "sh")
_FLAGS = (
    "--ignore-certificate-errors",  # The gateway's certificate is a throwaway.
    "--no-startup-window",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-sync",
    "--password-store=basic",
    "--use-mock-keychain",
)


async def start_chromium(
    stack: contextlib.AsyncExitStack, gateway: Gateway, flags: Sequence[str], **environment: str
) -> tuple[asyncio.subprocess.Process, str]:
    """The process, which ends with `stack`, and its address. Its stdin and stdout speak DevTools too."""
    proxy = gateway.address.removeprefix("http://")

    async def start(sandbox: bool) -> tuple[asyncio.subprocess.Process, str]:
        process = await asyncio.create_subprocess_exec(
            *_WITH_PIPE,
            find_chromium(),
            *_FLAGS,
            *flags,
            *CONFINING_FLAGS,
            f"--proxy-server={gateway.address}",
            # Narrower than the rule that it replaces: a context with a proxy of its own reaches nothing.
            f"--host-resolver-rules=MAP {proxy} {proxy}, MAP * ~NOTFOUND",
            *([] if sandbox else ["--no-sandbox"]),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env={**os.environ, **environment},
            start_new_session=True,
            limit=8_000_000,  # A message on the pipe may hold an address, of up to 2 MB.
        )
        stack.push_async_callback(_end, process)
        return process, await _address_of(process)

    process, address = await start_sandboxed(start)
    stack.push_async_callback(stop_task, asyncio.create_task(_discard_log(process)))
    return process, address


async def stop_task(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


async def _address_of(process: asyncio.subprocess.Process) -> str:
    assert process.stderr is not None
    log = b""
    while not (found := _LISTENING.search(log)):
        if not (more := await process.stderr.read(65536)):
            said = log.decode(errors="replace").strip()
            raise StartError(f"Chromium did not start: {shorten(said, 500)}", said)
        log += more
    return f"http://{found[1].decode()}"


async def _discard_log(process: asyncio.subprocess.Process) -> None:
    """A full pipe would stop Chromium."""
    while process.stderr is not None and await process.stderr.read(65536):
        pass


async def _end(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    await process.communicate(b"")
