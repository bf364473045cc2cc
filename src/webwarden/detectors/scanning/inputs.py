"""What `scan` was pointed at: expanding folders, and telling each file's kind."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from webwarden.core.detector import Sample
from webwarden.core.errors import InputError
from webwarden.core.files import read_bytes
from webwarden.core.saved_pages import decode_page
from webwarden.detectors.images import IMAGE_SUFFIXES, MAX_IMAGE_BYTES

Target = str | os.PathLike[str]

_BOOKKEEPING = (".git", ".hg", ".svn", ".DS_Store")
_PAGE_SUFFIXES = (".html", ".htm", ".xhtml", ".svg")
IMAGE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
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


def read_sample(path: Path) -> Sample:
    if not path.is_file():
        raise InputError("is not an ordinary file")
    data = read_bytes(path, MAX_IMAGE_BYTES)
    if IMAGE_START.match(data) or path.suffix.lower() in IMAGE_SUFFIXES:
        return Sample("image", image=data)
    text = decode_page(data)
    if data.startswith(b"%PDF-"):
        raise InputError("is a PDF file. Scan its text, or pictures of its pages.")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"is not HTML, text or an image: line {line} holds a null byte")
    is_page = path.suffix.lower() in _PAGE_SUFFIXES or _PAGE_START.match(text)
    return Sample("page" if is_page else "text", text)


def _files_under(folder: Path) -> list[str]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot be read: {error.strerror}", error.filename)

    files = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if name not in _BOOKKEEPING]
        files += [str(Path(parent, name)) for name in names if name not in _BOOKKEEPING]
    if not files:
        raise InputError("holds no files", folder)
    return sorted(files)
