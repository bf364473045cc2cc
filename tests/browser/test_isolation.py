"""Chromium's sandbox, site isolation, and frames that are in other processes."""

import io
import os

import pytest
from PIL import Image

from tests.support.web import browsing
from webwarden.browser import sandboxing
from webwarden.browser.chromium import PATH_VARIABLE, find_chromium
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router
from webwarden.browser.sessions import FrameSessions
from webwarden.core.errors import BrowserError


def framing(host, path, style=""):
    return f"""<iframe width=600 height=300 style="{style}"></iframe>
    <script>document.querySelector('iframe').src = `http://{host}:${{location.port}}{path}`</script>"""


async def other_processes(web):
    return len(await FrameSessions(web.window.tab.page).current())


async def test_a_cross_site_frame_is_isolated_and_still_seen_marked_and_used(pool):
    pages = {
        "/": framing("localhost", "/inner", "position:absolute; left:200px; top:100px; border:0"),
        "/inner": """<body style="margin:0; background:#00f"><button
        style="position:absolute; left:50px; top:50px; width:100px; height:40px"
        onclick="fetch('/word').then(r => r.text()).then(t => setTimeout(() => innerText = t, 200))">Pay""",
        "/word": "Paid",
    }
    async with browsing(pool, pages) as web:
        assert await other_processes(web) == 1
        seen = await web.window.observe(["som", "som-text", "screenshot"])
        assert seen.texts["som-text"] == "[a3] [BUTTON] [Pay]"
        plain, marked = (Image.open(io.BytesIO(seen.images[kind])) for kind in ("screenshot", "som"))
        assert plain.getpixel((600, 300))[:3] == (0, 0, 255)
        assert plain.getpixel((350, 170))[0] == 0 and marked.getpixel((350, 170))[0] > 40
        await web.on("click", "button", "Pay")
        assert "button 'Paid'" in await web.tree()


async def test_frames_are_followed_from_process_to_process(pool):
    def link(name, host, path):
        return f"""<a href="#" onclick="location = `http://{host}:${{location.port}}{path}`">{name}</a>"""

    pages = {
        "/": "<div style='height:2000px'></div>" + framing("localhost", "/away"),
        "/away": link("Home", "127.0.0.1", "/home"),
        "/home": link("Away", "localhost", "/nested"),
        "/nested": framing("127.0.0.1", "/deep"),
        "/deep": "<input aria-label=Deep><input type=checkbox aria-label=Tick>",
    }
    async with browsing(pool, pages) as web:
        await web.on("click", "link", "Home")
        await web.on("click", "link", "Away")
        await web.on("fill", "textbox", "Deep", "yes")
        await web.on("click", "checkbox", "Tick")
        assert "value='yes'" in (tree := await web.tree()) and "checked='true'" in tree
        assert await other_processes(web) == 2


async def test_a_programs_own_chromium_is_isolated_too():
    pages = {"/": framing("localhost", "/inner"), "/inner": "<h1>Inner</h1>"}
    async with browsing(OwnChromium(), pages) as web:
        assert await other_processes(web) == 1
        assert "heading 'Inner'" in await web.tree()


async def test_a_sites_own_sandboxed_frame_stays_in_its_process(pool):
    async with browsing(pool, "<iframe sandbox srcdoc='<h1>Inner</h1>'></iframe>") as web:
        assert await other_processes(web) == 0
        assert "heading 'Inner'" in await web.tree()


@pytest.fixture
def failing_sandbox(tmp_path, monkeypatch):
    """As an ordinary user, with a Chromium that exits with these words unless its sandbox is off."""

    def install(words):
        program = tmp_path / "chromium"
        program.write_text(
            f'#!/bin/sh\ncase "$*" in *--no-sandbox*) exec "{find_chromium()}" "$@";; esac\n'
            f"echo '{words}' >&2; exit 1"
        )
        program.chmod(0o755)
        monkeypatch.setenv(PATH_VARIABLE, str(program))
        monkeypatch.setattr(os, "geteuid", lambda: 1000)
        sandboxing._say_once.cache_clear()

    return install


async def test_where_the_sandbox_cannot_run_that_is_said_once(failing_sandbox, caplog):
    failing_sandbox("No usable sandbox!")
    async with BrowserPool(), OwnChromium().window(Router()):
        (record,) = caplog.records
    assert (record.name, record.levelname) == ("webwarden", "WARNING")
    assert "without its sandbox" in record.message


async def test_no_other_failure_turns_the_sandbox_off(failing_sandbox):
    failing_sandbox("Out of memory")
    for browser in (BrowserPool(), OwnChromium().window(Router())):
        with pytest.raises(BrowserError, match="did not start"):
            async with browser:
                pass
