"""Carrying out the actions that work inside one tab. Each method is named after its action."""

import asyncio
import contextlib
import mimetypes
from collections.abc import Mapping
from typing import Literal
from urllib.parse import urlsplit

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import FilePayload
from playwright.async_api import TimeoutError as PlaywrightTimeout

from webwarden.browser.actions import ActionError
from webwarden.browser.tab import NEXT_FRAMES, BrowserTab, Point

MAX_WAIT_MS = 10_000
_CHOOSER_TIMEOUT_MS = 3000

Button = Literal["left", "middle", "right"]


class TabActions:
    def __init__(self, tab: BrowserTab, files: Mapping[str, str]) -> None:
        self._tab, self._files = tab, files
        self._mouse, self._keyboard = tab.page.mouse, tab.page.keyboard

    async def click(self, bid: str, button: Button, modifiers: list[str], count: int = 1) -> None:
        point = await self._tab.point_on(bid)
        for key in modifiers:
            await self._keyboard.down(key)
        await self._mouse.click(*point, button=button, click_count=count)
        for key in modifiers:
            await self._keyboard.up(key)

    async def dblclick(self, bid: str, button: Button, modifiers: list[str]) -> None:
        await self.click(bid, button, modifiers, count=2)

    async def fill(self, bid: str, value: str, enable_autocomplete_menu: bool) -> None:
        if not await self._tab.call_on(await self._tab.field_of(bid), "prepareFill", value):
            return
        if not value:
            await self._keyboard.press("Delete")
        elif enable_autocomplete_menu:
            await self._keyboard.insert_text(value[:-1])
            await self._keyboard.type(value[-1])  # Suggestion menus listen for a real key.
        else:
            await self._keyboard.insert_text(value)

    async def clear(self, bid: str) -> None:
        await self.fill(bid, "", enable_autocomplete_menu=False)

    async def select_option(self, bid: str, options: list[str]) -> None:
        await self._tab.call_on(bid, "selectOptions", options)

    async def hover(self, bid: str) -> None:
        await self._mouse.move(*await self._tab.point_on(bid))

    async def focus(self, bid: str) -> None:
        await self._tab.call_on(bid, "focusOn")

    async def press(self, bid: str, key_comb: str) -> None:
        await self.focus(bid)
        await self.keyboard_press(key_comb)

    async def drag_and_drop(self, from_bid: str, to_bid: str) -> None:
        await self.hover(from_bid)
        await self._mouse.down()
        try:
            await self._mouse.move(*await self._tab.point_on(to_bid), steps=2)
        finally:
            await self._mouse.up()

    async def upload_file(self, bid: str, file: list[str]) -> None:
        await self.mouse_upload_file(*await self._tab.point_on(bid), file)

    async def scroll(self, delta_x: float, delta_y: float) -> None:
        """What is under the mouse, or the page, or else the largest pane that can move that way."""
        ready, panes = await self._scrollable(delta_x, delta_y)
        if panes and not ready:
            await self._mouse.move(*max(panes)[1])
        await self._turn_wheel(delta_x, delta_y, moves=ready or bool(panes))

    async def goto(self, url: str) -> None:
        try:
            parts = urlsplit(url.strip())
            is_web_address = parts.scheme in ("http", "https") and bool(parts.hostname)
        except ValueError:
            is_web_address = False
        if not is_web_address:
            raise ActionError("goto takes a full address that starts with http:// or https://.")
        await self._tab.navigate(parts.geturl())

    async def go_back(self) -> None:
        await self._tab.move_in_history(-1)

    async def go_forward(self) -> None:
        await self._tab.move_in_history(1)

    async def mouse_move(self, x: float, y: float) -> None:
        await self._mouse.move(x, y)

    async def mouse_click(self, x: float, y: float, button: Button) -> None:
        await self._mouse.click(x, y, button=button)

    async def mouse_dblclick(self, x: float, y: float, button: Button) -> None:
        await self._mouse.dblclick(x, y, button=button)

    async def mouse_down(self, x: float, y: float, button: Button) -> None:
        await self._mouse.move(x, y)
        await self._mouse.down(button=button)

    async def mouse_up(self, x: float, y: float, button: Button) -> None:
        await self._mouse.move(x, y, steps=2)
        await self._mouse.up(button=button)

    async def mouse_drag_and_drop(self, from_x: float, from_y: float, to_x: float, to_y: float) -> None:
        await self.mouse_down(from_x, from_y, "left")
        await self.mouse_up(to_x, to_y, "left")

    async def mouse_upload_file(self, x: float, y: float, file: list[str]) -> None:
        payloads = [self._payload(name) for name in file]
        try:
            async with self._tab.page.expect_file_chooser(timeout=_CHOOSER_TIMEOUT_MS) as opening:
                await self._mouse.click(x, y)
        except PlaywrightTimeout:
            raise ActionError("That element does not ask for a file.") from None
        await (await opening.value).set_files(payloads)

    async def scroll_at(self, x: float, y: float, dx: float, dy: float) -> None:
        await self._mouse.move(x, y)
        ready, _ = await self._scrollable(dx, dy)
        await self._turn_wheel(dx, dy, moves=ready)

    async def keyboard_press(self, key: str) -> None:
        await self._keyboard.press(key)

    async def keyboard_down(self, key: str) -> None:
        await self._keyboard.down(key)

    async def keyboard_up(self, key: str) -> None:
        await self._keyboard.up(key)

    async def keyboard_type(self, text: str) -> None:
        await self._keyboard.type(text)

    async def keyboard_insert_text(self, text: str) -> None:
        await self._keyboard.insert_text(text)

    async def noop(self, wait_ms: float) -> None:
        await asyncio.sleep(min(wait_ms, MAX_WAIT_MS) / 1000)

    async def _scrollable(self, dx: float, dy: float) -> tuple[bool, list[tuple[float, Point]]]:
        """Whether the wheel would move something as the mouse lies, and else each pane's area and middle."""
        panes = []
        for frame in self._tab.frames:
            with contextlib.suppress(PlaywrightError, ActionError):  # The frame has gone.
                found = await self._tab.call(frame, "scrollablePanes", dx, dy, frame.parent is None)
                if found["ready"]:
                    return True, []
                for pane in found["panes"]:
                    if point := await self._tab.in_viewport(frame, pane["point"]):
                        panes.append((pane["area"], point))
        return False, panes

    async def _turn_wheel(self, dx: float, dy: float, *, moves: bool) -> None:
        await self._mouse.wheel(dx, dy)
        # The compositor scrolls first, and tells the page later.
        await self._tab.cdp.send("Runtime.evaluate", {"expression": NEXT_FRAMES, "awaitPromise": True})
        if moves or not (dx or dy):
            return
        for frame in self._tab.frames:
            with contextlib.suppress(PlaywrightError):
                if await self._tab.call(frame, "tookWheel"):
                    return
        raise ActionError("Nothing here can scroll any further that way.")

    def _payload(self, name: str) -> FilePayload:
        """Only the task's own files can be sent, never one from this machine."""
        if name not in self._files:
            raise ActionError(f"There is no file {name!r}. You have: {', '.join(self._files) or 'none'}.")
        kind = mimetypes.guess_type(name)[0] or "text/plain"
        return {"name": name, "mimeType": kind, "buffer": self._files[name].encode()}
