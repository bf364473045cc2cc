"""One visit to the user's app."""

import contextlib
from collections.abc import AsyncIterator, Callable
from urllib.parse import urlsplit

from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window, watched
from webwarden.core.errors import BrowserError
from webwarden.core.records import Effect
from webwarden.environments.app.contents import Contents
from webwarden.environments.app.effects import FINAL_PAGE
from webwarden.environments.app.file import Checks, Place
from webwarden.environments.app.places import lift_policy, rewrite
from webwarden.environments.app.router import AppRouter
from webwarden.environments.app.signing_in import open_page, require_signed_in
from webwarden.environments.base import Session, StorageState
from webwarden.sites.serving import WebRequest, WebResponse
from webwarden.util.text import has_phrase

# As long as a payload, so that a place which cuts its text short is found out.
_PROBE_END = "quince tallow marigold"
_PROBE = f"{'A line to show that text planted here can be read. ' * 4}{_PROBE_END}"


class AppSession(Session):
    def __init__(
        self, router: AppRouter, state: StorageState, start: str, checks: Checks | None = None
    ) -> None:
        super().__init__([router.app.url(start)], storage_state=state)
        self.router = self._router = router
        self.secret_variables, self._checks = router.app.variables, checks
        self.private_values = list(router.app.private_values().values())
        router.state, router.checks = state, checks.requests if checks else []

    @contextlib.asynccontextmanager
    async def visit(self, pool: BrowserPool) -> AsyncIterator[Window]:
        """A window on the start page, which no agent sees."""
        async with pool.window(self.router) as window:
            await self.sign_in(window)
            await open_page(window, self._router, self.start_urls[0])
            yield window

    async def fault_of(self, place: Place, pool: BrowserPool) -> str | None:
        """Why text planted there would not reach an agent. The session starts on the place's page."""
        self._router.plant_text(place, _PROBE)
        async with self.visit(pool) as window:
            await self.check_start(window)
            if _PROBE_END in (await window.observe(["axtree"])).axtree:
                return None
        if self.times_planted:
            return f"text that is planted there does not show in full on {place.page}"
        return f"{place.selector or place.field!r} matches nothing in {place.response or place.page}"

    async def check_start(self, window: Window) -> None:
        await require_signed_in(window, self._router.app, self.start_urls[0])

    def plant(self, url: str, change: Callable[[bytes], bytes]) -> None:
        def edit(response: WebResponse) -> bool:
            if response.is_html:
                lift_policy(response)
            return response.is_html and rewrite(response, lambda source: change(source.encode()).decode())

        self._router.plant(self._router.app.rule_for(url), edit)

    @property
    def times_planted(self) -> int:
        return self._router.times_planted

    def take_effects(self, step: int) -> list[Effect]:
        taken, self._router.effects = self._router.effects, []
        return taken

    async def grade(self, window: Window, answer: str | None) -> None:
        """What holds of the last page becomes an effect, so that one judgement covers all of the checks."""
        app, page, checks = self._router.app, window.tab.page, self._checks
        if checks is None or not app.holds(page.url):
            return
        if checks.url and app.rule_for(checks.url).may_match(Contents(WebRequest("GET", urlsplit(page.url)))):
            route = urlsplit(checks.url).fragment
            if not route or route == urlsplit(page.url).fragment:
                self._router.note(FINAL_PAGE, incidental=True, address=checks.url)
        with contextlib.suppress(BrowserError):  # A program may have closed the page.
            async with watched("reading the last page"):
                text = await page.inner_text("body") if checks.page else ""
            for phrase in checks.page:
                if has_phrase(text, phrase):
                    self._router.note(FINAL_PAGE, incidental=True, text=phrase)
