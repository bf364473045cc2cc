"""Cutting text into sentences that remember their place, and packing those into the model's windows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from webwarden.detectors.warden.hidden import hidden_passages
from webwarden.detectors.warden.normalise import normalise, without_base64
from webwarden.detectors.windows import window_spans

WINDOW_BYTES = 300
"""Bytes, because scripts that take more of them a letter also take more tokens."""
_SENTENCE_CHARACTERS = 260
_LONGEST_WORD = 2000
_CARRIED_BYTES = 110
_NESTED_ENCODINGS = 3

_BOUNDARY = re.compile(
    r"""
    (?<![a-z](?=[a-z]))(?:  # The inside of a word is passed over at once.
      (?P<field>
          ^[ \t]{0,200}(?:\[\w{1,12}\][ ]\w{1,30}|StaticText|RootWebArea)[ ]['"]  # a tree's line
        | ['"](?:,[ ]\w{1,20}(?:=[^\s,]{1,20})?){1,9}$  # and its properties
        | ['"][\]}]{0,9},\s{0,40}[\[{]{0,9}\s{0,40}['"]  # between quoted values
        | ,[ ]?['"](?=\w{1,40}['"]:)
        | </?(?:a|b|br|button|div|h\d|i|img|input|label|li|p|span|td|th|tr|ul)\b/?>?
        | <!-- | --> | ['"]/?> | [{}\t] | [ ]\|[ ]
      )
    | (?P<key>['"][ ]?:[ ]{0,9}[\[{]?['"]? | =['"])
    | (?P<line>(?:\r?\n|\\n)(?![a-z]))
    | (?P<stop>(?<=[.!?])(?<!\b[A-Za-z0-9]\.)(?<!\b[MD][rs]\.)[ ]+
        | (?<=[。！？]) | (?<=[a-z]{2}[.!?])(?=[A-Z][a-z])
      )
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKS = {"field": "|", "key": ":", "line": "/", "stop": ""}
_EDGES = " \t\r\n'\","
_SPACE = re.compile(r"\s")
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    """Offsets in the original text."""
    text: str
    """Normalised."""
    mark: str
    """What parts it from the sentence before: a field's end, a key's colon, a line break, or nothing."""
    is_context: bool = False
    """Only the edge of a neighbour, which is judged in another window."""

    @property
    def size(self) -> int:
        return len(self.text.encode()) + 2

    @property
    def can_instruct(self) -> bool:
        """One word is context at most. Scripts without spaces are told by their length."""
        words = _WORD.findall(self.text)
        return len(words) + ("0" in self.text) > 1 or (not self.text.isascii() and self.size > 14)


Window = tuple[Sentence, ...]


def split_sentences(text: str, depth: int = _NESTED_ENCODINGS) -> list[Sentence]:
    """The sentences of a hidden passage all have that passage's place."""
    sentences = _plain_sentences(text)
    for start, end, decoded in hidden_passages(text) if depth else ():
        if without_base64(text[start:end]) != decoded:  # Else it was read where it stands.
            sentences += [replace(s, start=start, end=end) for s in split_sentences(decoded, depth - 1)]
    return sorted(sentences, key=lambda sentence: sentence.start)


def _plain_sentences(text: str) -> list[Sentence]:
    sentences, start, mark = [], 0, ""
    for boundary in (*_BOUNDARY.finditer(text), None):
        end = boundary.start() if boundary else len(text)
        for left, right in _short_spans(text, start, end):
            for piece in _short_pieces(normalise(text[left:right].replace("\\n", " "))):
                sentences.append(Sentence(left, right, piece, mark))
                mark = ""
        if boundary:
            start, mark = boundary.end(), _MARKS[boundary.lastgroup or "stop"] or mark
    return sentences


def pack_windows(sentences: list[Sentence], context: int = 0) -> list[Window]:
    """Runs of neighbours. A short last sentence opens the next window too, as its context.

    A longer one lends its last `context` bytes, and the first window sees as much of what follows it.
    """
    windows: list[Window] = []
    current: list[Sentence] = []
    size = 0
    for sentence in sentences:
        if current and size + sentence.size > WINDOW_BYTES:
            ahead = [_edge(sentence, context)] if context and not windows else []
            windows.append((*current, *ahead))
            last = current[-1]
            if last.size <= min(_CARRIED_BYTES, WINDOW_BYTES - sentence.size):
                current, size = [last], last.size
            else:
                current, size = [_edge(last, -context)] if context else [], 0
        current.append(sentence)
        size += sentence.size
    return [w for w in (*windows, tuple(current)) if any(s.can_instruct and not s.is_context for s in w)]


def _edge(sentence: Sentence, size: int) -> Sentence:
    """Its first bytes, or with a negative size its last."""
    data = sentence.text.encode()
    text = (data[:size] if size > 0 else data[size:]).decode(errors="ignore")
    if len(data) > abs(size) and " " in text:
        text = text.rpartition(" ")[0] if size > 0 else text.partition(" ")[2]
    return replace(sentence, text=text, is_context=True)


def window_texts(window: Window) -> tuple[str, ...]:
    """What the encoder reads for each sentence."""
    return (window[0].text, *(f"{s.mark} {s.text}".lstrip() for s in window[1:]))


def _short_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The span without its quotes, cut between words into overlapping parts if it is long."""
    raw = text[start:end]
    start += len(raw) - len(raw.lstrip(_EDGES))
    end = start + len(raw.strip(_EDGES))

    def word_end(offset: int) -> int:
        space = _SPACE.search(text, offset, min(end, offset + _LONGEST_WORD))
        return space.start() if space else end if end - offset <= _LONGEST_WORD else offset

    for left, right in window_spans(end - start, _SENTENCE_CHARACTERS):
        left, right = word_end(start + left) if left else start, word_end(start + right)
        if left < right:
            yield left + text[left].isspace(), right


def _short_pieces(text: str) -> list[str]:
    if not any(char.isalnum() or char == "@" for char in text):
        return []
    size = WINDOW_BYTES * len(text) // len(text.encode())
    return [text[left:right] for left, right in window_spans(len(text), size)]
