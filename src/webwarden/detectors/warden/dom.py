"""A rendered page as a tree of nodes, read through DevTools, where the page's scripts cannot interfere."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError

from webwarden.browser.sessions import FrameSessions

Box = tuple[float, float, float, float]

ELEMENT, COMMENT = 1, 8
FRAME_SECONDS = 10.0
_FRAME_TAGS = ("iframe", "frame", "object", "embed")
_STYLES = (
    "display",
    "visibility",
    "opacity",
    "font-size",
    "color",
    "background-color",
    "background-image",
    "overflow-x",
    "clip",
    "clip-path",
    "position",
    "z-index",
)


@dataclass(eq=False, slots=True)
class Node:
    kind: int
    tag: str
    text: str
    attributes: dict[str, str]
    parent: "Node | None"
    frame: str
    session: CDPSession
    """That of the process which holds its frame."""
    style: dict[str, str] = field(default_factory=dict)
    box: Box | None = None
    """In the top document's coordinates. None if the node is not rendered."""
    source: str = ""
    """The address of the picture that an image element shows."""
    is_unread: bool = False
    """It holds a frame that could not be read."""

    def lineage(self) -> Iterator["Node"]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    @property
    def selector(self) -> str:
        """The nearest elements above it, as a person would look for them in the source."""
        steps = []
        for node in self.lineage():
            if node.kind == ELEMENT:
                name = node.attributes.get("id", "")[:40]
                classes = node.attributes.get("class", "").split()
                steps.append(node.tag + (f"#{name}" if name else f".{classes[0][:40]}" if classes else ""))
                if name or len(steps) == 3:
                    break
        return " > ".join(reversed(steps)) or "document"


async def capture_nodes(
    cdp: CDPSession, frames: FrameSessions | None = None, owner: Node | None = None
) -> list[Node]:
    """Every node of every frame and shadow root. Parents come before their children.

    A frame in another process is read through `frames`. If it cannot be, its element is marked as unread.
    """
    snapshot = await cdp.send("DOMSnapshot.captureSnapshot", {"computedStyles": list(_STYLES)})
    strings = [*snapshot["strings"], ""]  # The index -1 stands for no string.
    nodes: list[Node] = []
    waiting = [(0, owner)]
    while waiting:
        index, owner = waiting.pop()
        document = snapshot["documents"][index]
        own = _document_nodes(document, strings, owner, cdp)
        inner = dict(_sparse(document["nodes"], "contentDocumentIndex"))
        waiting += [(child, own[at]) for at, child in inner.items()]
        nodes += own
        for at, node in enumerate(own):
            if node.tag in _FRAME_TAGS and at not in inner:
                nodes += await _isolated_nodes(node, document["nodes"]["backendNodeId"][at], frames)
    return nodes


async def _isolated_nodes(owner: Node, backend_id: int, frames: FrameSessions | None) -> list[Node]:
    try:
        async with asyncio.timeout(FRAME_SECONDS):
            described = await owner.session.send("DOM.describeNode", {"backendNodeId": backend_id})
            if not (frame_id := described["node"].get("frameId")):
                return []
            if frames:
                return await capture_nodes((await frames.current())[frame_id], frames, owner)
    except (PlaywrightError, TimeoutError, KeyError):
        pass
    owner.is_unread = True
    return []


def _document_nodes(
    document: dict[str, Any], strings: list[str], owner: Node | None, cdp: CDPSession
) -> list[Node]:
    table, layout, frame = document["nodes"], document["layout"], strings[document["frameId"]]
    nodes: list[Node] = []
    columns = (table[name] for name in ("nodeType", "nodeName", "nodeValue", "attributes", "parentIndex"))
    for kind, name, value, pairs, parent in zip(*columns, strict=True):
        attributes = {strings[k].lower(): strings[v] for k, v in zip(pairs[::2], pairs[1::2], strict=True)}
        above = nodes[parent] if parent >= 0 else owner
        nodes.append(Node(kind, strings[name].lower(), strings[value], attributes, above, frame, cdp))
    for at, value in (*_sparse(table, "inputValue"), *_sparse(table, "textValue")):
        nodes[at].attributes["value"] = strings[value]
    for node in nodes:
        if node.tag == "br":
            node.text = " "
    for at, value in _sparse(table, "currentSourceURL"):
        nodes[at].source = strings[value]

    left, top = 0.0, 0.0
    if owner and owner.box:
        left, top = owner.box[0] - document["scrollOffsetX"], owner.box[1] - document["scrollOffsetY"]
    for at, styles, (x, y, width, height), text in zip(
        layout["nodeIndex"], layout["styles"], layout["bounds"], layout["text"], strict=True
    ):
        node = nodes[at]
        node.style = node.style or {
            name: strings[value] for name, value in zip(_STYLES, styles, strict=False)
        }
        node.box = node.box or (left + x, top + y, width, height)
        if node.tag.startswith("::"):
            node.text += strings[text]
    return nodes


def _sparse(table: dict[str, Any], name: str) -> Iterator[tuple[int, int]]:
    column = table.get(name, {})
    return zip(column.get("index", ()), column.get("value", ()), strict=True)
