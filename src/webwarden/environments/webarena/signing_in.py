"""Signing in, from a saved session or by a site's login form, in a window that no agent sees."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import Error as PlaywrightError

from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window, watched
from webwarden.core.errors import InputError
from webwarden.core.task import Hosted
from webwarden.environments.base import Session, StorageState
from webwarden.environments.storage_state import read_storage_state, storage_state_of
from webwarden.environments.webarena.sites import SiteError, Sites, credential_names, credentials

_PASSWORD_FIELD = "input[type=password]:visible"
_FIELD_MILLISECONDS = 10_000


@dataclass(frozen=True)
class _Form:
    path: str
    name_label: str
    button: str
    link: str | None = None
    """What leads from `path` to the form."""


_FORMS = {
    "reddit": _Form("", "Username", "Log in", link="Log in"),
    "gitlab": _Form("/users/sign_in", "Username or email", "Sign in"),
    "shopping": _Form("/customer/account/login/", "Email", "Sign In"),
    "shopping_admin": _Form("", "Username", "Sign in"),
}


@dataclass(frozen=True)
class Login:
    """What a task has to be signed in to."""

    sites: tuple[str, ...] = ()
    file: Path | None = None

    @classmethod
    def of(cls, hosted: Hosted, suite: Path) -> "Login":
        """`storage_state` is looked for in the working folder, as WebArena does, and then by the tasks."""
        if not hosted.require_login:
            return cls()
        saved = hosted.storage_state
        places = [Path(saved), (suite if suite.is_dir() else suite.parent) / saved] if saved else []
        login = cls(tuple(s for s in hosted.sites if s in _FORMS), next(filter(Path.is_file, places), None))
        for site in login.sites:
            if login.file is None and credentials(site) is None:
                other_way = f", or save a session as {saved}" if saved else ""
                raise InputError(f"to sign in to {site}, set {credential_names(site)}{other_way}")
        return login

    async def storage_state(self, pool: BrowserPool, sites: Sites) -> StorageState:
        saved = read_storage_state(self.file) if self.file else {}
        if not self.sites:
            return saved
        async with open_window(pool, sites, saved) as window:
            for site in self.sites:
                await self._sign_in(window, site, sites.urls[site] + _FORMS[site].path)
            return await storage_state_of(window)

    async def _sign_in(self, window: Window, site: str, url: str) -> None:
        form = _FORMS[site]
        if not await _open_form(window, form, url):
            if self.file is None:
                raise SiteError(f"{url} shows no login form of {site}")
            return
        if (account := credentials(site)) is None:
            cause = (
                f"does not sign in to {site}: it may have expired. Renew it, or set {credential_names(site)}."
            )
            raise InputError(cause, self.file)
        page = window.tab.page
        fields = page.locator("form", has=page.locator(_PASSWORD_FIELD)).first
        page.set_default_timeout(_FIELD_MILLISECONDS)
        try:
            await fields.get_by_label(form.name_label).first.fill(account[0])
            await fields.locator(_PASSWORD_FIELD).first.fill(account[1])
            await fields.get_by_role("button", name=form.button).first.click()
        except PlaywrightError:  # Its message would quote what was typed.
            cause = f"expected a field {form.name_label!r} and a button {form.button!r}"
            raise SiteError(f"the login form at {url} could not be sent: {cause}") from None
        await window.tab.activity.settle()
        if await _open_form(window, form, url):
            raise SiteError(f"{site} did not accept {credential_names(site)}")


async def _open_form(window: Window, form: _Form, url: str) -> bool:
    """Whether the site asks for a password. It does not once its user is signed in."""
    await window.start_at([url])
    page = window.tab.page
    async with watched(f"opening the login form at {url}"):
        if form.link and await (link := page.get_by_role("link", name=form.link, exact=True)).count():
            await link.first.click()
            await window.tab.activity.settle()
        return await page.locator(_PASSWORD_FIELD).count() > 0


@contextlib.asynccontextmanager
async def open_window(pool: BrowserPool, sites: Sites, state: StorageState) -> AsyncIterator[Window]:
    session = Session([], sites.urls.values(), state)
    async with pool.window(session.router) as window:
        await session.sign_in(window)
        yield window
