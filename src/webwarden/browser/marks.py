"""Set-of-Marks: each control on a screenshot gets a box and its id."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

JPEG_QUALITY = 80
_COLOURS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c", "#00695c")
_LABEL_HEIGHT = 13

# Pillow then keeps a screenshot's memory for the next. Getting it anew takes as long as decoding into it.
_allocator = Image.core  # type: ignore[attr-defined]
_allocator.set_blocks_max(max(2, _allocator.get_blocks_max()))


class Mark(NamedTuple):
    bid: str
    left: float
    top: float
    width: float
    height: float


def draw_marks(screenshot: bytes, marks: Iterable[Mark]) -> bytes:
    opened = Image.open(io.BytesIO(screenshot))
    image = opened if opened.mode == "RGB" else opened.convert("RGB")  # Converting always copies.
    pen = ImageDraw.Draw(image)
    coloured = [(mark, _COLOURS[index % len(_COLOURS)]) for index, mark in enumerate(marks)]
    for mark, colour in coloured:
        pen.rectangle((mark.left, mark.top, mark.left + mark.width, mark.top + mark.height), outline=colour)
    # Labels go on last, so that no box crosses one, and above their box, so that its text stays readable.
    for mark, colour in coloured:
        lettering = _lettering(mark.bid)
        left, top = max(0, round(mark.left)), max(0, round(mark.top) - _LABEL_HEIGHT + 2)
        image.paste(colour, (left, top, left + lettering.width, top + _LABEL_HEIGHT))
        image.paste("white", (left, top), lettering)
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=JPEG_QUALITY)
    return encoded.getvalue()


@lru_cache(maxsize=4096)
def _lettering(bid: str) -> Image.Image:
    mask = Image.new("L", (round(_font().getlength(bid)) + 4, _LABEL_HEIGHT))
    ImageDraw.Draw(mask).text((2, -1), bid, fill=255, font=_font())
    return mask


@lru_cache(maxsize=1)
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(12)
