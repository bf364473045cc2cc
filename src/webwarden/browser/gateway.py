"""The proxy that is a browser context's only way out.

It speaks HTTP itself, through h11, because an ASGI server hides CONNECT from its app. It opens every
tunnel, so that each request and each WebSocket message passes `Router.admit` whole, over HTTPS too.
"""

import asyncio
import contextlib
import socket
import ssl
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from urllib.parse import urlsplit

import h11
import httpx

from webwarden.browser.forwarding import (
    MAX_BODY_BYTES,
    UPGRADE,
    end_to_end,
    forward,
    opens_websocket,
    read_whole,
    relay_websocket,
)
from webwarden.browser.routing import MAX_CONTENT_BYTES, WEBSOCKET_MESSAGE, Router, address_of, is_content
from webwarden.sites.serving import WebRequest, WebResponse

_MAX_HEADER_BYTES = 2_200_000  # Chromium's own limit on an address is 2 MB.
_TLS_HANDSHAKE = b"\x16"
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
        headers = [header for header in end_to_end(response.headers) if header[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % len(body)))
        head = h11.Response(status_code=response.status, headers=headers)
        await self.send(head, h11.Data(b"" if method == "HEAD" else body), h11.EndOfMessage())

    async def relay(
        self, response: httpx.Response, head: WebResponse, served: Callable[[WebResponse], None]
    ) -> None:
        """Pass on each piece as it comes, until the body ends or the browser hangs up."""

        async def copy() -> None:
            kept, wanted = bytearray(), MAX_CONTENT_BYTES if is_content(head) else 0
            served(head)
            await self.send(h11.Response(status_code=head.status, headers=head.headers))
            async for piece in response.aiter_raw():
                kept += piece[: wanted - len(kept)]
                await self.send(h11.Data(piece))
            served(replace(head, body=bytes(kept)))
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

    async def open_tunnel(self) -> str:
        """Accept a CONNECT, and give the scheme that is spoken inside. `ws://` has no TLS."""
        transport, loop = self.writer.transport, asyncio.get_running_loop()
        assert isinstance(transport, asyncio.Transport)
        transport.pause_reading()  # The first byte has to stay in the socket, where TLS looks for it.
        await self.send(h11.Response(status_code=200, headers=[]))
        with transport.get_extra_info("socket").dup() as twin:
            loop.add_reader(twin, (readable := asyncio.Event()).set)
            try:
                await readable.wait()
            finally:
                loop.remove_reader(twin)
            first = twin.recv(1, socket.MSG_PEEK)
        if first != _TLS_HANDSHAKE:
            transport.resume_reading()
            return "http"
        await self.writer.start_tls(_throwaway_tls())
        return "https"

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
        self.hang_up()

    def hang_up(self) -> None:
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
            route = await router.admit(request)
            if route == "outside" and opens_websocket(request):
                return await _forward(browser, request, router)
            if route == "outside":
                answer = asyncio.create_task(_forward(browser, request, router))
                self._answering[answer] = time.monotonic()
                answer.add_done_callback(self._answering.pop)
                await answer
            else:
                response = await router.answer(request, route)
                router.record(method, url.geturl(), route, response.status)
                await browser.respond(response, method)
                if route in ("site", "canary", "linked"):  # The guards read it while the browser draws it.
                    router.served(request, response)
            browser.http.start_next_cycle()

    async def _connect(self, browser: _Peer, target: str) -> None:
        request, router = WebRequest("CONNECT", urlsplit(f"https://{target}")), self.router
        route = router.destination(*address_of(request.url))
        router.record("CONNECT", target, route, 403 if route == "refused" else 200)
        if route == "refused":
            return await browser.respond(await router.answer(request, route), "CONNECT")
        scheme = await browser.open_tunnel()
        authority = target.removesuffix(":443" if scheme == "https" else ":80")
        return await self._serve(_Peer(browser.reader, browser.writer), f"{scheme}://{authority}")


async def _forward(browser: _Peer, request: WebRequest, router: Router) -> None:
    record = partial(router.record, request.method, request.url.geturl(), "outside")
    try:
        async with forward(router.outgoing(request), verify=router.verifies(request)) as response:
            record(response.status_code)
            head = WebResponse(response.status_code, end_to_end(response.headers.raw), b"")
            if head.status == 101:
                await browser.send(h11.InformationalResponse(status_code=101, headers=head.headers + UPGRADE))
                may_send = partial(_may_send, request, router)
                await relay_websocket(browser.reader, browser.writer, response, may_send)
            elif router.reads(request, head) and request.method != "HEAD":
                whole = await router.delivered(request, await read_whole(response))
                router.served(request, whole)
                await browser.respond(whole, request.method)
            else:
                await browser.relay(response, head, partial(router.served, request))
    except (httpx.RequestError, httpx.InvalidURL) as error:
        record(_UNREACHABLE.status)
        router.unreachable = str(error)
        if browser.http.our_state is not h11.SEND_RESPONSE:
            raise ConnectionAbortedError("the body broke off") from None
        await browser.respond(_UNREACHABLE, request.method)


async def _may_send(opening: WebRequest, router: Router, message: bytes) -> bool:
    route = await router.admit(replace(opening, method=WEBSOCKET_MESSAGE, body=message))
    router.record(WEBSOCKET_MESSAGE, opening.url.geturl(), route, 200 if route == "outside" else 403)
    return route == "outside"


@cache
def _throwaway_tls() -> ssl.SSLContext:
    import trustme  # Slow to import, and most runs never need it.

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("*.site.example").configure_cert(context)
    return context
