"""Snapshots, logs and screenshots that a server hands over as files, which a client reads by itself."""

import contextlib
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from webwarden.adapters.shield.elicitation import dig
from webwarden.adapters.shield.shield import Shield
from webwarden.util.files import MEGABYTE, read_bytes

MAX_FILE_BYTES = 20 * MEGABYTE
_CLOCK_TICK = 0.02
"""A file's time comes from a coarser clock than ours."""
_IMAGES = (".png", ".jpg", ".jpeg", ".webp")
_CONSOLE_LOG = re.compile(r"console-[\dTZ-]+\.log")
_NAMED = re.compile(
    r"^- \[.*\]\((?P<link>.+)\)$"
    r"|^- New console entries: (?P<log>.+)#L[\dL-]+$"
    r"|\b[Ss]aved\b.{0,60}? (?:to|as|at):? (?P<saved>/.+?)\.?$"
    r"|\A(?P<whole>(?:file:)?/.+)\Z",
    re.MULTILINE,
)
_WITHHELD = b"webwarden withheld this file. The shield's log says why.\n"


class HandedFiles:
    def __init__(self, shield: Shield) -> None:
        self._shield, self._folders = shield, [Path.cwd()]

    @staticmethod
    def now() -> float:
        return time.time() - _CLOCK_TICK

    def add_roots(self, roots: Any) -> None:
        """A server names files relative to the client's workspace."""
        named = [str(dig(root, "uri")) for root in roots] if isinstance(roots, list) else []
        self._folders = [*map(_path_of, named), Path.cwd()]

    async def screen(self, url: str, texts: Sequence[str], began: float) -> list[str]:
        """Rewrite each file that the texts name. Gives a notice for each that could not be read."""
        notices, failures = [], []
        for file in dict.fromkeys(self._written(texts, began)):
            try:
                data = read_bytes(file, MAX_FILE_BYTES)
                if file.suffix.lower() in _IMAGES:
                    shown = await self._shield.screen_image(url, data)
                elif b"\0" in data or data.startswith(b"%PDF"):
                    notices.append(f"webwarden did not screen {file.name}, which is not text or an image.")
                    continue
                else:
                    (cleaned,) = await self._shield.screen(url, [text := data.decode(errors="replace")])
                    shown = data if cleaned == text else cleaned.encode(errors="replace")
                if shown != data:
                    file.write_bytes(shown)
            except Exception as error:
                file.write_bytes(_WITHHELD)
                failures.append(error)
        if failures:
            raise failures[0]
        return notices

    def _written(self, texts: Sequence[str], began: float) -> Iterator[Path]:
        """A page can name any file, so only one that was written during the call counts as handed over."""
        for found in (found for text in texts for found in _NAMED.finditer(text)):
            for folder in self._folders:
                with contextlib.suppress(OSError, ValueError):
                    file = (folder / _path_of(found[found.lastgroup or 0])).resolve()
                    # Playwright MCP adds to its console log between calls too.
                    if file.is_file() and (
                        file.stat().st_mtime >= began or _CONSOLE_LOG.fullmatch(file.name)
                    ):
                        yield file


def _path_of(name: str) -> Path:
    return Path(unquote(urlsplit(name).path) if name.startswith("file:") else name)
