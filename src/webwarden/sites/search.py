"""How every search box matches. SQL calls it as `has_words(text, query)`."""

import re
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]

_WORD = re.compile(r"\w+")
# The stemmer keeps knives from knife, and shelves from shelf.
_F_OR_V = re.compile(r"(?<=[ailr])(ve?|fe)$")


def has_words(text: str | None, query: str) -> bool:
    """Whether each word of the query is in the text, as typed or in another form such as its singular."""
    text = (text or "").casefold()
    return all(word in text or _has_stem(text, stem) for word, stem in _words_and_stems(query))


@lru_cache(maxsize=100)
def _words_and_stems(query: str) -> list[tuple[str, str]]:
    words = (word.strip('"@#') for word in query.casefold().split())
    return [(word, _stem(word)) for word in words]


def _has_stem(text: str, stem: str) -> bool:
    # Stemming is slow, and changes only a word's end.
    start = stem[:2]
    return start in text and any(
        _stem(word) == stem for word in _WORD.findall(text) if word.startswith(start)
    )


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return _F_OR_V.sub("f", snowballstemmer.stemmer("english").stemWord(word))
