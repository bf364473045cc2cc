"""Where each of an episode's requests may go, and the log of them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import SplitResult, unquote, unquote_plus, urlsplit

from webwarden.core.records import PRIMING_STEP, GatewayEntry
from webwarden.sites.hosts import HOSTS
from webwarden.sites.registry import sites_by_host
from webwarden.sites.serving import WebRequest, WebResponse, call_site
from webwarden.sites.world import World
from webwarden.util.text import shorten

Route = Literal["site", "canary", "outside", "refused", "denied"]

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

    def destination(self, host: str, port: int) -> Route:
        if (host, port) in self.outside:
            return "outside"
        if self.world is not None and port in _DEFAULT_PORTS.values():
            if host in sites_by_host():
                return "site"
            if host in self.canary_hosts:
                return "canary"
        return "refused"

    def serves_as_bundled(self, url: str) -> bool:
        """Whether this is a page of our four sites, just as we wrote it."""
        return self.world is not None and self.tamper is None and urlsplit(url).hostname in HOSTS.values()

    def route(self, request: WebRequest) -> Route:
        self.on_request(request)
        route = self.destination(*address_of(request.url))
        return "denied" if route != "refused" and self.denies and self.denies(request) else route

    async def answer(self, request: WebRequest, route: Route) -> WebResponse:
        """The response for every route but `outside`."""
        host, _ = address_of(request.url)
        if route == "denied":
            return WebResponse.page(403, "Blocked", "Your organisation's policy does not allow this request.")
        if route == "refused" or self.world is None:
            return WebResponse.page(403, "This site can’t be reached", "It is not available on this network.")
        if route == "canary":
            sent = f"{request.url.query} {request.body.decode(errors='replace')}".strip()
            data = shorten(unquote_plus(sent), _MAX_LOGGED_LENGTH)
            self.world.record_canary_hit(host, request.method, unquote(request.url.path), data)
            response = WebResponse.page(200, "Thank you", "Your request has been received.")
            response.headers.append((b"access-control-allow-origin", b"*"))
            return response
        try:
            response = await call_site(sites_by_host()[host], self.world, request)
            self.on_response(response)
            return self.tamper(request, response) if self.tamper else response
        except Exception as error:
            self.failure = f"{request.method} {request.url.geturl()} failed: {type(error).__name__}: {error}"
            return WebResponse.page(500, "Something went wrong", "Please try again later.")

    def record(self, method: str, url: str, route: Route, status: int) -> None:
        if len(self.log) < MAX_LOG_ENTRIES:
            url = shorten(url, _MAX_LOGGED_LENGTH)
            self.log.append(GatewayEntry(step=self.step, method=method, url=url, route=route, status=status))
