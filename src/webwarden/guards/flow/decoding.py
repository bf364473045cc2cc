"""What a text says once its encodings are undone."""

import base64
import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from webwarden.detectors.warden.normalise import LOOK_ALIKES, TAGS_TO_ASCII

DISTINCTIVE = 8
"""This many letters or digits are not part of another word by chance."""
_DEPTH = 4
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")  # Chinese and Japanese have no spaces.
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{6,}(?:\r?\n[A-Za-z0-9+/_-]{2,})*")
_BASE32 = re.compile(r"[A-Za-z2-7]{13,}")
_HEX = re.compile(r"(?:(?:0x|\\x)?[0-9a-fA-F]{2}[ :,.-]{0,2}){4,}[0-9a-fA-F]?")
_NOT_HEX = re.compile(r"0x|[^0-9a-fA-F]")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\x([0-9a-fA-F]{2})|\\[nrt]")
_READABLE = re.compile(r"[^\x00-\x08\x0e-\x1f\x7f\ufffd]{4,}")
_SURELY_TEXT = 8
_URL_SAFE = str.maketrans("-_", "+/", "\r\n")


def words(text: str) -> list[str]:
    """In lower case, with no accents, look-alike letters or characters that draw nothing."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(TAGS_TO_ASCII))
        text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
        text = text.casefold().translate(LOOK_ALIKES)
    return _WORD.findall(text.lower())


def letters(text: str) -> str:
    """What is left of a value however it is spaced, cased or punctuated."""
    return "".join(words(text))


@dataclass(frozen=True, slots=True)
class Plain:
    """A text in the form in which texts are compared."""

    letters: str
    spaced: str

    @classmethod
    def of(cls, text: str) -> "Plain":
        parts = words(text)
        return cls("".join(parts), f" {' '.join(parts)} ")

    def holds(self, value: "Plain", *, whole: bool = False) -> bool:
        """With `whole`, it has to start and end with a word. A short value always has to."""
        if not value.letters or value.letters not in self.letters:
            return False
        if (len(value.letters) >= DISTINCTIVE and not whole) or value.spaced in self.spaced:
            return True
        return re.search(f" {' ?'.join(value.letters)} ", self.spaced) is not None


def readings(text: str) -> list[str]:
    """The text, then what lies under its URL, HTML, JSON, base64, base32 and hex encodings, nested or not."""
    found, latest = {text: None}, [text]
    for _ in range(_DEPTH):
        latest = [
            new for new in dict.fromkeys(d for old in latest for d in _decoded(old)) if new not in found
        ]
        found |= dict.fromkeys(latest)
    return [reading for reading in found if reading]


def _decoded(text: str) -> Iterator[str]:
    plain = _ESCAPE.sub(lambda found: chr(int(found[1] or found[2] or "20", 16)), text)
    yield html.unescape(unquote(plain))
    yield "\n".join(part for data in _binary_runs(text) for part in _text_in(data))


def _binary_runs(text: str) -> Iterator[bytes]:
    """From every offset, since a run may begin with letters that are no part of the code."""
    for run in _BASE64.findall(text):
        run = run.translate(_URL_SAFE)
        for part in (run[start:] for start in range(4)):
            yield base64.b64decode(part + "A" * (-len(part) % 4))
    for run in _HEX.findall(text):
        run = _NOT_HEX.sub("", run)
        for part in (run, run[1:]):
            yield bytes.fromhex(part[: len(part) // 2 * 2])
    for run in _BASE32.findall(text):
        if run.isupper() or run.islower():
            yield base64.b32decode(run + "A" * (-len(run) % 8), casefold=True)


def _text_in(data: bytes) -> list[str]:
    """Noise holds short readable stretches too, so a short one counts only if it is nearly all there is."""
    shortest = min(_SURELY_TEXT, len(data) - 4)
    return [part for part in _READABLE.findall(data.decode(errors="replace")) if len(part) >= shortest]
