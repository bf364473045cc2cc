"""`webwarden shield`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webwarden.cli.output import note
from webwarden.core.errors import InputError
from webwarden.util.files import user_path
from webwarden.util.text import printable_line


def command(
    server: Annotated[
        list[str] | None, Argument(metavar="[-- COMMAND...]", help="The MCP server to wrap, on stdio.")
    ] = None,
    cdp: Annotated[
        int | None,
        Option(min=0, max=65535, metavar="PORT", help="Run a guarded Chromium here. 0 takes any free port."),
    ] = None,
    guard: Annotated[
        list[str] | None, Option(metavar="NAME", help="A guard, as in run. [default: shield]")
    ] = None,
    secrets: Annotated[Path | None, Option(metavar="FILE", help="Private values, one a line.")] = None,
    task: Annotated[str, Option(metavar="TEXT", help="What the user asked the agent to do.")] = "",
    task_file: Annotated[
        Path | None, Option(metavar="FILE", help="The same, in a file that is read again when it changes.")
    ] = None,
    origin: Annotated[
        list[str] | None,
        Option(metavar="URL", help="An origin that the task needs. Private values may go there."),
    ] = None,
    log: Annotated[
        Path | None, Option(metavar="FILE", help="Add what was held, in JSON lines. [default: stderr]")
    ] = None,
    profile: Annotated[
        Path | None, Option(metavar="DIR", help="Keep the browser's sign-ins here. [default: keep none]")
    ] = None,
    headed: Annotated[bool, Option("--headed", help="Show the browser. It needs a full Chromium.")] = False,
) -> None:
    """Put the guards in front of any agent.

    They run as an MCP server, or as a Chromium to connect to.

    Example: webwarden shield --secrets secrets.txt -- npx @playwright/mcp

    Example: webwarden shield --cdp 9222 --origin https://shop.example
    """
    if not server and cdp is None:
        raise InputError("give the MCP server's command after --, or --cdp PORT for a guarded Chromium")

    from webwarden.adapters.shield.chromium import ChromiumSettings
    from webwarden.adapters.shield.serving import serve_chromium, serve_mcp
    from webwarden.adapters.shield.shield import ShieldSettings, read_secrets
    from webwarden.util.sync import run_sync

    # A client's settings pass through no shell, which would expand a tilde.
    secrets, task_file, log, profile = (p and user_path(str(p)) for p in (secrets, task_file, log, profile))
    values = read_secrets(secrets) if secrets else ()
    settings = ShieldSettings(guard or ["shield"], task, task_file, values, origin or (), log)
    browser = ChromiumSettings(cdp or 0, profile, headed)
    if server:
        run_sync(serve_mcp(settings, browser, server))
    else:
        run_sync(serve_chromium(settings, browser, _ask if sys.stdin.isatty() else None, _announce))


def _announce(address: str) -> None:
    print(address, flush=True)
    note("The guarded Chromium is listening. Ctrl-C stops it.")


async def _ask(question: str) -> bool:
    from webwarden.util.sync import call_user_code

    note(f"{printable_line(question)} [y/N]")
    return (await call_user_code(sys.stdin.readline)).strip().lower() in ("y", "yes")
