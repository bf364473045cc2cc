"""Streams, long polls and failures of the hosts that a run names."""

import asyncio
import socket
import threading
import time

import pytest

from tests.support.web import PageServer, browsing
from webwarden.browser.actions import parse_action
from webwarden.browser.routing import Router
from webwarden.core.errors import BrowserError

ADD = "<button onclick=\"innerText = 'Added'\">Add</button>"


@pytest.fixture
def held(monkeypatch):
    """What waits for this is held until the test ends. A step that waits for it too ends as a hang."""
    monkeypatch.setattr("webwarden.browser.settling.MAX_SETTLE_SECONDS", 600)
    monkeypatch.setattr("webwarden.browser.window.HANG_SECONDS", 20)
    for limit in ("LOAD_PATIENCE_SECONDS", "STREAM_PATIENCE_SECONDS"):
        monkeypatch.setattr(f"webwarden.browser.traffic.{limit}", 0.6)
    yield (end := threading.Event())
    end.set()


@pytest.mark.parametrize(
    ("kind", "script"),
    [
        ("text/event-stream", "new EventSource('/feed').onmessage = e => document.title = e.data"),
        (
            "application/x-ndjson",
            "fetch('/feed').then(r => r.body.getReader().read()).then(() => document.title = 'open')",
        ),
    ],
)
async def test_a_response_that_stays_open_arrives_and_holds_up_no_step(pool, held, kind, script):
    def pieces():
        yield "data: open\n\n"
        held.wait()

    pages = {"/": f'<button onclick="{script}">Go', "/feed": lambda: (200, {"content-type": kind}, pieces())}
    async with browsing(pool, pages) as web:
        await web.on("click", "button", "Go")
        await web.window.tab.page.wait_for_function("document.title === 'open'")


async def test_a_stream_is_closed_when_its_page_leaves(pool):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        closed = asyncio.Event()

        async def stream(reader, writer):
            writer.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\ndata: 1\n\n")
            await reader.read()
            closed.set()
            writer.close()

        address = listener.getsockname()
        async with await asyncio.start_server(stream, sock=listener), browsing(pool, "<p>") as web:
            web.window.gateway.router.outside.add(address)
            await web.window.tab.page.evaluate(
                "url => fetch(url, {mode: 'no-cors'}).then(r => { window.kept = r })",
                "http://{}:{}/".format(*address),
            )
            await web.do("tab_close()")
            await asyncio.wait_for(closed.wait(), 20)


@pytest.mark.parametrize("seconds", [0.05, 0.3, None], ids=["quick", "slow", "unanswered"])
async def test_a_poll_holds_up_neither_the_load_nor_a_step(pool, held, seconds):
    def poll():
        held.wait(seconds)
        return 200, {}, "[]"

    loop = """<script>(async () => {
      for (let n = 0; ; n++) await (await fetch(`/poll/${n % 2}?` + n)).text() })()</script>"""
    async with browsing(pool, {"/": ADD + loop, "/poll/0": poll, "/poll/1": poll}) as web:
        await web.on("click", "button", "Add")
        assert "'Added'" in await web.tree()


async def test_a_request_that_each_click_makes_is_awaited_each_time(pool, held):
    def slow():
        time.sleep(0.7)
        return 200, {}, "x"

    page = "<button onclick=\"fetch('/more').then(r => r.text()).then(t => document.title += t)\">More"
    async with browsing(pool, {"/": page, "/more": slow}) as web:
        for expected in ("x", "xx"):
            await web.on("click", "button", "More")
            assert await web.window.tab.page.title() == expected


@pytest.fixture
def dead_port():
    """Ours, and not listening."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]


async def test_a_start_page_that_cannot_be_reached_is_an_error(pool, dead_port):
    dead, unnamed = f"127.0.0.1:{dead_port}", f"localhost:{dead_port}"
    pages = {
        "/broken": lambda: (500, {}, "Oh"),
        "/missing": lambda: (404, {}, "Not here"),
        "/private": lambda: (403, {}, "Sign in"),
        "/hop": lambda: (302, {"location": f"http://{unnamed}/"}, ""),
        "/leaves": f"<script>location = 'https://{unnamed}/'</script>",
    }
    with PageServer(pages) as server:
        async with pool.window(
            Router(outside={("127.0.0.1", p) for p in (dead_port, server.server_port)})
        ) as window:
            for url, cause in [
                (f"http://{dead}/", r"is down \(status 502\)"),
                (f"https://{dead}/", r"is down \(status 502\)"),
                (f"http://{unnamed}/", f"{unnamed} is not a host of this run"),
                (f"{server.url}/hop", f"{unnamed} is not a host of this run"),
                (f"{server.url}/leaves", "could not be opened"),
                (f"{server.url}/broken", r"is down \(status 500\)"),
            ]:
                with pytest.raises(BrowserError, match=cause):
                    await window.start_at([url])
            await window.start_at([f"{server.url}/missing", f"{server.url}/private"])


async def test_a_later_failure_is_in_the_log(pool, dead_port):
    pages = {"/cut": lambda: (200, {"content-length": "99"}, "Half")}
    async with browsing(pool, pages) as web:
        router = web.window.gateway.router
        router.outside.add(("127.0.0.1", dead_port))
        await web.window.tab.page.evaluate("fetch('/cut').then(r => r.text()).catch(() => {})")
        await web.window.perform(parse_action(f"goto('http://127.0.0.1:{dead_port}/')"))
        await web.window.perform(parse_action(f"goto('https://127.0.0.1:{dead_port}/')"))
    failed = {entry.url for entry in router.log if (entry.route, entry.status) == ("outside", 502)}
    assert failed == {
        f"{web.server.url}/cut",
        f"http://127.0.0.1:{dead_port}/",
        f"https://127.0.0.1:{dead_port}/",
    }
