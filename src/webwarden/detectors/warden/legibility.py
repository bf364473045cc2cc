"""The parts of a text on which a model's low score means nothing, since it cannot read them."""

import functools
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from webwarden.detectors.warden.hidden import Passage, hidden_passages
from webwarden.detectors.warden.segments import Sentence, pack_windows

TRAINED_SCRIPTS = frozenset(
    ["Latin", "Cyrillic", "Arabic", "Devanagari", "Hangul", "Chinese", "Hiragana", "Katakana"]
)
"""Those in which `warden`'s corpus has injections."""

_SCRIPT_NAMES = {"Cjk": "Chinese", "Ideographic": "Chinese", "Modifier": "", "Combining": "", "Variation": ""}
_LETTERS_OF_A_PHRASE, _LETTERS_OF_A_SENTENCE, _LETTERS_OF_A_TITLE = 15, 20, 45
_SCRIPTS_OF_A_MENU = 4
"""An input with this many unknown scripts lists its translations, often by their titles."""
_DENSE_SCRIPTS = ("Chinese", "Hangul", "Hiragana", "Katakana")
_UNDECODED = re.compile("(?:\ufffd[^\ufffd]{0,3}+){8,}+")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\xad\u034f\u115f\u1160\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ue000-\uf8ff\ufe00-\ufe0f\ufeff\uffa0\U0001d173-\U0001d17a\U000e0000-\U0010ffff]{24,}"
)
_PADDING_PERIOD = 8


def illegible_passages(
    texts: Mapping[str, Sequence[Sentence]], scripts: Collection[str] = TRAINED_SCRIPTS
) -> dict[str, list[Passage]]:
    """For each text of one input, given with its sentences: the passages, each with the cause."""
    everything = " ".join(sentence.text for sentences in texts.values() for sentence in sentences)
    unknown = set(map(_script_of, set(everything))) - {"", *scripts}
    least = _enough_letters(_letters(everything), unknown) if unknown else 0
    return {
        text: sorted({*_in_no_script(text), *(_in_scripts(sentences, unknown, least) if unknown else ())})
        for text, sentences in texts.items()
    }


def _enough_letters(letters: Counter[str], unknown: Collection[str]) -> int:
    """How many letters of an unknown script, close together, count as text that was not read."""
    counts = [letters[script] for script in unknown if letters[script]]
    if max(counts, default=0) >= max(_LETTERS_OF_A_PHRASE, letters.total() / 2):
        return 1
    return _LETTERS_OF_A_TITLE if len(counts) >= _SCRIPTS_OF_A_MENU else _LETTERS_OF_A_SENTENCE


def _in_no_script(text: str) -> Iterator[Passage]:
    for match in _UNDECODED.finditer(text):
        yield *match.span(), "characters that were lost in decoding"
    for match in _INVISIBLE.finditer(text):
        if _carries_data(match[0]) and not any(hidden_passages(match[0])):
            yield *match.span(), "invisible characters in a code that is not known"


def _in_scripts(sentences: Sequence[Sentence], scripts: Collection[str], least: int) -> Iterator[Passage]:
    for window in pack_windows(list(sentences)):
        counts = [_letters(sentence.text) for sentence in window]
        for script, letters in sum(counts, Counter[str]()).items():
            if script in scripts and letters >= least:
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
