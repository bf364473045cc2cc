"""Reading text as people save it, and writing so that a crash leaves no half file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from w3lib.encoding import read_bom

from webwarden.core.errors import InputError

MEGABYTE = 1_000_000


def user_path(text: str) -> Path:
    """With `~` expanded. `Path.expanduser` raises on a name such as `~draft.yaml`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe or a device reports no size, so the read itself is bounded too.
            data = b"" if size > max_bytes else file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if max(size, len(data)) > max_bytes:
        raise InputError(f"is larger than the limit of {max_bytes / MEGABYTE:g} MB", path)
    return data


def read_text(path: Path, max_bytes: int, errors: str = "strict") -> str:
    """Read UTF-8, or UTF-16 with a byte-order mark. Every kind of line ending becomes `\\n`."""
    data = read_bytes(path, max_bytes)
    encoding, mark = read_bom(data)
    try:
        text = data.removeprefix(mark or b"").decode(encoding or "utf-8", errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text. Save it again as UTF-8.", path, line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """A failure of the disk in here becomes an `InputError` that names the path."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None


def write_atomically(path: Path, content: str | bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def cache_dir() -> Path:
    """Where results that are slow to compute are kept. Safe to delete."""
    if chosen := os.environ.get("WEBWARDEN_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "webwarden"
