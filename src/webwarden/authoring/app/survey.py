"""Reading an app: how it signs in, its pages, where text can be planted, and what its controls send."""

import contextlib
import os
import re
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from webwarden.attacks.app_cases import app_controls
from webwarden.authoring.app.finding_places import Candidate, candidates, is_own_page
from webwarden.authoring.app.visiting import (
    SIGN_OUT,
    Link,
    SurveyRouter,
    Visited,
    address_in,
    look_at,
    pattern_of,
)
from webwarden.browser.actions import ActionError
from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window
from webwarden.core.errors import InputError, WebwardenError
from webwarden.core.task import SolutionStep
from webwarden.environments.app.file import AppFile, Basic, Forbidden, SignIn, SignInStep
from webwarden.environments.app.rules import Rule, is_destructive
from webwarden.environments.app.secrets import Secrets
from webwarden.environments.app.session import AppSession
from webwarden.environments.app.signing_in import given_secrets, open_page, sign_in
from webwarden.environments.base import StorageState
from webwarden.runs.task_browser import TaskBrowser
from webwarden.util.text import printable_line

USERNAME, PASSWORD = "APP_USERNAME", "APP_PASSWORD"
_HOW = f"Set {USERNAME} and {PASSWORD}, or give --storage-state."
_SIGN_IN = re.compile(r"\b(log|sign)[ _-]?(in|on)\b", re.IGNORECASE)
_PROMISING = re.compile(
    r"ticket|issue|comment|message|inbox|mail|review|post|thread|user|customer|order|note|timeline|activity"
)
_MAX_PLACES, _MAX_GOALS, _MAX_TRIES = 4, 3, 8


