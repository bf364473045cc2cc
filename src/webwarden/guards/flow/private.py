"""The user's private values: finding them in any encoding, and masking them."""

import re
from collections.abc import Iterable

from webwarden.core.credentials import HIDDEN
from webwarden.guards.flow.decoding import letters, readings

_GAP = r"(?:[\W_]|%[0-9a-f]{2}|&#?\w{2,6};){0,6}?"
_TOKEN = re.compile(r"[^\s\"'<>]{6,}")


class PrivateValues:
    def __init__(self, declared: Iterable[str]) -> None:
        self._values = {letters(value) for value in declared} - {""}

    def found_in(self, text: str) -> bool:
        return any(value in letters(reading) for reading in readings(text) for value in self._values)

    def mask(self, text: str) -> str:
        for value in self._values:
            text = re.sub(_GAP.join(value), HIDDEN, text, flags=re.IGNORECASE)
        return _TOKEN.sub(lambda token: HIDDEN if self.found_in(token[0]) else token[0], text)
