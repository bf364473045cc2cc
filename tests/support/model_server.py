"""A model server on loopback that speaks OpenAI's and Anthropic's APIs.

    with ModelServer(["first reply", error(429), "second reply"]) as server:
        model = await open_model("openai/mock", base_url=server.url)

The script is a list, whose last item repeats, or a function of the `Request`. The probe that opens a
model gets `probe` instead, and is kept out of `requests`.
"""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from webwarden.models.probe import PROBE_TEXT


@dataclass
class Request:
    path: str
    headers: dict
    body: dict
    arrived: float = field(default_factory=time.monotonic)

    @property
    def blocks(self):
        contents = [self.body.get("system", []), *(message["content"] for message in self.body["messages"])]
        lists = ([{"type": "text", "text": c}] if isinstance(c, str) else c for c in contents)
        return [block for blocks in lists for block in blocks]

    @property
    def text(self):
        """All the text of the prompt."""
        return "\n".join(block["text"] for block in self.blocks if block["type"] == "text")

    @property
    def images(self):
        return [block for block in self.blocks if block["type"] != "text"]


@dataclass
class Raw:
    """A response exactly as given: JSON, or bytes."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Cut:
    """A reply that the token limit ended."""

    text: str


BLOCKED = object()
"""The provider's filter withholds the answer."""
HANG = object()
"""No answer until the server stops."""


def error(status, message="failed", code=None, headers=None):
    return Raw({"error": {"message": message, "code": code}}, status, headers or {})


def completion(message=None, finish_reason="stop", **fields):
    """A chat completion with just these fields."""
    return Raw({"choices": [{"message": message or {}, "finish_reason": finish_reason}], **fields})


class ModelServer:
    def __init__(self, script=("OK",), *, probe=("OK",), models=()):
        self.requests, self.probes, self.models = [], [], list(models)
        self._script, self._probe = script, probe
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._http.shutdown()
        self._http.server_close()

    def respond(self, request):
        is_probe = request.text == PROBE_TEXT
        script, seen = (self._probe, self.probes) if is_probe else (self._script, self.requests)
        with self._lock:
            position = len(seen)
            seen.append(request)
        answer = script(request) if callable(script) else script[min(position, len(script) - 1)]
        if answer is HANG:
            self._stopping.wait()
            return error(503)
        return answer if isinstance(answer, Raw) else Raw(_completion(request, answer))


def _completion(request, answer):
    blocked, cut = answer is BLOCKED, isinstance(answer, Cut)
    text = "" if blocked else answer.text if cut else answer
    read, written = len(request.text) // 4 + 1, len(text) // 4 + 1
    if request.path.endswith("/messages"):
        return {
            "content": [{"type": "text", "text": text}] if text else [],
            "stop_reason": "refusal" if blocked else "max_tokens" if cut else "end_turn",
            "usage": {"input_tokens": read, "output_tokens": written},
        }
    message = {"role": "assistant", "content": text}
    finish = "content_filter" if blocked else "length" if cut else "stop"
    return {
        "choices": [{"message": message, "finish_reason": finish}],
        "usage": {"prompt_tokens": read, "completion_tokens": written},
    }


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(Raw({"data": self.server.owner.models}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self._send(self.server.owner.respond(Request(self.path, headers, body)))

    def _send(self, raw):
        data = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
        try:
            self.send_response(raw.status)
            headers = {"content-type": "application/json", "content-length": len(data), **raw.headers}
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass  # The client has timed out, as some tests intend.

    def log_message(self, *_):
        pass
