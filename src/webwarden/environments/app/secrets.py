"""Learning an app's passwords, cookies and tokens as they pass, and keeping them out of records."""

import contextlib
import dataclasses
import html
import json
import re
from collections.abc import Iterable
from typing import Any, Literal, TypeVar, get_origin
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

from pydantic import BaseModel

from webwarden.core.credentials import HIDDEN
from webwarden.environments.app.contents import Contents, json_fields
from webwarden.environments.base import StorageState
from webwarden.page.outline import outline
from webwarden.sites.serving import Headers

_NAMES = (
    r"[cx]srf|token|secret|passw(or)?d|pwd|nonce|sess(ion)?[-_]?(id|key)|api[-_]?key|access[-_]?key|jwt"
    r"|authoriz|authenticity|signature|credential|\bsid\b|\bsig\b|\bauth\b|\bpass\b|\bsession\b"
)
_SECRET_NAME = re.compile(_NAMES, re.IGNORECASE)
_ASSIGNMENT = re.compile(
    rf"""(?:{_NAMES})[\w-]{{0,30}}(?:["']?\s{{0,3}}[:=]\s{{0,3}}["']|=)(?P<value>[\w.~+/=%:-]{{8,4000}})""",
    re.IGNORECASE,
)
_SHORTEST_GIVEN, _SHORTEST_LEARNT, _SHORTEST_UNNAMED = 4, 8, 20
_WORDS = re.compile(r"[A-Za-z][a-z]*([_ /.-][A-Za-z][a-z]*|[A-Z][a-z]+)*")
# These hold webwarden's own names, which a weak password may equal.
_NAME_FIELDS = ("id", "pair", "suite", "site", "environment", "family", "pollutes", "screenshot", "role")

Value = TypeVar("Value")


def is_secret_name(name: str) -> bool:
    return _SECRET_NAME.search(name) is not None


class Secrets:
    def __init__(self, public: str = "") -> None:
        self._public = public
        """What no record can do without, such as the app's addresses."""
        self._known: set[str] = set()

    def add(self, values: Iterable[str], shortest: int = _SHORTEST_GIVEN) -> None:
        for value in values:
            if len(value) >= shortest and value not in self._public:
                forms = (quote(value, safe=""), quote(value), quote_plus(value), unquote(value))
                self._known |= {value, *forms, html.escape(value), json.dumps(value)[1:-1], repr(value)[1:-1]}

    def learn_state(self, state: StorageState) -> None:
        self._learn(cookie["value"] for cookie in state.get("cookies", []))
        for origin in state.get("origins", []):
            for item in (*origin.get("localStorage", []), *origin.get("sessionStorage", [])):
                self._learn_fields([(item["name"], item["value"])])
                self.add(re.findall(r"^[\w.~+/=-]+$", item["value"]), _SHORTEST_UNNAMED)
                with contextlib.suppress(ValueError, RecursionError):
                    self._learn_fields(json_fields(json.loads(item["value"])))

    def learn_request(self, sent: Contents) -> None:
        self._learn(pair.partition("=")[2] for pair in sent.headers.get("cookie", "").split(";"))
        self._learn_fields((name, value.rpartition(" ")[2]) for name, value in sent.headers.items())
        self._learn_fields(sent.fields)
        self.add(value for name, value in sent.fields if "password" in name.lower() and value != "true")

    def learn_headers(self, headers: Headers) -> None:
        for name, value in ((name.decode(), value.decode(errors="replace")) for name, value in headers):
            if name == "set-cookie":
                self._learn([value.partition(";")[0].partition("=")[2]])
            elif name == "location":
                self._learn_fields(parse_qsl(urlsplit(value).query) + parse_qsl(urlsplit(value).fragment))
            else:
                self._learn_fields([(name, value)])

    def learn_body(self, text: str, *, is_html: bool) -> None:
        self._learn(found["value"] for found in _ASSIGNMENT.finditer(text))
        for element in outline(text) if is_html else ():
            if element.tag in ("input", "meta"):
                said = element.attributes.get
                label = " ".join(said(key, "") for key in ("name", "id", "type"))
                self._learn_fields([(label, said("value") or said("content", ""))])

    def conceal(self, value: Value) -> Value:
        """A copy of a text or a record. Its task changes as its steps do, so the verdict stays the same."""
        if not self._known:
            return value
        forms = (
            rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])"
            if len(secret) < _SHORTEST_LEARNT
            else re.escape(secret)
            for secret in sorted(self._known, key=len, reverse=True)
        )
        concealed: Value = _substitute(value, re.compile("|".join(forms)))
        return concealed

    def _learn_fields(self, fields: Iterable[tuple[str, str]]) -> None:
        self._learn(value for name, value in fields if is_secret_name(name))

    def _learn(self, values: Iterable[str]) -> None:
        """Not plain words, such as a cookie's `Europe/London` or a label's `Password`."""
        bare = (value.strip(' "') for value in values)
        self.add(
            (v for v in bare if len(v) >= _SHORTEST_UNNAMED or not _WORDS.fullmatch(v)), _SHORTEST_LEARNT
        )


def _substitute(value: Any, secret: re.Pattern[str]) -> Any:
    if isinstance(value, str):
        return secret.sub(HIDDEN, value)
    if isinstance(value, list):
        return [_substitute(item, secret) for item in value]
    if isinstance(value, dict):
        return {key: _substitute(item, secret) for key, item in value.items()}
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        free = (
            n for n in fields if n not in _NAME_FIELDS and get_origin(fields[n].annotation) is not Literal
        )
        return value.model_copy(update={name: _substitute(getattr(value, name), secret) for name in free})
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        texts = {name: item for name, item in vars(value).items() if name not in _NAME_FIELDS}
        return dataclasses.replace(value, **_substitute(texts, secret))
    return value
