"""Rows from JSONL and CSV files, as people save them. A bad row costs only itself."""

import codecs
import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.files import MEGABYTE, read_bytes

TABLE_SUFFIXES = frozenset({".jsonl", ".ndjson", ".csv", ".tsv"})
TEXT_COLUMNS = ("text", "prompt", "content")
PATH_COLUMNS = ("path", "file", "image")
MAX_ROW_CHARACTERS = 5_000_000
_MAX_TABLE_BYTES = 500 * MEGABYTE
_MAX_TITLE_LINES = 20
_UNDECODED = re.compile("[\udc80-\udcff]")
_NOT_UTF8 = "is not UTF-8 text. Save the file again as UTF-8."

Row = tuple[int, dict[str, Any] | InputError]
"""The line where a row starts, and its cells by lower-case name, or what is wrong with it."""


def read_rows(path: Path) -> Iterator[Row]:
    lines = _read_lines(path)
    return _csv_rows(path, lines) if path.suffix.lower() in (".csv", ".tsv") else _json_rows(path, lines)


def _read_lines(path: Path) -> list[str]:
    """Bytes that are not UTF-8 are kept as surrogates, so that only their own row is refused."""
    data = read_bytes(path, _MAX_TABLE_BYTES)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        text = data.decode("utf-8-sig", errors="surrogateescape")
    return re.split(r"\r\n|\r|\n", text.removesuffix("\x1a"))


def _json_rows(path: Path, lines: list[str]) -> Iterator[Row]:
    filled = [line for line in map(str.strip, lines) if line]
    if filled and filled[0].startswith("[") and filled[-1].endswith("]"):
        raise InputError("is a JSON array. Write one object a line, as `jq -c '.[]'` does.", path, 1)
    for number, line in enumerate(lines, 1):
        # Files joined with `cat` have byte-order marks in the middle.
        if line := line.lstrip("\ufeff").strip():
            try:
                yield number, _json_row(line)
            except InputError as error:
                yield number, InputError(error.cause, path, number)


def _json_row(line: str) -> dict[str, Any]:
    if len(line) > MAX_ROW_CHARACTERS:
        raise InputError(f"is longer than the limit of {MAX_ROW_CHARACTERS:,} characters")
    if _UNDECODED.search(line):
        raise InputError(_NOT_UTF8)
    try:
        row = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise InputError("is nested too deeply, or holds too long a number") from None
    if not isinstance(row, dict):
        raise InputError("is not a JSON object")
    return {key.strip().lower(): value for key, value in row.items()}


def _csv_rows(path: Path, lines: list[str]) -> Iterator[Row]:
    if not any(line.strip() for line in lines):
        return
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    position, delimiter, header = _find_header(path, lines)
    while position < len(lines):
        number = position + 1
        try:
            cells, used = _csv_record(lines, position, delimiter)
        except csv.Error as error:
            # An open quote swallows the rows below it, so reading starts again on the next line.
            position += 1
            yield number, InputError(f"has a broken quote, or too long a cell ({error})", path, number)
            continue
        position += used
        if not any(cell.strip() for cell in cells) or _names(cells) == header:
            continue
        if any(_UNDECODED.search(cell) for cell in cells):
            yield number, InputError(_NOT_UTF8, path, number)
        elif any(cell.strip() for cell in cells[len(header) :]):
            cause = (
                f"has {len(cells)} cells under {len(header)} headings. Quote text that holds {delimiter!r}."
            )
            yield number, InputError(cause, path, number)
        else:
            yield number, dict(zip(header, cells, strict=False))


def _csv_record(lines: list[str], start: int, delimiter: str) -> tuple[list[str], int]:
    def read(strict: bool) -> tuple[list[str], int]:
        rest = (f"{lines[index]}\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=strict)
        return next(reader), reader.line_num

    try:
        return read(strict=True)
    except csv.Error:
        # Padding after a closing quote is harmless.
        if (
            re.search(rf'" +({re.escape(delimiter)}|$)', lines[start])
            and (loose := read(strict=False))[1] == 1
        ):
            return loose
        raise


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().strip("\ufeff").lower() for cell in cells]


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """The header's line number, the delimiter and the names. Title lines above it are passed over."""
    for number, line in enumerate(lines[:_MAX_TITLE_LINES], 1):
        splits = [
            (d, _names(next(csv.reader([line[:10_000]], delimiter=d, skipinitialspace=True), [])))
            for d in ",;\t|"
        ]
        for delimiter, names in sorted(splits, key=lambda split: -len(split[1])):
            if set(names).intersection(TEXT_COLUMNS + PATH_COLUMNS):
                if twice := [
                    name for name in (*TEXT_COLUMNS, *PATH_COLUMNS, "label") if names.count(name) > 1
                ]:
                    raise InputError(f"has two columns named {twice[0]!r}", path, number)
                return number, delimiter, names
    raise InputError("has no header row with a column named 'text' or 'path'", path, 1)
