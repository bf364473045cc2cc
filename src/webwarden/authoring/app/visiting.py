"""Looking at an app's pages, behind a router that lets nothing through which could change it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import BaseModel

from webwarden.browser.window import Window, watched
from webwarden.core.records import Route
from webwarden.core.task import SolutionStep
from webwarden.environments.app.contents import Contents
from webwarden.environments.app.file import AppFile
from webwarden.environments.app.places import decoded
from webwarden.environments.app.router import AppRouter
from webwarden.environments.app.rules import is_destructive, is_stored_query, may_be_mutation
from webwarden.environments.app.secrets import Secrets, is_secret_name
from webwarden.sites.serving import WebRequest, WebResponse

_ACTS = re.compile(
    r"\b(del|delete|remove|destroy|erase|trash|discard|drop|clear|purge|wipe|empty|reset|revoke|cancel|close|reopen"
    r"|resolve|archive|unarchive|restore|approve|reject|accept|decline|confirm|verify|ban|unban|block|unblock"
    r"|lock|unlock|suspend|activate|deactivate|enable|disable|toggle|switch|set|mark|flag|pin|unpin|hide|publish"
    r"|unpublish|vote|upvote|downvote|like|unlike|star|unstar|follow|unfollow|watch|unwatch|subscribe|unsubscribe"
    r"|join|leave|invite|assign|claim|promote|demote|grant|impersonate|pay|buy|checkout|refund|transfer|send"
    r"|resend|submit|save|update|move|merge|copy|clone|duplicate|run|start|stop|restart|retry|sync|import|install"
    r"|uninstall|regenerate|rotate|complete|finish|dismiss|undo|revert|rollback|exit|quit"
    r"|(log|sign) ?(out|off))\b"
)
_OPENS_A_FORM = re.compile(r"\b(add|create)\b")
_VIEWING_KEYS = ("id", "p", "page", "q", "tab", "view", "title", "sort", "order", "folder")
_GRAPHQL_QUERY = re.compile(r"\s*(query\b[^{]*|fragment\b[^{]*)?\{")
SIGN_OUT = re.compile(r"(log|sign)[ -]?(out|off)", re.IGNORECASE)


class Link(BaseModel):
    url: str
    text: str
    acts: bool
    """Its markup says that it does more than lead somewhere."""

    @property
    def may_change_something(self) -> bool:
        # A long text is a title, such as a ticket's, whose verbs say nothing of the link.
        labelled = len(self.text.split()) <= 3 and _ACTS.match(self.text.lower())
        return bool(labelled) or acts_by_address(self.url)

    @property
    def only_shows(self) -> bool:
        parts = urlsplit(self.url)
        plain = all(key in _VIEWING_KEYS for key, _ in parse_qsl(parts.query, keep_blank_values=True))
        adds = _OPENS_A_FORM.search(_words(f"{parts.path} {self.text}"))
        return plain and not (self.acts or adds or self.may_change_something)


class Button(BaseModel):
    name: str
    posts: bool
    within: str | None
    fields: list[SolutionStep]


class Login(BaseModel):
    name: str | None
    password: str


class Look(BaseModel):
    text: str
    links: list[Link]
    forms: list[str]
    buttons: list[Button]
    login: Login | None


@dataclass
class Visited:
    address: str
    look: Look
    responses: list[tuple[Contents, WebResponse]] = field(default_factory=list)


class SurveyRouter(AppRouter):
    def __init__(self, app: AppFile, secrets: Secrets) -> None:
        super().__init__(app, secrets)
        self.responses: list[tuple[Contents, WebResponse]] = []
        self.stopped: list[Contents] = []
        self.queries: list[Contents] = []
        """GraphQL's reads, which are sent by POST."""
        self.sealed = False
        """Nothing at all is sent, so that any button can be tried."""
        self.asks_for_basic = False

    def route(self, request: WebRequest) -> Route:
        if (route := super().route(request)) == "stopped":
            self.stopped.append(Contents(request))
        return "stopped" if self.sealed else route

    def only_reads(self, sent: Contents) -> bool:
        queries = [value for name, value in sent.body_fields if name == "query"]
        if queries and all(map(_GRAPHQL_QUERY.match, queries)) and sent.request.method == "POST":
            if may_be_mutation(sent) or is_stored_query(sent):
                return False
            self.queries.append(sent)
            return True
        # A link that seemed harmless may redirect, and a page may load anything by itself.
        url = sent.request.url.geturl()
        is_file = re.search(r"\.(js|css|png|svg|gif|jpe?g|webp|ico|woff2?)$", sent.request.url.path)
        named = any(rule.must_match(sent) for rule in self._reads)
        return super().only_reads(sent) and bool(is_file or named or not acts_by_address(url))

    def reads(self, request: WebRequest, head: WebResponse) -> bool:
        self.asks_for_basic |= dict(head.headers).get(b"www-authenticate", b"").lower().startswith(b"basic")
        return super().reads(request, head) or b"json" in dict(head.headers).get(b"content-type", b"")

    def incoming(self, request: WebRequest, response: WebResponse) -> WebResponse:
        if response.status == 200 and decoded(response)[1]:
            self.responses.append((Contents(request), response))
        return super().incoming(request, response)


async def look_at(window: Window) -> Look:
    async with watched(f"reading {window.tab.page.url}"):
        script = (Path(__file__).parent / "survey.js").read_text(encoding="utf-8")
        return Look.model_validate(await window.tab.page.evaluate(script))


def acts_by_address(url: str) -> bool:
    parts = urlsplit(url)
    return (
        is_destructive(parts)
        or _ACTS.search(_words(f"{parts.path} {parts.query} {parts.fragment}")) is not None
    )


def address_in(app: AppFile, url: str) -> str:
    """As the file gives it: a path where it is on the first origin."""
    first = app.origins[0]
    return url.removeprefix(first) if url.startswith(f"{first}/") else url


def pattern_of(app: AppFile, url: str) -> str:
    """A rule's address for this one and its like. Ids become `*`, and the query keeps only plain words."""
    parts = urlsplit(url)
    path = re.sub(r"(?<=/)(\d+|(?=[^/]*\d)[\w.~=-]{16,})(?=/|$)", "*", parts.path or "/")
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    query = "&".join(
        f"{key}={value if re.fullmatch('[A-Za-z_-]{1,20}', value) else '*'}"
        for key, value in pairs
        if re.fullmatch(r"[\w-]+", key) and not is_secret_name(key) and key not in ("next", "_", "t")
    )
    return address_in(app, parts._replace(path=path, query=query, fragment="").geturl())


def _words(text: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", unquote(text)).lower()
