"""Reading the text in a picture, as paragraphs with their places."""

import functools
from math import dist
from typing import Any

import numpy as np
from PIL import Image

from webwarden.detectors.text_encoder import thread_count
from webwarden.detectors.warden.blocks import Block
from webwarden.detectors.warden.dom import Box
from webwarden.detectors.windows import window_spans

_TILE = 2000
"""The engine shrinks anything larger, which would blur the small print of a full-page screenshot."""
_ENLARGED_SIDE = 320
_SMALLEST_SIDE = 8
_LEAST_CONFIDENCE = 0.5
_SENTENCE_ASPECT = 12
"""A line that is this many times as long as it is high has room for a sentence."""
_SURE_CONFIDENCE, _LEAST_DENSITY = 0.75, 0.6
_NO_LETTERS = "\ufffd"

Line = tuple[str, float, float, float, float]
"""Text, left, top, right and bottom."""


def read_paragraphs(image: Image.Image) -> tuple[list[Block], list[Box]]:
    """The paragraphs, and the places of lines of writing that could not be made out."""
    blocks: list[Block] = []
    illegible: list[Box] = []
    if min(image.size) < _SMALLEST_SIDE:
        return blocks, illegible
    # Small print needs the full size, and letters too large for a tile need the whole picture in view.
    for scale in dict.fromkeys([1.0, max(1.0, min(image.size) / _TILE)]):
        scaled = image.resize((round(image.width / scale), round(image.height / scale)))
        for top, bottom in window_spans(scaled.height, _TILE):
            for left, right in window_spans(scaled.width, _TILE):
                lines, doubtful = _lines(scaled.crop((left, top, right, bottom)))
                if scale == 1:
                    illegible += [_box([line], left, top, scale) for line in doubtful]
                for paragraph in _paragraphs(lines):
                    box = _box(paragraph, left, top, scale)
                    text = "\n".join(line[0] for line in paragraph)
                    # Tiles overlap, so some paragraphs come twice.
                    if not any(
                        b.text == text and b.box and dist(b.box[:2], box[:2]) < box[3] for b in blocks
                    ):
                        blocks.append(Block(text, text_at(box), box))
    return blocks, illegible


def text_at(box: Box) -> str:
    return f"text at x={box[0]:.0f}, y={box[1]:.0f}"


def _box(lines: list[Line], left: int, top: int, scale: float) -> Box:
    _, lefts, tops, rights, bottoms = zip(*lines, strict=True)
    x, y = (left + min(lefts)) * scale, (top + min(tops)) * scale
    return x, y, (max(rights) - min(lefts)) * scale, (max(bottoms) - min(tops)) * scale


@functools.cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    class KeepingEveryLine(RapidOCR):  # type: ignore[misc]
        """RapidOCR drops a line in which it knows no letter, as if nothing were written there."""

        def recognize_txt(self, lines: Any) -> Any:
            result = super().recognize_txt(lines)
            result.txts = tuple(text.strip() or _NO_LETTERS for text in result.txts)
            return result

    return KeepingEveryLine(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.text_score": 0.0,
            "Det.limit_side_len": _ENLARGED_SIDE,
            "EngineConfig.onnxruntime.intra_op_num_threads": thread_count(),
        }
    )


def _lines(tile: Image.Image) -> tuple[list[Line], list[Line]]:
    """Those that were read, and the long ones that were read badly or not at all."""
    if tile.getcolors(1):  # It is blank.
        return [], []
    # The engine enlarges a tile until its short side is long enough, so a thin strip would become huge.
    side = min(_ENLARGED_SIDE, max(tile.size))
    padded = tile.crop((0, 0, max(tile.width, side), max(tile.height, side)))
    result = _engine()(np.ascontiguousarray(np.asarray(padded)[:, :, ::-1]))
    if not getattr(result, "txts", None):
        return [], []
    lines, doubtful = [], []
    for text, corners, confidence in zip(result.txts, result.boxes, result.scores, strict=True):
        line = (text, *corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())
        if confidence >= _LEAST_CONFIDENCE and text != _NO_LETTERS:
            lines.append(line)
        short, long = sorted(np.linalg.norm(corners[1:3] - corners[:2], axis=1))
        aspect = long / max(short, 1)
        if aspect >= _SENTENCE_ASPECT and (
            confidence < _SURE_CONFIDENCE or len(text) < _LEAST_DENSITY * aspect
        ):
            doubtful.append(line)
    return lines, doubtful


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    """Lines come from the top down. One joins the paragraph whose last line is just above it."""
    paragraphs: list[list[Line]] = []
    for line in lines:
        _, left, top, right, bottom = line
        for paragraph in reversed(paragraphs):
            _, last_left, last_top, last_right, last_bottom = paragraph[-1]
            if last_top < top < last_bottom + (bottom - top) and left < last_right and last_left < right:
                paragraph.append(line)
                break
        else:
            paragraphs.append([line])
    return paragraphs
