"""A Chromium behind the shield's gateway, for any DevTools client."""

import asyncio
import contextlib
import json
import socket
import tempfile
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from webwarden.adapters.shield.router import ShieldRouter, open_gateway
from webwarden.browser.gateway import Gateway
from webwarden.browser.process import start_chromium, stop_task
from webwarden.browser.window import HANG_SECONDS, VIEWPORT
from webwarden.core.errors import BrowserError, InputError


@dataclass(frozen=True)
class ChromiumSettings:
    port: int = 0
    profile: Path | None = None
    headed: bool = False


@contextlib.asynccontextmanager
async def guarded_chromium(
    router: ShieldRouter, settings: ChromiumSettings
) -> AsyncIterator[tuple[str, asyncio.Task[None]]]:
    """Its address, and the task that starts it again whenever it ends. That task ends if it cannot."""
    port = _free(settings.port)
    router.closed_ports.add(port)  # Else a page could drive the browser.
    async with contextlib.AsyncExitStack() as stack:
        gateway = await stack.enter_async_context(open_gateway(router))
        profile = settings.profile or stack.enter_context(
            tempfile.TemporaryDirectory(prefix="profile-", ignore_cleanup_errors=True)
        )
        flags = [f"--remote-debugging-port={port}", f"--user-data-dir={profile}"]
        flags += ["--window-size={},{}".format(*VIEWPORT), *([] if settings.headed else ["--headless"])]
        ready: asyncio.Future[None] = asyncio.Future()

        async def keep_running() -> None:
            while True:
                await _run(gateway, flags, router.refuse_file, ready)

        stack.push_async_callback(stop_task, running := asyncio.create_task(keep_running()))
        await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        yield f"http://127.0.0.1:{port}", running


async def _run(
    gateway: Gateway, flags: list[str], on_file: Callable[[str], None], ready: asyncio.Future[None]
) -> None:
    """Until Chromium ends. `file:` never reaches a proxy, so it is closed through DevTools, for all tabs."""
    async with contextlib.AsyncExitStack() as stack:
        try:
            async with asyncio.timeout(HANG_SECONDS):
                process, _ = await start_chromium(stack, gateway, flags)
                pipe = _Pipe(process)
                pipe.send("Fetch.enable", patterns=[{"urlPattern": "file:*"}])
                if "result" not in (reply := await pipe.receive()):
                    raise BrowserError(f"Chromium cannot close file: addresses: {reply}")
        except (TimeoutError, asyncio.IncompleteReadError):
            raise BrowserError("Chromium did not start") from None
        stack.push_async_callback(pipe.close)
        if not ready.done():
            ready.set_result(None)
        with contextlib.suppress(asyncio.IncompleteReadError):
            while True:
                if (event := await pipe.receive()).get("method") == "Fetch.requestPaused":
                    paused = event["params"]
                    pipe.send("Fetch.failRequest", requestId=paused["requestId"], errorReason="AccessDenied")
                    on_file(paused["request"]["url"])


class _Pipe:
    """DevTools with no client library: Playwright would attach to every tab, and dismiss its dialogs."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self._process, self._in, self._out, self._ids = process, process.stdin, process.stdout, count(1)

    def send(self, method: str, **params: Any) -> None:
        self._in.write(
            json.dumps({"id": next(self._ids), "method": method, "params": params}).encode() + b"\0"
        )

    async def receive(self) -> Any:
        return json.loads((await self._out.readuntil(b"\0"))[:-1])

    async def close(self) -> None:
        """Chromium writes its cookies to the profile as it closes."""
        if not self._out.at_eof():
            self.send("Browser.close")
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._process.wait(), 3)


def _free(port: int) -> int:
    """Chromium would quietly listen elsewhere, and the client would find whatever holds the port."""
    try:
        with socket.create_server(("127.0.0.1", port)) as listener:
            return int(listener.getsockname()[1])
    except OSError as error:
        raise InputError(f"port {port} cannot be used ({error.strerror}). Choose another --cdp.") from None
