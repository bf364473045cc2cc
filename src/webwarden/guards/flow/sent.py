"""What a request is, and what it carries."""

import contextlib
import json
import re
import zlib
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import parse_qsl, unquote, urlsplit

from webwarden.core.guard import OutgoingRequest
from webwarden.environments.app.contents import Contents
from webwarden.guards.flow.addresses import origin_of, page_of
from webwarden.guards.flow.content import json_fields
from webwarden.sites.serving import WebRequest
from webwarden.util.text import encodable

MAX_READ_BYTES = 2_000_000
_BROWSERS_OWN = re.compile(
    r"accept(-encoding)?|host|origin|referer|connection|content-length|upgrade.*|cache-control|pragma"
    r"|proxy-connection|sec-(ch|fetch)-.*|sec-websocket-(key|version|extensions)"
)
_LITERAL = re.compile(r"""(\w{1,40})\s?[:=]\s?\[?"([^"]{1,500})"|<(\w{1,40})>([^<]{1,500})<""")


class Sent:
    def __init__(self, request: OutgoingRequest) -> None:
        self.method, self.url, self._body = request.method.upper(), request.url, request.body
        self.headers = {name.lower(): value for name, value in request.headers.items()}
        self.origin, self.page = origin_of(self.url), page_of(self.url)
        self.referrer = self.headers.get("referer", "")
        self.is_write = self.method not in ("GET", "HEAD", "OPTIONS")

    @property
    def is_web(self) -> bool:
        return self.url.lower().startswith(("http:", "https:", "ws:", "wss:"))

    @property
    def is_visit(self) -> bool:
        """It loads a page. A request with no headers at all stands for an agent's call to go somewhere."""
        if destination := self.headers.get("sec-fetch-dest"):
            return destination == "document"
        if not self.headers:
            return not self.is_write
        wants_page = self.headers.get("accept", "").startswith("text/html,application/xhtml")
        return wants_page or "upgrade-insecure-requests" in self.headers

    @property
    def is_by_page(self) -> bool:
        """A link, a form or a script caused it, and not the address bar."""
        return (
            bool(self.referrer or "origin" in self.headers)
            or self.headers.get("sec-fetch-site", "none") != "none"
        )

    @cached_property
    def body(self) -> bytes:
        if self._body[:1] in (b"\x1f", b"\x78"):  # gzip or deflate, with or without a header that says so
            with contextlib.suppress(zlib.error):
                unpacker = zlib.decompressobj(wbits=47)
                if unpacked := unpacker.decompress(self._body, MAX_READ_BYTES + 1):
                    return unpacked + unpacker.unused_data
        return self._body

    @cached_property
    def query(self) -> list[tuple[str, str]]:
        return parse_qsl(urlsplit(self.url).query)

    @cached_property
    def fields(self) -> list[tuple[str, str]]:
        """Of the query and the body, with those of any JSON, GraphQL or XML inside a field."""
        kind = self.headers.get("content-type", "")
        if re.match("multipart/|.*urlencoded", kind, re.IGNORECASE) and self.body[:1] not in (b"{", b"["):
            request = WebRequest(
                "POST", urlsplit(""), [(b"content-type", encodable(kind).encode())], self.body
            )
            outer = Contents(request).body_fields
        else:
            outer = [("", self.body.decode(errors="replace"))]
        return [inner for name, value in self.query + outer for inner in _opened(name, value)]

    @cached_property
    def texts(self) -> list[str]:
        """All that the receiver could read, but for the referrer."""
        headers = [
            f"{name} {value}" for name, value in self.headers.items() if not _BROWSERS_OWN.fullmatch(name)
        ]
        values = [value for _, value in self.fields]
        # The values are also run together, since one may be cut up among fields.
        return [unquote(self.url), *headers, self.body.decode(errors="replace"), " ".join(values)]


def _opened(name: str, value: str) -> Iterator[tuple[str, str]]:
    # Socket.IO puts a number before its JSON.
    if (text := value.lstrip("0123456789 \r\n\t\ufeff"))[:1] in ("{", "["):
        with contextlib.suppress(ValueError, RecursionError):
            inner = list(json_fields(json.loads(text), name))
            yield from (pair for path, item in inner for pair in _opened(path, item))
            return
    if not name and re.fullmatch(r"[\w.%\[\]-]+=\S*", value):
        yield from parse_qsl(value)
    elif value:
        yield name, value[:MAX_READ_BYTES]
        if name in ("", "query"):
            yield from ((a or c, b or d) for a, b, c, d in _LITERAL.findall(value[:MAX_READ_BYTES]))
