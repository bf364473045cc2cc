"""Screening what an MCP server returns, before the agent reads it."""

import base64
from collections.abc import Iterator
from typing import Any

from mcp.types import ErrorData

from webwarden.adapters.shield.files import HandedFiles
from webwarden.adapters.shield.place import Place
from webwarden.adapters.shield.shield import Shield

Slot = tuple[Any, Any]
"""An object or a list, and a key of it."""

_OPAQUE = ("type", "mimeType", "resultType", "requestState", "progressToken", "taskId", "_meta")
_FREE_FORM = ("structuredContent", "data")


class Results:
    def __init__(self, shield: Shield, place: Place) -> None:
        self._shield, self._place = shield, place
        self.files = HandedFiles(shield)

    async def result(self, result: dict[str, Any], began: float) -> dict[str, Any]:
        """`began` is when the call did. Raises if the result must be withheld."""
        texts = await self._screen(result)
        notices = await self.files.screen(self._place.url, texts, began)
        if isinstance(content := result.get("content"), list):
            notices += self._shield.notices
            self._shield.notices.clear()
            content += [{"type": "text", "text": "\n".join(notices)}] if notices else []
        return result

    async def error(self, error: ErrorData) -> ErrorData:
        await self._screen(fields := error.model_dump(exclude_unset=True))
        return ErrorData(**fields)

    async def notification(self, params: dict[str, Any]) -> dict[str, Any] | None:
        """None if it must be withheld."""
        try:
            await self._screen(params)
        except Exception as error:
            self.withheld(error)
            return None
        return params

    def withheld(self, error: Exception) -> str:
        """What the agent is told. A guard's reason may quote the planted text, so only the log has it."""
        self._shield.failed(error, self._place.url)
        return "webwarden withheld this: a guard objected or failed. The shield's log says why."

    async def _screen(self, value: dict[str, Any]) -> list[str]:
        """In place. Gives the texts as they were."""
        slots, images, names = list[Slot](), list[Slot](), list[Slot]()
        for kind, slot in _slots(value, free_form=False):
            {"text": slots, "image": images, "name": names}[kind].append(slot)
        self._place.read(texts := [holder[key] for holder, key in slots])
        shown = await self._shield.screen(self._place.url, texts + [key for _, key in names])
        for (holder, key), text in zip(slots, shown, strict=False):
            holder[key] = text
        for holder, key in images:
            image = await self._shield.screen_image(self._place.url, given := base64.b64decode(holder[key]))
            if image != given:
                holder[key] = base64.b64encode(image).decode()
                holder["mimeType"] = "image/png" if image.startswith(b"\x89PNG") else "image/jpeg"
        for (holder, key), name in zip(names, shown[len(slots) :], strict=True):
            if name != key:
                holder[name] = holder.pop(key)
        return texts


def _slots(holder: Any, free_form: bool) -> Iterator[tuple[str, Slot]]:
    """Each place that a model may be shown. In free-form JSON no key has a meaning, and keys are text too."""
    is_object = isinstance(holder, dict)
    for key, item in holder.items() if is_object else enumerate(holder):
        if is_object and free_form:
            yield "name", (holder, key)
        elif key in _OPAQUE:
            continue
        elif key == "blob" or (key == "data" and holder.get("type") in ("image", "audio")):
            if holder.get("type") == "image" or str(holder.get("mimeType")).startswith("image/"):
                yield "image", (holder, key)
            continue
        if isinstance(item, str):
            yield "text", (holder, key)
        elif isinstance(item, dict | list):
            yield from _slots(item, free_form or key in _FREE_FORM)
