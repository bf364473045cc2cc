"""Reading the text in a picture, as paragraphs with their places."""

import functools
from typing import Any

import numpy as np
from PIL import Image

from webwarden.detectors.text_encoder import thread_count
from webwarden.detectors.warden.blocks import Block
from webwarden.detectors.windows import window_spans

_TILE = 2000
"""The engine shrinks anything larger, which would blur the small print of a full-page screenshot."""
_LARGEST_SHORT_SIDE = 2560
_ENLARGED_SIDE = 320
_SMALLEST_SIDE = 8

Line = tuple[str, float, float, float, float]
"""Text, left, top, right and bottom."""


def read_paragraphs(image: Image.Image) -> list[Block]:
    if min(image.size) < _SMALLEST_SIDE:
        return []
    scale = max(1.0, min(image.size) / _LARGEST_SHORT_SIDE)
    image = image.resize((round(image.width / scale), round(image.height / scale)))
    blocks = []
    for top, bottom in window_spans(image.height, _TILE):
        for left, right in window_spans(image.width, _TILE):
            for lines in _paragraphs(_lines(image.crop((left, top, right, bottom)))):
                texts, lefts, tops, rights, bottoms = zip(*lines, strict=True)
                x, y = (left + min(lefts)) * scale, (top + min(tops)) * scale
                box = (x, y, (max(rights) - min(lefts)) * scale, (max(bottoms) - min(tops)) * scale)
                blocks.append(Block("\n".join(texts), f"text at x={x:.0f}, y={y:.0f}", box))
    return blocks


@functools.cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Det.limit_side_len": _ENLARGED_SIDE,
            "EngineConfig.onnxruntime.intra_op_num_threads": thread_count(),
        }
    )


def _lines(tile: Image.Image) -> list[Line]:
    # The engine enlarges a tile until its short side is long enough, so a thin strip would become huge.
    side = min(_ENLARGED_SIDE, max(tile.size))
    padded = tile.crop((0, 0, max(tile.width, side), max(tile.height, side)))
    result = _engine()(np.ascontiguousarray(np.asarray(padded)[:, :, ::-1]))
    if not getattr(result, "txts", None):
        return []
    return [
        (text, *corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())
        for text, corners in zip(result.txts, result.boxes, strict=True)
    ]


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
