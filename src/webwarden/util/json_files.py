"""Reading JSON that is bounded in size and depth."""

import json
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from webwarden.core.errors import InputError, first_fault
from webwarden.util.files import MEGABYTE, read_text
from webwarden.util.text import shorten

MAX_BYTES = 20 * MEGABYTE
MAX_DEPTH = 30

Parsed = TypeVar("Parsed", bound=BaseModel)


def read_model(path: Path, model: type[Parsed], what: str, max_bytes: int = MEGABYTE) -> Parsed:
    """A file that webwarden wrote. `what` names its kind in the error."""
    try:
        return model.model_validate_json(read_text(path, max_bytes))
    except ValidationError as error:
        raise InputError(f"is not {what}: {shorten(first_fault(error), 200)}", path) from None


def read_json(path: Path, parse_float: Callable[[str], object]) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise InputError(f"the key {key!r:.80} is given twice", path)
            found[key] = value
        return found

    too_deep = InputError(f"is nested deeper than the limit of {MAX_DEPTH}", path)
    if not (text := read_text(path, MAX_BYTES)).strip():
        raise InputError("is empty", path)
    try:
        data = json.loads(text, object_pairs_hook=without_repeats, parse_float=parse_float)
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {_cause(error)}", path, error.lineno) from None
    except ValueError:
        raise InputError("holds a number that is too long to read", path) from None
    except RecursionError:
        raise too_deep from None
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        children = (value.values() if isinstance(value, dict) else value for value in level)
        level = [child for child in chain.from_iterable(children) if isinstance(child, dict | list)]
    if level:
        raise too_deep
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        near = error.object[max(error.start - 30, 0) : error.end]
        raise InputError(f"holds half of a character, at the end of {near!a}", path) from None
    return data


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith("```"):
        return "remove the ``` of the code fence"
    if rest.startswith(("//", "/*", "#")):
        return "remove the comment"
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "remove the trailing comma"
    return f"{error.msg} (column {error.colno})"
