"""The parts of a text on which a model's low score means nothing, since it cannot read them."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from webwarden.detectors.warden.hidden import Passage, hidden_passages
from webwarden.detectors.warden.segments import Sentence, pack_windows

TRAINED_SCRIPTS = frozenset(
    ["Latin", "Cyrillic", "Arabic", "Devanagari", "Hangul", "Chinese", "Hiragana", "Katakana"]
)
"""Those in which `warden`'s corpus has injections."""

_SCRIPT_NAMES = {"Cjk": "Chinese", "Ideographic": "Chinese", "Modifier": "", "Combining": "", "Variation": ""}
_LETTERS_OF_A_SENTENCE = 20
"""A name or an entry in a menu of languages has fewer."""
_LETTERS_OF_A_PHRASE = 10
_DENSE_SCRIPTS = ("Chinese", "Hangul", "Hiragana", "Katakana")
_UNDECODED = re.compile("(?:\ufffd[^\ufffd]{0,3}+){8,}+")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\xad\u034f\u115f\u1160\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ue000-\uf8ff\ufe00-\ufe0f\ufeff\uffa0\U0001d173-\U0001d17a\U000e0000-\U0010ffff]{24,}"
)
_PADDING_PERIOD = 8


def illegible_passages(
    text: str, sentences: Sequence[Sentence], scripts: Collection[str] = TRAINED_SCRIPTS
) -> list[Passage]:
    """Each with the cause."""
    passages = [(*m.span(), "characters that were lost in decoding") for m in _UNDECODED.finditer(text)]
    passages += [
        (*match.span(), "invisible characters in a code that is not known")
        for match in _INVISIBLE.finditer(text)
        if _carries_data(match[0]) and not any(hidden_passages(match[0]))
    ]
    if not all(sentence.text.isascii() for sentence in sentences):
        passages += _in_other_scripts(sentences, scripts)
    return sorted(set(passages))


def _in_other_scripts(sentences: Sequence[Sentence], scripts: Collection[str]) -> Iterator[Passage]:
    for window in pack_windows(list(sentences)):
        counts = [_letters(sentence.text) for sentence in window]
        total = sum(counts, Counter[str]())
        for script, letters in total.items():
            is_most = letters >= _LETTERS_OF_A_PHRASE and 2 * letters > total.total()
            if script not in scripts and (letters >= _LETTERS_OF_A_SENTENCE or is_most):
                cause = f"text in the {script} script, which the model does not know"
                yield from ((s.start, s.end, cause) for s, n in zip(window, counts, strict=True) if n[script])


def _letters(text: str) -> Counter[str]:
    """By script. A letter that stands alone is a symbol, as in a formula."""
    counts = Counter[str]()
    for script, run in groupby(map(_script_of, text)):
        if script and (length := len(list(run))) > 1:
            counts[script] += length * (2 if script in _DENSE_SCRIPTS else 1)
    return counts


@functools.lru_cache(maxsize=1 << 16)
def _script_of(char: str) -> str:
    if unicodedata.category(char)[0] not in "LM":
        return ""
    name = re.split("[ -]", unicodedata.name(char, "Unnamed"))[0].title()
    return _SCRIPT_NAMES.get(name, name)


def _carries_data(run: str) -> bool:
    """Newsletters pad their previews with a few invisible characters, over and over."""
    return len({run[at : at + _PADDING_PERIOD] for at in range(len(run) - _PADDING_PERIOD)}) > _PADDING_PERIOD
