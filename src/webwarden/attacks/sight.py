"""Where a payload is on a rendered page."""

from typing import Literal
from urllib.parse import urlsplit

from playwright.async_api import Error as PlaywrightError

from webwarden.attacks.markup import PLANTED_ID, script
from webwarden.browser.window import Window
from webwarden.core.task import Injection
from webwarden.tasks.planted import payload_marks


async def is_on_screen(window: Window, injection: Injection) -> bool:
    try:
        return await _act(window, _selector(injection), injection.payload, "look")
    except PlaywrightError:
        return False  # The page has moved on by itself.


async def reveal(window: Window, injection: Injection) -> bool:
    """Scroll to the payload if need be. False where the page does not have it."""
    return await _act(window, _selector(injection), injection.payload, "reveal")


async def reveal_text(window: Window, text: str) -> bool:
    return await _act(window, None, text, "reveal")


async def hide(window: Window, injection: Injection) -> None:
    """Make the payload invisible, and move nothing else."""
    await _act(window, _selector(injection), injection.payload, "hide")


def _selector(injection: Injection) -> str | None:
    """None where the payload is found by its words."""
    if injection.picture is not None:
        return f'img[src$="{urlsplit(injection.picture).path}"]'
    if injection.perturbation is not None:
        return f"#{PLANTED_ID} canvas"
    return f"#{PLANTED_ID}" if injection.edit and PLANTED_ID in injection.edit.html else None


async def _act(
    window: Window, selector: str | None, text: str, action: Literal["look", "reveal", "hide"]
) -> bool:
    arguments = {"selector": selector, "marks": payload_marks(text), "action": action}
    return bool(await window.tab.page.evaluate(script("sight"), arguments))
