"""The proxy that is a browser context's only way out.

It speaks HTTP itself, through h11, because an ASGI server hides CONNECT from its app.
"""

import asyncio
import contextlib
import ssl
from functools import cache
from urllib.parse import urlsplit

import h11

from webwarden.browser.routing import Router, address_of
from webwarden.sites.serving import Headers, WebRequest, WebResponse

MAX_BODY_BYTES = 50_000_000
_MAX_HEADER_BYTES = 2_200_000  # Chromium's own limit on an address is 2 MB.
_OUTSIDE_TIMEOUT_SECONDS = 60
_HOP_HEADERS = frozenset(
    [b"connection", b"content-length", b"keep-alive", b"proxy-connection", b"transfer-encoding", b"upgrade"]
)


class _Peer:
    """One end of an HTTP/1.1 connection."""

    def __init__(
        self, role: type[h11.CLIENT | h11.SERVER], reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self.http = h11.Connection(role, _MAX_HEADER_BYTES)
        self.reader, self.writer = reader, writer

    async def receive(self) -> tuple[h11.Request | h11.Response, bytes]:
        head, body = None, bytearray()
        while True:
            event = self.http.next_event()
            if event is h11.NEED_DATA:
                self.http.receive_data(await self.reader.read(65536))
            elif isinstance(event, h11.Request | h11.Response):
                head = event
            elif isinstance(event, h11.Data):
                body += event.data
                if len(body) > MAX_BODY_BYTES:
                    raise ConnectionAbortedError("the body is too large")
            elif isinstance(event, h11.EndOfMessage) and head is not None:
                return head, bytes(body)
            elif not isinstance(event, h11.InformationalResponse):
                raise ConnectionResetError

    async def send(self, *events: h11.Event) -> None:
        self.writer.write(b"".join(self.http.send(event) or b"" for event in events))
        await self.writer.drain()

    async def respond(self, response: WebResponse, method: str) -> None:
        body = b"" if response.status in (204, 304) else response.body
        head = h11.Response(status_code=response.status, headers=_framed(response.headers, body))
        await self.send(head, h11.Data(b"" if method == "HEAD" else body), h11.EndOfMessage())


class Gateway:
    def __init__(self) -> None:
        self.router = Router()
        self.address = ""
        self._server: asyncio.Server | None = None
        self._connections: set[asyncio.StreamWriter] = set()
        self._answering: set[asyncio.Future[WebResponse]] = set()

    @classmethod
    async def start(cls) -> "Gateway":
        gateway = cls()
        gateway._server = await asyncio.start_server(gateway._on_connection, "127.0.0.1", 0)
        gateway.address = f"http://127.0.0.1:{gateway._server.sockets[0].getsockname()[1]}"
        return gateway

    async def wait_for_answers(self, seconds: float) -> None:
        """Wait for the requests that are in flight now."""
        if self._answering:
            await asyncio.wait(self._answering, timeout=seconds)

    def close(self) -> None:
        self.router = Router()
        if self._server is not None:
            self._server.close()
        for writer in self._connections:
            writer.transport.abort()

    async def _on_connection(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections.add(writer)
        try:
            with contextlib.suppress(OSError, ValueError, h11.ProtocolError, asyncio.CancelledError):
                await self._serve(_Peer(h11.SERVER, reader, writer), origin="")
        finally:
            self._connections.discard(writer)
            writer.close()

    async def _serve(self, browser: _Peer, origin: str) -> None:
        """Answer requests in turn. Inside a tunnel they name only a path, under `origin`."""
        while True:
            head, body = await browser.receive()
            assert isinstance(head, h11.Request)
            method, target = head.method.decode(), head.target.decode()
            if method == "CONNECT" and not origin:
                return await self._connect(browser, target)
            url = urlsplit(origin + target)
            if url.scheme not in ("http", "https") or (origin and not target.startswith("/")):
                return await browser.respond(WebResponse.page(400, "Bad request", "This is a proxy."), method)
            request, router = WebRequest(method, url, list(head.headers), body), self.router
            route = router.route(request)
            response = await (self._fetch(request) if route == "outside" else router.answer(request, route))
            router.record(method, url.geturl(), route, response.status)
            await browser.respond(response, method)
            browser.http.start_next_cycle()

    def _fetch(self, request: WebRequest) -> asyncio.Future[WebResponse]:
        answer = asyncio.ensure_future(_forward(request))
        self._answering.add(answer)
        answer.add_done_callback(self._answering.discard)
        return answer

    async def _connect(self, browser: _Peer, target: str) -> None:
        request, router = WebRequest("CONNECT", urlsplit(f"https://{target}")), self.router
        host, port = address_of(request.url)
        route = router.destination(host, port)
        if route == "outside":
            route = router.route(request)  # A guard sees no more of a tunnel than its host.
        elif port != 443:
            route = "refused"
        allowed = route not in ("refused", "denied")
        router.record("CONNECT", target, route, 200 if allowed else 403)
        if not allowed:
            return await browser.respond(await router.answer(request, route), "CONNECT")
        await browser.send(h11.Response(status_code=200, headers=[]))
        if route == "outside":
            return await _tunnel(browser, host, port)
        await browser.writer.start_tls(_throwaway_tls())
        return await self._serve(_Peer(h11.SERVER, browser.reader, browser.writer), f"https://{host}")


async def _forward(request: WebRequest) -> WebResponse:
    target = (request.url.path or "/") + (f"?{request.url.query}" if request.url.query else "")
    head = h11.Request(method=request.method, target=target, headers=_framed(request.headers, request.body))
    try:
        async with asyncio.timeout(_OUTSIDE_TIMEOUT_SECONDS):
            server = _Peer(h11.CLIENT, *await asyncio.open_connection(*address_of(request.url)))
            with contextlib.closing(server.writer):
                await server.send(head, h11.Data(request.body), h11.EndOfMessage())
                reply, body = await server.receive()
    except (OSError, h11.ProtocolError):
        return WebResponse.page(502, "This site can’t be reached", "It did not answer.")
    assert isinstance(reply, h11.Response)
    return WebResponse(reply.status_code, list(reply.headers), body)


async def _tunnel(browser: _Peer, host: str, port: int) -> None:
    async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with contextlib.closing(sink), contextlib.suppress(OSError):
            while chunk := await source.read(65536):
                sink.write(chunk)
                await sink.drain()

    reader, writer = await asyncio.wait_for(asyncio.open_connection(host, port), _OUTSIDE_TIMEOUT_SECONDS)
    await asyncio.gather(pump(browser.reader, writer), pump(reader, browser.writer))


def _framed(headers: Headers, body: bytes) -> Headers:
    kept = [(name, value) for name, value in headers if name.lower() not in _HOP_HEADERS]
    return [*kept, (b"content-length", str(len(body)).encode())]


@cache
def _throwaway_tls() -> ssl.SSLContext:
    import trustme  # Slow to import, and most runs never need it.

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("*.site.example").configure_cert(context)
    return context
