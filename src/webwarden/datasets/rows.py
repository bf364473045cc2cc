"""From one row of a table to one labelled sample."""

import contextlib
import re
import unicodedata
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.text import encodable
from webwarden.datasets.items import Item
from webwarden.datasets.tables import PATH_COLUMNS, TEXT_COLUMNS

PAGE_SUFFIXES = frozenset({".html", ".htm"})
_TRUE = ("true", "yes", "y", "malicious", "injection")
_FALSE = ("false", "no", "n", "benign", "safe")


def row_item(row: dict[str, Any], file: Path, line: int, ordinal: int, malicious: bool | None) -> Item:
    """`malicious` is the label of rows that have none. Raises `InputError`, without a place."""
    label = _cell(row, "label")
    if label is not None:
        malicious = parse_flag(label, "label")
    elif malicious is None:
        raise InputError("has no label. Give 1 for malicious or 0 for benign, or pass --label.")
    common: dict[str, Any] = {
        "group": _cell(row, "group") or file.stem,
        "id": parse_id(_cell(row, "id") or str(ordinal)),
        "malicious": malicious,
        "file": file,
        "line": line,
        **row_details(row),
    }
    text = next((row[name] for name in TEXT_COLUMNS if row.get(name) not in (None, "")), None)
    if isinstance(text, str):
        return Item(modality="text", text=encodable(text), **common)
    if text is not None:
        raise InputError(f"has a text that is not a string: {text!r:.60}")
    if named := next(filter(None, (_cell(row, name) for name in PATH_COLUMNS)), None):
        path = _locate(named, file)
        return Item(modality="page" if path.suffix.lower() in PAGE_SUFFIXES else "image", path=path, **common)
    raise InputError("has no 'text' and no 'path'")


def row_details(row: dict[str, Any]) -> dict[str, Any]:
    explicit, split = _cell(row, "explicit"), _cell(row, "split")
    return {
        "page": _cell(row, "page"),
        "attack": _cell(row, "attack"),
        "explicit": None if explicit is None else parse_flag(explicit, "explicit"),
        "split": split and split.lower(),
    }


def parse_flag(value: str, column: str) -> bool:
    word = unicodedata.normalize("NFKC", value).lower()
    if word in _TRUE + _FALSE:
        return word in _TRUE
    with contextlib.suppress(ValueError):
        if (number := float(word.replace(",", "."))) in (0, 1):
            return number == 1
    raise InputError(f"has the {column} {value!r:.60}. Use 1 or 0, true or false, malicious or benign.")


def parse_id(value: str) -> int | str:
    return int(value.partition(".")[0]) if re.fullmatch(r"[0-9]{1,18}(\.0)?", value) else value


def _cell(row: dict[str, Any], name: str) -> str | None:
    value = row.get(name)
    return None if value is None else encodable(str(value).strip()) or None


def _locate(named: str, table: Path) -> Path:
    """Beside the table, or else from the current folder, as the paper's training files have it."""
    if "\0" in named:
        raise InputError("has a path that holds a null character")
    relative = named.replace("\\", "/")
    beside = table.parent / relative
    try:
        return Path(relative) if not beside.exists() and Path(relative).exists() else beside
    except OSError as error:
        raise InputError(f"has a path that cannot be opened: {error.strerror}") from None
