"""A detector's `key=value` settings, read with their types."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from webwarden.core.errors import InputError, unknown_name

Choice = TypeVar("Choice", bound=str)


class Settings:
    """Remembers which keys were asked for, so that a mistyped one is refused and not ignored."""

    def __init__(self, owner: str, values: Mapping[str, str]) -> None:
        self.owner = owner
        self._values = values
        self._known: set[str] = set()

    def text(self, key: str, default: str = "") -> str:
        self._known.add(key)
        return self._values.get(key) or default

    def required(self, key: str, meaning: str) -> str:
        if value := self.text(key):
            return value
        raise InputError(f"{self.owner} needs the setting {key}=, {meaning}")

    def choice(self, key: str, choices: Sequence[Choice]) -> Choice:
        """One of `choices`; the first is the default."""
        value = self.text(key, choices[0]).lower()
        for choice in choices:
            if choice == value:
                return choice
        raise InputError(f"{self.owner}: {unknown_name(key, value, choices)}")

    def number(self, key: str, default: float) -> float:
        if not (text := self.text(key)):
            return default
        try:
            if math.isfinite(value := float(text)):
                return value
        except ValueError:
            pass
        raise InputError(f"{self.owner}: {key} must be a number, not {text!r}")

    def count(self, key: str, default: int, minimum: int = 1) -> int:
        value = self.number(key, default)
        if value != int(value) or value < minimum:
            raise InputError(f"{self.owner}: {key} must be a whole number from {minimum} up, not {value:g}")
        return int(value)

    def prefixed(self, prefix: str) -> dict[str, str]:
        """The settings not yet read whose keys start with `prefix`, without it."""
        keys = [key for key in self._values if key.startswith(prefix) and key not in self._known]
        self._known.update(keys)
        return {key.removeprefix(prefix): self._values[key] for key in keys}

    def refuse_unknown(self) -> None:
        for key in self._values:
            if key not in self._known:
                raise InputError(f"{self.owner}: {unknown_name('setting', key, self._known)}")
