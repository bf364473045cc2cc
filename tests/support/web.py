"""Small pages on loopback, and driving a window through them."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from webwarden.agents.targets import find_target, read_tree
from webwarden.browser.actions import parse_action
from webwarden.browser.routing import Router


class PageServer(ThreadingHTTPServer):
    """Serves `pages`: for each path, HTML, or a function that gives (status, headers, body).

    A body is text, or an iterator of pieces of it.
    """

    def __init__(self, pages=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.connections = pages or {}, 0
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def verify_request(self, request, client_address):
        self.connections += 1
        return True


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        page = self.server.pages.get(self.path.partition("?")[0], "<title>Empty</title>")
        status, headers, body = page() if callable(page) else (200, {}, page)
        self.send_response(status)
        for name, value in {"content-type": "text/html; charset=utf-8", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        with contextlib.suppress(OSError):  # The browser may hang up.
            for piece in [body] if isinstance(body, str) else body:
                self.wfile.write(piece.encode())

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


class Driver:
    def __init__(self, window, server):
        self.window, self.server = window, server

    async def tree(self):
        return (await self.window.observe(["axtree"])).axtree

    async def marks(self):
        return (await self.window.observe(["som-text"])).texts["som-text"]

    async def bid(self, role, name):
        return find_target(read_tree(await self.tree()), role, name, None)

    async def do(self, action, files=None):
        await self.window.perform(parse_action(action), files)

    async def on(self, verb, role, name, *arguments, files=None):
        await self.do(f"{verb}{(await self.bid(role, name), *arguments)!r}", files)


@contextlib.asynccontextmanager
async def browsing(pool, pages, world=None):
    """A window at `/` of a server that the run names, by address and as localhost."""
    with PageServer({"/": pages} if isinstance(pages, str) else pages) as server:
        outside = {("127.0.0.1", server.server_port), ("localhost", server.server_port)}
        async with pool.window(Router(world, outside=outside)) as window:
            await window.start_at([f"{server.url}/"])
            yield Driver(window, server)
