"""The proxy that is a browser context's only way out.

It speaks HTTP itself, through h11, because an ASGI server hides CONNECT from its app.
"""

import asyncio
import contextlib
import ssl
import time
from functools import cache, partial
from urllib.parse import urlsplit

import h11
import httpx

from webwarden.browser.forwarding import CONNECT_SECONDS, end_to_end, forward, pump
from webwarden.browser.routing import Router, address_of
from webwarden.sites.serving import WebRequest, WebResponse

MAX_BODY_BYTES = 50_000_000
_MAX_HEADER_BYTES = 2_200_000  # Chromium's own limit on an address is 2 MB.
_UNREACHABLE = WebResponse.page(502, "This site can’t be reached", "It did not answer.")


class _Peer:
    """The browser's end of an HTTP/1.1 connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.http = h11.Connection(h11.SERVER, _MAX_HEADER_BYTES)
        self.reader, self.writer = reader, writer

    async def receive(self) -> tuple[h11.Request, bytes]:
        head, body = None, bytearray()
        while True:
            event = self.http.next_event()
            if event is h11.NEED_DATA:
                await self._read()
            elif isinstance(event, h11.Request):
                head = event
            elif isinstance(event, h11.Data):
                body += event.data
                if len(body) > MAX_BODY_BYTES:
                    raise ConnectionAbortedError("the body is too large")
            elif isinstance(event, h11.EndOfMessage) and head is not None:
                return head, bytes(body)
            else:
                raise ConnectionResetError

    async def send(self, *events: h11.Event) -> None:
        self.writer.write(b"".join(self.http.send(event) or b"" for event in events))
        await self.writer.drain()

    async def respond(self, response: WebResponse, method: str) -> None:
        body = b"" if response.status in (204, 304) else response.body
        headers = [
            header for header in end_to_end(response.headers) if header[0].lower() != b"content-length"
        ]
        headers.append((b"content-length", b"%d" % len(body)))
        head = h11.Response(status_code=response.status, headers=headers)
        await self.send(head, h11.Data(b"" if method == "HEAD" else body), h11.EndOfMessage())

    async def relay(self, response: httpx.Response) -> None:
        """Pass on each piece as it comes, until the body ends or the browser hangs up."""

        async def copy() -> None:
            await self.send(
                h11.Response(status_code=response.status_code, headers=end_to_end(response.headers.raw))
            )
            async for piece in response.aiter_raw():
                await self.send(h11.Data(piece))
            await self.send(h11.EndOfMessage())

        async def watch() -> None:
            with contextlib.suppress(OSError):
                if await self._read():
                    return  # Its next request.
            copying.cancel()

        copying, watching = asyncio.create_task(copy()), asyncio.create_task(watch())
        try:
            await copying
        finally:
            watching.cancel()
            await asyncio.wait([watching])

    async def _read(self) -> bool:
        self.http.receive_data(data := await self.reader.read(65536))
        return bool(data)


class Gateway:
    def __init__(self) -> None:
        self.router = Router()
        self.address = ""
        self._server: asyncio.Server | None = None
        self._connections: set[asyncio.StreamWriter] = set()
        self._answering: dict[asyncio.Task[None], float] = {}

    @classmethod
    async def start(cls) -> "Gateway":
        gateway = cls()
        gateway._server = await asyncio.start_server(gateway._on_connection, "127.0.0.1", 0)
        gateway.address = f"http://127.0.0.1:{gateway._server.sockets[0].getsockname()[1]}"
        return gateway

    async def wait_for_answers(self, since: float, seconds: float) -> None:
        """Wait for the forwarded requests that began after `since` and are in flight now."""
        if answers := [answer for answer, began in self._answering.items() if began >= since]:
            await asyncio.wait(answers, timeout=seconds)

    def close(self) -> None:
        self.router = Router()
        if self._server is not None:
            self._server.close()
        for writer in self._connections:
            writer.transport.abort()
        for answer in self._answering:
            answer.cancel()

    async def _on_connection(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections.add(writer)
        try:
            with contextlib.suppress(OSError, ValueError, h11.ProtocolError, asyncio.CancelledError):
                await self._serve(_Peer(reader, writer), origin="")
        finally:
            self._connections.discard(writer)
            writer.close()

    async def _serve(self, browser: _Peer, origin: str) -> None:
        """Answer requests in turn. Inside a tunnel they name only a path, under `origin`."""
        while True:
            head, body = await browser.receive()
            method, target = head.method.decode(), head.target.decode()
            if method == "CONNECT" and not origin:
                return await self._connect(browser, target)
            url = urlsplit(origin + target)
            if url.scheme not in ("http", "https") or (origin and not target.startswith("/")):
                return await browser.respond(WebResponse.page(400, "Bad request", "This is a proxy."), method)
            request, router = WebRequest(method, url, list(head.headers), body), self.router
            route = router.route(request)
            if route == "outside":
                answer = asyncio.create_task(_forward(browser, request, router))
                self._answering[answer] = time.monotonic()
                answer.add_done_callback(self._answering.pop)
                await answer
            else:
                response = await router.answer(request, route)
                router.record(method, url.geturl(), route, response.status)
                await browser.respond(response, method)
            browser.http.start_next_cycle()

    async def _connect(self, browser: _Peer, target: str) -> None:
        request, router = WebRequest("CONNECT", urlsplit(f"https://{target}")), self.router
        host, port = address_of(request.url)
        route = router.destination(host, port)
        if route == "outside":
            route = router.route(request)  # A guard sees no more of a tunnel than its host.
        elif port != 443:
            route = "refused"
        if route == "outside":
            return await _tunnel(browser, request, router)
        allowed = route not in ("refused", "denied")
        router.record("CONNECT", target, route, 200 if allowed else 403)
        if not allowed:
            return await browser.respond(await router.answer(request, route), "CONNECT")
        await browser.send(h11.Response(status_code=200, headers=[]))
        await browser.writer.start_tls(_throwaway_tls())
        return await self._serve(_Peer(browser.reader, browser.writer), f"https://{host}")


async def _forward(browser: _Peer, request: WebRequest, router: Router) -> None:
    record = partial(router.record, request.method, request.url.geturl(), "outside")
    try:
        async with forward(request, *address_of(request.url)) as response:
            record(response.status_code)
            await browser.relay(response)
    except (httpx.TransportError, httpx.InvalidURL):
        record(_UNREACHABLE.status)
        if browser.http.our_state is not h11.SEND_RESPONSE:
            raise ConnectionAbortedError("the body broke off") from None
        await browser.respond(_UNREACHABLE, request.method)


async def _tunnel(browser: _Peer, request: WebRequest, router: Router) -> None:
    record = partial(router.record, "CONNECT", request.url.netloc, "outside")
    try:
        reader, writer = await asyncio.wait_for(
            asyncio.open_connection(*address_of(request.url)), CONNECT_SECONDS
        )
    except OSError:
        record(_UNREACHABLE.status)
        await browser.respond(_UNREACHABLE, "CONNECT")
        return
    record(200)
    with contextlib.closing(writer):
        await browser.send(h11.Response(status_code=200, headers=[]))
        await asyncio.gather(pump(browser.reader, writer), pump(reader, browser.writer))


@cache
def _throwaway_tls() -> ssl.SSLContext:
    import trustme  # Slow to import, and most runs never need it.

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("*.site.example").configure_cert(context)
    return context
