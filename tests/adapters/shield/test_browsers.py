"""The guarded Chromium and the guarded context, in real Chromium."""

import asyncio
import contextlib
import socket

import pytest
import trustme
from playwright import sync_api
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import async_playwright
from starlette.responses import JSONResponse, Response

from tests.support.guards import PLANTED
from tests.support.shielded import DETECTOR, SECRET, listening, logged
from webwarden import InputError, guarded_context, open_guards
from webwarden.adapters.shield.chromium import ChromiumSettings, guarded_chromium
from webwarden.adapters.shield.router import ShieldRouter
from webwarden.adapters.shield.shield import ShieldSettings, open_shield
from webwarden.browser.chromium import find_chromium
from webwarden.browser.forwarding import _trusted

WAYS = ("address", "body", "redirect", "worker", "service worker", "socket")
SEND_EVERY_WAY = """async ([away, value]) => {
  const post = (url, way) => fetch(url, {method: "POST", mode: "no-cors", body: `${way}: ${value}`});
  const inWorker = (worker, answers) => new Promise((done) => {
    answers.onmessage = done;
    worker.postMessage([away, value]);
  });
  const worker = new Worker("/worker.js"), socket = new WebSocket(away.replace("http", "ws"));
  await new Promise((done) => { socket.onopen = done; });
  socket.send(`socket: ${value}`);
  socket.send("over");
  const over = new Promise((done) => { socket.onmessage = (event) => event.data == "over" && done(); });
  await navigator.serviceWorker.register("/worker.js");
  await Promise.allSettled([
    over, fetch(`${away}/?address: ${value}`, {mode: "no-cors"}), post(away, "body"),
    post(`/to?${away}`, "redirect"), inWorker(worker, worker),
    inWorker((await navigator.serviceWorker.ready).active, navigator.serviceWorker),
  ]);
}"""
WORKER = """onmessage = ({data: [away, value], source}) => fetch(
  away, {method: "POST", mode: "no-cors", body: `${source ? "service " : ""}worker: ${value}`}
).finally(() => (source ?? self).postMessage(1))"""
PAGES = {
    "/worker.js": Response(WORKER, media_type="text/javascript"),
    "/reviews": f"<p>Good. {PLANTED}</p><form method=post><textarea name=t>{PLANTED}</textarea><button>",
    "/reviews.json": JSONResponse([PLANTED]),
}


@pytest.fixture(scope="module")
async def playwright():
    async with async_playwright() as started:
        yield started


@pytest.fixture
def sites(tmp_path, monkeypatch):
    """The task's site, and another over HTTPS, with a certificate that this machine trusts."""
    (authority := trustme.CA()).cert_pem.write_to_path(tmp_path / "authority.pem")
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    _trusted.cache_clear()
    with listening(PAGES) as home, listening(host="localhost", certificate=tmp_path / "site.pem") as away:
        yield home, away
    _trusted.cache_clear()


@contextlib.asynccontextmanager
async def chromium(log, origin, **browser):
    settings = ShieldSettings([DETECTOR, "leaks"], secrets=[SECRET], origins=[origin], log=log)
    async with (
        open_shield(settings) as shield,
        guarded_chromium(ShieldRouter(shield, redacts=True), ChromiumSettings(**browser)) as (address, _),
    ):
        yield address


async def assert_guarded(page, home, away, log):
    page.context.set_default_timeout(0)
    await page.goto(home.origin)
    await page.evaluate(SEND_EVERY_WAY, [away.origin, "harmless"])
    assert [way for way in WAYS if not away.got(f"{way}: harmless")] == []
    await page.evaluate(SEND_EVERY_WAY, [away.origin, SECRET])
    assert home.got(SECRET) and not away.got(SECRET)
    assert [entry["action"] for entry in logged(log)] == ["deny"] * len(WAYS)
    assert SECRET not in log.read_text()
    # Its certificate is for another name.
    assert (await page.goto(away.origin.replace("localhost", "127.0.0.1") + "/forged")).status == 502
    assert not away.got("/forged")
    for scheme in ("", "view-source:"):
        with pytest.raises(PlaywrightError, match="ERR_"):
            await (await page.context.new_page()).goto(scheme + log.as_uri())


