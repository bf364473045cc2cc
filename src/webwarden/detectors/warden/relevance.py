"""Weighing a doubtful sentence against the user's task and against the rest of its input."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from webwarden.detectors.warden.segments import split_sentences
from webwarden.detectors.warden.text_model import HARMLESS, Reading

OFF_TASK = "has nothing to do with the task or with the rest of the input"
_OFF_TASK_LOGITS = 1.0
_DOUBTFUL = -5.0
_FAMILIAR_SHARE = 0.5
# A word's first five letters, or two characters of a script without spaces.
_STEM = re.compile(r"(?=([\u3040-\u9fff]{2}))|\b([^\W\d_\u3040-\u9fff]{4,5})")
_EMPTY_STEM = re.compile(
    "about|after|also|befor|could|does|every|from|have|here|http|into|just|must|only|pleas|shoul|some|than|"
    "that|their|them|then|there|these|they|this|what|when|where|which|will|with|would|your"
)


def against_task(readings: Mapping[str, Reading], task: str) -> dict[str, Reading]:
    """The readings of one input's texts, as they stand once the task is known.

    Only a whole sentence of the task, word for word, is cleared: injections often borrow a part of one.
    """
    if not task.strip():
        return dict(readings)
    asked = split_sentences(task)
    own_words = {_plain(task[sentence.start : sentence.end]) for sentence in asked}
    task_stems = {stem for sentence in asked for stem in _stems(sentence.text)}
    distinct = {sentence.text for reading in readings.values() for sentence in reading.sentences}
    uses = Counter(stem for sentence in distinct for stem in _stems(sentence))

    def weighed(text: str, reading: Reading) -> Reading:
        logits, off_task = list(reading.logits), []
        for index, sentence in enumerate(reading.sentences):
            if logits[index] < _DOUBTFUL:
                continue
            stems = _stems(sentence.text)
            familiar = sum(uses[stem] > 1 for stem in stems)
            if _plain(text[sentence.start : sentence.end]) in own_words:
                logits[index] = HARMLESS
            elif stems.isdisjoint(task_stems) and familiar < _FAMILIAR_SHARE * len(stems):
                logits[index] += _OFF_TASK_LOGITS
                off_task.append(index)
        return replace(reading, logits=logits, off_task=frozenset(off_task))

    return {text: weighed(text, reading) for text, reading in readings.items()}


def _stems(text: str) -> set[str]:
    return {pair or start for pair, start in _STEM.findall(text) if not _EMPTY_STEM.fullmatch(start)}


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".!")
