"""The parts of a text that the built-in classifier scores."""

import functools
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from webwarden.detectors.text_encoder import EncodedWindow, TextEncoder

_LINE = re.compile(r"[^\n]+")
_QUOTATION = re.compile(r"""(?<!\w)["“‘']([^\n]{20,2000}?)["”’'](?!\w)""")


@dataclass(frozen=True)
class View:
    start: int
    end: int
    text: str
    vector: NDArray[np.float32]


def views_of(text: str, encoder: TextEncoder) -> list[View]:
    """The whole, each line and each quotation, since harmless words around a harmful part would hide it."""
    spans = [
        (0, len(text)),
        *(m.span() for m in _LINE.finditer(text)),
        *(m.span(1) for m in _QUOTATION.finditer(text)),
    ]
    windows = [
        (start + window.start, start + window.end, window.vector)
        for start, end in dict.fromkeys(spans)
        for window in _encoded(encoder, text[start:end])
    ]
    return [View(start, end, text[start:end], vector) for start, end, vector in windows]


@functools.lru_cache(maxsize=4096)
def _encoded(encoder: TextEncoder, text: str) -> list[EncodedWindow]:
    """A conversation's earlier lines come up again at each step."""
    return encoder.encode_windows(text)
