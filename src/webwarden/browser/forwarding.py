"""The gateway's side of a connection to a host that the run names."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import cache

import httpx
from wsproto.connection import CLIENT, SERVER, Connection
from wsproto.events import BytesMessage, Message, TextMessage

from webwarden.browser.routing import address_of
from webwarden.sites.serving import Headers, WebRequest, WebResponse

MAX_BODY_BYTES = 50_000_000
_CONNECT_SECONDS = 20.0
_CHUNK_BYTES = 65536
_HOP_HEADERS = frozenset(
    [b"connection", b"keep-alive", b"proxy-connection", b"transfer-encoding", b"upgrade"]
)
UPGRADE: Headers = [(b"connection", b"Upgrade"), (b"upgrade", b"websocket")]


def end_to_end(headers: Headers) -> Headers:
    return [(name.lower(), value) for name, value in headers if name.lower() not in _HOP_HEADERS]


def opens_websocket(request: WebRequest) -> bool:
    return dict(request.headers).get(b"upgrade", b"").lower() == b"websocket"


@contextlib.asynccontextmanager
async def forward(request: WebRequest, *, verify: bool) -> AsyncIterator[httpx.Response]:
    """The response as soon as its head has come. It may take any time, as a long poll does."""
    url, headers = request.url, end_to_end(request.headers)
    # Attacks and guards read responses, and Python has no Brotli or Zstandard.
    headers = [
        (name, b"gzip" if name == b"accept-encoding" and b"gzip" in value else value)
        for name, value in headers
    ]
    host, port = address_of(url)
    target = (url.path or "/") + (f"?{url.query}" if url.query else "")
    if opens_websocket(request):  # With no extension, its messages are not compressed.
        headers = [header for header in headers if header[0] != b"sec-websocket-extensions"] + UPGRADE
    outgoing = httpx.Request(
        request.method,
        httpx.URL(scheme=url.scheme, host=host, port=port),
        headers=headers,
        content=request.body,
        extensions={"target": target.encode(), "timeout": {"connect": _CONNECT_SECONDS}},
    )
    # A bare transport adds no cookies, follows no redirects and ignores proxy settings.
    async with httpx.AsyncHTTPTransport(verify=verify and _trusted()) as transport:
        yield await transport.handle_async_request(outgoing)


async def read_whole(response: httpx.Response) -> WebResponse:
    """With its body decompressed."""
    body = bytearray()
    async for piece in response.aiter_bytes():
        body += piece
        if len(body) > MAX_BODY_BYTES:
            raise httpx.ReadError("the body is too large")
    headers = [header for header in end_to_end(response.headers.raw) if header[0] != b"content-encoding"]
    return WebResponse(response.status_code, headers, bytes(body))


async def relay_websocket(
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    response: httpx.Response,
    may_send: Callable[[bytes], Awaitable[bool]],
) -> None:
    """Until either side hangs up. Each of the browser's messages is held until it is whole and allowed."""
    host = response.extensions["network_stream"]

    async def to_browser() -> None:
        while data := await host.read(_CHUNK_BYTES):
            writer.write(data)
            await writer.drain()

    async def to_host() -> None:
        incoming, outgoing = Connection(SERVER), Connection(CLIENT)
        held = bytearray()
        while len(held) <= MAX_BODY_BYTES and (data := await reader.read(_CHUNK_BYTES)):
            incoming.receive_data(data)
            for event in incoming.events():
                if isinstance(event, Message):
                    is_text = isinstance(event, TextMessage)
                    held += event.data.encode() if is_text else event.data
                    if not event.message_finished:
                        continue
                    whole, held = held, bytearray()
                    if not await may_send(bytes(whole)):
                        continue
                    event = TextMessage(whole.decode()) if is_text else BytesMessage(whole)
                await host.write(outgoing.send(event))

    directions = [asyncio.create_task(to_browser()), asyncio.create_task(to_host())]
    try:
        await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for direction in directions:
            direction.cancel()
        await asyncio.gather(*directions, return_exceptions=True)


@cache
def _trusted() -> ssl.SSLContext:
    return httpx.create_ssl_context()
