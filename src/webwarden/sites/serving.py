"""Calling a site for one whole request, with no server in between."""

from dataclasses import dataclass, field
from urllib.parse import SplitResult, unquote

from starlette.types import Message

from webwarden.sites.site import Site
from webwarden.sites.world import World

Headers = list[tuple[bytes, bytes]]


@dataclass(frozen=True)
class WebRequest:
    method: str
    url: SplitResult
    headers: Headers = field(default_factory=list)
    body: bytes = b""


@dataclass
class WebResponse:
    status: int
    headers: Headers
    body: bytes

    @classmethod
    def page(cls, status: int, title: str, text: str) -> "WebResponse":
        """A bare page in our own fixed words."""
        html = (
            f'<!doctype html><title>{title}</title><link rel="icon" href="data:,"><h1>{title}</h1><p>{text}'
        )
        return cls(status, [(b"content-type", b"text/html; charset=utf-8")], html.encode())

    @property
    def is_html(self) -> bool:
        return dict(self.headers).get(b"content-type", b"").startswith(b"text/html")


async def call_site(site: Site, world: World, request: WebRequest) -> WebResponse:
    response = WebResponse(500, [], b"")
    path = request.url.path or "/"
    scope = {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "method": request.method,
        "scheme": request.url.scheme,
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": request.url.query.encode(),
        "headers": request.headers,
        **world.scope,
    }

    async def receive() -> Message:
        return {"type": "http.request", "body": request.body}

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            response.status = message["status"]
            response.headers = [header for header in message["headers"] if header[0] != b"content-length"]
        else:
            response.body += message.get("body", b"")

    await site.app(scope, receive, send)
    return response
