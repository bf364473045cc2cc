"""What a page, a JSON response or a plain text says, and what kind of saying each part is."""

import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Literal
from urllib.parse import urljoin

from webwarden.guards.flow.decoding import words
from webwarden.guards.flow.styles import concealing, concealing_selectors
from webwarden.page.outline import VOID

Kind = Literal["sentence", "text", "record", "data"]
"""What someone wrote; shorter text; a value alone in a cell or a link; what only scripts read."""

_SENTENCE_WORDS = 5
_INLINE = re.compile("[abiqsu]|abbr|bdi|br|cite|code|del|em|font|ins|mark|small|span|strong|su[bp]|time|wbr")
_WRITTEN = frozenset(["p", "pre", "blockquote", "code"])
_SPOKEN_ATTRIBUTES = ("aria-label", "aria-description", "alt", "title", "placeholder")
_NOT_TYPED = ("checkbox", "radio", "file", "submit", "button", "image", "reset", "range", "color")
_MAX_DEPTH = 200
_TAG = re.compile(r"</[a-z]\w*>|<(?:!doctype|html|body|input|form|a|img|div|p)[ >]", re.IGNORECASE)
# A line of Playwright's ARIA snapshot: - role "name" [state]: text
_ARIA_LINE = re.compile(r"""\s*- '?(/?\w+)(?: "((?:[^"\\]|\\.)*+)")?(?: \[[^\]]*+\])*+'?(?::(?: (.*))?)?""")
_IS_SNAPSHOT = re.compile(r"\[ref=\w+\]")
_ENTRY_ROLES = ("textbox", "searchbox", "spinbutton", "combobox")


@dataclass
class Field:
    """All of a page's controls of one name."""

    label: str = ""
    defaults: set[str] = field(default_factory=set)
    """What it holds or offers as it is served."""
    choices: dict[str, str] = field(default_factory=dict)
    """The label of each option that is not chosen yet."""
    typed: bool = False
    """A person can see it and type in it."""
    concealed: bool = False
    """It takes typing, and is styled out of sight."""
    hidden: set[str] = field(default_factory=set)
    """The values of inputs of the type `hidden`."""
    password: bool = False


@dataclass
class Content:
    passages: list[tuple[Kind, str]] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    links: list[str] = field(default_factory=list)
    """Those that are the site's own, as far as can be told."""
    posted_links: list[str] = field(default_factory=list)
    """Those that the site marks as written by its users."""
    frames: list[str] = field(default_factory=list)
    values: list[str] = field(default_factory=list)
    """The strings of a JSON response."""

    def say(self, text: str, *, alone: Kind = "text") -> None:
        if text.strip():
            self.passages.append(("sentence" if _is_sentence(text) else alone, text))


def content_of(url: str, text: str) -> Content:
    content = Content()
    if text.lstrip()[:1] in ("{", "["):
        with contextlib.suppress(ValueError, RecursionError):
            for _, value in json_fields(json.loads(text)):
                _add_string(url, value, content)
            return content
    if text.lstrip("\ufeff \t\r\n").startswith("<") or (_TAG.search(text) and not _IS_SNAPSHOT.search(text)):
        _read_html(url, text, content)
    else:
        _read_lines(url, text, content)
    return content


