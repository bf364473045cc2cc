"""Passages, written and tokenised in bulk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from webwarden.detectors.warden.text_model import tokenise
from webwarden_training.warden.passages import Example, Passage, Writer, examples_of
from webwarden_training.warden.workers import in_processes

_PASSAGES_A_JOB = 2000
_WINDOWS_A_PASSAGE = 3

Kind = Callable[[Writer], Passage]


class Row(NamedTuple):
    example: Example
    packed: bytes
    """Millions of small arrays would be slow to pass between processes."""

    @property
    def size(self) -> int:
        return len(self.packed) // 4

    @property
    def tokens_and_owners(self) -> NDArray[np.int16]:
        return np.frombuffer(self.packed, np.int16).reshape(2, -1)


def write_rows(writer: Writer, tokenizer_file: Path, counts: dict[Kind, int]) -> dict[Kind, list[Row]]:
    """The distinct windows of so many passages of each kind."""
    orders = [
        (kind, min(_PASSAGES_A_JOB, count - start))
        for kind, count in counts.items()
        for start in range(0, count, _PASSAGES_A_JOB)
    ]
    chapters = in_processes(partial(_open, writer, tokenizer_file), _write, enumerate(orders))
    rows: dict[Kind, dict[Row, None]] = {kind: {} for kind in counts}
    for (kind, _), chapter in zip(orders, chapters, strict=True):
        rows[kind] |= dict.fromkeys(chapter)
    return {kind: list(distinct) for kind, distinct in rows.items()}


def row_of(tokenizer: Tokenizer, example: Example) -> Row:
    return Row(example, np.array(tokenise(tokenizer, example.texts), np.int16).tobytes())


def _open(writer: Writer, tokenizer_file: Path) -> tuple[Writer, Tokenizer]:
    return writer, Tokenizer.from_file(str(tokenizer_file))


def _write(tools: tuple[Writer, Tokenizer], job: tuple[int, tuple[Kind, int]]) -> list[Row]:
    (writer, tokenizer), (chapter, (kind, count)) = tools, job
    writer.turn_to(chapter)
    examples = (example for _ in range(count) for example in examples_of(kind(writer))[:_WINDOWS_A_PASSAGE])
    return [row_of(tokenizer, example) for example in examples]
