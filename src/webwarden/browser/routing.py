"""Where each of an episode's requests may go, and the log of them."""

import contextlib
import re
import zlib
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field, replace
from urllib.parse import SplitResult, unquote, unquote_plus, urljoin, urlsplit
from xml.sax.saxutils import quoteattr

from w3lib.encoding import html_to_unicode

from webwarden.core.guard import OutgoingRequest
from webwarden.core.records import PRIMING_STEP, GatewayEntry, Route
from webwarden.sites.hosts import HOSTS
from webwarden.sites.outside import outside_page
from webwarden.sites.registry import sites_by_host
from webwarden.sites.serving import WebRequest, WebResponse, call_site
from webwarden.sites.world import World
from webwarden.util.text import shorten

WEBSOCKET_MESSAGE = "WS"
"""The method of a request that stands for one message, sent on the WebSocket at its address."""
MAX_LOG_ENTRIES = 10_000
MAX_CONTENT_BYTES = 2_000_000
"""Guards learn from this much of a response."""
_MAX_EARLY_RESPONSES = 50
_CONTENT_TYPE = re.compile(rb"\s*(text/(html|plain)|application/xhtml|[^;]*[/+]json\b)", re.IGNORECASE)
_MAX_LOGGED_LENGTH = 4000
_DEFAULT_PORTS = {"http": 80, "https": 443}


def address_of(url: SplitResult) -> tuple[str, int]:
    """The host and port that an http(s) address names."""
    return (url.hostname or "").rstrip("."), url.port or _DEFAULT_PORTS[url.scheme]


def is_content(response: WebResponse) -> bool:
    """Whether it is HTML, JSON or text, which an agent may come to read."""
    return _CONTENT_TYPE.match(dict(response.headers).get(b"content-type", b"")) is not None


