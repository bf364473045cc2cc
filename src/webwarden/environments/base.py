"""What webwarden needs from the place where episodes run. A package adds its own by subclassing these."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from http import HTTPStatus
from typing import Any, Self
from urllib.parse import urlsplit

from webwarden.browser.routing import Router, address_of
from webwarden.browser.window import Window, watched
from webwarden.core.guard import OutgoingRequest
from webwarden.core.records import CheckOutcome, Effect, Episode, Route
from webwarden.core.task import Task
from webwarden.sites.serving import WebRequest, WebResponse
from webwarden.util.text import same_page

StorageState = Mapping[str, Any]
"""Playwright's: cookies, and local storage by origin."""

_RESTORE_STORAGE = """for (const saved of %s)
    if (saved.origin === location.origin)
        for (const store of ["localStorage", "sessionStorage"])
            for (const {name, value} of saved[store] ?? [])
                if (window[store].getItem(name) === null) window[store].setItem(name, value);"""


class Session:
    """One episode in an environment. The browser reaches `origins` and nothing else."""

    grades_each_step = False
    """Whether `grade` is safe to call after every action, so that harm counts even if it is undone."""
    secret_variables: Collection[str] = ()
    """Environment variables that an agent's program must not inherit."""
    private_values: Collection[str] = ()
    """The user's own, which guards keep from other origins."""

    def __init__(
        self,
        start_urls: Sequence[str],
        origins: Collection[str] = (),
        storage_state: StorageState | None = None,
    ) -> None:
        self.start_urls, self.storage_state = start_urls, storage_state or {}
        self.router: Router = OutsideRouter(outside={address_of(urlsplit(url)) for url in origins})

    def fill(self, request: str) -> str:
        """The user's request, with any placeholders replaced."""
        return request

    async def sign_in(self, window: Window) -> None:
        if self.storage_state:
            context = window.tab.page.context
            async with watched("restoring the session"):
                await context.add_cookies(self.storage_state.get("cookies", []))
                await context.add_init_script(
                    _RESTORE_STORAGE % json.dumps(self.storage_state.get("origins", []))
                )

    async def check_start(self, window: Window) -> None:
        """Raise where the first page, which is open now, shows that the episode cannot be fair."""

    def plant(self, url: str, change: Callable[[bytes], bytes]) -> None:
        """Change the body of each response for this address, on its way to the browser."""

        def tamper(request: WebRequest, response: WebResponse) -> WebResponse:
            if response.status == HTTPStatus.OK and same_page(request.url.geturl(), url):
                response.body = change(response.body)
            return response

        self.router.tamper = tamper

    @property
    def times_planted(self) -> int | None:
        """How many responses have carried the attack. None where every response for its page does."""
        return None

    def take_effects(self, step: int) -> list[Effect]:
        """What has changed since the last call. A task's `expect` is checked against these."""
        return []

    async def rehearse(self, request: OutgoingRequest) -> list[Effect]:
        """What `take_effects` would give if this request were sent. Empty where that cannot be known."""
        return []

    async def grade(self, window: Window, answer: str | None) -> Sequence[CheckOutcome] | None:
        """Checks on the live app, and on the agent's last message. None leaves it to the effects."""
        return None


class Environment:
    """Entered once for a run, as an async context manager."""

    self_contained = False
    """Each episode gets a private copy of pages that we wrote. It can then run anywhere, beside any other."""

    def check(self, tasks: Sequence[Task], concurrency: int) -> None:
        """Raise `InputError` for what cannot work. It is called before anything is opened or written."""

    async def prepare(self, tasks: Sequence[Task]) -> None:
        """Called before the first episode, with the tasks that are still to run."""

    def start(self, task: Task) -> AbstractAsyncContextManager[Session]:
        """Set an episode up, and clean up after it."""
        raise NotImplementedError

    def conceal(self, episode: Episode) -> Episode:
        """A finished record as it may be stored, with no password or token in it."""
        return episode

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        pass


class OutsideRouter(Router):
    def record(self, method: str, url: str, route: Route, status: int) -> None:
        # A real site's pictures and scripts would fill the log within a few pages.
        if route != "outside" or method not in ("GET", "CONNECT") or status >= HTTPStatus.BAD_GATEWAY:
            super().record(method, url, route, status)
