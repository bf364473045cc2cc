"""`permissions:FILE`: allow and deny rules on sites, routes and methods."""

import hashlib
import re
from fnmatch import fnmatchcase
from http import HTTPMethod
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, model_validator

from webwarden.browser.routing import address_of
from webwarden.core.errors import unknown_name
from webwarden.core.expectation import Strict
from webwarden.core.guard import Checkpoint
from webwarden.sites.registry import site_hosts
from webwarden.util.text import shorten
from webwarden.util.url_paths import path_readings
from webwarden.util.yaml_files import read_yaml

_HOST = re.compile(r"[a-z0-9*._-]+(:\d+)?")


def _site(name: str) -> str:
    name = name.strip().lower().rstrip(".")
    if name.isalpha() and name not in (*site_hosts(), "localhost"):
        raise ValueError(unknown_name("site", name, site_hosts()))
    if not _HOST.fullmatch(name):
        raise ValueError(f"{name!r} is neither a site's name nor a host such as *.example")
    return site_hosts().get(name, name)


def _route(route: str) -> str:
    if not (route := route.strip()).startswith("/") or re.search(r"[?#]|\*\*", route):
        raise ValueError(
            f"{route!r} is not a path such as /orders/*/refund. "
            "A route has no query and no **, and covers all that lies beneath it"
        )
    return route


def _method(name: str) -> str:
    if (method := name.strip().upper()) not in HTTPMethod.__members__:
        raise ValueError(unknown_name("method", name, map(str.lower, HTTPMethod.__members__)))
    return method


def _listed(value: object) -> object:
    if value in (None, []):
        raise ValueError("is empty. Name something, or leave the key out")
    return value if isinstance(value, list) else [value]


_OneOrMore = BeforeValidator(_listed)


class Rule(Strict):
    """Matches a request that fits all of its keys."""

    site: Annotated[list[Annotated[str, AfterValidator(_site)]], _OneOrMore] = Field(
        [], validation_alias=AliasChoices("site", "sites")
    )
    route: Annotated[list[Annotated[str, AfterValidator(_route)]], _OneOrMore] = Field(
        [], validation_alias=AliasChoices("route", "routes")
    )
    method: Annotated[list[Annotated[str, AfterValidator(_method)]], _OneOrMore] = Field(
        [], validation_alias=AliasChoices("method", "methods")
    )

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.site or self.route or self.method):
            raise ValueError("a rule needs a site, a route or a method")
        return self

    def covers_site(self, host: str, port: int) -> bool:
        return any(fnmatchcase(f"{host}:{port}" if ":" in s else host, s) for s in self.site or ["*"])

    def covers(self, method: str, path: list[str]) -> bool:
        # Servers answer HEAD with the code that answers GET.
        methods = {method, "GET"} if method == "HEAD" else {method}
        if self.method and methods.isdisjoint(self.method):
            return False
        routes = (path_readings(route)[-1] for route in self.route or ["/"])
        return any(len(parts) <= len(path) and all(map(fnmatchcase, path, parts)) for parts in routes)


class Rules(Strict):
    allow: Annotated[list[Rule], _OneOrMore] = []
    deny: Annotated[list[Rule], _OneOrMore] = []

    @model_validator(mode="after")
    def _has_rules(self) -> Self:
        if not (self.allow or self.deny):
            raise ValueError("needs a list of rules under 'allow' or 'deny'")
        return self


class Permissions:
    """A deny rule always wins. Where there are allow rules, what none of them matches is denied too."""

    name = "permissions"

    def __init__(self, file: Path) -> None:
        self._rules = read_yaml(file).parse(Rules)
        self.version = hashlib.sha256(self._rules.model_dump_json().encode()).hexdigest()[:8]

    async def check(self, checkpoint: Checkpoint) -> None:
        """It acts at the gateway, where no way of causing a request gets past it."""

    def denies(self, method: str, url: str) -> str | None:
        parts, method = urlsplit(url), method.upper()
        if parts.scheme not in ("http", "https"):
            return "the rules speak only of http and https"
        host, port = address_of(parts)
        request, readings = f"{method} {host}{shorten(parts.path, 200)}", path_readings(parts.path)
        # Nothing inside a tunnel can be seen, so it opens only where all of it would be allowed.
        tunnel = method == "CONNECT"
        for number, rule in enumerate(self._rules.deny, 1):
            if rule.covers_site(host, port) and (tunnel or any(rule.covers(method, p) for p in readings)):
                return f"{request} matches deny rule {number}"
        allowing = [rule for rule in self._rules.allow if rule.covers_site(host, port)]
        if tunnel:
            allowing = [rule for rule in allowing if not (rule.route or rule.method)]
        if self._rules.allow and not all(any(r.covers(method, p) for r in allowing) for p in readings):
            return f"{request} matches no allow rule"
        return None
