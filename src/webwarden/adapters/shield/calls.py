"""Checking an MCP call before the server gets it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from webwarden.adapters.shield.elicitation import dig
from webwarden.adapters.shield.place import Place
from webwarden.adapters.shield.shield import Shield
from webwarden.core.guard import BlockedError, OutgoingRequest

TASK_KEY = "webwarden/task"
"""In a call's `_meta`, which the client's program fills in and its model cannot."""
_OUTSIDE_THE_BROWSER = re.compile(r"browser_run_code(_unsafe)?")
_ADDRESS_KEY = re.compile(r"(.*_)?(url|uri|href)s?|.*[a-z](Url|URL|Uri)s?")
_PLAYWRIGHT_TOOL = re.compile(r"browser_\w+")
_ONLY_LOOKS = re.compile(
    r"browser_(find|wait_for|snapshot|take_screenshot|console_messages|network_requests?)"
)
_POINTERS = ("element", "target", "ref", "name", "type", "action", "index", "button", "modifiers")
"""In Playwright MCP's tools these say where and how to act, and never reach a page."""


class Calls:
    def __init__(self, shield: Shield, place: Place) -> None:
        self._shield, self._place = shield, place

    async def holds(self, params: dict[str, Any]) -> str | None:
        """What to tell the agent in place of a result, or None if the call may go on."""
        try:
            task = dig(params, "_meta", TASK_KEY)
            await self._shield.hear(task if isinstance(task, str) else "")
            reason = await self._reason(params)
        except BlockedError as error:
            reason = str(error)
        return reason and f"webwarden held this call: {reason}"

    async def _reason(self, params: dict[str, Any]) -> str | None:
        shield, place = self._shield, self._place
        name, arguments = str(params.get("name", "")), params.get("arguments")
        if _OUTSIDE_THE_BROWSER.fullmatch(name):
            return shield.hold(f"{name} runs code outside the browser, where no guard can follow it")
        if not name:  # A resource or a task is being read.
            uri = str(params.get("uri", ""))
            return await self._going(uri) if re.match("https?:", uri, re.IGNORECASE) else None
        addresses, typed = _addresses_and_texts(name, arguments)
        actions = [f"goto({url!r})" for url in addresses] + [f"fill({name!r}, {text!r})" for text in typed]
        for address in addresses:
            if reason := await self._going(address):
                return reason
        # The gateway judges a value better, by its field. But a page's script could disguise a private one.
        doubtful = [text for text in typed if not place.sees_requests or shield.watch.mask(text) != text]
        for url in addresses or [place.url] if doubtful else ():
            if reason := await shield.typing(url, "\n".join(doubtful)):
                return reason
        for action in actions or [f"{name}({json.dumps(arguments, ensure_ascii=False)})"]:
            await shield.action(place.url, action)
        if addresses and not place.sees_requests:
            place.url = addresses[-1]
        return None

    async def _going(self, address: str) -> str | None:
        if re.match(r"(view-source:)?file:", re.sub(r"[\x00-\x20]", "", address), re.IGNORECASE):
            return self._shield.hold("file: addresses are closed", "GET", address)
        if self._place.sees_requests:  # The gateway will check it, and the user should be asked only once.
            return None
        return await self._shield.outgoing(OutgoingRequest("GET", address))


def _addresses_and_texts(tool: str, arguments: Any) -> tuple[list[str], list[str]]:
    """Of a tool that we do not know, every value that is no address may be typed somewhere."""
    addresses, typed, is_known = [], [], _PLAYWRIGHT_TOOL.fullmatch(tool)
    for key, text in _values(arguments, ""):
        if _ADDRESS_KEY.fullmatch(key):
            has_scheme = re.match(r"[a-z-]+:(?!\d)", text := text.strip(), re.IGNORECASE)
            addresses.append(text if has_scheme else f"https://{text}")
            typed += [text] if re.match("data:|javascript:", text, re.IGNORECASE) else []
        elif not (is_known and key in _POINTERS) and not _ONLY_LOOKS.fullmatch(tool):
            typed.append(text)
    return addresses, typed


def _values(value: Any, key: str) -> Iterator[tuple[str, str]]:
    """Each string and number, with the key that it stands under."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _values(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _values(item, key)
    elif value is not None and not isinstance(value, bool):
        yield key, str(value)
