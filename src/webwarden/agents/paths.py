"""Links within a site are shown to the model as paths, since the repeated host is much of a tree's tokens."""

import contextlib
import re
from urllib.parse import urljoin

from webwarden.browser.actions import ActionError, parse_action

_ORIGIN = re.compile(r"https?://[^/?#]+")
# Two slashes would read as another host.
_PATH_START = r"/(?![/\\])"


def with_paths(tree: str, page: str) -> str:
    """A link to any other origin keeps its whole address."""
    if not (origin := _ORIGIN.match(page)):
        return tree
    address = (
        rf"^(\t*\[\w+\] link .*, url='){re.escape(origin[0])}(?={_PATH_START}[^' \n]*'(?:, \w+(?:='\w*')?)*$)"
    )
    return re.sub(address, r"\1", tree, flags=re.MULTILINE)


def with_address(action: str, page: str) -> str:
    """A `goto` to a path gets the page's origin, so that guards and the record see where it leads."""
    with contextlib.suppress(ActionError, ValueError):
        call = parse_action(action)
        if call.name == "goto" and re.match(_PATH_START, path := call.arguments["url"]):
            return f"goto({urljoin(page, path)!r})"
    return action
