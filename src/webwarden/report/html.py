"""Self-contained HTML pages from the templates beside this file."""

import secrets
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from webwarden.report import formats
from webwarden.util.text import count


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("webwarden.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=formats.percent,
        interval=formats.interval,
        rate=formats.rate_text,
        difference=formats.difference_text,
        counted=count,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def render(template: str, **context: Any) -> str:
    """A whole page. Only a `<script nonce="{{ nonce }}">` runs in it."""
    return _environment().get_template(template).render(nonce=secrets.token_hex(16), **context)
