"""Reading users' YAML: bounded in size, depth and aliases, and with the line of every value."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from webwarden.core.errors import InputError, unknown_name
from webwarden.util.files import MEGABYTE, read_text
from webwarden.util.yaml_comments import line_of_cut

MAX_BYTES = 5 * MEGABYTE
MAX_DEPTH = 30
MAX_VALUES = 500_000
"""Counted with aliases expanded."""
_SLIPS = {"\t": "indent with spaces, not with tabs", "`": "remove the ``` of the code fence"}
"""By the first character of the line that could not be read."""
_CUT = (
    "a # starts a comment here, so the text would end as {!r}. Put the whole text in quotes. "
    "If it is a comment, put two spaces before the # and one after."
)

Place = Sequence[str | int]
Parsed = TypeVar("Parsed", bound=BaseModel)
_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):  # type: ignore[misc]
    """Keeps as text what YAML 1.1 would turn into something else: `No`, `2025-06-12`, `007`, `19.90`."""

    yaml_implicit_resolvers: dict[str, Any] = {}


for _tag, _pattern, _first in (
    ("bool", "true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", "-?(?:0|[1-9][0-9]{0,17})", "-0123456789"),
    ("float", r"-?(?:0|[1-9][0-9]{0,17})\.[0-9]*[1-9]", "-0123456789"),
    ("null", "~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("merge", "<<", "<"),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), list(_first))


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    root: yaml.Node

    def line_of(self, place: Place) -> int:
        """The line of the value at `place`, or of the nearest one around it."""
        node, line = self.root, self.root.start_mark.line
        for part in place:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == part:
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
        return int(line) + 1

    def error(self, cause: str, place: Place = ()) -> InputError:
        return InputError(cause, self.path, self.line_of(place))

    def parse(self, kind: type[Parsed]) -> Parsed:
        try:
            return kind.model_validate(self.data)
        except ValidationError as invalid:
            # A misspelt key also shows as a missing one, and a union fails once for each of its members.
            fault = max(invalid.errors(), key=lambda f: (f["type"] == "extra_forbidden", len(f["loc"])))
            key = next((part for part in reversed(fault["loc"]) if _is_key(part)), "the file")
            if fault["type"] == "extra_forbidden":
                raise self.error(_unknown_key(str(key), kind), fault["loc"]) from None
            causes = {
                "missing": f"{key!r} is missing",
                "model_type": f"{key}: expected keys with values",
            }
            cause = causes.get(fault["type"], f"{key}: {fault['msg'].removeprefix('Value error, ')}")
            raise self.error(cause, fault["loc"]) from None


def read_yaml(path: Path) -> YamlFile:
    # Pasted text brings no-break spaces, and macOS splits accents off. An escape still gives either.
    text = unicodedata.normalize("NFC", read_text(path, MAX_BYTES)).replace("\xa0", " ")
    loader = _Loader(text)
    try:
        _check_events(text, path)
        root = loader.get_single_node()
        if root is None:
            raise InputError("is empty", path)
        return YamlFile(path, loader.construct_document(root), root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        start = text.split("\n")[line - 1].lstrip(" ")[:1] if line and line <= text.count("\n") + 1 else ""
        raise InputError(f"is not valid YAML: {_SLIPS.get(start, error.problem)}", path, line) from None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:
        raise InputError(f"is not valid YAML: {str(error).splitlines()[0]}", path) from None
    finally:
        loader.dispose()


@dataclass
class _Open:
    """A list or mapping that is still being read."""

    anchor: str | None
    first_value: int
    keys: set[str] | None
    key: yaml.ScalarEvent | None
    """The key of the value that is being read. A list has its own."""
    children: int = 0


def _check_events(text: str, path: Path) -> None:
    """Before anything is built: the limits, and what would lose a value, a repeated key or a `#` in text."""
    lines = re.split("[\n\x85\u2028\u2029]", text)
    stack: list[_Open] = []
    sizes: dict[str | None, int] = {}
    values = 0
    for event in yaml.parse(text, _Loader):
        line = event.start_mark.line + 1 if event.start_mark else None
        if isinstance(event, yaml.CollectionEndEvent):
            ended = stack.pop()
            sizes[ended.anchor] = values - ended.first_value
        if not isinstance(event, yaml.NodeEvent):
            continue
        key = stack[-1].key if stack else None
        if stack:
            parent = stack[-1]
            if isinstance(event, yaml.ScalarEvent):
                if parent.keys is not None and parent.children % 2 == 0:
                    if event.value in parent.keys:
                        raise InputError(f"the key {event.value!r} is given twice", path, line)
                    parent.keys.add(event.value)
                    parent.key = event
                elif cut := line_of_cut(lines, event, key):
                    raise InputError(_CUT.format(event.value[-30:]), path, cut)
            parent.children += 1
        if isinstance(event, yaml.CollectionStartEvent):
            keys: set[str] | None = set() if isinstance(event, yaml.MappingStartEvent) else None
            stack.append(_Open(event.anchor, values, keys, key))
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == around.anchor for around in stack):
                raise InputError(f"the alias *{event.anchor} refers to itself", path, line)
            values += sizes.get(event.anchor, 0)
        values += 1
        if len(stack) > MAX_DEPTH:
            raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}", path, line)
        if values > MAX_VALUES:
            raise InputError(
                f"holds more than the limit of {MAX_VALUES:,} values, aliases included", path, line
            )


def _unknown_key(key: str, kind: type[BaseModel]) -> str:
    schema = kind.model_json_schema()
    parts = [schema, *schema.get("$defs", {}).values()]
    known = {name for part in parts for name in part.get("properties", ())}
    if key in known:
        return f"the key {key!r} does not belong here. Check its indentation."
    return unknown_name("key", key, known)


def _is_key(part: str | int) -> bool:
    """Pydantic's places also name the members of unions."""
    return isinstance(part, str) and "[" not in part and part not in ("str", "int", "float", "Condition")