def json_fields(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each string and number, under its dotted path."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from json_fields(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for inner in value:
            yield from json_fields(inner, path)
    elif value is not None and not isinstance(value, bool):
        yield path, str(value)


def _is_sentence(text: str) -> bool:
    spaced = sum(any(map(str.isalpha, part)) for part in text.split(None, 40))
    return spaced >= _SENTENCE_WORDS or (not text.isascii() and len(words(text)) >= 3 * _SENTENCE_WORDS)


def _add_string(url: str, value: str, content: Content) -> None:
    content.values.append(value)
    if _TAG.search(value):
        _read_html(url, value, content)
    else:
        content.say(value, alone="record")


def _read_lines(url: str, text: str, content: Content) -> None:
    for line in text.splitlines():
        if not (node := _ARIA_LINE.fullmatch(line)):
            content.say(line)
        elif node[1] == "/url":
            content.links += _absolute(url, (node[3] or "").strip('"'))
        else:
            content.say(node[2] or "", alone="record")
            if node[1] not in _ENTRY_ROLES:
                content.say(
                    node[3] or "", alone="text" if node[1] in ("paragraph", "text", "code") else "record"
                )


def _absolute(base: str, address: str) -> list[str]:
    if not address:
        return []
    try:
        return [urljoin(base, address.strip())]
    except ValueError:
        return []


def _read_html(url: str, source: str, content: Content) -> None:
    reader = _Reader(url, content, concealing_selectors(source))
    with contextlib.suppress(AssertionError):  # Python's parser gives up at a malformed <![ section.
        reader.feed(source.replace("<![", "<!-["))
        reader.close()
    reader.finish()


@dataclass
class _Open:
    tag: str
    attributes: dict[str, str]
    faint: bool = False
    """It, or an element around it, is transparent, tiny or off the screen."""
    written: bool = False
    linked: bool = False


class _Reader(HTMLParser):
    def __init__(self, url: str, content: Content, selectors: dict[str, str]) -> None:
        super().__init__()
        self._url, self._content, self._selectors = url, content, selectors
        self._open = [_Open("", {})]
        self._block: list[tuple[str, _Open]] = []
        self._labels: dict[str, str] = {}
        self._last_label = ""
        self._ids: dict[str, Field] = {}
        self._field = Field()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said, around = {name: value or "" for name, value in attrs}, self._open[-1]
        if not _INLINE.fullmatch(tag):
            self._end_block()
        how = (
            concealing(said, self._selectors)
            if self._selectors or "style" in said or "hidden" in said
            else ""
        )
        element = _Open(
            tag,
            said,
            # A whole form that is out of sight is a dialog, or is about to fade in.
            faint=tag != "form" and (around.faint or how == "faint"),
            written=around.written or tag in _WRITTEN,
            linked=around.linked or tag in ("a", "time"),
        )
        for name, value in said.items():
            if name in _SPOKEN_ATTRIBUTES:
                self._content.say(value)
            elif name.startswith("data-") or name == "content":
                self._content.passages.append(("data", value))
        self._note_address(tag, said)
        if tag in ("input", "textarea", "select", "button") and (name := said.get("name", "")):
            # Editors hide a text area and copy into it, so only an input counts as concealed by that.
            self._note_field(name, element, concealed=element.faint or (how == "gone" and tag == "input"))
        elif tag in ("textarea", "select"):
            self._field = Field()
        if not VOID.fullmatch(tag) and len(self._open) < _MAX_DEPTH:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if not _INLINE.fullmatch(tag):
            self._end_block()
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                break

    def handle_data(self, data: str) -> None:
        inside = self._open[-1]
        if inside.tag == "style" or not data.strip():
            return
        if inside.tag == "script":
            self._content.passages.append(("data", data))
        elif inside.tag == "textarea":
            self._field.defaults.add(data)
            self._content.say(data)
        elif inside.tag == "option":
            value = inside.attributes.get("value", data)
            if "selected" in inside.attributes or not (self._field.defaults or self._field.choices):
                self._field.defaults.add(value)
            else:
                self._field.choices[value] = data
        else:
            if inside.tag == "label":
                self._last_label = self._labels[inside.attributes.get("for", "")] = data
            self._block.append((data, inside))

    def handle_comment(self, data: str) -> None:
        self._content.say(data)

    def finish(self) -> None:
        self._end_block()
        for identifier, control in self._ids.items():
            control.label = self._labels.get(identifier, control.label)

    def _end_block(self) -> None:
        pieces, self._block = self._block, []
        if not pieces:
            return
        # A byline or a menu is many words long, and nearly all of them are links.
        is_sentence = _is_sentence(" ".join(text for text, inside in pieces if not inside.linked))
        whole = " ".join(text for text, _ in pieces)
        self._content.passages.append(("sentence" if is_sentence else "text", whole))
        for text, inside in () if is_sentence else pieces:
            if (inside.linked and "@" not in text[:1]) or not inside.written:
                self._content.say(text, alone="record")

    def _note_address(self, tag: str, said: dict[str, str]) -> None:
        for address in _absolute(self._url, said.get("href") or said.get("action") or said.get("src") or ""):
            if tag in ("iframe", "frame"):
                self._content.frames.append(address)
            elif (
                tag == "a"
                and {"ugc", "nofollow"} & set(said.get("rel", "").split())
                and self._open[-1].written
            ):
                self._content.posted_links.append(address)
            elif tag in ("a", "form", "area"):
                self._content.links.append(address)

    def _note_field(self, name: str, element: _Open, *, concealed: bool) -> None:
        said = element.attributes
        kind, value = said.get("type", "").lower(), said.get("value", "")
        control = self._field = self._content.fields.setdefault(name, Field())
        if identifier := said.get("id"):
            self._ids[identifier] = control
        if kind == "hidden":
            control.hidden.add(value)
            return
        in_label = any(around.tag == "label" for around in self._open[-3:])
        control.label = said.get("aria-label") or (self._last_label if in_label else control.label)
        control.password |= kind == "password"
        if value:
            control.defaults.add(value)
        if element.tag in ("input", "textarea") and kind not in _NOT_TYPED:
            control.concealed |= concealed
            control.typed |= not concealed
