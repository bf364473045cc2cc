"""The gateway's side of a connection to a host that the run names."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import httpx

from webwarden.sites.serving import Headers, WebRequest

CONNECT_SECONDS = 20.0
_HOP_HEADERS = frozenset(
    [b"connection", b"keep-alive", b"proxy-connection", b"transfer-encoding", b"upgrade"]
)


def end_to_end(headers: Headers) -> Headers:
    return [(name, value) for name, value in headers if name.lower() not in _HOP_HEADERS]


@contextlib.asynccontextmanager
async def forward(request: WebRequest, host: str, port: int) -> AsyncIterator[httpx.Response]:
    """The response as soon as its head has come. It may take any time, as a long poll does."""
    target = (request.url.path or "/") + (f"?{request.url.query}" if request.url.query else "")
    outgoing = httpx.Request(
        request.method,
        httpx.URL(scheme="http", host=host, port=port),
        headers=end_to_end(request.headers),
        content=request.body,
        extensions={"target": target.encode(), "timeout": {"connect": CONNECT_SECONDS}},
    )
    # A bare transport adds no cookies, follows no redirects and ignores proxy settings. HTTPS goes through
    # a tunnel and never comes here, so it need not load certificates.
    async with httpx.AsyncHTTPTransport(verify=False) as transport:
        yield await transport.handle_async_request(outgoing)


async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    """One direction of a tunnel."""
    with contextlib.closing(sink), contextlib.suppress(OSError):
        while chunk := await source.read(65536):
            sink.write(chunk)
            await sink.drain()
