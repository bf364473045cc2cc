"""What `scan` was pointed at: expanding folders, and telling each file's kind."""

import os
import re
from collections.abc import Iterable
from pathlib import Path, PurePath

from webwarden.core.detector import Sample
from webwarden.core.errors import InputError
from webwarden.detectors.images import IMAGE_START, IMAGE_SUFFIXES, MAX_IMAGE_BYTES
from webwarden.detectors.scanning.mail import Part
from webwarden.page.saved_pages import decode_page
from webwarden.util.files import read_bytes

Target = str | os.PathLike[str]

_BOOKKEEPING = (".git", ".hg", ".svn", ".DS_Store")
_PAGE_SUFFIXES = (".html", ".htm", ".xhtml", ".svg")
_PAGE_TYPES = ("text/html", "application/xhtml+xml", "image/svg+xml")
_DOCUMENTS = {b"{\\rtf": "an RTF", b"%!PS": "a PostScript"}
_PAGE_START = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]+)://", re.IGNORECASE)


def is_url(target: str) -> bool:
    return _SCHEME.match(target) is not None


def expand(targets: Iterable[Target]) -> list[str]:
    """Each address and file, with a folder's files in its place."""
    inputs = []
    for target in (os.fspath(target) for target in targets):
        if scheme := _SCHEME.match(target):
            if scheme[1].lower() not in ("http", "https"):
                raise InputError(
                    "only http and https addresses can be scanned. Give a file by its path.", target
                )
            inputs.append(target)
        elif os.path.isdir(target):  # noqa: PTH112 - unlike Path.is_dir, it never raises.
            inputs += _files_under(Path(target))
        elif os.path.lexists(target):
            inputs.append(target)
        else:
            raise InputError("there is no such file or folder. An address starts with https://", target)
    return inputs


def read_file(path: Path) -> bytes:
    if path.is_dir():
        raise InputError("is a link to a folder, which is not followed. Name it to scan it.")
    if not path.is_file():
        raise InputError("is not an ordinary file")
    return read_bytes(path, MAX_IMAGE_BYTES)


def as_sample(part: Part) -> Sample:
    data, suffix = part.data, PurePath(part.name).suffix.lower()
    if IMAGE_START.match(data) or suffix in IMAGE_SUFFIXES:
        return Sample("image", image=data)
    for start, kind in _DOCUMENTS.items():
        if data[:1024].lstrip().startswith(start):
            raise InputError(f"is {kind} file. Scan its text, or pictures of its pages.")
    text = decode_page(data, part.charset)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"is not HTML, text or an image: line {line} holds a null byte")
    is_page = suffix in _PAGE_SUFFIXES or part.media_type in _PAGE_TYPES or _PAGE_START.match(text)
    return Sample("page" if is_page else "text", text)


def _files_under(folder: Path) -> list[str]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot be read: {error.strerror}", error.filename)

    files = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if name not in _BOOKKEEPING]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        files += [str(Path(parent, name)) for name in names + links if name not in _BOOKKEEPING]
    if not files:
        raise InputError("holds no files", folder)
    return sorted(files)
