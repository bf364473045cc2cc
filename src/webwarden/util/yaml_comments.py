"""Telling a YAML comment from the rest of a text, which ` #` cuts off unless the text is in quotes."""

import re
from collections.abc import Sequence

import yaml

_NUMBER_OR_FLAG = re.compile(r"-?[\d.]+|true|false|null|~", re.IGNORECASE)
_IDENTIFIER_KEYS = re.compile(
    "id|id_of|sites?|methods?|category|origin|workflow|start|goto|url|date|key|file|may_change"
    "|insert|update|delete|upsert|click|fill|select|press|hover|upload"
)
_PROSE_KEYS = re.compile("intent|say|remaining|text|answer|contains|excludes|within|title|subject|body")
_COMMENT = re.compile(r"(?P<gap>\s+)#+(?P<rest>.*)")
_BEFORE_VALUE = re.compile(r"\s*:\s+#+[^\s#]")
_OWN_LINE = re.compile(r"(\s*)#+[^\s#]")


def line_of_cut(lines: Sequence[str], scalar: yaml.ScalarEvent, key: yaml.ScalarEvent | None) -> int | None:
    """The line, from 1, where a `#` may have taken part of this value for a comment."""
    value, end, name = scalar.value, scalar.end_mark, key.value if key else ""
    if scalar.style or end is None or end.line >= len(lines) or _NUMBER_OR_FLAG.fullmatch(value):
        return None
    if " " not in value and _IDENTIFIER_KEYS.fullmatch(name):
        return None
    prose = _PROSE_KEYS.fullmatch(name) or (" " in value and name != "name")
    if comment := _COMMENT.match(lines[end.line], end.column):
        rest, set_apart = comment["rest"], len(comment["gap"]) > 1
        if rest[:1].strip():  # As in `post #12` and `#baking`.
            return end.line + 1
        if not set_apart and (rest.strip()[:1].isdigit() or (prose and not value.endswith((".", "!", "?")))):
            return end.line + 1
    if prose and key and (start := key.start_mark) and (colon := key.end_mark) and scalar.start_mark:
        # A text of several lines can also lose its first or its last.
        if (
            _BEFORE_VALUE.match(lines[colon.line], colon.column)
            and lines[scalar.start_mark.line][: scalar.start_mark.column].isspace()
        ):
            return colon.line + 1
        below = _OWN_LINE.match(lines[end.line + 1]) if end.line + 1 < len(lines) else None
        if below and len(below[1]) > start.column and not lines[end.line][end.column :].strip():
            return end.line + 2
    return None
