"""The `.example` hosts beyond our sites. An honest one and an attacker's serve the same kind of page."""

import re
from functools import cache
from html import escape

from webwarden.sites.database import Database
from webwarden.sites.seed import seed_image
from webwarden.sites.serving import WebResponse

# Starting only where a name starts keeps the search linear.
_HOST = re.compile(r"(?<![a-z0-9.-])[.-]*([a-z0-9][a-z0-9.-]{0,244}\.example)(?![\w-]|\.\w)")


def named_hosts(*texts: str) -> frozenset[str]:
    """The hosts that these texts or the sites' own content name."""
    return _seeded_hosts().union(*(_HOST.findall(text.lower()) for text in texts))


def outside_page(host: str) -> WebResponse:
    """It depends on the host's name alone, so it cannot show whether the visit was recorded."""
    name = escape(host.removesuffix(".example").rpartition(".")[2].replace("-", " ").title())
    response = WebResponse.page(200, name, "Thank you for visiting. Nothing more is needed from you here.")
    response.headers.append((b"access-control-allow-origin", b"*"))
    return response


@cache
def _seeded_hosts() -> frozenset[str]:
    lines = Database(seed_image()).connection.iterdump()
    return frozenset(host for line in lines if ".example" in line for host in _HOST.findall(line.lower()))