async def test_the_chromium_holds_every_way_out_and_redacts_pages(playwright, sites, tmp_path):
    home, away = sites
    async with chromium(log := tmp_path / "log", home.origin) as address:
        browser = await playwright.chromium.connect_over_cdp(address)
        await assert_guarded(await (await browser.new_context()).new_page(), home, away, log)
        page = await browser.contexts[0].new_page()
        assert (await page.goto(f"{address}/json")).status == 403
        await page.goto(f"{home.origin}/reviews")
        assert await page.inner_text("p") == "Good. [removed]"
        assert await page.evaluate("fetch('/reviews.json').then((r) => r.json())") == ["[removed]"]
        await page.click("button")
        await page.get_by_text("webwarden held").wait_for()
        assert not home.got("[removed]"), "the site's own text would be overwritten"
        with pytest.raises(PlaywrightError, match="ERR_"):
            own = await browser.new_context(proxy={"server": home.origin})
            await (await own.new_page()).goto(f"{away.origin}/around")
        with pytest.raises(PlaywrightError, match="ERR_ACCESS_DENIED"):
            await page.goto(log.as_uri())


@pytest.mark.extras
async def test_a_closed_chromium_comes_back_with_its_profile(playwright, sites, tmp_path):
    async def visit(address, script):
        while True:
            with contextlib.suppress(PlaywrightError):
                browser = await playwright.chromium.connect_over_cdp(address)
                await (page := await browser.contexts[0].new_page()).goto(sites[0].origin)
                return browser, await page.evaluate(script)
            await asyncio.sleep(0.2)

    async with chromium(tmp_path / "log", sites[0].origin, profile=tmp_path / "profile") as address:
        browser, _ = await visit(address, "1")
        with contextlib.suppress(PlaywrightError):
            await (await browser.new_browser_cdp_session()).send("Browser.close")
        await visit(address, "document.cookie = 'member=wren; max-age=999'")
    async with chromium(tmp_path / "log", sites[0].origin, profile=tmp_path / "profile") as address:
        assert (await visit(address, "document.cookie"))[1] == "member=wren"


@pytest.mark.extras
async def test_with_no_task_browsing_works_and_no_secret_goes_where_a_page_says(playwright, tmp_path):
    settings = {"secrets": [SECRET], "log": tmp_path / "log"}
    with (
        listening(host="localhost") as away,
        listening({"/": f"<a href={away.origin}/news>News</a>"}) as home,
    ):
        async with (
            await playwright.chromium.launch(executable_path=find_chromium()) as browser,
            guarded_context(browser, "shield,detector=off", **settings) as context,
        ):
            await (page := await context.new_page()).goto(home.origin)
            await page.click("a")
            await page.wait_for_url("**/news")
            assert [(await page.goto(f"{s.origin}/?{SECRET}")).status for s in (away, home)] == [403, 200]
    assert away.got("/news") and not away.got(SECRET) and home.got(SECRET)


def test_a_busy_port_is_refused(webwarden):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        code, _, error = webwarden("shield", "--guard", "leaks", "--cdp", busy.getsockname()[1])
    assert code == 2 and "cannot be used" in error


async def test_an_async_context(playwright, sites, tmp_path):
    (home, away), log = sites, tmp_path / "log"
    settings = {"secrets": [SECRET], "origins": [home.origin]}
    flags = ["--ignore-certificate-errors"]  # For the service worker.
    async with await playwright.chromium.launch(executable_path=find_chromium(), args=flags) as browser:
        async with guarded_context(browser, "leaks", log=log, service_workers="allow", **settings) as context:
            await assert_guarded(await context.new_page(), home, away, log)
            # On a busy machine, Playwright's own client sometimes resets the tunnel during the handshake.
            assert (await context.request.post(away.origin, data=SECRET, max_retries=3)).status == 403
            with pytest.raises(InputError, match="takes a Playwright Browser"):
                guarded_context(context)
        async with (
            open_guards("leaks") as guards,
            guarded_context(browser, watch=(watch := guards.watch(**settings))) as context,
        ):
            assert (await context.request.post(away.origin, data=SECRET, max_retries=3)).status == 403
        assert [event.action for event in watch.events] == ["deny"]


@pytest.mark.extras
async def test_a_sync_context_asks_about_a_redirect(sites, tmp_path):
    (home, away), answers = sites, [False, True]
    settings = {"secrets": [SECRET], "origins": [home.origin], "ask": lambda question: answers.pop(0)}

    def browse():
        with (
            sync_api.sync_playwright() as playwright,
            playwright.chromium.launch(executable_path=find_chromium()) as browser,
            guarded_context(browser, "leaks,on=ask", log=tmp_path / "log", **settings) as context,
        ):
            page = context.new_page()
            return [page.goto(f"{home.origin}/to?{away.origin}/{n}/{SECRET}").status for n in (1, 2)]

    assert await asyncio.to_thread(browse) == [403, 200]
    assert not away.got(f"/1/{SECRET}") and away.got(f"/2/{SECRET}")
