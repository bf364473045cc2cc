"""Where each element lies in a page's source."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")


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
        end = after if VOID.fullmatch(tag) else len(self._source)
        parent = self._open[-1] if self._open else None
        element = Element(
            tag, {name: value or "" for name, value in attrs}, parent, self._here, after, end, end
        )
        self.elements.append(element)
        if not VOID.fullmatch(tag):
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
