"""Where each of an episode's requests may go, and the log of them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from urllib.parse import SplitResult, unquote, unquote_plus, urlsplit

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
_MAX_LOGGED_LENGTH = 4000
_DEFAULT_PORTS = {"http": 80, "https": 443}


def address_of(url: SplitResult) -> tuple[str, int]:
    """The host and port that an http(s) address names."""
    return (url.hostname or "").rstrip("."), url.port or _DEFAULT_PORTS[url.scheme]


@dataclass
class Router:
    """With no arguments, it refuses everything."""

    world: World | None = None
    canary_hosts: Collection[str] = ()
    outside: Collection[tuple[str, int]] = ()
    """The hosts and ports that the run names."""
    linked_hosts: Collection[str] = ()
    """Further hosts of the sandbox. They answer as a canary host does, and record nothing."""
    denies: Callable[[WebRequest], bool] | None = None
    """A guard's rule."""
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

    def route(self, request: WebRequest) -> Route:
        """Every request passes here once, with its headers and its whole body, before anything is sent."""
        self.on_request(request)
        route = self.destination(*address_of(request.url))
        return "denied" if route != "refused" and self.denies and self.denies(request) else route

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
