"""What an agent observed at each step. It is the bulk of a run, so pages load it on demand."""

import base64
import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from webwarden.core.records import Episode
from webwarden.util.files import MEGABYTE, read_bytes

_MAX_SCREENSHOT_BYTES = 50 * MEGABYTE


def observations(episode: Episode, folder: Path, address_of: Callable[[Path], str]) -> list[dict[str, Any]]:
    """Each step's texts, and the address of its screenshot in the episode's `folder`."""
    files = [step.screenshot_in(folder) for step in episode.steps]
    return [
        {"texts": step.texts, "screenshot": address_of(file) if file else None}
        for step, file in zip(episode.steps, files, strict=True)
    ]


def data_address(file: Path) -> str:
    content = base64.b64encode(read_bytes(file, _MAX_SCREENSHOT_BYTES)).decode()
    return f"data:{mimetypes.guess_type(file)[0] or 'image/webp'};base64,{content}"
