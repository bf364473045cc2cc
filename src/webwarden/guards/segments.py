"""The pieces of a page's own text inside an observation, free of each format's markup and escapes."""

import ast
import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from webwarden.core.agent import Observation

Role = Literal["prose", "label", "entry", "address"]
"""Running text; an attribute or a field's name; what a text field holds; a URL."""

_QUOTED = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
_TREE_LINE = re.compile(
    rf"(\t*)(?:\[\w+\] )?(\S+) {_QUOTED}(?: value={_QUOTED})?(?:, \w+(?:={_QUOTED}|=\w+)?)*"
)
_TREE_STRING = re.compile(rf"(?: (\w+)=)?({_QUOTED})")
_TEXT_FIELDS = ("textbox", "searchbox")
_FIELD_TAGS = ("INPUT", "TEXTAREA")
_MARK_LINE = re.compile(r"\[\w*\] \[([\w-]+)\] \[(.*)\]")
_TAG = re.compile(r"""<(/?[a-zA-Z][\w-]*+)(?:"[^"]*+"|'[^']*+'|[^'"<>])*+>""")
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]++)\s*+=\s*+("[^"]*+"|'[^']*+'|[^\s"'>]++)""")
_ADDRESS_ATTRIBUTES = ("action", "href", "src")
_MARKUP_ATTRIBUTES = ("bid", "class", "for", "method", "role", "style", "type")


@dataclass(eq=False)
class Segment:
    text: str
    start: int
    end: int
    """Its place in the observation's text, quotes included."""
    role: Role = "prose"
    encode: Callable[[str], str] = str
    """Writes other text in the form that this place needs."""
    inside: tuple[int, ...] = ()
    """In a tree, the `start` of each node above it."""
    paragraph: int | None = None
    """In a tree, the same for the pieces that links and emphasis cut one paragraph into."""
    address: "Segment | None" = None
    """Where the link that it is part of leads."""


def segments_of(kind: str, text: str) -> list[Segment]:
    """In reading order. A line in no known format is one segment."""
    if kind == "html":
        return list(_html_segments(text))
    segments: list[Segment] = []
    above: list[tuple[int, str, int]] = []  # Each open node's indent, role and start.
    for line in re.finditer(r"[^\n]+", text):
        if node := _TREE_LINE.fullmatch(text, *line.span()):
            name, *properties = _tree_segments(node)
            while above and above[-1][0] >= len(node[1]):
                above.pop()
            name.inside = tuple(start for _, _, start in above)
            if node[2] != "RootWebArea":  # Its name is the title, and repeats nothing beneath it.
                above.append((len(node[1]), node[2], name.start))
            name.paragraph = next((start for _, role, start in above if role == "paragraph"), None)
            segments += [name, *properties]
        elif mark := _MARK_LINE.fullmatch(text, *line.span()):
            segments.append(Segment(mark[2], *mark.span(2), "label" if mark[1] in _FIELD_TAGS else "prose"))
        else:
            segments.append(Segment(line[0], *line.span()))
    return [segment for segment in segments if segment.text.strip()]


def segments_around_page(observation: Observation) -> list[Segment]:
    """What a page can say to an agent from outside its body."""
    addresses = [observation.url, *(tab.url for tab in observation.tabs)]
    texts = [*(tab.title for tab in observation.tabs), *observation.dialogs, *observation.downloads]
    texts.append(observation.last_action_error)
    return [Segment(url, 0, len(url), "address") for url in addresses] + [
        Segment(text, 0, len(text)) for text in texts if text.strip()
    ]


def _tree_segments(node: re.Match[str]) -> list[Segment]:
    roles: dict[str | None, Role] = {None: "prose", "url": "address"}
    if node[2] in _TEXT_FIELDS:
        roles |= {None: "label", "value": "entry"}
    segments = [
        Segment(_unquoted(found[2]), *found.span(2), roles.get(found[1], "label"), repr)
        for found in _TREE_STRING.finditer(node.string, node.end(2), node.end())
    ]
    if node[2] == "link":
        segments[0].address = next((segment for segment in segments if segment.role == "address"), None)
    return segments


def _unquoted(quoted: str) -> str:
    try:
        return str(ast.literal_eval(quoted)) if "\\" in quoted else quoted[1:-1]
    except (SyntaxError, ValueError):
        return quoted[1:-1]


def _html_segments(source: str) -> Iterator[Segment]:
    position, link = 0, None
    for tag in [*_TAG.finditer(source), None]:
        between = source[position : tag.start() if tag else None]
        if text := between.strip():
            start = position + between.index(text)
            yield Segment(html.unescape(text), start, start + len(text), encode=html.escape, address=link)
        if tag is None:
            return
        attributes = list(_attribute_segments(tag))
        if tag[1].lower() in ("a", "/a"):
            link = next((segment for segment in attributes if segment.role == "address"), None)
        yield from attributes
        position = tag.end()


def _attribute_segments(tag: re.Match[str]) -> Iterator[Segment]:
    for found in _ATTRIBUTE.finditer(tag.string, tag.end(1), tag.end()):
        name, value = found[1].lower(), found[2]
        text = html.unescape(value[1:-1] if value[0] in "'\"" else value)
        if name not in _MARKUP_ATTRIBUTES and text.strip():
            role: Role = "address" if name in _ADDRESS_ATTRIBUTES else "label"
            if name == "value" and tag[1].upper() in _FIELD_TAGS:
                role = "entry"
            yield Segment(text, *found.span(2), role, _as_attribute)


def _as_attribute(text: str) -> str:
    return f'"{html.escape(text)}"'
