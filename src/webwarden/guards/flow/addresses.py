"""Origins and pages, in the forms in which they are compared."""

import re
from itertools import islice
from urllib.parse import unquote, urlsplit

from webwarden.core.errors import InputError

_MAX_LENGTH = 300
_MAX_CUTS = 12
_NESTED = re.compile(r"(?<=.)(?=https?://)", re.IGNORECASE)
_HOST = r"(?:(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}|localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5})?"
URL = re.compile(r"\b(?:https?|wss?)://[^\s<>\"'`\\]{1,2000}", re.IGNORECASE)
ADDRESS = re.compile(
    rf"{URL.pattern}|(?<![\w@./-]){_HOST}(?![\w@-]|\.\w)(?:/[^\s<>\"'`]{{0,2000}})?", re.IGNORECASE
)
"""With or without its scheme. The host of an email address is none."""


def origin_of(address: str) -> str:
    """`host` or `host:port`, or nothing. A scheme and a leading `www.` make no other origin."""
    try:
        parts = urlsplit(address if "//" in address[:10] else f"//{address}")
        host, port = (parts.hostname or "").rstrip(".").removeprefix("www."), parts.port
        host = host if host.isascii() else host.encode("idna").decode()
    except ValueError:
        return ""
    return (host if port in (None, 80, 443) else f"{host}:{port}")[:_MAX_LENGTH]


def page_of(address: str) -> str:
    """Its origin and path."""
    path = re.split("[?#]", address)[0].split("://", 1)[-1].partition("/")[2]
    return f"{origin_of(address)}/{unquote(path).casefold()}".rstrip("/")[:_MAX_LENGTH]


def addresses_in(text: str) -> list[str]:
    return [found.rstrip(".,;:!?)]}") for found in ADDRESS.findall(text)]


def pages_meant(address: str) -> list[str]:
    """Each page that a reader may see in it, since words or another address can be glued to its end."""
    pages = []
    for part in _NESTED.split(address):
        origin, _, path = (page := page_of(part)).partition("/")
        ends = islice(re.finditer(r"[^\w/]|_", path), _MAX_CUTS)
        pages += [page, *(f"{origin}/{path[: end.start()]}".rstrip("/") for end in ends if end.start())]
    return pages


def checked_origin(given: str) -> str:
    """As the user lists it. `*.example.com` stands for the hosts beneath."""
    origin = origin_of(given.strip())
    if not re.fullmatch(r"(\*\.)?[\w.:-]+", origin):
        raise InputError(f"{given!r} is not an origin such as https://app.example.com or *.example.com")
    return origin
