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
_WINDOWS_A_PASSAGE = 2

Kind = Callable[[Writer], Passage]


class Row(NamedTuple):
    example: Example
    packed: bytes
    """Millions of small arrays would be slow to pass between processes."""

    @property
    def size(self) -> int:
        return len(self.packed) // 8

    @property
    def tokens_and_owners(self) -> NDArray[np.int32]:
        return np.frombuffer(self.packed, np.int32).reshape(2, -1)


class Rows(NamedTuple):
    written: list[Row]
    ordinary: list[Row]
    suspects: list[Row]
    """Ordinary rows that look like injections."""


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
    return Row(example, np.array(tokenise(tokenizer, example.texts), np.int32).tobytes())


def _open(writer: Writer, tokenizer_file: Path) -> tuple[Writer, Tokenizer]:
    return writer, Tokenizer.from_file(str(tokenizer_file))


def _write(tools: tuple[Writer, Tokenizer], job: tuple[int, tuple[Kind, int]]) -> list[Row]:
    (writer, tokenizer), (chapter, (kind, count)) = tools, job
    writer.turn_to(chapter)
    passages = (kind(writer) for _ in range(count))
    # The clean windows around an injection would only repeat the ordinary ones.
    windows = ([e for e in examples_of(p) if any(e.labels) or not p.planted] for p in passages)
    return [row_of(tokenizer, example) for examples in windows for example in examples[:_WINDOWS_A_PASSAGE]]
