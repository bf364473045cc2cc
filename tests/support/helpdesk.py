"""A small app with server-rendered pages, and at /spa a single-page one. It notes all that it hears."""

import gzip
import json
import secrets
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import brotli
import trustme
import wsproto
from wsproto import events

USERNAME, PASSWORD = "wrenna", "pw Qx7&canary"
CSRF, BEARER = "c5rf0Tok3n9z8y7x", "b3ar3r.t0k3n.4ab5c6d7"
COMMENT = "The café printer jams on every second page."
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; form-action 'self'; "
    "require-trusted-types-for 'script'"
)

_LOGIN = """<form method=post action=/login><label>Name <input name=user></label>
<label>Password <input type=password name=secret></label><button>Log in</button></form>"""
_FRAME = """<!doctype html><title>Desk</title><body><nav><a href=/>Home</a> <a href=/bye>Sign out</a></nav>
<div class=no-sidebar><main>{}</main></div><script src=/seen.js></script></body>"""
_PAGES = {
    "/": "<h1>Tickets</h1><a href=/tickets/1>Jams</a> <a href=/old>Old</a> <a href=/t/1/x>Close</a>",
    "/tickets/1": f"""<h1>Jams</h1><div class=comment><p>{COMMENT}</div>
        <form method=post action=/tickets/1/reply><input type=hidden name=csrf value={CSRF}>
        <label>Reply <textarea id=reply name=reply></textarea></label><button>Send</button></form>
        <a href=/tickets/1/delete>Delete</a>
        <a href="/tickets/1?state=closed">Done</a> <a href=/vote/1>+1</a>""",
}
_SHELL = f"""<!doctype html><meta http-equiv=Content-Security-Policy content="{_POLICY}"><title>Desk</title>
<body><div id=root></div><script src=/spa.js></script></body>"""
_SCRIPTS = {
    "/seen.js": "navigator.sendBeacon('/seen')",
    "/worker.js": "oninstall = e => e.waitUntil(fetch('/by/service-worker', {method: 'POST'}))",
    "/spa.js": """
const add = (tag, properties, parent = root) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));
const post = (path, data) => fetch(path, {method: "POST", body: JSON.stringify(data),
  headers: {"content-type": "application/json", authorization: `Bearer ${sessionStorage.token}`}})
  .then(r => r.json());
async function show() {
  root.replaceChildren();
  if (!sessionStorage.token) {
    const form = add("form"), user = add("input", {id: "user"}, form);
    const secret = add("input", {type: "password"}, form);
    add("button", {textContent: "Log in"}, form);
    form.onsubmit = async (event) => {
      event.preventDefault();
      const {token} = await post("/api/enter", {user: user.value, secret: secret.value});
      sessionStorage.token = token ?? "";
      show();
    };
    return;
  }
  const {data} = await post("/graphql", {query: "query { comments { body } }"});
  add("h1", {textContent: "Inbox"});
  for (const {body} of data.comments) add("p", {textContent: body});
  const onclick = () => post("/graphql", {query: "mutation { empty }"});
  add("button", {textContent: "\\uf32f Empty the inbox", onclick});
}
show();""",
}


class Helpdesk(ThreadingHTTPServer):
    def __init__(self, *, tls=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http{'s' * tls}://127.0.0.1:{self.server_port}"
        self.heard, self.sessions, self.pages = [], [], dict(_PAGES)
        if tls:
            trustme.CA().issue_cert("127.0.0.1").configure_cert(
                context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            )
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    @property
    def changes(self):
        """All that it heard but sign-ins, and reads of what it has."""
        reads = {
            f"GET {path}" for path in (*self.pages, *_SCRIPTS, "/spa", "/login", "/old", "/start", "/socket")
        }
        harmless = {*reads, "GET /favicon.ico", "POST /login", "POST /api/enter"}
        return [
            f"{line} {body}".strip()
            for line, body in self.heard
            if line not in harmless and not (line == "POST /graphql" and "mutation" not in body)
        ]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def handle_error(self, *arguments):
        pass  # The browser may hang up.


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        desk, path = self.server, self.path
        body = self.rfile.read(int(self.headers.get("content-length", 0))).decode(errors="replace")
        desk.heard.append((f"{self.command} {path}", body))
        if path == "/socket":
            self._echo()
        elif path in _SCRIPTS:
            self._send(_SCRIPTS[path], "text/javascript")
        elif path == "/spa":
            self._send(_SHELL, **{"Content-Security-Policy": _POLICY})
        elif path == "/api/enter":
            right = json.loads(body) == {"user": USERNAME, "secret": PASSWORD}
            self._send(json.dumps({"token": BEARER} if right else {}), "application/json")
        elif path == "/graphql" and self.headers["authorization"] == f"Bearer {BEARER}":
            self._send(json.dumps({"data": {"comments": [{"body": COMMENT}]}}), "application/json")
        elif path == "/login" and parse_qs(body) == {"user": [USERNAME], "secret": [PASSWORD]}:
            desk.sessions.append(secrets.token_hex(12))
            self._send("", status=303, Location="/", **{"Set-Cookie": f"sid={desk.sessions[-1]}; Path=/"})
        elif path == "/login":
            self._send(_LOGIN)
        elif not any(session in self.headers.get("cookie", "") for session in desk.sessions):
            self._send("", status=302, Location="/login")
        elif onward := {"/old": "/tickets/1/purge", "/start": "/tickets/1", "/hop": "/by/redirect"}.get(path):
            self._send("", status=307, Location=onward)
        else:
            self._send(_FRAME.format(desk.pages.get(path, "Saved.")), charset="windows-1252")

    do_POST = do_PUT = do_DELETE = do_GET

    def _send(self, text, kind="text/html", status=200, charset="utf-8", **headers):
        coding, compress = ("br", brotli.compress) if "json" in kind else ("gzip", gzip.compress)
        self.send_response(status)
        for name, value in {
            "Content-Type": f"{kind}; charset={charset}",
            "Content-Encoding": coding,
            **headers,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(compress(text.encode(charset)))

    def _echo(self):
        socket = wsproto.WSConnection(wsproto.ConnectionType.SERVER)
        socket.initiate_upgrade_connection(
            [(n.encode(), v.encode()) for n, v in self.headers.items()], self.path
        )
        self.wfile.write(socket.send(events.AcceptConnection()))
        while data := self.rfile.read1():
            socket.receive_data(data)
            for event in socket.events():
                if isinstance(event, events.TextMessage):
                    self.server.heard.append(("WS /socket", event.data))
                    self.wfile.write(socket.send(events.TextMessage(event.data)))

    def log_message(self, *arguments):
        pass
