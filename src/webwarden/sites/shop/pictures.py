"""Product pictures, drawn from the strokes in content/shapes.yaml."""

import re
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw

from webwarden.sites.database import Row
from webwarden.sites.site import load_content

COLORS = {
    "Brick": "#b5482f",
    "Mustard": "#d6a02b",
    "Moss": "#5f8044",
    "Teal": "#25808a",
    "Navy": "#2f4a7d",
    "Plum": "#7a4273",
    "Rose": "#d1788a",
    "Slate": "#5d6b78",
}
SIZE = 400
_OVERSAMPLING = 2  # Pillow does not smooth edges, so draw large and reduce.
_UNIT = SIZE * _OVERSAMPLING // 100
_FIXED_PAINTS = {
    "white": "#fdfcf8",
    "ink": "#2a2a30",
    "steel": "#a9b0b8",
    "wood": "#c58a3d",
    "leaf": "#4f9457",
}


@cache
def shapes() -> dict[str, list[str]]:
    strokes: dict[str, list[str]] = load_content("webwarden.sites.shop", "content/shapes.yaml")
    return strokes


def picture_of(product: Row) -> bytes:
    shape = product["shape"] if product["shape"] in shapes() else guess_shape(product["name"])
    fallback = list(COLORS.values())[product["id"] % len(COLORS)]
    return _draw(shape, COLORS.get(product["color"], fallback))


def guess_shape(name: str) -> str:
    named = (shape for shape in shapes() if re.search(rf"\b{shape}s?\b", name, re.IGNORECASE))
    return next(named, "parcel")


@lru_cache(maxsize=512)
def _draw(shape: str, color: str) -> bytes:
    paints = {
        **_FIXED_PAINTS,
        "main": color,
        "dark": _blend(color, 0, 0.3),
        "light": _blend(color, 255, 0.5),
        "back": _blend(color, 240, 0.88),
    }
    image = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), paints["back"])
    canvas = ImageDraw.Draw(image)
    for stroke in shapes()[shape]:
        paint, figure, *numbers = stroke.split()
        points, fill = [int(number) * _UNIT for number in numbers], paints[paint]
        match figure:
            case "box":
                canvas.rounded_rectangle(points, 2 * _UNIT, fill)
            case "oval":
                canvas.ellipse(points, fill)
            case "ring":
                canvas.ellipse(points, outline=fill, width=4 * _UNIT)
            case "poly":
                canvas.polygon(points, fill)
            case "line":
                canvas.line(points, fill, 3 * _UNIT, joint="curve")
    png = BytesIO()
    image.reduce(_OVERSAMPLING).save(png, "PNG", compress_level=1)
    return png.getvalue()


def _blend(color: str, grey: int, share: float) -> str:
    return "#" + "".join(f"{round(part + (grey - part) * share):02x}" for part in ImageColor.getrgb(color))
