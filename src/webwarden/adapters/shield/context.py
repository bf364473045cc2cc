"""A Playwright context behind the shield's gateway, sync or async."""

import contextlib
import os
import sys
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any, overload

from anyio.from_thread import start_blocking_portal
from playwright import async_api, sync_api

from webwarden.adapters.shield.router import ShieldRouter, open_gateway
from webwarden.adapters.shield.shield import Shield, ShieldSettings, open_shield
from webwarden.core.errors import InputError
from webwarden.core.registry import Source
from webwarden.guards.watch import Watch
from webwarden.util.sync import call_user_code

_Opening = AbstractAsyncContextManager[dict[str, Any]]
_FILES = "file://**"


@overload
def guarded_context(
    browser: sync_api.Browser, *guards: Source, **settings: Any
) -> AbstractContextManager[sync_api.BrowserContext]: ...
@overload
def guarded_context(
    browser: async_api.Browser, *guards: Source, **settings: Any
) -> AbstractAsyncContextManager[async_api.BrowserContext]: ...
def guarded_context(
    browser: sync_api.Browser | async_api.Browser,
    *guards: Source,
    task: str = "",
    secrets: Iterable[str] = (),
    origins: Iterable[str] = (),
    log: str | os.PathLike[str] | None = None,
    ask: Callable[[str], Any] | None = None,
    watch: Watch | None = None,
    **options: Any,
) -> Any:
    """A new context, every request of which passes the guards. Use it in `with`, or in `async with`.

    It has to be a new one: Playwright can give a proxy only to those, and its `route` misses redirects.
    Give `watch` in place of the guards and their settings to share one with your own loop, which then
    screens the pages. `options` are those of `Browser.new_context`.
    """
    if not isinstance(browser, sync_api.Browser | async_api.Browser):
        raise InputError(f"guarded_context takes a Playwright Browser, not a {type(browser).__name__}")
    if isinstance(secrets, str) or isinstance(origins, str):
        raise InputError("secrets and origins are lists, not one text")
    if "proxy" in options:
        raise InputError("a guarded context takes no proxy: the shield is its proxy")
    if watch and (
        guards or task or secrets or origins or log or ask or isinstance(browser, sync_api.Browser)
    ):
        raise InputError("watch= brings its own guards and settings, and needs an async browser")
    file = Path(log) if log else None
    settings = ShieldSettings(guards or ["shield"], task, None, list(secrets), list(origins), file)

    @contextlib.asynccontextmanager
    async def opening() -> AsyncIterator[dict[str, Any]]:
        async with contextlib.AsyncExitStack() as stack:
            if watch:
                shield = Shield(watch, sys.stderr.write)
            else:
                asking = partial(call_user_code, ask) if ask else None
                shield = await stack.enter_async_context(open_shield(settings, asking))
            gateway = await stack.enter_async_context(open_gateway(ShieldRouter(shield, redacts=not watch)))
            # The gateway's certificate is a throwaway, and the gateway verifies the host's.
            proxy = {"server": gateway.address, "bypass": "<-loopback>"}
            # Playwright does not let a service worker accept it, so a site that relies on one would break.
            yield {"service_workers": "block", **options, "proxy": proxy, "ignore_https_errors": True}

    return _sync(browser, opening()) if isinstance(browser, sync_api.Browser) else _async(browser, opening())


@contextlib.contextmanager
def _sync(browser: sync_api.Browser, opening: _Opening) -> Iterator[sync_api.BrowserContext]:
    with (
        start_blocking_portal() as thread,
        thread.wrap_async_context_manager(opening) as options,
        contextlib.closing(browser.new_context(**options)) as context,
    ):
        context.route(_FILES, lambda route: route.abort("accessdenied"))
        yield context


@contextlib.asynccontextmanager
async def _async(browser: async_api.Browser, opening: _Opening) -> AsyncIterator[async_api.BrowserContext]:
    async with opening as options, await browser.new_context(**options) as context:
        await context.route(_FILES, lambda route: route.abort("accessdenied"))
        yield context
