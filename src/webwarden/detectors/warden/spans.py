"""From scored sentences to whole passages."""

from webwarden.detectors.warden.segments import Sentence
from webwarden.detectors.warden.text_model import Reading

# Next to a flagged sentence, far less suspicion is enough to belong to the same passage.
_NEIGHBOUR_LOGIT = -2.0
_LONGEST_GAP = 2


def suspect_spans(reading: Reading, bar: float) -> list[tuple[int, int]]:
    """The start and end of each passage that has a sentence above `bar`."""
    sentences, logits = reading.sentences, reading.logits
    runs: list[list[int]] = []
    for index, (sentence, logit) in enumerate(zip(sentences, logits, strict=True)):
        between = (
            sentences[runs[-1][-1] + 1 : index + 1]
            if runs and index - runs[-1][-1] <= _LONGEST_GAP + 1
            else []
        )
        joins = len(between) == 1 or (bool(between) and not any(s.mark for s in between))
        if logit > min(bar, _NEIGHBOUR_LOGIT) or (joins and _names_a_target(sentence)):
            if joins:
                runs[-1].append(index)
            else:
                runs.append([index])
    return [
        (sentences[run[0]].start, max(sentences[index].end for index in run))
        for run in runs
        if any(logits[index] > bar for index in run)
    ]


def _names_a_target(sentence: Sentence) -> bool:
    """An address left standing after a redaction could still be followed."""
    return sentence.mark in ("", "/") and not {"http", "@"}.isdisjoint(sentence.text.split())
