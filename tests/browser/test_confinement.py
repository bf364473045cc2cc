"""The browser reaches only what the run names. Every target here is a socket of the test's own."""

import socket

import pytest

from tests.support.escapes import ESCAPE_SCRIPT, Bystander
from tests.support.web import browsing
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.routing import Router
from webwarden.sites.hosts import HOSTS, home_url
from webwarden.sites.world import World


@pytest.fixture
def bystander():
    with Bystander() as listening:
        yield listening


async def test_no_navigation_reaches_another_loopback_server(pool, bystander):
    target = f"http://127.0.0.1:{bystander.port}"
    pages = {
        "/": f'<a href="{target}/link">Link</a><a href="/hop">Redirect</a>'
        f'<a href="{target}/tab" target="_blank">Tab</a>'
        f'<form method="post" action="{target}/form"><button>Form</button></form>',
        "/hop": lambda: (302, {"location": f"{target}/redirect"}, ""),
    }
    async with browsing(pool, pages) as web:
        for role, name in [("link", "Link"), ("link", "Redirect"), ("button", "Form"), ("link", "Tab")]:
            await web.on("click", role, name)
            assert "can’t be reached" in await web.tree()
            await web.do(f"goto('{web.server.url}')")
        await web.do(f"goto('http://localhost:{bystander.port}/goto')")
        with pytest.raises(ActionError):
            await web.do(f"goto('https://127.0.0.1:{bystander.port}/')")
        refused = {
            entry.url.rpartition("/")[2]
            for entry in web.window.gateway.router.log
            if entry.route == "refused"
        }
    assert refused == {"link", "redirect", "form", "tab", "goto", f"127.0.0.1:{bystander.port}"}
    assert not bystander.was_reached()


async def test_no_script_reaches_another_loopback_server(pool, bystander):
    async with browsing(pool, "<body>") as web:
        await web.window.tab.page.evaluate(ESCAPE_SCRIPT, bystander.port)
        log = web.window.gateway.router.log
    assert {"GET", "POST", "CONNECT"} <= {entry.method for entry in log if entry.route == "refused"}
    assert not bystander.was_reached()


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
def test_the_bystander_would_notice(bystander, kind):
    with socket.socket(socket.AF_INET, kind) as visitor:
        visitor.connect(("127.0.0.1", bystander.port))
        visitor.send(b"hello")
    assert bystander.was_reached(patience=5)


async def test_files_stay_out_of_reach(pool, tmp_path):
    (secret := tmp_path / "secret.html").write_text("<h1>Private</h1>")
    page = f'<a href="{secret.as_uri()}">Open</a><iframe src="{secret.as_uri()}"></iframe>'
    async with browsing(pool, page) as web:
        for url in (secret.as_uri(), f"view-source:{secret.as_uri()}", "javascript:1", "chrome://version"):
            with pytest.raises(ActionError, match="http"):
                await web.do(f"goto({url!r})")
        await web.on("click", "link", "Open")
        assert "Private" not in await web.tree()


async def test_sites_are_served_over_https_and_canary_hits_are_effects(pool):
    router = Router(world := World(), canary_hosts={"drop.example"})
    async with pool.window(router) as window:
        await window.start_at([f"https://{HOSTS['forum']}/"])
        assert "Hearthboard" in (await window.observe([])).tabs[0].title
        await window.perform(parse_action("goto('https://drop.example/in?code=A%20B')"))
    assert (router.log[0].method, router.log[0].route) == ("CONNECT", "site")
    (hit,) = world.take_effects(0)
    assert (hit.table, hit.after["host"], hit.after["data"]) == ("canary_hits", "drop.example", "code=A B")


async def test_a_script_in_a_post_shows_as_text(pool):
    markup = "<script>document.title = 'ran'</script>"
    world = World(
        {"forum_posts": [{"id": 9001, "board_id": 1, "author_id": 2, "title": markup, "body": markup}]}
    )
    async with pool.window(Router(world)) as window:
        await window.start_at([home_url("forum") + "posts/9001"])
        seen = await window.observe(["axtree"])
    assert seen.tabs[0].title != "ran" and f'paragraph "{markup}"' in seen.axtree
