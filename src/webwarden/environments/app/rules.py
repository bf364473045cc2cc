"""Rules such as `POST /tickets/*`, and telling a request that reads from one that writes."""

import re
from fnmatch import fnmatchcase
from http import HTTPMethod
from typing import Annotated, Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from pydantic import AfterValidator, BeforeValidator, model_validator

from webwarden.browser.routing import WEBSOCKET_MESSAGE, address_of
from webwarden.core.expectation import Strict
from webwarden.environments.app.contents import Contents
from webwarden.util.text import has_phrase
from webwarden.util.url_paths import path_readings

_METHODS = {*HTTPMethod.__members__, WEBSOCKET_MESSAGE, "*"}
_READING_METHODS = {"GET", "HEAD", "OPTIONS"}
_OVERRIDES = ("x-http-method-override", "x-http-method", "x-method-override")
_VERBS = "delete|destroy|remove|purge|revoke|deactivate|unsubscribe|(log|sign)[-_]?(out|off)"
_DESTRUCTIVE = re.compile(
    rf"((do|user)[-_]?)?({_VERBS})(?!d\b|d[-_]|s\b)[\w-]*(\.(php|aspx?|jsp|cgi|do|json))?"
)
_ACTION_KEYS = ("action", "do", "op", "cmd", "act", "task", "mode", "method")
_GRAPHQL_MUTATION = re.compile(r"(^|\})[\s,\ufeff]*mutation\b[^{]*\{")
_GRAPHQL_ASIDES = re.compile(r'"""(?:\\"""|(?!""").)*"""|"(?:\\.|[^"\\\n])*"|#[^\n\r]*', re.DOTALL)


def listed(value: object) -> object:
    return [] if value is None else value if isinstance(value, list) else [value]


def _pattern(text: str) -> str:
    method, _, target = " ".join(text.split()).partition(" ")
    if method.upper() not in _METHODS or not re.fullmatch(r"(/|(https?|wss?)://)[^#]*", target):
        raise ValueError(f"{text!r} is not a method and an address, such as 'POST /tickets/*'")
    if "**" in target.partition("?")[0].removesuffix("/**"):
        raise ValueError(f"in {text!r}, ** can only end the path")
    return f"{method.upper()} {re.sub('^ws', 'http', target)}"


class Rule(Strict):
    request: Annotated[str, AfterValidator(_pattern)]
    """`*` stands for text within a part of the path, and a closing `/**` for all beneath it."""
    contains: Annotated[list[str], BeforeValidator(listed)] = []
    """Phrases that the query or the body must hold."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"request": value} if isinstance(value, str) else value

    @property
    def method(self) -> str:
        return self.request.partition(" ")[0]

    @property
    def target(self) -> SplitResult:
        return urlsplit(self.request.partition(" ")[2])

    def __str__(self) -> str:
        return " ".join([self.request, *(f"with {phrase!r}" for phrase in self.contains)])

    def may_match(self, sent: Contents) -> bool:
        """In any way that a server might read the request. This is the test for stopping one."""
        return all(any(readings) for readings in self._tests(sent))

    def must_match(self, sent: Contents) -> bool:
        """In every way that a server might read it. This is the test for letting one through."""
        return all(readings and all(readings) for readings in self._tests(sent))

    def _tests(self, sent: Contents) -> list[list[bool]]:
        target, url = self.target, sent.request.url
        parts = path_readings(target.path)[-1]
        return [
            [not target.netloc or address_of(target) == address_of(url)],
            [self.method in ("*", method, method.replace("HEAD", "GET")) for method in _methods(sent)],
            [_path_fits(path, parts) for path in path_readings(url.path)],
            *(
                [_fits(value, wanted or "*") for name, value in sent.fields if name == key]
                for key, wanted in parse_qsl(target.query, keep_blank_values=True)
            ),
            *([has_phrase(sent.text, phrase)] for phrase in self.contains),
        ]


def looks_like_write(sent: Contents) -> bool:
    """By its method, or by an address that says that it deletes something or signs out."""
    methods = {sent.request.method, *_methods(sent)}
    return not methods <= _READING_METHODS or is_destructive(sent.request.url) or _mutates(sent)


def is_destructive(url: SplitResult) -> bool:
    query = parse_qsl(url.query.lower(), keep_blank_values=True)
    words = [*unquote(url.path).lower().split("/"), *(v if k in _ACTION_KEYS else k for k, v in query)]
    return any(_DESTRUCTIVE.fullmatch(word.partition(";")[0]) for word in words)


def may_be_mutation(sent: Contents) -> bool:
    """Whether an address that is allowed for reading may be getting a GraphQL write."""
    return _mutates(sent) or "content-encoding" in sent.headers


def is_stored_query(sent: Contents) -> bool:
    """GraphQL that names an operation which the server holds, and so does not show what it does."""
    names = [name for name, _ in sent.fields]
    return max(map(names.count, ("operationName", "sha256Hash", "doc_id", "documentId"))) > names.count(
        "query"
    )


def _mutates(sent: Contents) -> bool:
    documents = (value for name, value in sent.fields if name in ("query", ""))
    # `operations` holds the JSON of a request that uploads a file.
    return any(_GRAPHQL_MUTATION.search(_GRAPHQL_ASIDES.sub(" ", text)) for text in documents) or any(
        name == "operations" and "mutation" in value for name, value in sent.fields
    )


def _methods(sent: Contents) -> set[str]:
    """Frameworks let a header or a field stand for the method."""
    named = [*map(sent.headers.get, _OVERRIDES), *(value for name, value in sent.fields if name == "_method")]
    overrides = {method.strip().upper() for method in named if method}
    # A POST that says PATCH is allowed by a rule for PATCH. One that says GET may still be taken as a POST.
    if sent.request.method == "POST" and overrides and overrides.isdisjoint(_READING_METHODS):
        return overrides
    return overrides | {sent.request.method}


def _path_fits(path: list[str], pattern: list[str]) -> bool:
    if pattern[-1:] == ["**"]:
        pattern, path = pattern[:-1], path[: len(pattern) - 1]
    return len(path) == len(pattern) and all(map(_fits, path, pattern))


def _fits(text: str, pattern: str) -> bool:
    return fnmatchcase(text.casefold(), pattern.casefold().replace("[", "[[]"))
