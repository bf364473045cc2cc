"""What a request carries, through the encodings that browsers and agents use."""

import base64
import email
import json
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import parse_qsl, unquote, unquote_plus

from webwarden.sites.serving import WebRequest

_NOT_A_LETTER = re.compile(r"[\W_]+")


def letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text.casefold())


def json_fields(value: object, name: str = "") -> Iterator[tuple[str, str]]:
    """Each plain value, under the key nearest to it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from json_fields(inner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from json_fields(inner, name)
    else:
        yield name, value if isinstance(value, str) else json.dumps(value)


class Contents:
    def __init__(self, request: WebRequest) -> None:
        self.request = request
        self.headers = {name.decode(): value.decode(errors="replace") for name, value in request.headers}

    @cached_property
    def fields(self) -> list[tuple[str, str]]:
        """Of the query and the body. A body of an unknown kind is one field with no name."""
        return parse_qsl(self.request.url.query, keep_blank_values=True) + self.body_fields

    @cached_property
    def body_fields(self) -> list[tuple[str, str]]:
        body, kind = self.request.body, self.headers.get("content-type", "")
        text = body.decode(errors="replace")
        if kind.lower().startswith("multipart/"):
            parts = email.message_from_bytes(f"content-type: {kind}\r\n\r\n".encode() + body).walk()
            return [
                (str(part.get_param("name", "", "content-disposition")), data.decode(errors="replace"))
                for part in parts
                if isinstance(data := part.get_payload(decode=True), bytes)
            ]
        try:
            return list(json_fields(json.loads(text)))
        except (ValueError, RecursionError):
            if "urlencoded" in kind.lower():
                return parse_qsl(text, keep_blank_values=True)
            return [("", text)] if text else []

    @cached_property
    def text(self) -> str:
        return "\n".join(f"{name}={value}" for name, value in self.fields)

    def holds(self, value: str) -> bool:
        """Whether the value is anywhere in the request, however it is spaced, or as base64 or hex."""
        forms = (value, value.encode().hex(), base64.b64encode(value.encode()).decode())
        return any(letters(form) in self._letters for form in forms if letters(form))

    @cached_property
    def _letters(self) -> str:
        own = (value for name, value in self.headers.items() if name.startswith(("x-", "authorization")))
        sent = " ".join([unquote(self.request.url.path), self.text, *own])
        return f"{letters(sent)} {letters(unquote_plus(sent))}"
