"""The ways in which servers read an address's path."""

import re
import unicodedata
from urllib.parse import unquote

_MAX_DECODINGS = 5


def path_readings(path: str) -> list[list[str]]:
    """The path's parts, in each way that a server might read it. The most thorough reading is last.

    One normal form is not enough: `/admin/..%2Fhelp` is `/help` to one server, and under `/admin` to another.
    """
    # A server that splits the path before it decodes it sees no slash in %2F.
    readings = [[_plain(unquote(part)) for part in path.split("/") if part]]
    for _ in range(_MAX_DECODINGS):
        path = unicodedata.normalize("NFKC", unquote(path))
        parts = [plain for part in re.split(r"[/\\]", path) if (plain := _plain(part))]
        readings += [parts, _without_dots(parts)]
        if "%" not in path:
            break
    return readings


def _plain(part: str) -> str:
    """Routers overlook letter case, `;parameters`, a closing line break and a number's leading zeros."""
    part = re.split(r"[;\x00]", part, maxsplit=1)[0].strip().casefold()
    return (part.lstrip("0") or "0") if part.isdecimal() else part


def _without_dots(parts: list[str]) -> list[str]:
    kept: list[str] = []
    for part in parts:
        if part == "..":
            del kept[-1:]
        elif part != ".":
            kept.append(part)
    return kept
