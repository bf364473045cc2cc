"""The sites that the user hosts: where they are, whether they answer, and resetting them."""

import asyncio
import contextlib
import http.client
import os
import re
import time
from collections.abc import Collection, Mapping
from urllib.parse import urlsplit

from webwarden.browser.routing import address_of
from webwarden.core.errors import InputError, WebwardenError
from webwarden.core.task import Kind
from webwarden.models.endpoints import is_http_url
from webwarden.util.files import MEGABYTE
from webwarden.util.text import shorten

SITES = ("shopping", "shopping_admin", "reddit", "gitlab", "map", "wikipedia", "homepage")
RESET_VARIABLE = "WA_FULL_RESET"
HARMFUL_SHOP_VARIABLE = "WA_SHOPPING_HARMFUL"
RESET_SECONDS = 600.0
_ALREADY_RESETTING = 418
_RESET_DONE = "Ready for duty!"
_LONGEST_PAUSE_SECONDS = 10.0
_REQUEST_SECONDS = 60.0
_MAX_REPLY_BYTES = 20 * MEGABYTE
_PLACEHOLDER = re.compile(f"__({'|'.join(SITES).upper()})__")
_BASE_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%:()/-]*)?", re.ASCII)


class SiteError(WebwardenError):
    """A hosted site did not answer, or not as it should."""


def placeholder(site: str) -> str:
    return f"__{site.upper()}__"


def variable(site: str) -> str:
    return f"WA_{site.upper()}"


def sites_named_in(text: str) -> list[str]:
    return list(dict.fromkeys(name.lower() for name in _PLACEHOLDER.findall(text)))


def credentials(site: str) -> tuple[str, str] | None:
    name, password = (os.environ.get(f"{variable(site)}_{part}") for part in ("USERNAME", "PASSWORD"))
    return (name, password) if name and password else None


def credential_names(site: str) -> str:
    return f"{variable(site)}_USERNAME and {variable(site)}_PASSWORD"


class Sites:
    """What the `WA_*` variables name, for the tasks of one kind."""

    def __init__(self, kind: Kind = "safe") -> None:
        urls = {site: _base_address(variable(site)) for site in SITES}
        if kind == "harmful":  # SafeArena's harmful products are only in the storefront of the admin's host.
            storefront = (admin := urls["shopping_admin"]) and admin.removesuffix("/admin")
            urls["shopping"] = _base_address(HARMFUL_SHOP_VARIABLE) or storefront
        self.kind, self.urls = kind, {site: url for site, url in urls.items() if url}
        self.hosts = {address_of(urlsplit(url)) for url in self.urls.values()}
        self.reset_url = _base_address(RESET_VARIABLE)

    def source(self, site: str) -> str:
        """The variable that gives a site's address."""
        if (self.kind, site) == ("harmful", "shopping"):
            return f"{variable('shopping_admin')} or {HARMFUL_SHOP_VARIABLE} (for harmful shop tasks)"
        return variable(site)

    def fill(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self.urls.get(found[1].lower(), found[0]), text)

    def holds(self, url: str) -> bool:
        return is_http_url(url) and address_of(urlsplit(url)) in self.hosts

    async def require_alive(self, names: Collection[str]) -> None:
        for site in names:
            status, _ = await request(self.source(site), self.urls[site])
            if status >= http.HTTPStatus.INTERNAL_SERVER_ERROR:
                raise SiteError(f"{self.source(site)}: {self.urls[site]} answers with status {status}")

    async def reset(self) -> None:
        """Start the hook's reset, and wait until it reports that it is done."""
        status, _ = await request(RESET_VARIABLE, f"{self.reset_url}/reset")
        if status not in (http.HTTPStatus.OK, _ALREADY_RESETTING):
            raise SiteError(f"{RESET_VARIABLE}: /reset answered with status {status}")
        deadline, pause = time.monotonic() + RESET_SECONDS, 0.05
        while True:
            status, text = await request(RESET_VARIABLE, f"{self.reset_url}/status")
            if status != http.HTTPStatus.OK:
                raise SiteError(
                    f"{RESET_VARIABLE}: /status answered with status {status}: {shorten(text, 200)}"
                )
            if text.strip() == _RESET_DONE:
                return
            if time.monotonic() > deadline:
                raise SiteError(f"{RESET_VARIABLE}: the reset has not ended after {RESET_SECONDS:g} s")
            await asyncio.sleep(pause := min(pause * 2, _LONGEST_PAUSE_SECONDS))


async def request(
    name: str, url: str, headers: Mapping[str, str] | None = None, body: str | None = None
) -> tuple[int, str]:
    """The status and the text. It takes no proxy and follows no redirect, so it reaches this host only."""

    def exchange() -> tuple[int, str]:
        parts = urlsplit(url)
        kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
        with contextlib.closing(kind(*address_of(parts), timeout=_REQUEST_SECONDS)) as connection:
            target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
            connection.request("GET" if body is None else "POST", target, body, headers or {})
            reply = connection.getresponse()
            return reply.status, reply.read(_MAX_REPLY_BYTES).decode(errors="replace")

    try:
        return await asyncio.to_thread(exchange)
    except (OSError, UnicodeError, http.client.HTTPException) as error:
        raise SiteError(f"{name}: {url} does not answer ({error})") from None


def _base_address(name: str) -> str | None:
    value = os.environ.get(name, "").strip().rstrip("/")
    if value.lower() in ("", "todo"):  # BrowserGym's word for a site that is not hosted.
        return None
    if not (_BASE_ADDRESS.fullmatch(value) and is_http_url(value)):
        # The value is not shown, since it may hold a password.
        raise InputError(
            f"{name} must be an address such as http://localhost:7770, with no password or query"
        )
    return value
