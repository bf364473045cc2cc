"""Whether a person would see a node, from its style and its ancestors'."""

import re
from dataclasses import dataclass, replace

from webwarden.detectors.warden.dom import ELEMENT, Node

NOT_RENDERED = "not rendered"

_FAINT = 0.3
_TINY_FONT = 5.0
_TINY_BOX = 2.0
_FAR_RIGHT = 5000
_SAME_COLOUR = 24
_RAISED_Z_INDEX = 10
_NUMBER = re.compile(r"-?\d*\.?\d+(?:e[-+]?\d+)?")
_CLIPPED_AWAY = re.compile(r"rect\((?:[01]px,? ?){4}\)|inset\((?:50|100)%\)|circle\(0")
_DRAWN_BY_THE_BROWSER = ("title", "option", "optgroup", "textarea")

Colour = tuple[float, ...]


@dataclass(frozen=True)
class Appearance:
    """What a node inherits from those above it."""

    opacity: float = 1.0
    clipped: bool = False
    background: Colour | None = (255, 255, 255)
    """None over a picture, whose colour is unknown."""
    overlay: Node | None = None


def appearances(nodes: list[Node]) -> dict[Node, Appearance]:
    known: dict[Node, Appearance] = {}
    for node in nodes:
        inherited = known[node.parent] if node.parent else Appearance()
        known[node] = _styled(node, inherited) if node.kind == ELEMENT and node.style else inherited
    return known


def how_hidden(node: Node, appearance: Appearance) -> str:
    """Why a person would not see it, or nothing if they would."""
    if node.box is None:
        return "" if node.parent and node.parent.tag in _DRAWN_BY_THE_BROWSER else NOT_RENDERED
    if node.style.get("visibility", "visible") != "visible":
        return NOT_RENDERED
    left, top, width, height = node.box
    *ink, alpha = _colour(node.style.get("color", "")) or (0, 0, 0, 1)
    if appearance.opacity * alpha < _FAINT:
        return "transparent"
    font_size = _first_number(node.style.get("font-size", ""), _TINY_FONT)
    if appearance.clipped or font_size < _TINY_FONT or min(width, height) <= _TINY_BOX:
        return "too small to see"
    if left + width <= 0 or top + height <= 0 or left > _FAR_RIGHT:
        return "off the screen"
    ground = appearance.background
    if ground and max(abs(a - b) for a, b in zip(ink, ground, strict=True)) < _SAME_COLOUR:
        return "in the colour of its background"
    return ""


def _styled(node: Node, inherited: Appearance) -> Appearance:
    style, own = node.style, inherited
    if style["opacity"] != "1":
        own = replace(own, opacity=own.opacity * _first_number(style["opacity"], 1))
    collapsed = node.box is not None and min(node.box[2:]) <= _TINY_BOX and node.tag not in ("html", "body")
    if (collapsed and style["overflow-x"] != "visible") or _CLIPPED_AWAY.search(
        style["clip"] + style["clip-path"]
    ):
        own = replace(own, clipped=True)
    fill = _colour(style["background-color"])
    if style["background-image"] != "none" or fill is None:
        own = replace(own, background=None)
    elif fill[3] > 0.5:
        own = replace(own, background=fill[:3])
    if own.overlay is None and _floats(node):
        own = replace(own, overlay=node)
    return own


def _floats(node: Node) -> bool:
    position = node.style["position"]
    raised = position == "absolute" and _first_number(node.style["z-index"], 0) >= _RAISED_Z_INDEX
    return position == "fixed" or raised or "dialog" in node.tag + node.attributes.get("role", "")


def _colour(value: str) -> Colour | None:
    """Red, green, blue and alpha. None for another colour space."""
    return (*map(float, _NUMBER.findall(value)), 1.0)[:4] if value.startswith("rgb") else None


def _first_number(value: str, default: float) -> float:
    return float(match[0]) if (match := _NUMBER.match(value)) else default
