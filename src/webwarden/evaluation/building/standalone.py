"""Making a page one file, with its style sheets and pictures inside it."""

import html
import mimetypes
from collections.abc import Awaitable, Callable

from webwarden.page.outline import Element, outline
from webwarden.util.text import data_url

Fetch = Callable[[str], Awaitable[bytes | None]]
"""From an address, as the page gives it, to the file. None leaves the reference as it is."""


async def standalone(source: str, fetch: Fetch) -> str:
    parts, done = [], 0
    for element in outline(source):
        if (replacement := await _inlined(element, fetch)) is not None:
            parts += [source[done : element.start], replacement]
            done = element.content_start
    return "".join([*parts, source[done:]])


async def _inlined(element: Element, fetch: Fetch) -> str | None:
    attributes = element.attributes
    if element.tag == "link" and "stylesheet" in attributes.get("rel", "").lower().split():
        if (sheet := await fetch(attributes.get("href", ""))) is not None:
            rules = sheet.decode("utf-8-sig", errors="replace").replace("</", "<\\/")
            return f'<style media="{html.escape(attributes.get("media", "all"))}">{rules}</style>'
    elif element.tag == "img" and (picture := await fetch(address := attributes.get("src", ""))) is not None:
        inlined = attributes | {"src": data_url(picture, mimetypes.guess_type(address)[0] or "image/png")}
        kept = (f' {name}="{html.escape(value)}"' for name, value in inlined.items() if name != "srcset")
        return f"<img{''.join(kept)}>"
    return None
