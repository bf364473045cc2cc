"""Whether a page's source styles an element out of sight. Linked style sheets are not read."""

import re
from typing import Literal

Concealment = Literal["faint", "gone", ""]
"""Still laid out, but transparent, tiny or off the screen; or not displayed at all."""

_FAINT = re.compile(
    r"(?:^|;)(?:opacity:(?:0|0?\.0[0-4]\d*|0\.0)|filter:opacity\(0\)|transform:scale\(0\)"
    r"|(?:left|top|right|margin-left|margin-top):-\d{3,}\w*|(?:width|height):[01](?:px)?"
    r"|clip:rect\([01px,]+\)|clip-path:inset\((?:50|100)%\))(?:!important)?(?:;|$)"
)
_GONE = re.compile(r"(?:^|;)(?:display:none|visibility:hidden)")
_STYLE = re.compile(r"<style[^<>]*>([^<]*)", re.IGNORECASE)
_SIMPLE_SELECTOR = re.compile(r"\w*([.#][\w-]+)")


def concealing_selectors(source: str) -> dict[str, str]:
    """The declarations of each `.class` and `#id` in the page's own style elements."""
    styles = {}
    for rule in (rule for sheet in _STYLE.findall(source) for rule in sheet.split("}")):
        selectors, _, declarations = rule.partition("{")
        for selector in selectors.split(","):
            if simple := _SIMPLE_SELECTOR.fullmatch(selector.strip()):
                styles[simple[1]] = declarations
    return styles


def concealing(attributes: dict[str, str], selectors: dict[str, str]) -> Concealment:
    names = [f"#{attributes.get('id', '')}", *(f".{name}" for name in attributes.get("class", "").split())]
    declared = [*(selectors[name] for name in names if name in selectors), attributes.get("style", "")]
    style = "".join(";".join(declared).lower().split())
    if _FAINT.search(style):
        return "faint"
    return "gone" if "hidden" in attributes or _GONE.search(style) else ""
