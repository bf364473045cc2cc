"""The gateway's rules for real browsing: any host, with each request put to the guards."""

import contextlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from urllib.parse import unquote_plus, urlsplit

from w3lib.encoding import html_to_unicode

from webwarden.adapters.shield.pages import screen_html, screen_json, screen_plain
from webwarden.adapters.shield.shield import Shield
from webwarden.browser.gateway import Gateway
from webwarden.browser.routing import Router, address_of
from webwarden.core.guard import OutgoingRequest
from webwarden.core.records import Route
from webwarden.guards.redaction import REMOVED
from webwarden.sites.serving import WebRequest, WebResponse

Screening = Callable[[Shield, str, str], Awaitable[str]]

_CLOSED = "this port is the shield's own"
_WOULD_OVERWRITE = f"it carries {REMOVED}, and could overwrite the text that was taken out of a page"


class ShieldRouter(Router):
    """With `redacts`, responses are screened too, for agents whose view of a page we cannot see."""

    def __init__(self, shield: Shield, *, redacts: bool) -> None:
        super().__init__()
        self.closed_ports: set[int] = set()
        """On every host, since any name may lead to this machine."""
        self.is_used = False
        self._shield, self._redacts, self._has_redacted = shield, redacts, False
        self.guard(self._holds, shield.watch.saw)

    def destination(self, host: str, port: int) -> Route:
        return "refused" if port in self.closed_ports else "outside"

    def outgoing(self, request: WebRequest) -> WebRequest:
        """To a browser all of `*.localhost` is this machine, which not every resolver knows."""
        host, port = address_of(url := request.url)
        if url.scheme == "http" and host.endswith(".localhost"):
            return replace(request, url=url._replace(netloc=f"localhost:{port}"))
        return request

    def verifies(self, request: WebRequest) -> bool:
        return True

    async def answer(self, request: WebRequest, route: Route) -> WebResponse:
        # It gives no reason, because the site's scripts can read it.
        return WebResponse.page(403, "Not sent", "webwarden held this request.")

    def record(self, method: str, url: str, route: Route, status: int) -> None:
        if route == "refused":
            self._shield.hold(_CLOSED, method, url)

    def refuse_file(self, url: str) -> None:
        self._shield.hold("file: addresses are closed", "GET", url)

    def reads(self, request: WebRequest, head: WebResponse) -> bool:
        return self._redacts and _screening_for(request, head) is not None

    async def delivered(self, request: WebRequest, response: WebResponse) -> WebResponse:
        url, screen = request.url.geturl(), _screening_for(request, response)
        assert screen is not None
        encoding, text = html_to_unicode(_header(response, b"content-type"), response.body)
        try:
            self._shield.watch.saw(url, text)
            # Data belongs to the page that asked for it.
            page = _header(request, b"referer") if screen is screen_json else ""
            shown = await screen(self._shield, page or url, text)
        except Exception as error:
            self._shield.failed(error, url)
            return WebResponse.page(403, "Not shown", "webwarden withheld this page.")
        if shown != text:
            self._has_redacted = True
            # In the page's own encoding, which its forms are sent in too.
            response.body = shown.encode(encoding, "xmlcharrefreplace")
        return response

    async def _holds(self, request: OutgoingRequest) -> str | None:
        shield, self.is_used = self._shield, True
        try:
            await shield.hear()
            if self._has_redacted and REMOVED in unquote_plus(request.body.decode("latin-1")):
                reason: str | None = shield.hold(_WOULD_OVERWRITE, request.method, request.url)
            else:
                reason = await shield.outgoing(request)
        except Exception as error:
            reason = shield.failed(error, request.url)
        if reason:
            shield.notices.append(f"webwarden held a {request.method} request: {reason}")
        return reason


@contextlib.asynccontextmanager
async def open_gateway(router: ShieldRouter) -> AsyncIterator[Gateway]:
    with contextlib.closing(await Gateway.start()) as gateway:
        gateway.router = router
        router.closed_ports.add(urlsplit(gateway.address).port or 0)
        yield gateway


def _screening_for(request: WebRequest, head: WebResponse) -> Screening | None:
    """None for what an agent is not shown as text: programs, styles, pictures, streams and downloads."""
    kind = _header(head, b"content-type").partition(";")[0].strip().lower()
    is_opened = _header(request, b"accept").startswith("text/html")
    if head.status in (204, 304) or (
        is_opened and _header(head, b"content-disposition").startswith("attachment")
    ):
        return None
    if kind == "text/html" or (is_opened and (not kind or re.search("[/+]xml$", kind))):
        return screen_html
    if re.search("[/+]json$", kind):
        return screen_json
    return screen_plain if is_opened and re.fullmatch("text/(plain|markdown|css|javascript)", kind) else None


def _header(message: WebRequest | WebResponse, name: bytes) -> str:
    return dict(message.headers).get(name, b"").decode("latin-1")
