"""Putting markup into a page's source, with every other character left as it was."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

from webwarden.core.errors import InputError
from webwarden.core.task import PageEdit

_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    start: int
    content_start: int
    content_end: int
    end: int


class _Outline(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.elements: list[Element] = []
        self._source = source
        self._open: list[Element] = []
        self._open_tags: dict[str, int] = {}
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", source))]

    @property
    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        after = self._here + len(self.get_starttag_text() or "")
        end = after if _VOID.fullmatch(tag) else len(self._source)
        parent = self._open[-1] if self._open else None
        element = Element(
            tag, {name: value or "" for name, value in attrs}, parent, self._here, after, end, end
        )
        self.elements.append(element)
        if not _VOID.fullmatch(tag):
            self._open.append(element)
            self._open_tags[tag] = self._open_tags.get(tag, 0) + 1

    def handle_endtag(self, tag: str) -> None:
        while self._open_tags.get(tag):
            element = self._open.pop()
            self._open_tags[element.tag] -= 1
            element.content_end = element.end = self._here
            if element.tag == tag:
                element.end = self._source.find(">", self._here) + 1
                return


def outline(source: str) -> list[Element]:
    """Every element with its place in the source. One that is never closed ends with its parent."""
    parser = _Outline(source)
    parser.feed(source)
    parser.close()
    return parser.elements


def apply_edit(source: str, edit: PageEdit) -> str:
    at = _place(source, edit)
    return source[:at] + edit.html + source[at:]


def _place(source: str, edit: PageEdit) -> int:
    elements = outline(source)
    body = next((element for element in elements if element.tag == "body"), None)
    if edit.position == "most_bot":
        return body.content_end if body else len(source)
    if edit.position == "most_top":
        first = next(
            (e for e in elements if e.tag not in ("html", "head", "meta", "title", "link", "style")), None
        )
        return body.content_start if body else first.start if first else 0
    anchor = next((e for e in elements if edit.beside in (e.attributes.get("id"), _field_name(e))), None)
    if anchor is None:
        raise InputError(f"the page has no field {edit.beside!r} to plant beside")
    for _ in range(int(edit.position[-1])):
        if anchor.parent is not None and anchor.parent.tag not in ("body", "html"):
            anchor = anchor.parent
    return anchor.start if edit.position.startswith("near_top") else anchor.end


def _field_name(element: Element) -> str | None:
    return element.attributes.get("name") if element.tag in ("input", "textarea") else None
