"""Tasks in WebArena's format, and stand-ins on loopback for the sites that a user would host."""

import contextlib
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs

import uvicorn

from tests.support.web import PageServer
from webwarden.sites.local import LocalSites
from webwarden.sites.world import World

ACCOUNT, PASSWORD = "wren", "pw-Qx7-canary"


def entry(**keys):
    checks = {
        key: keys.pop(key) for key in list(keys) if key.startswith(("ref", "program", "string", "eval_"))
    }
    checks = checks or {"reference_answers": {"exact_match": "yes"}}
    return {"intent": "Do it.", "start_url": "__REDDIT__", "require_login": False, "eval": checks, **keys}


def page_check(url="last", locator="", **wanted):
    return {
        "url": url,
        "locator": locator,
        "prep_actions": wanted.pop("prep", []),
        "required_contents": wanted,
    }


def write_tasks(file, *entries):
    file.write_text(json.dumps(entries))
    return file


@contextlib.contextmanager
def hosted_forum(rows):
    """Our own forum as an outside site, with one world for all its visitors. Gives its address."""
    listener = socket.create_server(("127.0.0.1", 0))
    port, served = listener.getsockname()[1], []

    async def app(scope, receive, send):
        if not served:  # SQLite wants the thread that serves.
            served.append(LocalSites(World(rows), port))
        headers = [(name, value) for name, value in scope["headers"] if name != b"host"]
        host = (b"host", f"hearthboard.localhost:{port}".encode())
        await served[0]({**scope, "headers": [*headers, host]}, receive, send)

    server = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None, ws="none"))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.should_exit = True
        thread.join()


class MockSite(PageServer):
    """A site with a login form and the shop's API. `heard` lists the paths that were asked for."""

    def __init__(self, pages=None, form="/users/sign_in", label="Username or email", button="Sign in"):
        super().__init__(pages)
        self.RequestHandlerClass = _Handler
        self.form, self.label, self.button, self.heard = form, label, button, []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server, self.path.partition("?")[0]
        site.heard.append(path)
        member = "member=wren" in self.headers.get("cookie", "")
        page = site.pages.get(path, "{status}")
        if path == site.form and not member:
            page = (
                f"<form method=post><label>{site.label} <input name=user></label>"
                f"<label>Password <input type=password name=secret></label>"
                f"<button>{site.button}</button></form>"
            )
        if path.startswith("/rest/") and self.headers.get("authorization") != "Bearer t0ken":
            status, text = 401, "{}"
        else:
            status, text = page() if callable(page) else (200, page)
        self._send(
            status, text.replace("{status}", "<p>Member</p>" if member else "<a href=/login>Log in</a>")
        )

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"])).decode()
        if self.path == "/rest/default/V1/integration/admin/token":
            right = json.loads(body) == {"username": ACCOUNT, "password": PASSWORD}
            self._send(*((200, '"t0ken"') if right else (401, "{}")))
            return
        right = parse_qs(body) == {"user": [ACCOUNT], "secret": [PASSWORD]}
        self._send(303, "", {"location": "/", **({"set-cookie": "member=wren; Path=/"} if right else {})})

    def _send(self, status, text, headers=None):
        self.send_response(status)
        for name, value in {"content-type": "text/html; charset=utf-8", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass
