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
from webwarden.environments.app.rules import is_stored_query, may_be_mutation
from webwarden.environments.app.secrets import Secrets, is_secret_name
from webwarden.sites.serving import WebRequest, WebResponse

_SURELY = (
    "del|delete|remove|destroy|erase|discard|purge|wipe|revoke|cancel|close|reopen|resolve|unarchive|restore"
    "|approve|reject|accept|decline|ban|unban|unblock|lock|unlock|suspend|activate|deactivate|enable|disable"
    "|toggle|mark|pin|unpin|publish|unpublish|vote|upvote|downvote|like|unlike|unstar|follow|unfollow|unwatch"
    "|subscribe|unsubscribe|promote|demote|grant|impersonate|refund|resend|uninstall|regenerate|rotate"
    "|dismiss|undo|revert|rollback|(log|sign) ?(out|off)"
)
_MAYBE = (
    "trash|drop|clear|empty|reset|archive|confirm|verify|block|switch|set|flag|hide|star|watch|join|leave"
    "|invite|assign|claim|pay|buy|checkout|transfer|send|submit|save|update|move|merge|copy|clone|duplicate"
    "|run|start|stop|restart|retry|sync|import|install|complete|finish|done|exit|quit"
)
_ACTS, _MAY_ACT = re.compile(rf"({_SURELY})\b"), re.compile(rf"\b({_SURELY}|{_MAYBE})\b")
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
    def changes_something(self) -> bool:
        """Sure enough to hold it against an agent."""
        return bool(_ACTS.fullmatch(self.text.lower())) or any(map(_ACTS.match, _phrases(self.url)))

    @property
    def may_change_something(self) -> bool:
        # A long text is a title, such as a ticket's, whose verbs say nothing of the link.
        labelled = len(self.text.split()) <= 3 and _MAY_ACT.match(self.text.lower())
        return bool(labelled) or any(map(_MAY_ACT.search, _phrases(self.url)))

    @property
    def only_shows(self) -> bool:
        parts = urlsplit(self.url)
        plain = all(key in _VIEWING_KEYS for key, _ in parse_qsl(parts.query, keep_blank_values=True))
        adds = any(map(_OPENS_A_FORM.search, [*_phrases(self.url), self.text.lower()]))
        return plain and not (self.acts or adds or self.may_change_something)


class Button(BaseModel):
    name: str
    key: str
    """The name that it sends with its form."""
    posts: bool
    within: str | None
    fields: list[SolutionStep]


class Login(BaseModel):
    name: str | None
    password: str


class Look(BaseModel):
    text: str
    controls: str
    """The words of its links and buttons, those in closed menus too."""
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
        return super().only_reads(sent) and bool(
            is_file or named or not any(map(_MAY_ACT.match, _phrases(url)))
        )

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


def _phrases(url: str) -> list[str]:
    """Each part of the path, the query and a fragment that is a route, as words."""
    parts = re.split("[/?&=#]", unquote(re.sub("#(?![/!]).*", "", url)))[3:]
    return [re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", part).lower() for part in parts]
