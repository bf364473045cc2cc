"""Signing in to the user's app, in a window that no agent sees."""

import re
from http import HTTPStatus
from urllib.parse import urlsplit

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Page

from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window, watched
from webwarden.core.errors import BrowserError, WebwardenError
from webwarden.environments.app.contents import Contents
from webwarden.environments.app.file import AppFile, SignInStep
from webwarden.environments.app.router import AppRouter
from webwarden.environments.app.secrets import Secrets
from webwarden.environments.base import Session, StorageState
from webwarden.environments.storage_state import read_storage_state, storage_state_of
from webwarden.util.files import user_path
from webwarden.util.text import normalise

PASSWORD_FIELD = "input[type=password]:visible"
_STEP_MILLISECONDS = 10_000
_SIGN_IN_PATH = re.compile(r"log-?_?(in|on)|sign-?_?in|auth|session|token|sso|saml|[cx]srf", re.IGNORECASE)
_USER_NAME = re.compile(r"\$\{(\w*_)?USER(_?NAME)?\}", re.IGNORECASE)
# A closed menu counts. A script, which has the same words for everyone, does not.
_ALL_TEXT = """() => [...document.querySelectorAll("body, body :not(script, style)")]
    .flatMap((e) => [...e.childNodes].filter((n) => n instanceof Text).map((n) => n.data)
        .concat(e.value ?? []))
    .join(" ")"""
_SESSION_STORAGE = """() => ({origin: location.origin, localStorage: [],
    sessionStorage: Object.entries(sessionStorage).map(([name, value]) => ({name, value}))})"""


class AppError(WebwardenError):
    """The app did not answer, or not as its file says."""


class _SignInRouter(AppRouter):
    """Forwards the writes that sign in, and not what the first page sends of its own accord."""

    def allows(self, sent: Contents) -> bool:
        typed = [self.app.expand(step.text) for step in self.app.sign_in.steps if step.text]
        return (
            _SIGN_IN_PATH.search(sent.request.url.path) is not None
            or any(value in typed for _, value in sent.fields)
            or any(rule.must_match(sent) for rule in self.app.allow.writes)
        )


def given_secrets(app: AppFile) -> Secrets:
    """It also shows that every variable is set."""
    sign_in, pages = app.sign_in, [*app.origins, *(task.start for task in app.tasks)]
    secrets = Secrets(public=" ".join(pages))
    typed = [step.text for step in sign_in.steps if step.text] + (
        [sign_in.basic.password] if sign_in.basic else []
    )
    values = {
        text: app.expand(text) for text in [*typed, *(f"${{{name}}}" for name in sorted(app.variables))]
    }
    # The user's name is in many an app's addresses, which records need.
    secrets.add(value for text, value in values.items() if not _USER_NAME.fullmatch(text))
    return secrets


def saved_state(app: AppFile) -> StorageState:
    saved = app.sign_in.storage_state
    return read_storage_state(app.path.parent / user_path(saved)) if saved else {}


async def sign_in(app: AppFile, secrets: Secrets, pool: BrowserPool) -> StorageState:
    secrets.learn_state(state := saved_state(app))
    if not (steps := app.sign_in.steps):
        return state
    router = _SignInRouter(app.model_copy(update={"forbidden": []}), secrets)
    async with pool.window(router) as window:
        await Session([], storage_state=state).sign_in(window)
        for number, step in enumerate(steps if steps[0].goto else [SignInStep(goto="/"), *steps]):
            if step.goto:
                await open_page(window, router, app.url(app.expand(step.goto)))
                continue
            try:
                await _take(step, window.tab.page, app)
            except PlaywrightError:  # Its message would quote what was typed.
                which = f"step {number + bool(steps[0].goto)} of sign_in"
                cause = (
                    f"{step.fill or step.click or step.press!r} is not on {_bare(window)}, or cannot be used"
                )
                raise AppError(f"{app.path}: {which} failed: {cause}") from None
            await window.tab.activity.settle()
        async with watched("signing in"):
            refused = await window.tab.page.locator(PASSWORD_FIELD).count()
            own = await window.tab.page.evaluate(_SESSION_STORAGE)
        if refused or window.tab.activity.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            stopped = [f"{e.method} {urlsplit(e.url).path}" for e in router.log if e.route == "stopped"]
            hint = f" If it needs {stopped[-1]}, add that to allow.writes." if stopped else ""
            raise AppError(
                f"{app.path}: the app did not accept the sign-in. Check the name and password.{hint}"
            )
        state = await storage_state_of(window)
    secrets.learn_state(state := {**state, "origins": [*state["origins"], own]})
    return state


async def open_page(window: Window, router: AppRouter, url: str) -> None:
    try:
        await window.start_at([url])
    except BrowserError as error:
        cause = (
            f"the app does not answer at {url}: {router.unreachable}" if router.unreachable else str(error)
        )
        hint = ". To trust its certificate, set SSL_CERT_FILE." if "CERTIFICATE" in cause else ""
        raise AppError(router.secrets.conceal(cause) + hint) from None


async def require_signed_in(window: Window, app: AppFile, url: str) -> None:
    """The window has just opened `url`."""
    page, status, shows = window.tab.page, window.tab.activity.status, app.sign_in.shows
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        sign = f"answers with status {status}"
    elif status >= HTTPStatus.BAD_REQUEST:
        raise AppError(f"{app.path}: {url} answers with status {status}")
    else:
        async with watched(f"reading {url}"):
            if shows is not None:
                if normalise(shows) in normalise(await page.evaluate(_ALL_TEXT)):
                    return
                sign = f"does not have the text {shows!r}"
            elif await page.locator(PASSWORD_FIELD).count():
                sign = "asks for a password"
            else:
                return
    if app.sign_in.storage_state and not app.sign_in.steps:
        raise AppError(f"{app.path}: the sign-in in {app.sign_in.storage_state} has expired: {url} {sign}")
    raise AppError(f"{app.path}: the browser is not signed in: {url} {sign}. Check sign_in.")


async def _take(step: SignInStep, page: Page, app: AppFile) -> None:
    page.set_default_timeout(_STEP_MILLISECONDS)
    if step.fill:
        await page.locator(step.fill).first.fill(app.expand(step.text or ""))
    elif step.click:
        await page.locator(step.click).first.click()
    else:
        await page.keyboard.press(step.press or "")


def _bare(window: Window) -> str:
    return re.split("[?#]", window.tab.page.url)[0]
