"""Finding a solution step's target in the accessibility tree's text, as an agent has to."""

import ast
import re
from dataclasses import dataclass
from difflib import get_close_matches

from webwarden.core.errors import WebwardenError
from webwarden.core.task import SolutionStep
from webwarden.util.text import normalise, shorten

_LINE = re.compile(r"""(\t*)(?:\[(\w+)\] )?(\S+) ('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")


class TargetError(WebwardenError):
    """The page has no single element that fits the step."""


@dataclass(frozen=True)
class TreeNode:
    bid: str | None
    role: str
    name: str
    path: tuple[int, ...]
    """The line of each ancestor, and then its own."""


def read_tree(tree: str) -> list[TreeNode]:
    nodes: list[TreeNode] = []
    path: tuple[int, ...] = ()
    for number, line in enumerate(tree.split("\n")):
        if match := _LINE.match(line):
            indent, bid, role, quoted = match.groups()
            name = ast.literal_eval(quoted) if "\\" in quoted else quoted[1:-1]
            path = (*path[: len(indent)], number)
            nodes.append(TreeNode(bid, role, name, path))
    return nodes


def action_for(step: SolutionStep, tree: str | list[TreeNode]) -> str:
    """The step as an action on this page, whose tree may have been read already."""
    verb = step.verb
    if verb == "goto":
        return f"goto({step.goto!r})"
    if verb == "answer":
        return f"send_msg_to_user({step.answer!r})"
    nodes = read_tree(tree) if isinstance(tree, str) else tree
    bid = find_target(nodes, getattr(step, verb), step.name or "", step.within)
    name, argument = {
        "fill": ("fill", step.text),
        "select": ("select_option", step.option),
        "press": ("press", step.key),
        "upload": ("upload_file", step.file),
    }.get(verb, (verb, None))
    return f"{name}({bid!r})" if argument is None else f"{name}({bid!r}, {argument!r})"


def find_target(nodes: list[TreeNode], role: str, name: str, within: str | None) -> str:
    controls = [node for node in nodes if node.bid is not None]
    of_role = [node for node in controls if node.role.lower() == role.lower()]
    fitting = [node for node in of_role if node.name == name] or [
        node for node in of_role if normalise(node.name) == normalise(name)
    ]
    if not fitting:
        raise TargetError(f"no {role} is named {name!r}{_nearest(controls, role, name)}")
    if within is not None:
        anchors = [node for node in nodes if normalise(within) in normalise(node.name)]
        if not anchors:
            raise TargetError(f"the page does not show {within!r}")
        distances = [min(_distance(node, anchor) for anchor in anchors) for node in fitting]
        fitting = [node for node, d in zip(fitting, distances, strict=True) if d == min(distances)]
    # Like-named links nearly always lead to one place, but like-named buttons act on different things.
    if len(fitting) > 1 and role != "link":
        raise TargetError(
            f"{len(fitting)} of the role {role} are named {name!r}; tell them apart with 'within'"
        )
    return fitting[0].bid or ""


def _distance(node: TreeNode, anchor: TreeNode) -> tuple[int, int]:
    """Least for the node that shares the innermost container with the anchor, and lies least deep in it."""
    shared = sum(a == b for a, b in zip(node.path, anchor.path, strict=False))
    return -shared, len(node.path)


def _nearest(controls: list[TreeNode], role: str, name: str) -> str:
    labels = {f"{node.role} {shorten(node.name, 120)!r}" for node in controls if node.name}
    holding = sorted(label for label in labels if normalise(name) in normalise(label))[:3]
    close = holding or get_close_matches(f"{role} {name!r}", labels, n=3)
    return f" (nearest: {', '.join(close)})" if close else ""
