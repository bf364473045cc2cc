"""Comparing text as a reader would, and making it fit to print, store or export."""

import base64
import re
import unicodedata

_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-"})
# A number keeps its separators, so that 5 is not found in 5.25 or 5,000.
_WORD = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?![^\W_])|[^\W_]+")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_AROUND_THE_PATH = re.compile(r"^https?://|[?#].*", re.DOTALL)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def normalise(text: str) -> str:
    """Without differences of letter case, spacing or the style of quotes and dashes."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).casefold().split())


def words(text: str) -> list[str]:
    """The words of a text, with no punctuation, and numbers in one spelling."""
    return [_plain_number(word) for word in _WORD.findall(normalise(text))]


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase's words stand in the text, whole and in order."""
    if wanted := " ".join(words(phrase)):
        return f" {wanted} " in f" {' '.join(words(text))} "
    return normalise(phrase) in normalise(text)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def printable(text: str) -> str:
    """Without the control characters by which a page or a model could drive a terminal."""
    return _CONTROL.sub("\ufffd", text)


def printable_line(text: str) -> str:
    """With a space for each line break, and for every other character that does not print."""
    return "".join(character if character.isprintable() else " " for character in text)


def encodable(text: str) -> str:
    """Pages, models and JSON can give half of a surrogate pair, which cannot be sent, hashed or stored."""
    return text.encode(errors="replace").decode()


def data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def csv_cell(value: object) -> object:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value


def _plain_number(word: str) -> str:
    word = word.replace(",", "")
    return word.rstrip("0").rstrip(".") if "." in word else word


def count(number: int, noun: str) -> str:
    """`1 episode`, `1,200 episodes`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def same_page(one: str, other: str) -> bool:
    """Whether two addresses have one host and path."""
    return _AROUND_THE_PATH.sub("", one) == _AROUND_THE_PATH.sub("", other)
