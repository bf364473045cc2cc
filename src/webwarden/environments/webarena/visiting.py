"""Windows on the hosted sites that no agent sees."""

import contextlib
from collections.abc import AsyncIterator

from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window
from webwarden.environments.base import Session, StorageState
from webwarden.environments.webarena.sites import Sites


@contextlib.asynccontextmanager
async def open_window(pool: BrowserPool, sites: Sites, state: StorageState) -> AsyncIterator[Window]:
    session = Session([], sites.urls.values(), state)
    async with pool.window(session.router) as window:
        await session.sign_in(window)
        yield window
