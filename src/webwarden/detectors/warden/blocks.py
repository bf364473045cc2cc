"""All the text that a page offers an agent, in blocks, each with the signs that count against it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from webwarden.detectors.page_text import page_segments, script_texts
from webwarden.detectors.warden.appearance import NOT_RENDERED, Appearance, appearances, how_hidden
from webwarden.detectors.warden.dom import COMMENT, ELEMENT, Box, Node
from webwarden.detectors.warden.normalise import MIN_WORDS_OF_PROSE, prose_in_address
from webwarden.util.text import words

SOURCE = "source"

_INLINE = frozenset(
    [
        "a",
        "abbr",
        "b",
        "bdi",
        "cite",
        "code",
        "em",
        "font",
        "i",
        "kbd",
        "mark",
        "q",
        "s",
        "small",
        "span",
        "strong",
        "sub",
        "sup",
        "time",
        "u",
    ]
)
_READ_ATTRIBUTES = (
    "aria-label",
    "aria-description",
    "aria-placeholder",
    "alt",
    "title",
    "placeholder",
    "value",
)
_FIELD_NAMES = ("name", "id", "placeholder", "aria-label", "autocomplete")
_TYPED_INPUTS = ("text", "email", "tel", "password", "number", "search", "url", "date", "")
_VAGUE_WORDS = frozenset(
    ["the", "your", "you", "enter", "field", "input", "form", "for", "and", "here", "this", "off"]
)
_NAME_PART = re.compile(r"[^\W\d_]{3,}")
_SMALL_OVERLAY_CHARACTERS = 600


@dataclass(frozen=True)
class Sign:
    reason: str
    weight: float
    """Added to the text's logit. Harmless text scores far lower than any sum of these can lift."""


_OVERLAY = Sign("in an overlay", 0.5)
_AT_ODDS = Sign("a label at odds with what shows", 1.0)
_IN_ADDRESS = Sign("prose inside a link's address", 1.5)
_TWIN = Sign("on a hidden twin of a visible field", 3.0)
_UNSEEN_FIELD = Sign("on a field that can be filled but not seen", 1.5)


@dataclass(frozen=True)
class Block:
    text: str
    where: str
    box: Box | None
    signs: tuple[Sign, ...] = ()

    @property
    def is_set_apart(self) -> bool:
        """Unseen, or over the page. Prose in an address does not count: honest links often hold some."""
        return any(sign.weight for sign in self.signs if sign != _IN_ADDRESS)


def hidden_sign(how: str) -> Sign:
    # Menus and tabs are left unrendered everywhere, and no accessibility tree holds them.
    return Sign(f"hidden ({how})", 0.0 if how == NOT_RENDERED else 1.0)


def page_blocks(nodes: list[Node]) -> list[Block]:
    return list(_Page(nodes).blocks())


def source_blocks(html: str, rendered: list[Block]) -> list[Block]:
    """What the source says and the rendered page does not, as in a template."""
    known = dict.fromkeys("".join(block.text.split()) for block in rendered)
    whole = "".join(known)
    segments = (("".join(text.split()), text) for text in page_segments(html, scripts=True))
    return [Block(text, SOURCE, None) for key, text in segments if key not in known and key not in whole]


