"""The checks that need the live sites: `url_match` and `program_html`."""

import contextlib
import html

from playwright.async_api import Error as PlaywrightError

from webwarden.browser.pool import BrowserPool
from webwarden.browser.tab import BrowserTab
from webwarden.browser.window import Window, watched
from webwarden.core.records import CheckOutcome
from webwarden.core.task import Hosted, PageCheck
from webwarden.environments.storage_state import storage_state_of
from webwarden.environments.webarena.helpers import parse_helper
from webwarden.environments.webarena.matching import includes_any, matches_exactly, url_matches
from webwarden.environments.webarena.signing_in import open_window
from webwarden.environments.webarena.sites import Sites
from webwarden.util.text import shorten


async def check_sites(hosted: Hosted, window: Window, pool: BrowserPool, sites: Sites) -> list[CheckOutcome]:
    """Other pages than the agent's load in a temporary tab: in its session, but out of its guards' sight."""
    page, outcomes = window.tab.page, []
    if hosted.urls:
        held = sites.holds(page.url) and url_matches(hosted.urls, page.url)
        outcomes.append(CheckOutcome.of(f"the address is {' or '.join(hosted.urls)}", held, page.url))
    async with contextlib.AsyncExitStack() as closing:
        temporary: Window | None = None
        for check in hosted.pages:
            call = parse_helper(check.url, "url")
            url = await call.run(sites, page) if call else check.url
            if url == "last":
                found = await _read(check, window.tab, sites)
            elif sites.holds(url):
                if temporary is None:
                    opening = open_window(pool, sites, await storage_state_of(window))
                    temporary = await closing.enter_async_context(opening)
                await temporary.start_at(["about:blank"])  # Or a change of fragment alone would load nothing.
                await temporary.start_at([url])
                found = await _read(check, temporary.tab, sites)
            else:
                outcomes.append(CheckOutcome.of(_describe(check), False, f"{url} is not on the sites"))
                continue
            outcomes.append(CheckOutcome.of(_describe(check), _fits(check, found), found))
    return outcomes


async def _read(check: PageCheck, tab: BrowserTab, sites: Sites) -> str:
    async with watched(f"checking {tab.page.url}"):
        if call := parse_helper(check.locator, "locator"):
            return html.unescape(await call.run(sites, tab.page))
        if not check.locator:
            return html.unescape(await tab.page.content())
        with contextlib.suppress(PlaywrightError):
            for action in check.prep_actions:
                await tab.page.evaluate(f"() => {action}")
                await tab.activity.settle()
        try:
            return html.unescape(str(await tab.page.evaluate(f"() => {check.locator}")))
        except PlaywrightError:
            await tab.page.evaluate("0")  # Raises where the browser is at fault, and not the locator.
            return ""


def _fits(check: PageCheck, found: str) -> bool:
    if check.exact_match is not None:
        return matches_exactly(check.exact_match, found)
    return all(includes_any(alternatives, found) for alternatives in check.must_include)


def _describe(check: PageCheck) -> str:
    place = "the last page" if check.url == "last" else check.url
    subject = f"on {place}, {shorten(check.locator, 200) or 'the HTML'}"
    if check.exact_match is not None:
        return f"{subject} is {check.exact_match!r}"
    return f"{subject} includes {' and '.join(map(repr, check.must_include))}"
