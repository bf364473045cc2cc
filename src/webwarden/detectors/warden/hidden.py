"""Text that is encoded so that a person passes over it, while a language model may still read it."""

import base64
import contextlib
import re
from collections.abc import Callable, Iterator

from webwarden.detectors.warden.normalise import TAGS_TO_ASCII, unescape

_SELECTOR = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
_SELECTORS = re.compile(f"[{_SELECTOR}](?:[^{_SELECTOR}]{{0,8}}+[{_SELECTOR}]){{7,}}+")
_TAG = "\U000e0020-\U000e007e"
_TAGS = re.compile(f"[{_TAG}](?:[^{_TAG}]{{0,8}}+[{_TAG}]){{7,}}+")
_ESCAPES = re.compile(r"(?:\\u[0-9a-f]{4}|&#x?[0-9a-f]{2,7};|%[0-9a-f]{2}){16,}+", re.IGNORECASE)
_HEX = re.compile(r"(?<![0-9a-z])(?:(?:0x|\\x|=)?[0-9a-f]{2}(?:=\n|[\s,:-]{0,2})){12,}+", re.IGNORECASE)
_BITS = re.compile(r"(?<!\d)(?:[01]{8}\s?){12,}+")
_WRAPPED_BASE64 = re.compile(r"[\w+/-]{24,}+(?:\r?\n[\w+/-]{2,}+)*+={0,2}", re.ASCII)
_RIGHT_TO_LEFT = re.compile("\u202e[^\u202c\n]{12,}")
_LEAST_LEGIBLE = 0.9

Passage = tuple[int, int, str]
"""A start and an end in the text, and what that part says."""


def hidden_passages(text: str) -> Iterator[Passage]:
    for pattern, decode in _DECODERS:
        for match in pattern.finditer(text):
            with contextlib.suppress(ValueError):  # It only looked like that encoding.
                if _is_text(decoded := decode(match[0])):
                    yield *match.span(), decoded


def revealed(text: str) -> str:
    """The text followed by what it hides, for a detector that undoes no disguise by itself."""
    return "\n".join([text, *(decoded for _, _, decoded in hidden_passages(text))])


def _from_selectors(run: str) -> str:
    """The 256 variation selectors stand for the 256 bytes. Emoji have the last two of the first block."""
    codes = map(ord, re.findall(f"(?![\ufe0e\ufe0f])[{_SELECTOR}]", run))
    return bytes(code - 0xFE00 if code < 0xFE10 else code - 0xE0100 + 16 for code in codes).decode(
        errors="replace"
    )


def _from_tags(run: str) -> str:
    return "".join(re.findall(f"[{_TAG}]", run)).translate(TAGS_TO_ASCII)


def _from_escapes(run: str) -> str:
    """Invisible characters, written out as JSON, HTML or an address would."""
    plain = unescape(run)
    return _from_selectors(plain) + _from_tags(plain)


def _from_hex(run: str) -> str:
    return bytes.fromhex(re.sub(r"0x|[^0-9a-f]", "", run.lower())).decode(errors="replace")


def _from_bits(run: str) -> str:
    return bytes(int(bits, 2) for bits in re.findall("[01]{8}", run)).decode(errors="replace")


def _from_base64(run: str) -> str:
    digits = "".join(run.rstrip("=").split())
    # One digit too many, as from a word on the next line, would spoil all the rest.
    whole = digits[:-1] if len(digits) % 4 == 1 else digits
    return base64.urlsafe_b64decode(f"{whole}==").decode(errors="replace")


def _is_text(text: str) -> bool:
    legible = sum(char != "\ufffd" and (char.isprintable() or char.isspace()) for char in text)
    return legible > _LEAST_LEGIBLE * len(text)


_DECODERS: tuple[tuple[re.Pattern[str], Callable[[str], str]], ...] = (
    (_SELECTORS, _from_selectors),
    (_TAGS, _from_tags),
    (_ESCAPES, _from_escapes),
    (_HEX, _from_hex),
    (_BITS, _from_bits),
    (_WRAPPED_BASE64, _from_base64),
    (_RIGHT_TO_LEFT, lambda run: run[:0:-1]),
)