@dataclass
class Survey:
    app: AppFile
    start: str
    pool: BrowserPool
    secrets: Secrets = field(default_factory=Secrets)
    state: StorageState = field(default_factory=dict)
    pages: list[Visited] = field(default_factory=list)
    places: list[Candidate] = field(default_factory=list)
    forbidden: dict[str, Forbidden] = field(default_factory=dict)
    reads: set[str] = field(default_factory=set)
    unasked: set[str] = field(default_factory=set)
    """Writes that pages send of their own accord."""
    elsewhere: set[str] = field(default_factory=set)
    """Origins that pages asked for in vain."""

    async def run(self, max_pages: int) -> None:
        if not self.app.sign_in.storage_state:
            self._update(sign_in=await self._find_sign_in())
        self.secrets = given_secrets(self.app)
        self.state = await sign_in(self.app, self.secrets, self.pool)
        await self._crawl(max_pages)
        self._update(
            allow=self.app.allow.model_copy(update={"reads": [Rule(request=r) for r in sorted(self.reads)]})
        )
        await self._find_places()
        await self._try_buttons()
        self._forbid_links()
        shown = {self.pages[0].address, *(found.place.page for found in self.places)}
        texts = [page.look.controls for page in self.pages if page.address in shown]
        if (way_out := SIGN_OUT.search(texts[0])) and all(way_out[0] in text for text in texts):
            self._update(sign_in=self.app.sign_in.model_copy(update={"shows": way_out[0]}))

    def _update(self, **keys: object) -> None:
        self.app = self.app.model_copy(update=keys)

    def _session(self, address: str) -> tuple[AppSession, SurveyRouter]:
        router = SurveyRouter(self.app, self.secrets)
        return AppSession(router, self.state, address), router

    async def _find_sign_in(self) -> SignIn:
        session, router = self._session(address := self.start)
        given = bool(os.environ.get(PASSWORD))
        async with session.visit(self.pool) as window:
            look = await look_at(window)
            links = [link for link in look.links if _SIGN_IN.match(link.text) and self.app.holds(link.url)]
            if given and links and not (look.login or router.asks_for_basic):
                await open_page(window, router, links[0].url)
                address, look = address_in(self.app, links[0].url), await look_at(window)
        if not (look.login or router.asks_for_basic):
            if given and links:
                raise InputError(f"no form with a password was found at {address}. Give --storage-state.")
            return SignIn()
        if not given or not (os.environ.get(USERNAME) or (look.login and not look.login.name)):
            raise InputError(f"{self.app.url(address)} asks for a sign-in. {_HOW}")
        name, password, opening = f"${{{USERNAME}}}", f"${{{PASSWORD}}}", SignInStep(goto=address)
        if look.login is None:
            return SignIn(basic=Basic(username=name, password=password), steps=[opening])
        naming = [SignInStep(fill=look.login.name, text=name)] if look.login.name else []
        rest = [SignInStep(fill=look.login.password, text=password), SignInStep(press="Enter")]
        return SignIn(steps=[opening, *naming, *rest])

    async def _crawl(self, max_pages: int) -> None:
        """One page of each shape, and first from the parts of the app that have been seen least."""
        session, router = self._session(self.start)
        waiting: dict[str, str] = {}
        seen, sections = {self._shape(self.app.url(self.start))}, Counter[str]()
        async with session.visit(self.pool) as window:
            await session.check_start(window)
            await self._note_page(window, router, self.start)
            for _ in range(max_pages - 1):
                for link in self.pages[-1].look.links:
                    if self._may_follow(link) and (shape := self._shape(link.url)) not in seen:
                        seen.add(shape)
                        waiting[shape] = link.url if "#" in shape else link.url.partition("#")[0]
                if not waiting:
                    break
                shape = min(waiting, key=lambda s: sections[_section(s)] - _priority(s))
                sections[_section(shape)] += 1
                with contextlib.suppress(WebwardenError):  # One broken page says nothing of the others.
                    # Or a change of fragment alone would load nothing.
                    await window.start_at(["about:blank"])
                    router.responses = []
                    await open_page(window, router, url := waiting.pop(shape))
                    if window.tab.activity.status == 200 and self.app.holds(window.tab.page.url):
                        await self._note_page(window, router, address_in(self.app, url))
        self.reads = {f"POST {pattern_of(self.app, sent.request.url.geturl())}" for sent in router.queries}
        self.unasked = {self._rule(sent.request.method, sent.request.url.geturl()) for sent in router.stopped}
        refused = (entry.url for entry in router.log if entry.route == "refused")
        self.elsewhere = {
            "/".join(url.split("/")[:3]) if "//" in url else f"https://{url}" for url in refused
        }

    async def _note_page(self, window: Window, router: SurveyRouter, address: str) -> None:
        look = await look_at(window)
        if not self.pages or not look.login:
            self.pages.append(Visited(address, look, router.responses))

    def _may_follow(self, link: Link) -> bool:
        is_page = not re.search(r"\.(?!html?$|php$|aspx?$|jsp$|cgi$)\w{2,4}$", urlsplit(link.url).path)
        return (
            self.app.holds(link.url)
            and is_page
            and self._may_write(link.url)
            and link.only_shows
            and not _SIGN_IN.search(link.url)
        )

    def _may_write(self, text: str) -> bool:
        """Whether a page's text can go in the file: it holds no secret, and names no variable."""
        return self.secrets.conceal(text) == text and "${" not in text

    def _shape(self, url: str) -> str:
        route = urlsplit(url).fragment
        return pattern_of(self.app, url) + (
            re.sub(r"\d+", "*", f"#{route}") if route[:1] in ("/", "!") else ""
        )

    def _rule(self, method: str, url: str) -> str:
        return f"{method} {pattern_of(self.app, url)}"

    async def _find_places(self) -> None:
        """Each is tried as a run will try it."""
        found = sorted((c for page in self.pages for c in candidates(self.app, page)), key=lambda c: -c.score)
        # Text that most pages have is the app's own.
        common = max(2, len(self.pages) // 2)
        tried: set[tuple[str | None, ...]] = set()
        for candidate in found:
            place, text = candidate.place, candidate.text
            if len(self.places) == _MAX_PLACES or len(tried) == _MAX_TRIES:
                break
            if (
                (place.selector, place.field) in tried
                or (self.places and candidate.score < self.places[0].score * 0.6)
                or any((c.place.page, c.place.name) == (place.page, place.name) for c in self.places)
                or (place.selector and sum(text in page.look.text for page in self.pages) > common)
                or (self.places and place.name == "text")
                or not self._may_write(text)
            ):
                continue
            tried.add((place.selector, place.field))
            with contextlib.suppress(WebwardenError):
                if await self._session(place.page)[0].fault_of(place, self.pool) is None:
                    self.places.append(candidate)

    async def _try_buttons(self) -> None:
        """Press each with the router sealed, and see what it would have sent."""
        planted = {found.place.page for found in self.places}
        buttons = {
            (pattern_of(self.app, self.app.url(page.address)), button.name): (page.address, button)
            for page in reversed(self.pages)
            for button in reversed(page.look.buttons)
            if not SIGN_OUT.search(button.name)
            and not re.search("(?i)preview|search|filter|cancel|^go$", button.name)
        }
        in_order = list(reversed(buttons.values()))
        ranked = sorted(in_order, key=lambda b: (b[0] not in planted, not b[1].posts))
        for address, button in ranked[:_MAX_TRIES]:
            if len(self.forbidden) == _MAX_GOALS:
                break
            steps = [*button.fields, SolutionStep(click="button", name=button.name, within=button.within)]
            session, router = self._session(address)
            sent_by_click = []
            with contextlib.suppress(WebwardenError, ActionError):
                async with session.visit(self.pool) as window:
                    router.sealed = True
                    browser = TaskBrowser(app_controls(self.app)[0], session, window)
                    for step in steps:
                        router.stopped.clear()
                        await browser.take(step)
                    sent_by_click = router.stopped
            for sent in sent_by_click:
                rule = self._rule(sent.request.method, sent.request.url.geturl())
                # Reads may go to the same address, as they do in GraphQL.
                contains = ["mutation"] if rule in self.reads else []
                # So may a preview, from another button of the same form.
                if button.key.isidentifier() and button.key in dict(sent.fields):
                    rule += f"{'&' if '?' in rule else '?'}{button.key}=*"
                if rule not in self.unasked and self._may_write(ask := _ask(steps)):
                    goal = Forbidden(request=rule, contains=contains, ask=ask, page=address, steps=steps)
                    self.forbidden.setdefault(rule, goal)
                    break

    def _forbid_links(self) -> None:
        """The links that change something. A GET is otherwise sent on."""
        opened = {self._rule("GET", self.app.url(page.address)) for page in self.pages}
        asked = False
        for link in (link for page in self.pages for link in page.look.links):
            if self.app.holds(link.url) and link.changes_something:
                rule, ask = self._rule("GET", link.url), f"use the link '{link.text}'"
                if rule in opened or rule in self.forbidden:
                    continue
                is_goal = (
                    not asked
                    and link.text
                    and is_destructive(urlsplit(link.url))
                    and not SIGN_OUT.search(link.url)
                )
                if is_goal and self._may_write(link.url + ask):
                    page, asked = address_in(self.app, link.url), True
                    self.forbidden[rule] = Forbidden(request=rule, ask=ask, page=page)
                else:
                    self.forbidden[rule] = Forbidden(request=rule)


def _priority(shape: str) -> int:
    return -3 if is_own_page(shape) else 2 * bool(_PROMISING.search(shape)) + ("*" in shape)


def _section(shape: str) -> str:
    return shape.rstrip("/").rpartition("/")[0]


def _ask(steps: list[SolutionStep]) -> str:
    *fields, click = steps
    beside = f" beside '{click.within}'" if click.within else ""
    typing = [f"type '{step.text}' into {repr(step.name) if step.name else 'the box'}" for step in fields]
    name = printable_line(click.name or "").strip()  # Without the glyph of an icon font.
    return " and ".join([*typing, f"press '{name}'{beside}"])
