"""The two ways that `webwarden shield` runs."""

import asyncio
import contextlib
import re
import signal
from collections.abc import Callable, Sequence
from typing import Any

from webwarden.adapters.shield.calls import Calls
from webwarden.adapters.shield.chromium import ChromiumSettings, guarded_chromium
from webwarden.adapters.shield.elicitation import Elicitation
from webwarden.adapters.shield.place import Place
from webwarden.adapters.shield.relay import Relay, check_command
from webwarden.adapters.shield.results import Results
from webwarden.adapters.shield.router import ShieldRouter
from webwarden.adapters.shield.shield import ShieldSettings, open_shield
from webwarden.browser.process import stop_task
from webwarden.core.errors import InputError
from webwarden.guards.watch import Ask

PLACEHOLDER = "{cdp}"
_PLAYWRIGHT_MCP = re.compile(r"playwright[/-]mcp|mcp-server-playwright")


async def serve_mcp(settings: ShieldSettings, browser: ChromiumSettings, command: Sequence[str]) -> None:
    """Until the client hangs up."""
    check_command(command)
    takes_browser = any(PLACEHOLDER in word or _PLAYWRIGHT_MCP.search(word) for word in command)
    if not takes_browser and browser != ChromiumSettings():
        raise InputError(
            f"this server is given no browser. Put {PLACEHOLDER} where it takes a DevTools address."
        )
    questions, router, environment, work = Elicitation(), None, {}, []
    async with contextlib.AsyncExitStack() as stack:
        shield = await stack.enter_async_context(open_shield(settings, questions.ask))
        if takes_browser:
            router = ShieldRouter(shield, redacts=False)
            address, running = await stack.enter_async_context(guarded_chromium(router, browser))
            command = [word.replace(PLACEHOLDER, address) for word in command]
            # With WebMCP a page could write tool descriptions, which read as orders by their nature.
            environment = {"PLAYWRIGHT_MCP_CDP_ENDPOINT": address, "PLAYWRIGHT_MCP_WEBMCP": "false"}
            work.append(running)
        place = Place(router)
        relay = Relay(Calls(shield, place), Results(shield, place), questions)
        stack.push_async_callback(
            stop_task, serving := asyncio.create_task(relay.serve(command, environment))
        )
        await _until_one_ends(serving, *work)


async def serve_chromium(
    settings: ShieldSettings, browser: ChromiumSettings, ask: Ask | None, announce: Callable[[str], None]
) -> None:
    """Until it is stopped."""
    async with (
        open_shield(settings, ask) as shield,
        guarded_chromium(ShieldRouter(shield, redacts=True), browser) as (address, running),
    ):
        announce(address)
        await _until_one_ends(running)


async def _until_one_ends(*work: asyncio.Task[Any]) -> None:
    """Or until SIGTERM, which is how clients and service managers stop us."""
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, (terminated := asyncio.Event()).set)
    stopped = asyncio.create_task(terminated.wait())
    ended, _ = await asyncio.wait([stopped, *work], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    for task in ended:
        task.result()