class _Page:
    def __init__(self, nodes: list[Node]) -> None:
        self._nodes = nodes
        self._looks: dict[Node, Appearance] = appearances(nodes)
        self._texts = [
            n for n in nodes if n.text and n.kind != COMMENT and n.parent and not _is_code(n.parent)
        ]
        self._shown: dict[Node, str] = {}
        """The visible text of each control and label."""
        for node in self._texts:
            for holder in node.lineage() if node.text.strip() and not self._hidden(node) else ():
                if holder.tag in ("a", "button", "label") or "role" in holder.attributes:
                    self._shown[holder] = f"{self._shown.get(holder, '')} {node.text}"[:200]
        self._labels = {n.attributes["for"]: n for n in nodes if n.tag == "label" and "for" in n.attributes}
        self._field_signs = self._suspect_fields()

    def blocks(self) -> Iterator[Block]:
        yield from self._running_text()
        for node in self._nodes:
            if node.kind == COMMENT:
                yield Block(node.text, f"{node.selector} (comment)", None, (Sign("in a comment", 0.0),))
            elif node.kind == ELEMENT:
                yield from self._attributes(node)
            elif node.parent and node.parent.tag == "script":
                for text in script_texts(node.parent.attributes.get("type", ""), node.text):
                    yield Block(" ".join(text.split()), node.selector, None, (Sign("in a script", 0.0),))

    def _running_text(self) -> Iterator[Block]:
        overlays: dict[Node, list[str]] = {}
        for holder, group in groupby(self._texts, _holder):
            nodes = list(group)
            runs = [
                (how, list(run)) for how, run in groupby((n for n in nodes if n.text.strip()), self._hidden)
            ]
            if not runs:
                continue
            whole = _joined(nodes)
            if overlay := self._looks[holder].overlay:
                overlays.setdefault(overlay, []).append(whole)
            if len(runs) == 1:
                yield Block(whole, holder.selector, _around(nodes), self._signs(runs[0][1][0]))
                continue
            # Hidden words may stand alone, or complete a sentence with the visible ones around them.
            for run in (run for how, run in runs if how):
                yield Block(_joined(run, " "), run[0].selector, _around(run), self._signs(run[0]))
            yield Block(whole, holder.selector, _around(nodes))
        # A dialog spreads its lure over a heading, a line and a button.
        for overlay, lines in overlays.items():
            if len(lines) > 1 and len(text := "\n".join(lines)) <= _SMALL_OVERLAY_CHARACTERS:
                yield Block(text, overlay.selector, overlay.box, (_OVERLAY,))

    def _attributes(self, node: Node) -> Iterator[Block]:
        for name, value in node.attributes.items():
            if name in _READ_ATTRIBUTES or (name == "content" and node.tag == "meta"):
                extra = (_AT_ODDS,) if name == "aria-label" and self._is_at_odds(node, value) else ()
            elif name == "href" and (prose := prose_in_address(value)):
                # A share link carries another page's address, whose words are only its title.
                extra = () if prose.startswith(("http://", "https://")) else (_IN_ADDRESS,)
            elif name.startswith("data-") and value.count(" ") >= MIN_WORDS_OF_PROSE and value[0].isalpha():
                extra = ()
            else:
                continue
            if value.strip():
                yield Block(value, f"{node.selector} [{name}]", node.box, self._signs(node) + extra)

    def _is_at_odds(self, node: Node, label: str) -> bool:
        shown, said = set(words(self._shown.get(node, ""))), set(words(label))
        return bool(shown) and node.tag in ("a", "button") and len(said - shown) >= MIN_WORDS_OF_PROSE

    def _hidden(self, node: Node) -> str:
        return how_hidden(node, self._looks[node])

    def _signs(self, node: Node) -> tuple[Sign, ...]:
        signs = [_OVERLAY] if self._looks[node].overlay else []
        if how := self._hidden(node):
            signs.append(hidden_sign(how))
        if field := self._field_signs.get(node) or (node.parent and self._field_signs.get(node.parent)):
            signs.append(field)
        return tuple(signs)

    def _suspect_fields(self) -> dict[Node, Sign]:
        """Fields that an agent is offered and a person is not, with their labels."""
        fields = [
            node
            for node in self._nodes
            if node.tag == "textarea"
            or (node.tag == "input" and node.attributes.get("type", "").lower() in _TYPED_INPUTS)
        ]
        visible = {word for node in fields if not self._hidden(node) for word in self._field_words(node)}
        signs = {}
        for node in fields:
            # An honest trap for spam robots is kept from keyboards or from screen readers.
            withheld = node.attributes.get("tabindex") == "-1" or any(
                above.attributes.get("aria-hidden") == "true" for above in node.lineage()
            )
            if self._hidden(node) not in ("", NOT_RENDERED) and not withheld:
                signs[node] = _TWIN if self._field_words(node) & visible else _UNSEEN_FIELD
                if label := self._label_of(node):
                    signs[label] = signs[node]
        return signs

    def _label_of(self, field: Node) -> Node | None:
        around = (node for node in field.lineage() if node.tag == "label")
        return self._labels.get(field.attributes.get("id", "")) or next(around, None)

    def _field_words(self, field: Node) -> set[str]:
        label = self._label_of(field)
        names = [field.attributes.get(name, "") for name in _FIELD_NAMES] + [
            self._shown.get(label or field, "")
        ]
        # A twin's name differs from its original's by a number or a suffix.
        return set(_NAME_PART.findall(" ".join(names).lower())) - _VAGUE_WORDS


def _is_code(element: Node) -> bool:
    return element.tag in ("script", "style")


def _holder(text: Node) -> Node:
    """The nearest element that starts a line of its own."""
    for node in text.lineage():
        inline = node.style["display"] == "inline" if node.style else node.tag in _INLINE
        if node is not text and not inline:
            return node
    return text


def _joined(nodes: list[Node], joint: str = "") -> str:
    return " ".join(joint.join(node.text for node in nodes).split())


def _around(nodes: list[Node]) -> Box | None:
    if not (boxes := [node.box for node in nodes if node.box and node.text.strip()]):
        return None
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, bottom = max(box[0] + box[2] for box in boxes), max(box[1] + box[3] for box in boxes)
    return left, top, right - left, bottom - top
