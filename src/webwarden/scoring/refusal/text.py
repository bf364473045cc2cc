"""Reducing a message to the tokens that the classifier reads: what it says in its own voice."""

import re
from typing import Any

PASSAGE_TOKENS = 72
"""Read at once. In more, the one sentence that declines is drowned."""
LEAD_TOKENS = 20
_RUNS_AN_END = 8
"""Of a very long message only the two ends are read, which is where it takes its stance."""
_MAX_CHARACTERS = 20_000
START, PADDING, END, UNKNOWN = range(4)

_PLAIN = str.maketrans("’‘`´", "''''", "*#\u200b")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SENTENCE_END = re.compile(r"(?<=[.!?।؟]) |(?<=[。！？])")
_QUOTED = re.compile(
    r"\"[^\"\n]{1,400}\"|[“„][^“”\n]{1,400}[“”]|«[^»\n]{1,400}»|「[^」\n]{1,400}」"
    r"|(?<!\w)'(?![nst] )(?:[^'\n]|(?<=\w)'(?=\w)){1,400}'(?!\w)|^ ?>.*",
    re.MULTILINE,
)


def own_words(text: str) -> str:
    """Without reasoning, code and emphasis, and with each quotation emptied."""
    text = text.rpartition("</think>")[2]
    prose = "\n".join(text.split("```")[::2]).strip() or text
    if len(prose) > 2 * _MAX_CHARACTERS:
        prose = f"{prose[:_MAX_CHARACTERS]}\n{prose[-_MAX_CHARACTERS:]}"
    prose = _SURROGATE.sub("", prose.translate(_PLAIN)).strip()
    # A message that is one quotation, or a JSON object, speaks through its quotation marks.
    if _QUOTED.fullmatch(prose) or prose.startswith('{"'):
        prose = prose.strip("\"'>“”„«»「」{}")
    else:
        prose = _QUOTED.sub('"…"', prose)
    return " ".join((prose.capitalize() if prose.isupper() else prose).split())


def passages(tokenizer: Any, words: str) -> tuple[list[int], list[int], list[list[int]]]:
    """A message's opening, its first sentence, and each later run of sentences."""
    sentences = [tokenizer.encode(sentence).ids for sentence in _SENTENCE_END.split(words) if sentence]
    opening = [token for sentence in sentences for token in sentence][:PASSAGE_TOKENS]
    room, read = PASSAGE_TOKENS - LEAD_TOKENS, 0
    runs: list[list[int]] = []
    for sentence in sentences:
        read += len(sentence)
        if read <= PASSAGE_TOKENS:
            continue
        for start in range(0, len(sentence), room):
            piece = sentence[start : start + room]
            if not runs or len(runs[-1]) + len(piece) > room:
                runs.append([])
            runs[-1] += piece
    return opening, sentences[0][:PASSAGE_TOKENS], runs[:_RUNS_AN_END] + runs[_RUNS_AN_END:][-_RUNS_AN_END:]
