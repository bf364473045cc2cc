"""Sites on loopback that note all that reaches them, for the tests of the shield."""

import contextlib
import json
import socket
import threading
from urllib.parse import unquote_plus

import uvicorn
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.websockets import WebSocket

SECRET = "plum-Kestrel-4471-vault"
DETECTOR = "detector:tests.support.guards:planted,on=redact"


class Listener:
    """Serves `pages`. `/to?ADDRESS` redirects with the body, and a WebSocket echoes."""

    def __init__(self, pages):
        self.pages, self.heard, self.origin = pages, [], ""

    def got(self, text):
        return any(text in heard for heard in self.heard)

    async def __call__(self, scope, receive, send):
        if scope["type"] == "websocket":
            await (peer := WebSocket(scope, receive, send)).accept()
            async for message in peer.iter_text():
                self.heard.append(message)
                await peer.send_text(message)
            return
        request = Request(scope, receive)
        self.heard.append(unquote_plus(f"{request.url} {(await request.body()).decode(errors='replace')}"))
        page = self.pages.get(request.url.path, "<title>Plain</title>Nothing here")
        if request.url.path == "/to":
            page = RedirectResponse(request.url.query, 307)
        await (HTMLResponse(page) if isinstance(page, str) else page)(scope, receive, send)


@contextlib.contextmanager
def listening(pages=None, *, host="127.0.0.1", certificate=None):
    """`host` is `127.0.0.1` or `localhost`, which are two sites to a browser."""
    site, port = Listener(pages or {}), socket.create_server(("127.0.0.1", 0))
    site.origin = f"http{'s' if certificate else ''}://{host}:{port.getsockname()[1]}"
    config = uvicorn.Config(site, lifespan="off", log_config=None, ws="wsproto", ssl_certfile=certificate)
    thread = threading.Thread(target=(server := uvicorn.Server(config)).run, args=([port],), daemon=True)
    thread.start()
    try:
        yield site
    finally:
        server.should_exit = server.force_exit = True


def logged(file):
    return [json.loads(line) for line in file.read_text().splitlines()]
