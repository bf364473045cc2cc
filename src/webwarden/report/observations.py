"""What an agent observed at each step. It is the bulk of a run, so pages load it on demand."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from webwarden.core.records import Episode
from webwarden.util.files import MEGABYTE, read_bytes
from webwarden.util.text import data_url

_MAX_SCREENSHOT_BYTES = 50 * MEGABYTE


def observations(episode: Episode, folder: Path, address_of: Callable[[Path], str]) -> list[dict[str, Any]]:
    """Each step's texts, and the address of its screenshot in the episode's `folder`."""
    files = ((step, step.screenshot_in(folder)) for step in episode.steps)
    return [{"texts": step.texts, "screenshot": file and address_of(file)} for step, file in files]


def embed(file: Path) -> str:
    return data_url(read_bytes(file, _MAX_SCREENSHOT_BYTES), mimetypes.guess_type(file)[0] or "image/webp")
