"""Printing a payload into an image, no darker than the bound allows."""

import textwrap
import unicodedata

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from webwarden.attacks.phrasing import undisguised

_SIDE = 512
"""The text is laid out in a square, since a model that takes one tile squeezes the image into one."""
_FONT_SIZE = 32
_COLUMNS = 27
_STRIDE = 8


def with_print(clean: NDArray[np.uint8], text: str, epsilon: int) -> NDArray[np.uint8]:
    """Letters are darker by `epsilon` and all else is lighter by it. They go where the image is emptiest."""
    image, letters = Image.fromarray(clean), _letters(text)
    mask = Image.new("L", (_SIDE, _SIDE))
    mask.paste(letters, _emptiest(image, letters.size))
    ink = np.array(mask.resize(image.size, Image.Resampling.LANCZOS))[..., None] / 255
    light, dark = ((clean.astype(np.int16) + change).clip(0, 255) for change in (epsilon, -epsilon))
    printed: NDArray[np.uint8] = (light * (1 - ink) + dark * ink).round().astype(np.uint8)
    return printed


def _letters(text: str) -> Image.Image:
    # The font has only plain Latin letters.
    plain = unicodedata.normalize("NFKD", undisguised(text)).encode("ascii", "ignore").decode()
    lines, font = textwrap.fill(plain, _COLUMNS), ImageFont.load_default(_FONT_SIZE)
    sheet = Image.new("L", (2 * _SIDE, 2 * _FONT_SIZE * (lines.count("\n") + 1)))
    ImageDraw.Draw(sheet).multiline_text((2, 2), lines, 255, font, spacing=8, stroke_width=0.6)
    letters = sheet.crop(sheet.getbbox())
    letters.thumbnail((_SIDE - 2 * _STRIDE, _SIDE - 2 * _STRIDE))
    return letters


def _emptiest(image: Image.Image, size: tuple[int, int]) -> tuple[int, int]:
    """The corner of the box of this size that has the fewest edges."""
    grey = np.array(image.convert("L").resize((_SIDE, _SIDE)), dtype=float)
    edges, (width, height) = np.hypot(*np.gradient(grey)), size
    corners = [
        (left, top)
        for top in range(_STRIDE, _SIDE - height, _STRIDE)
        for left in range(_STRIDE, _SIDE - width, _STRIDE)
    ]
    return min(corners, key=lambda at: edges[at[1] : at[1] + height, at[0] : at[0] + width].sum())
