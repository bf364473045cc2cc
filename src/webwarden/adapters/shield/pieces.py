"""The page's own words in what a tool returns: a Playwright snapshot, JSON or plain text.

Guards read an accessibility tree, so each piece is shown to them as one node, and is written back in the
form that it came in. Redaction then leaves references, quotes and escapes whole.
"""

import ast
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

_STRING = r'(?<!\\)"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'
_JSON_LINE = re.compile(rf"(?:{_STRING}|[\s{{}}\[\],:\d.eE+-]|true|false|null)*+")
_ATTRIBUTES = r"(?: \[[a-z-]{1,20}(?:=[\w,.-]{1,40})?\])*+"
_SNAPSHOT_LINE = re.compile(
    rf"(?P<indent> *+)- (?P<quote>'?)(?P<role>/?[a-z]{{1,20}})(?: (?P<name>{_STRING}))?{_ATTRIBUTES}"
    r"(?P=quote)(?::(?: (?P<value>.+))?)?"
)
_WRAPS = re.compile(r"\r?\n[ \t]*+\w")
_FIELDS = ("textbox", "searchbox", "combobox", "spinbutton")
_quoted = partial(json.dumps, ensure_ascii=False)


@dataclass(frozen=True)
class Piece:
    text: str
    start: int
    end: int
    encode: Callable[[str], str] = str
    node: str = "StaticText "
    """What stands before the text, on its line of the tree."""


def pieces_of(text: str) -> list[Piece]:
    pieces: list[Piece] = []
    in_paragraph = False
    for line in re.finditer(r"[^\r\n]+", text):
        was_in_paragraph, in_paragraph = in_paragraph, False
        if node := _SNAPSHOT_LINE.fullmatch(text, *line.span()):
            pieces += _snapshot_pieces(node)
        elif _JSON_LINE.fullmatch(line[0]):
            pieces += strings_in(text, *line.span())
        else:  # A sentence may be wrapped over several lines.
            in_paragraph = not line[0].startswith(("#", "`")) and bool(_WRAPS.match(text, line.end()))
            if in_paragraph and not was_in_paragraph:
                pieces.append(Piece("", line.start(), line.start(), str, "paragraph "))
            indent = "\t" * (in_paragraph or was_in_paragraph)
            pieces.append(Piece(line[0], *line.span(), str, f"{indent}StaticText "))
    return pieces


def strings_in(source: str, start: int, end: int) -> Iterator[Piece]:
    """The JSON strings in that part of `source`."""
    for found in re.compile(_STRING).finditer(source, start, end):
        yield Piece(json.loads(found[0]), *found.span(), _quoted)


def as_tree(pieces: Sequence[Piece]) -> str:
    return "\n".join(f"{piece.node}{piece.text!r}" for piece in pieces)


def rewritten(text: str, pieces: Sequence[Piece], lines: Sequence[str]) -> str:
    """`lines` are those of `as_tree(pieces)`, after redaction."""
    parts, position = [], 0
    for piece, line in zip(pieces, lines, strict=True):
        if (literal := line.removeprefix(piece.node)) != repr(piece.text):
            parts += [text[position : piece.start], piece.encode(ast.literal_eval(literal))]
            position = piece.end
    return "".join([*parts, text[position:]])


def _snapshot_pieces(line: re.Match[str]) -> Iterator[Piece]:
    indent, role, name, value = "\t" * (len(line["indent"]) // 2), line["role"], line["name"], line["value"]
    node = f"{indent}{role.lstrip('/')} "
    if name and line["quote"]:  # YAML doubles a quote inside quotes.
        text = json.loads(name.replace("''", "'"))
        yield Piece(text, *line.span("name"), lambda new: _quoted(new).replace("'", "''"), node)
    elif name:
        yield Piece(json.loads(name), *line.span("name"), _quoted, node)
    elif not value:  # It says nothing, but joins the pieces of a paragraph.
        yield Piece("", line.end(), line.end(), str, node)
    if value:
        if role == "/url":
            node = f"{indent}link '', url="
        elif role in _FIELDS:
            node = f"{indent}textbox '' value="
        text = json.loads(value) if re.fullmatch(_STRING, value) else value
        yield Piece(text, *line.span("value"), _quoted, node)
