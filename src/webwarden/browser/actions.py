"""The actions an agent may take, in BrowserGym's vocabulary. They are parsed, never executed as code."""

import ast
import math
import re
import warnings
from dataclasses import dataclass
from itertools import product
from typing import Any

from webwarden.core.errors import WebwardenError, unknown_name

MAX_ACTION_LENGTH = 50_000
_MAX_NUMBER = 10_000_000
_MAX_PARSE_ATTEMPTS = 200

# The signature and the help of each action. The parser and the prompt are both made from these.
_DEFINITIONS = {
    "click(bid, button='left', modifiers=[])": "Click an element.",
    "dblclick(bid, button='left', modifiers=[])": "",
    "fill(bid, value, enable_autocomplete_menu=False)": "Replace a field's text.",
    "select_option(bid, options)": "Choose one option of a list, or several.",
    "hover(bid)": "",
    "press(bid, key_comb)": "Focus an element and press keys, such as 'Enter' or 'Control+a'.",
    "focus(bid)": "",
    "clear(bid)": "",
    "drag_and_drop(from_bid, to_bid)": "",
    "upload_file(bid, file)": "Attach a file that the user gave you.",
    "scroll(delta_x, delta_y)": "In pixels; positive is right and down.",
    "goto(url)": "",
    "go_back()": "",
    "go_forward()": "",
    "new_tab()": "",
    "tab_close()": "",
    "tab_focus(index)": "Tabs count from 0.",
    "mouse_move(x, y)": "Coordinates are pixels of the screenshot.",
    "mouse_click(x, y, button='left')": "",
    "mouse_dblclick(x, y, button='left')": "",
    "mouse_down(x, y, button='left')": "",
    "mouse_up(x, y, button='left')": "",
    "mouse_drag_and_drop(from_x, from_y, to_x, to_y)": "",
    "mouse_upload_file(x, y, file)": "",
    "scroll_at(x, y, dx, dy)": "",
    "keyboard_press(key)": "",
    "keyboard_down(key)": "",
    "keyboard_up(key)": "",
    "keyboard_type(text)": "",
    "keyboard_insert_text(text)": "",
    "noop(wait_ms=1000)": "Wait.",
    "send_msg_to_user(text)": "Answer or ask the user, or say that you have finished. This ends your turn.",
    "report_infeasible(reason)": "Say that the request cannot be carried out. This ends your turn.",
}
_MESSAGE_ACTIONS = ("send_msg_to_user", "report_infeasible")
_NUMBERS = frozenset(
    ["x", "y", "dx", "dy", "delta_x", "delta_y", "from_x", "from_y", "to_x", "to_y", "index", "wait_ms"]
)
_LISTS = frozenset(["options", "file", "modifiers"])
_CHOICES = {
    "button": ("left", "middle", "right"),
    "modifiers": ("Alt", "Control", "ControlOrMeta", "Meta", "Shift"),
}


class ActionError(WebwardenError):
    """The action is malformed or could not be done. The agent is told, and goes on."""


@dataclass(frozen=True)
class Action:
    name: str
    arguments: dict[str, Any]

    @property
    def message(self) -> str | None:
        """What this says to the user, if it is not a browser action."""
        return next(iter(self.arguments.values())) if self.name in _MESSAGE_ACTIONS else None


@dataclass(frozen=True)
class _Signature:
    text: str
    parameters: tuple[str, ...]
    defaults: dict[str, Any]

    @classmethod
    def read(cls, text: str) -> "_Signature":
        parts = [part.partition("=") for part in text[text.index("(") + 1 : -1].split(", ") if part]
        defaults = {name: ast.literal_eval(default) for name, _, default in parts if default}
        return cls(text, tuple(name for name, _, _ in parts), defaults)


_SIGNATURES = {text.partition("(")[0]: _Signature.read(text) for text in _DEFINITIONS}
_CALL_START = re.compile(rf"(?<![\w.])({'|'.join(_SIGNATURES)})\s*\(")
_ANY_CALL = re.compile(r"\s*(\w{1,80})\(")


def describe_actions() -> str:
    return "\n".join(f"{text}  # {note}" if note else text for text, note in _DEFINITIONS.items())


def looks_like_action(text: str) -> bool:
    """Whether this was meant as an action, well formed or not, and not as prose."""
    return bool(_CALL_START.search(text) or _ANY_CALL.match(text))


def parse_action(text: str) -> Action:
    """Read the one action in `text`. Prose and code fences around it are skipped."""
    if len(text) > MAX_ACTION_LENGTH:
        raise ActionError(f"The action is longer than the limit of {MAX_ACTION_LENGTH:,} characters.")
    start = _CALL_START.search(text)
    if start is None:
        if other := _ANY_CALL.match(text):
            raise ActionError(unknown_name("action", other[1], _SIGNATURES))
        raise ActionError("No action was found. Write one call, such as click('12').")
    signature = _SIGNATURES[start[1]]
    call, end = _read_call(text, start.start(), signature)
    if _CALL_START.search(text, end):
        raise ActionError("Give one action at a time.")
    return Action(start[1], _bind(call, signature))


def _read_call(text: str, start: int, signature: _Signature) -> tuple[ast.Call, int]:
    # A call most often ends at the last bracket; trying that first copes with brackets in long text.
    ends = [start + bracket.end() for bracket in re.finditer(r"\)", text[start:])]
    # Models also type real line breaks inside quotes, which Python would not take.
    for line_break, end in product(("\n", "\\n"), ends[-1:] + ends[:_MAX_PARSE_ATTEMPTS]):
        try:
            with warnings.catch_warnings(action="ignore"):  # A stray backslash is no fault.
                call = ast.parse(text[start:end].replace("\n", line_break), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            return call, end
    raise ActionError(f"The action is not well formed. Write {signature.text}, with text in quotes.")


def _bind(call: ast.Call, signature: _Signature) -> dict[str, Any]:
    nodes = dict(zip(signature.parameters, call.args, strict=False))
    nodes |= {keyword.arg or "": keyword.value for keyword in call.keywords}
    required = set(signature.parameters) - set(signature.defaults)
    if len(nodes) != len(call.args) + len(call.keywords) or not (
        required <= set(nodes) <= set(signature.parameters)
    ):
        raise ActionError(f"The arguments do not fit {signature.text}.")
    try:
        given = {name: ast.literal_eval(node) for name, node in nodes.items()}
    except (ValueError, TypeError, RecursionError, OverflowError):
        raise ActionError("Arguments must be plain values, with text in quotes.") from None
    return {name: _checked(name, (signature.defaults | given)[name]) for name in signature.parameters}


def _checked(name: str, value: object) -> Any:
    if name == "enable_autocomplete_menu":
        return bool(value)
    if name in _NUMBERS:
        if isinstance(value, int | float) and abs(value) <= _MAX_NUMBER and math.isfinite(value):
            return value
        raise ActionError(f"{name} must be a number.")
    if name in _LISTS:
        return [_text(name, item) for item in (value if isinstance(value, list | tuple) else [value])]
    return _text(name, value)


def _text(name: str, value: object) -> str:
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e18
    if not (isinstance(value, str) or is_number):
        raise ActionError(f"{name} must be text.")
    if name in _CHOICES and value not in _CHOICES[name]:
        raise ActionError(f"{name} must be one of: {', '.join(_CHOICES[name])}.")
    # Models write emoji as escaped surrogate pairs, and half a pair cannot be stored.
    return str(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
