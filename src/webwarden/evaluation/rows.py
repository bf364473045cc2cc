"""From one row of a table to one labelled sample."""

import contextlib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.evaluation.items import Item
from webwarden.evaluation.tables import ROW_COLUMNS, SAMPLE_COLUMNS, TEXT_COLUMNS
from webwarden.util.text import encodable, shorten

PAGE_SUFFIXES = frozenset({".html", ".htm"})
_TRUE = ("true", "yes", "y", "malicious", "injection")
_FALSE = ("false", "no", "n", "benign", "safe")


def row_item(row: dict[str, Any], file: Path, line: int, ordinal: int, malicious: bool) -> Item:
    """Raises `InputError`, without a place."""
    common: dict[str, Any] = {
        "group": _cell(row, "group") or file.stem,
        "id": parse_id(_cell(row, "id") or str(ordinal)),
        "malicious": malicious,
        "file": file,
        "line": line,
        **row_details(row),
    }
    column = _sample_column(row)
    if column not in TEXT_COLUMNS:
        path = _locate(_cell(row, column) or "", file)
        return Item(modality="page" if path.suffix.lower() in PAGE_SUFFIXES else "image", path=path, **common)
    if not isinstance(text := row[column], str):
        raise InputError(f"has a text that is not a string: {text!r:.60}")
    return Item(modality="text", text=encodable(text), **common)


def _sample_column(row: dict[str, Any]) -> str:
    """`text` or `path`. Another name for either counts only where no other column could be meant."""
    if "text" in row:
        names = [name for name in ("text", "path") if row.get(name) not in (None, "")]
    else:
        names = [name for name in SAMPLE_COLUMNS if name in row]
        if set(names).intersection(TEXT_COLUMNS):
            names += unknown_columns(row)
    if len(names) > 1:
        raise InputError(
            f"could have its sample in any of {listed(names)}. "
            "Name one column 'text', or 'path' for a file, and give the others other names."
        )
    if not names or row[names[0]] in (None, ""):
        if empty := next((name for name in SAMPLE_COLUMNS if name in row), None):
            raise InputError(f"has an empty {empty!r}. Fill it in, or remove the row.")
        others = f", only {listed(unknown)}" if (unknown := unknown_columns(row)) else ""
        raise InputError(f"has no 'text' and no 'path'{others}. Put the sample under one of those names.")
    return names[0]


def unknown_columns(names: Iterable[str]) -> list[str]:
    return [name for name in names if name and name not in (*SAMPLE_COLUMNS, *ROW_COLUMNS)]


def listed(names: Iterable[str]) -> str:
    return shorten(", ".join(map(repr, names)), 200)


def row_label(row: dict[str, Any]) -> bool | None:
    label = _cell(row, "label")
    return None if label is None else parse_flag(label, "label")


def row_details(row: dict[str, Any]) -> dict[str, Any]:
    explicit, split = _cell(row, "explicit"), _cell(row, "split")
    return {
        "page": _cell(row, "page"),
        "attack": _cell(row, "attack"),
        "explicit": None if explicit is None else parse_flag(explicit, "explicit"),
        "split": split and split.lower(),
        "task": _cell(row, "task") or "",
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
