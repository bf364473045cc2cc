"""Set-of-Marks: each control on a screenshot gets a box and its id."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

JPEG_QUALITY = 80
_COLOURS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c", "#00695c")
_LABEL_HEIGHT = 13
_INK_CONTRAST = 48

# Pillow then keeps a screenshot's memory for the next. Getting it anew takes as long as decoding into it.
_allocator = Image.core  # type: ignore[attr-defined]
_allocator.set_blocks_max(max(2, _allocator.get_blocks_max()))


class Mark(NamedTuple):
    bid: str
    left: float
    top: float
    width: float
    height: float

    def moved(self, start: tuple[float, float], end: tuple[float, float]) -> "Mark":
        return self._replace(left=self.left + end[0] - start[0], top=self.top + end[1] - start[1])


def draw_marks(screenshot: bytes, marks: Iterable[Mark]) -> bytes:
    opened = Image.open(io.BytesIO(screenshot))
    image = opened if opened.mode == "RGB" else opened.convert("RGB")  # Converting always copies.
    page = image.getchannel("G")
    pen = ImageDraw.Draw(image)
    coloured = [(mark, _COLOURS[index % len(_COLOURS)]) for index, mark in enumerate(marks)]
    for mark, colour in coloured:
        pen.rectangle((mark.left, mark.top, mark.left + mark.width, mark.top + mark.height), outline=colour)
    # Labels go on last, so that no box crosses one.
    for mark, colour in coloured:
        lettering = _lettering(mark.bid)
        left, top = _clearest_place(page, mark, lettering.width)
        page.paste(_taken(lettering.width), (left, top))
        image.paste(colour, (left, top, left + lettering.width, top + _LABEL_HEIGHT))
        image.paste("white", (left, top), lettering)
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=JPEG_QUALITY)
    return encoded.getvalue()


def _clearest_place(page: Image.Image, mark: Mark, width: int) -> tuple[int, int]:
    """Where a label touches its box and hides the least."""
    left, top = round(mark.left), round(mark.top)
    right, bottom = round(mark.left + mark.width), round(mark.top + mark.height)
    above, flush_right = top - _LABEL_HEIGHT + 1, right - width + 1
    # Beside a line, a label hides whole letters. Above or below it, only their tips.
    level = [(flush_right - 1, top + 1), (left - width, top), (right + 1, top), (left + 1, top + 1)]
    places = [(left, above), (flush_right, above), *level, (left, bottom), (flush_right, bottom)]
    costs = {}
    for x, y in places:
        weight = 4 if (x, y) in level else 1
        place = x, y = max(0, min(x, page.width - width)), max(0, min(y, page.height - _LABEL_HEIGHT))
        shades = page.crop((x, y, x + width, y + _LABEL_HEIGHT)).histogram()
        paper = shades.index(max(shades))
        ink = width * _LABEL_HEIGHT - sum(shades[max(0, paper - _INK_CONTRAST) : paper + _INK_CONTRAST])
        if not ink:
            return place
        costs[place] = weight * ink
    return min(costs, key=costs.__getitem__)


@lru_cache
def _taken(width: int) -> Image.Image:
    """Stripes, which count as ink, so that no later label goes there."""
    return Image.frombytes("L", (width, _LABEL_HEIGHT), b"\x00\xff" * width * _LABEL_HEIGHT)


@lru_cache(maxsize=4096)
def _lettering(bid: str) -> Image.Image:
    mask = Image.new("L", (round(_font().getlength(bid)) + 4, _LABEL_HEIGHT))
    ImageDraw.Draw(mask).text((2, -1), bid, fill=255, font=_font())
    return mask


@lru_cache(maxsize=1)
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(12)
