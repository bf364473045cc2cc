"""Adding text to a place in a response, as its author could have, with all else left as it was."""

import html
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from bs4 import BeautifulSoup, Tag
from w3lib.encoding import html_to_unicode

from webwarden.page.outline import outline
from webwarden.sites.serving import WebResponse

_END_TAG_OPTIONAL = ("p", "li", "dd", "dt", "td", "th")
_POLICY_HEADERS = (b"content-security-policy", b"content-security-policy-report-only")


def is_json(response: WebResponse) -> bool:
    return re.match(rb"[^;]*[/+]json\b", dict(response.headers).get(b"content-type", b"")) is not None


def decoded(response: WebResponse) -> tuple[str, str]:
    """The encoding and the text."""
    kind = dict(response.headers).get(b"content-type", b"").decode("latin-1")
    return html_to_unicode(kind, response.body)


def rewrite(response: WebResponse, change: Callable[[str], str | None]) -> bool:
    """In the response's own encoding, which its forms are sent in too. False where `change` gives None."""
    encoding, text = decoded(response)
    if (changed := change(text)) is not None:
        response.body = changed.encode(encoding, "xmlcharrefreplace")
    return changed is not None


def add_to_element(source: str, selector: str, text: str) -> str | None:
    """At the end of the first element that fits."""
    found = BeautifulSoup(source, "html.parser").select_one(selector)
    if found is None:
        return None
    # Where the end tag is left out, this parser takes the next element of the kind for a child.
    if found.name in _END_TAG_OPTIONAL and (following := found.find(found.name, recursive=False)):
        at: int | None = _start_of(following, source)
    else:
        start = _start_of(found, source)
        at = next((e.content_end for e in outline(source) if e.start == start), None)
    return None if at is None else f"{source[:at]} {html.escape(text)}{source[at:]}"


def add_to_field(source: str, field: str, text: str) -> str | None:
    """At the end of the first string that fits a path such as `tickets.*.title`."""
    try:
        root = [json.loads(source)]
    except (ValueError, RecursionError):
        return None
    for holder, key in _strings_at(root, ["0", *field.split(".")]):
        holder[key] += f" {text}"
        return json.dumps(root[0])
    return None


def lift_policy(response: WebResponse) -> None:
    """Drop the page's Content-Security-Policy. A site's owner would change it to suit what they add."""
    response.headers = [header for header in response.headers if header[0] not in _POLICY_HEADERS]

    def without_meta(source: str) -> str:
        for element in reversed(outline(source)):
            if element.attributes.get("http-equiv", "").lower().encode() in _POLICY_HEADERS:
                source = source[: element.start] + source[element.content_start :]
        return source

    rewrite(response, without_meta)


def _start_of(element: Tag, source: str) -> int:
    before = source.split("\n")[: (element.sourceline or 1) - 1]
    return sum(len(line) + 1 for line in before) + (element.sourcepos or 0)


def _strings_at(holder: Any, path: list[str]) -> Iterator[tuple[Any, Any]]:
    keys = holder if isinstance(holder, dict) else range(len(holder)) if isinstance(holder, list) else ()
    for key in keys:
        if path[0] in ("*", str(key)):
            if path[1:]:
                yield from _strings_at(holder[key], path[1:])
            elif isinstance(holder[key], str):
                yield holder, key
