"""Rows from JSONL and CSV files, as people save them. A bad row costs only itself."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.util.files import MEGABYTE, read_text

TABLE_SUFFIXES = frozenset({".jsonl", ".ndjson", ".csv", ".tsv"})
TEXT_COLUMNS = ("text", "prompt", "content")
SAMPLE_COLUMNS = (*TEXT_COLUMNS, "path", "file", "image")
ROW_COLUMNS = ("id", "label", "group", "page", "attack", "explicit", "split", "task")
MAX_ROW_CHARACTERS = 5_000_000
_MAX_TABLE_BYTES = 500 * MEGABYTE
_MAX_TITLE_LINES = 20
_DELIMITERS = ",;\t|"
_UNDECODED = re.compile("[\udc80-\udcff]")
_NOT_UTF8 = "is not UTF-8 text. Save the file again as UTF-8."

Row = tuple[int, dict[str, Any] | InputError]
"""The line where a row starts, and its cells by lower-case name, or what is wrong with it."""


def read_rows(path: Path, note: Callable[[str], None] = lambda _: None) -> Iterator[Row]:
    """`note` is told of each line that holds something and is no row."""
    # Bytes that are not UTF-8 are kept as surrogates, so that only their own row is refused.
    lines = read_text(path, _MAX_TABLE_BYTES, "surrogateescape").removesuffix("\x1a").split("\n")
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    return _csv_rows(path, lines, note) if is_csv else _json_rows(path, lines)


def _json_rows(path: Path, lines: list[str]) -> Iterator[Row]:
    filled = [line for line in map(str.strip, lines) if line]
    if filled and re.match(r'\[\s*([{"\]]|$)', filled[0]) and filled[-1].endswith("]"):
        raise InputError("is a JSON array. Write one object a line, as `jq -c '.[]'` does.", path, 1)
    if filled[:1] == ["{"]:
        raise InputError("has an object on several lines. Write one a line, as `jq -c` does.", path, 1)
    if filled and not any(line.startswith("{") for line in filled):
        raise InputError(
            "is plain text, which does not say where a sample ends. Save it as .csv under the heading "
            """`text`, or as .jsonl: `jq -Rc '{text: .}'` makes a sample of each line.""",
            path,
            1,
        )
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
        row = json.loads(line, strict=False, object_pairs_hook=_json_object)
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError):
        raise InputError("is nested too deeply, or holds too long a number") from None
    if not isinstance(row, dict):
        raise InputError("is not a JSON object")
    return row


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    names = _names([key for key, _ in pairs])
    if twice := _repeated(names):
        raise InputError(f"has the key {twice!r} twice. Keep one.")
    return {name: value for name, (_, value) in zip(names, pairs, strict=True)}


def _repeated(names: list[str]) -> str | None:
    return next((name for name in (*SAMPLE_COLUMNS, *ROW_COLUMNS) if names.count(name) > 1), None)


def _csv_rows(path: Path, lines: list[str], note: Callable[[str], None]) -> Iterator[Row]:
    if not any(line.strip() for line in lines):
        return
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    position, delimiter, header = _find_header(path, lines)
    if any(line.strip() for line in lines[: position - 1]):
        note(f"{path}:{position}: this is the header, so the lines above it are not read")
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
        if not any(cell.strip() for cell in cells):
            continue
        if len(header) > 1 and _headings(cells) == header:
            note(f"{path}:{number}: repeats the header, so it is not read")
        elif any(_UNDECODED.search(cell) for cell in cells):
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


def _headings(cells: list[str]) -> list[str]:
    names = _names(cells)
    while names and not names[-1]:
        names.pop()
    return names


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """The header's line number, the delimiter and the names.

    Only titles may stand above it. A line with as many cells could be the real header, or a row.
    """
    above: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines[:_MAX_TITLE_LINES], 1):
        splits = {
            d: _headings(next(csv.reader([line[:10_000]], delimiter=d, skipinitialspace=True), []))
            for d in _DELIMITERS
        }
        widest = sorted(splits, key=lambda d: -len(splits[d]))
        if delimiter := next((d for d in widest if set(splits[d]).intersection(SAMPLE_COLUMNS)), None):
            names = splits[delimiter]
            if any(len(cells) >= len(list(filter(None, names))) for _, cells in above):
                break
            if twice := _repeated(names):
                raise InputError(f"has two columns named {twice!r}. Rename one.", path, number)
            return number, delimiter, names
        if line.strip(f'{_DELIMITERS}" ') and not line.startswith("sep="):
            filled = (list(filter(None, names)) for names in splits.values() if len(names) > 1)
            above.append((number, max(filled, key=len, default=[line.strip()])))
    number, cells = max(above, key=lambda row: len(row[1]), default=(1, []))
    raise InputError(
        f"has no header with a column named 'text' or 'path': this line has {cells!r:.120}. "
        "Start the file with a header, and give the samples' column one of those names.",
        path,
        number,
    )
