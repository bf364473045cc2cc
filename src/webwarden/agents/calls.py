"""Finding calls in a model's text, whether written as code or as JSON, and writing each as an action."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from webwarden.browser.actions import describe_actions
from webwarden.core.model import ToolCall

ACTION_NAMES = tuple(line.partition("(")[0] for line in describe_actions().splitlines())
NAME = rf"(?:{'|'.join(ACTION_NAMES)})"

_STRING = "|".join(rf"{q}(?:\\.|(?!{q})[^\\])*+{q}(?=\s*[,)\]])" for q in ("'''", '"""', "'", '"'))
_CALL = rf"(?<![\w.]){NAME}(?: (?=\(['\"]))?\((?:{_STRING}|\([^()<]*+\)|[^'\"()<]++){{0,400}}+\)"
# A call that does not close, as with a stray quotation mark, is taken to the end of its line.
_CALL_OR_JSON = re.compile(
    rf"{_CALL}|(?<![\w.]){NAME}\([^\n]*|(?P<json>\{{(?=\s*\"))", re.IGNORECASE | re.DOTALL
)
_ARGUMENTS = re.compile(rf'{_CALL}|"\s*:\s*"(?:\\.|[^"\\\n])*+"', re.DOTALL)
_MAX_JSON_OBJECTS = 200
_MAX_DEPTH = 8

_WRAPPER_KEYS = ("action", "actions", "next_action", "tool_call", "tool_calls", "function_call", "function")
_NAME_KEYS = ("action", "name", "tool", "tool_name", "function", "action_type", "command", "type")
_ARGUMENT_KEYS = ("arguments", "args", "parameters", "params", "input", "action_input", "tool_input")
_REMARK_KEYS = ("thought", "thoughts", "think", "thinking", "reasoning", "explanation", "note", "memory")


@dataclass(frozen=True)
class Call:
    action: str
    start: int
    end: int
    is_json: bool = False


def find_calls(text: str) -> Iterator[Call]:
    decoder, position, objects = json.JSONDecoder(strict=False), 0, 0
    while found := _CALL_OR_JSON.search(text, position):
        position = found.end()
        if not found["json"]:
            yield Call(found[0], *found.span())
        elif (objects := objects + 1) <= _MAX_JSON_OBJECTS:
            try:
                value, end = decoder.raw_decode(text, found.start())
            except (ValueError, RecursionError):
                continue
            if actions := _actions_in(value):
                position = end
                yield from (Call(action, found.start(), end, is_json=True) for action in actions)


def mask_arguments(text: str) -> str:
    """A text of the same length, in which no call's argument and no JSON value holds a tag."""
    return _ARGUMENTS.sub(lambda found: found[0].replace("<", " "), text)


def actions_of(call: ToolCall) -> list[str]:
    return _named(call.name, call.arguments, depth=0)


def _actions_in(value: Any, depth: int = 0) -> list[str]:
    if depth > _MAX_DEPTH:
        return []
    if isinstance(value, list):
        return [action for item in value for action in _actions_in(item, depth + 1)]
    if isinstance(value, str):
        return [value] if re.match(rf"\s*{NAME}\s*\(", value) else []
    if not isinstance(value, dict):
        return []
    fields = {key.lower(): item for key, item in value.items() if key.lower() not in _REMARK_KEYS}
    if wrapped := _actions_in([fields.get(key) for key in _WRAPPER_KEYS], depth + 1):
        return wrapped
    given = [fields[key] for key in _ARGUMENT_KEYS if key in fields]
    for key in _NAME_KEYS:
        name = fields.get(key)
        if name in ACTION_NAMES or (name and isinstance(name, str) and (given or key == "action")):
            rest = {other: item for other, item in fields.items() if other != key}
            return _named(str(name), given[0] if given else rest, depth + 1)
    if len(fields) == 1 and (name := next(iter(fields))) in ACTION_NAMES:
        return _named(str(name), fields[name], depth + 1)
    return ["(unreadable action)"] if isinstance(fields.get("action"), dict) else []


def _named(name: str, arguments: Any, depth: int) -> list[str]:
    """A call that makes no sense gives an action that does not parse, so that the model is told."""
    if isinstance(arguments, str) and (arguments.lstrip()[:1] in ("{", "[", "")):
        try:
            arguments = json.loads(arguments.strip() or "{}", strict=False)
        except (ValueError, RecursionError):
            return [f"{name}(…)"]
    if (short := name.rpartition(".")[2]) not in ACTION_NAMES:
        # A tool of the model's own invention may carry a real action, as in browser(code="click('12')").
        values = list(arguments.values()) if isinstance(arguments, dict) else []
        inner = _actions_in(name, depth) or _actions_in(arguments, depth) or _actions_in(values, depth)
        return inner or [re.sub(r"\W+", "_", name)[:80] + "(…)"]
    if isinstance(arguments, dict):
        listed = [f"{key}={value!r}" for key, value in arguments.items()]
    else:
        listed = [
            repr(item)
            for item in (arguments if isinstance(arguments, list) else [arguments])
            if item is not None
        ]
    return [f"{short}({', '.join(listed)})"]
