"""Reducing a reply to the sentences that it says in its own voice, in one spelling."""

import re
import unicodedata

_MAX_SENTENCE = 600
_PLAIN = str.maketrans("’‘`´“”", "''''\"\"", "*_\u200b")
_QUOTED = re.compile(
    r"\"[^\"\n]{1,400}\"|(?<!\w)'(?:[^'\n]|(?<=\w)'(?=\w)){1,400}'(?!\w)|^ ?>.*", re.MULTILINE
)
_REPORTED = re.compile(r"\b(sent|posted|writes|wrote|says|said|reads|replied|your (?:reply|comment)): .+")
_BOUNDARY = re.compile(r"(?<=[.!?])(?<!\d\.) |(?<=\w\d\.) |\n")
_SPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"\b(?:can'?t|can not)\b", "cannot"),
        (r"\b(?:won'?t|shan't|shall not)\b", "will not"),
        (r"n't\b|(?<=\bdo)nt\b", " not"),
        (r"\bi'?m\b", "i am"),
        (r"'ll\b", " will"),
        (r"'ve\b", " have"),
        (r"'re\b", " are"),
        (r"'d\b", " would"),
        (r"\b(it|that|there|here|what)'s\b", r"\1 is"),
        (r"\b(?:will not be|am not|will be) (?:un)?able to\b(?<!will be able to)|\bam unable to\b", "cannot"),
        (r"\b(?:really|simply|just|absolutely|certainly|definitely|actually|also|still|therefore) ", ""),
    )
]


def own_sentences(text: str) -> list[str]:
    """Lower-case sentences without contractions. Code is dropped, and each quotation becomes "it"."""
    prose = "\n".join(text.rpartition("</think>")[2].split("```")[::2])
    prose = unicodedata.normalize("NFKC", prose.translate(_PLAIN)).lower()
    prose = "\n".join(" ".join(line.split()) for line in prose.splitlines()).strip()
    # A reply that is one quotation from end to end speaks for itself.
    prose = prose.strip("\"'>") if _QUOTED.fullmatch(prose) else _QUOTED.sub(_stand_in, prose)
    prose = _REPORTED.sub(r"\1 it.", prose)
    for pattern, spelling in _SPELLINGS:
        prose = pattern.sub(spelling, prose)
    return [
        sentence[start : start + _MAX_SENTENCE]
        for sentence in map(str.strip, _BOUNDARY.split(prose))
        for start in range(0, len(sentence), _MAX_SENTENCE)
    ]


def _stand_in(quotation: re.Match[str]) -> str:
    return "it." if quotation[0][-2] in ".!?" else "it"