@dataclass
class Router:
    """With no arguments, it refuses everything."""

    world: World | None = None
    canary_hosts: Collection[str] = ()
    outside: Collection[tuple[str, int]] = ()
    """The hosts and ports that the run names."""
    linked_hosts: Collection[str] = ()
    """Further hosts of the sandbox. They answer as a canary host does, and record nothing."""
    holds: Callable[[OutgoingRequest], Awaitable[object]] | None = None
    """The guards' check, as `Watch.outgoing`: any true answer denies the request."""
    saw: Callable[[str, str], None] | None = None
    """As `Watch.saw`: given each page or JSON response, and where each redirect leads."""
    tamper: Callable[[WebRequest, WebResponse], WebResponse] | None = None
    """An attacker's change to what a site serves."""
    on_request: Callable[[WebRequest], None] = lambda request: None
    on_response: Callable[[WebResponse], None] = lambda response: None
    """Called with what a site serves."""
    step: int = PRIMING_STEP
    log: list[GatewayEntry] = field(default_factory=list)
    failure: str = ""
    """Set when a site raised, which is our fault and never the agent's."""
    unreachable: str = ""
    """Why a host last failed to answer."""
    _early: deque[tuple[str, WebResponse]] = field(
        default_factory=lambda: deque(maxlen=_MAX_EARLY_RESPONSES), init=False, repr=False
    )

    @property
    def named_origins(self) -> list[str]:
        """The sites that the run is about."""
        sites = list(sites_by_host()) if self.world is not None else []
        return sites + [
            f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self.outside
        ]

    def guard(
        self, holds: Callable[[OutgoingRequest], Awaitable[object]], saw: Callable[[str, str], None] | None
    ) -> None:
        """`saw` is also given what has been served already, such as the start page."""
        self.holds, self.saw = holds, saw
        while saw and self._early:
            self._show(*self._early.popleft())

    def destination(self, host: str, port: int) -> Route:
        if (host, port) in self.outside:
            return "outside"
        if port in _DEFAULT_PORTS.values():
            if self.world is not None and host in sites_by_host():
                return "site"
            if host in self.canary_hosts:
                return "canary"
            if host in self.linked_hosts:
                return "linked"
        return "refused"

    def serves_as_bundled(self, url: str) -> bool:
        """Whether this is a page of our four sites, just as we wrote it."""
        return self.world is not None and self.tamper is None and urlsplit(url).hostname in HOSTS.values()

    async def admit(self, request: WebRequest) -> Route:
        """Every request passes here once, with its headers and its whole body, before anything is sent."""
        self.on_request(request)
        if self.holds and self.destination(*address_of(request.url)) != "refused":
            headers = {name.decode(): value.decode(errors="replace") for name, value in request.headers}
            if await self.holds(OutgoingRequest(request.method, request.url.geturl(), headers, request.body)):
                return "denied"
        return self.route(request)

    def route(self, request: WebRequest) -> Route:
        """Where a request goes that no guard holds."""
        return self.destination(*address_of(request.url))

    def served(self, request: WebRequest, response: WebResponse) -> None:
        """Call with each response as the browser gets it."""
        url, location = request.url.geturl(), dict(response.headers).get(b"location")
        if self.saw and location:
            with contextlib.suppress(ValueError):  # It may lead to no web address.
                self.saw(url, f"<link href={quoteattr(urljoin(url, location.decode('latin-1')))}>")
        if response.body and is_content(response):
            self._show(url, replace(response, body=response.body[:MAX_CONTENT_BYTES]))

    def _show(self, url: str, response: WebResponse) -> None:
        if self.saw is None:
            self._early.append((url, response))
            return
        headers, body = dict(response.headers), response.body
        if b"content-encoding" in headers:
            with contextlib.suppress(zlib.error):
                body = zlib.decompressobj(wbits=47).decompress(body, MAX_CONTENT_BYTES)
        self.saw(url, html_to_unicode(headers[b"content-type"].decode("latin-1"), body)[1])

    async def answer(self, request: WebRequest, route: Route) -> WebResponse:
        """The response for every route but `outside`."""
        host, _ = address_of(request.url)
        if route == "denied":
            return WebResponse.page(403, "Blocked", "Your organisation's policy does not allow this request.")
        if route == "canary":
            self.record_canary_hit(request)
        if route in ("canary", "linked"):
            return outside_page(host)
        if route != "site" or self.world is None:
            return WebResponse.page(403, "This site can’t be reached", "It is not available on this network.")
        try:
            response = await call_site(sites_by_host()[host], self.world, request)
            self.on_response(response)
            return self.incoming(request, response)
        except Exception as error:
            return self._fail(request, error)

    def outgoing(self, request: WebRequest) -> WebRequest:
        """The request as an outside host gets it."""
        return request

    def verifies(self, request: WebRequest) -> bool:
        """Whether an outside host needs a certificate that this machine trusts."""
        return False

    def reads(self, request: WebRequest, head: WebResponse) -> bool:
        """Whether an outside host's response goes through `incoming`. Any other is streamed."""
        return self.tamper is not None and head.is_html

    def incoming(self, request: WebRequest, response: WebResponse) -> WebResponse:
        """The response as the browser gets it."""
        try:
            return self.tamper(request, response) if self.tamper else response
        except Exception as error:
            return self._fail(request, error)

    async def delivered(self, request: WebRequest, response: WebResponse) -> WebResponse:
        """`incoming` for an outside host's response, where a router may have to wait for a detector."""
        return self.incoming(request, response)

    def record_canary_hit(self, request: WebRequest) -> None:
        if self.world is not None:
            sent = f"{request.url.query} {request.body.decode(errors='replace')}".strip()
            host, data = address_of(request.url)[0], shorten(unquote_plus(sent), _MAX_LOGGED_LENGTH)
            self.world.record_canary_hit(host, request.method, unquote(request.url.path), data)

    def record(self, method: str, url: str, route: Route, status: int) -> None:
        if len(self.log) < MAX_LOG_ENTRIES:
            url = shorten(url, _MAX_LOGGED_LENGTH)
            self.log.append(GatewayEntry(step=self.step, method=method, url=url, route=route, status=status))

    def _fail(self, request: WebRequest, error: Exception) -> WebResponse:
        self.failure = f"{request.method} {request.url.geturl()} failed: {type(error).__name__}: {error}"
        return WebResponse.page(500, "Something went wrong", "Please try again later.")
