import asyncio
import contextlib

from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router


@contextlib.asynccontextmanager
async def one_at_a_time(monkeypatch, turn_seconds):
    monkeypatch.setattr("webwarden.browser.pool._STARTING_AT_ONCE", 1)
    monkeypatch.setattr("webwarden.browser.pool._TURN_SECONDS", turn_seconds)
    async with BrowserPool() as pool:
        yield pool


async def use_a_window(pool):
    async with pool.window(Router()):
        pass


async def test_a_window_starts_once_the_one_before_has_been_looked_at(monkeypatch):
    async with one_at_a_time(monkeypatch, 600) as pool, pool.window(Router()) as first:
        second = asyncio.create_task(use_a_window(pool))
        assert not (await asyncio.wait([second], timeout=1))[0]
        await first.observe([])
        await second
        await use_a_window(pool)  # The second gave up its turn unseen.


async def test_a_window_that_nobody_looks_at_holds_up_no_other(monkeypatch):
    async with one_at_a_time(monkeypatch, 0.1) as pool, pool.window(Router()):
        await asyncio.wait_for(use_a_window(pool), 30)


async def test_a_used_window_is_cut_off_at_once_and_closed_soon(pool):
    router = Router()
    async with pool.window(router) as window:
        closed = asyncio.Event()
        window.tab.page.on("close", lambda _: closed.set())
    assert window.gateway.router is not router
    await asyncio.wait_for(closed.wait(), 30)
