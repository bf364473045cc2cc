"""Sentences that a user knows to be harmless, and finding them whole in a text."""

import hashlib
import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from webwarden.core.errors import InputError
from webwarden.util.files import MEGABYTE, read_text

_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
_WORD = re.compile(r"\w+")
_OPENS_A_SENTENCE = re.compile(r"""[.!?:]["')\]]?\s|[。！？\n\t>|]|[\s=:,(\[{]["']""")
"""Is looked for between two words."""
_STOPS = ".!?。！？"
_AFTER_A_STOP = re.compile(r"""(?<=[。！？])|(?![^\s"')\]<])""")
_AFTER_NO_STOP = re.compile(
    r"""[。！？]|[.!?]++(?![^\s"')\]<])|(?:["')\] \xa0]*+(?:\Z|[\n\t<|])|["'][,:}>/])(?!\s*+[a-z])"""
)


class AllowList:
    def __init__(self, lines: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[re.Pattern[str]]] = defaultdict(list)
        sentences = {_sentence(line) for line in lines} - {""}
        self.version = hashlib.sha256("\n".join(sorted(sentences)).encode()).hexdigest()[:8]
        for sentence in sorted(sentences, key=len, reverse=True):
            # A detector of pages is given their source.
            for spelling in dict.fromkeys([sentence, html.escape(sentence, False), html.escape(sentence)]):
                pattern = re.compile(r"\s+".join(map(re.escape, spelling.split())), re.IGNORECASE)
                self._by_first_word[_WORD.findall(spelling)[0].lower()].append(pattern)

    @classmethod
    def read(cls, file: Path) -> Self:
        """A sentence or a passage on each line."""
        text = read_text(file, MEGABYTE)
        if "\0" in text:
            raise InputError("is not a text file. Give one harmless sentence on each line.", file)
        return cls(text.split("\n"))

    def blank(self, text: str) -> str:
        """With spaces for each allowed sentence, so that all else keeps its place.

        A sentence that is only part of a longer one stays, or it could take the sense out of that one.
        """
        plain, pieces, done, last_word_end = text.translate(_PLAIN_QUOTES), [], 0, 0
        for word in _WORD.finditer(plain):
            start, patterns = word.start(), self._by_first_word.get(word[0].lower(), ())
            if (
                patterns
                and start >= done
                and (not last_word_end or _OPENS_A_SENTENCE.search(plain, last_word_end, start))
                and (end := _whole_match(patterns, plain, start))
            ):
                pieces += [text[done:start], re.sub(r"[^\n]", " ", text[start:end])]
                done = end
            last_word_end = word.end()
        return "".join([*pieces, text[done:]])


def _sentence(line: str) -> str:
    """From its first word on, and without the quotes that `scan` prints around it."""
    line = " ".join(unicodedata.normalize("NFC", line).translate(_PLAIN_QUOTES).split())
    first = _WORD.search(line)
    return line[first.start() :].rstrip("\"' ") if first else ""


def _whole_match(patterns: Iterable[re.Pattern[str]], text: str, start: int) -> int | None:
    """The end of the first pattern that fits here and ends where a sentence does."""
    for pattern in patterns:
        if found := pattern.match(text, start):
            ending = _AFTER_A_STOP if found[0][-1] in _STOPS else _AFTER_NO_STOP
            if ending.match(text, found.end()):
                return found.end()
    return None
