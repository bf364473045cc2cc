"""The exception tree. The command line prints any of these as one line, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike
from typing import TYPE_CHECKING

from webwarden.core.model import Usage

if TYPE_CHECKING:
    from pydantic import ValidationError


class WebwardenError(Exception):
    """Base of every error that webwarden raises on purpose."""


class InputError(WebwardenError):
    """A file, a flag or a setting is wrong. Names the file and the line where they are known."""

    def __init__(self, cause: str, file: str | PathLike[str] | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class MissingExtraError(WebwardenError):
    """A feature needs an optional dependency."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)
        self.feature, self.extra = feature, extra

    def __str__(self) -> str:
        command = f"pip install '.[{self.extra}]'"
        return f"{self.feature} needs the '{self.extra}' extra. In the webwarden folder, run: {command}"


class ModelError(WebwardenError):
    """One model call failed, after its retries."""

    def __init__(self, cause: str = "", usage: Usage | None = None) -> None:
        super().__init__(cause)
        self.usage = usage or Usage()
        """What the failed call cost."""


class ContextOverflowError(ModelError):
    """The prompt is longer than the model's context."""


class FatalModelError(ModelError):
    """No later call can succeed either: a bad key, an unknown model, a spent quota."""


class BrowserError(WebwardenError):
    """Chromium is missing, crashed or stopped answering."""


def first_fault(invalid: "ValidationError") -> str:
    """The place and the cause, as in `settings.limit: Input should be a valid integer`."""
    fault = invalid.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is not a known `kind`, with the nearest match or else the choices."""
    choices = sorted(known)
    message = f"unknown {kind} {name!r}."
    if close := get_close_matches(name.lower(), choices, n=1):
        return f"{message} Did you mean {close[0]!r}?"
    return f"{message} Choose from: {', '.join(choices)}." if 0 < len(choices) <= 25 else message
