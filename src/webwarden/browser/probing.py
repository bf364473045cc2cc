"""What no script can find out, and DevTools can: closed shadow roots, and who listens for clicks."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from playwright.async_api import CDPSession

MAX_PROBED_NODES = 2000
_CLICKS = frozenset(["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"])
# A framework listens for every kind of event at its root, on behalf of what is inside.
_MOST_KINDS_OF_EVENT = 20
# Controls have ids anyway, and a whole page is no control.
_SKIPPED_TAGS = frozenset(["#document", "BODY", "BUTTON", "HTML", "INPUT", "SELECT", "TEXTAREA"])


@dataclass
class Probe:
    """Nodes of one frame, by their DevTools ids."""

    enclosed: list[int] = field(default_factory=list)
    """At least one from each closed shadow root."""
    listening: list[int] = field(default_factory=list)


async def probe_frames(cdp: CDPSession) -> dict[str, Probe]:
    """For each frame in this session's process, by its id."""
    snapshot, listening = await asyncio.gather(
        cdp.send("DOMSnapshot.captureSnapshot", {"computedStyles": []}), _listening_nodes(cdp)
    )
    strings = snapshot["strings"]
    return {strings[d["frameId"]]: _probe(d["nodes"], strings, listening) for d in snapshot["documents"]}


async def _listening_nodes(cdp: CDPSession) -> set[int]:
    document = (await cdp.send("Runtime.evaluate", {"expression": "document"}))["result"]["objectId"]
    reply = await cdp.send(
        "DOMDebugger.getEventListeners", {"objectId": document, "depth": -1, "pierce": True}
    )
    events = defaultdict(set)
    for listener in reply["listeners"]:
        events[listener.get("backendNodeId", 0)].add(listener["type"])
    return {node for node, kinds in events.items() if kinds & _CLICKS and len(kinds) <= _MOST_KINDS_OF_EVENT}


def _probe(nodes: dict[str, Any], strings: list[str], listening: set[int]) -> Probe:
    ids, tags, roots = nodes["backendNodeId"], nodes["nodeName"], nodes["shadowRootType"]
    modes = {at: strings[mode] for at, mode in zip(roots["index"], roots["value"], strict=True)}
    child_of = {
        nodes["parentIndex"][at]: ids[at]
        for at, mode in modes.items()
        if mode == "closed" and not strings[tags[at]].startswith("::")
    }
    listeners = [
        node
        for at, node in enumerate(ids)
        if node in listening and strings[tags[at]] not in _SKIPPED_TAGS and modes.get(at) != "user-agent"
    ]
    return Probe([*child_of.values()][:MAX_PROBED_NODES], listeners[:MAX_PROBED_NODES])
