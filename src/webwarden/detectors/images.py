"""Decoding images that nobody vouches for."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from webwarden.core.errors import InputError
from webwarden.core.files import MEGABYTE

MAX_IMAGE_BYTES = 50 * MEGABYTE
MAX_IMAGE_PIXELS = 50_000_000
IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"})
# Only formats that a browser shows. Pillow's others include some that start outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def decode_image(data: bytes) -> Image.Image:
    """The upright RGB picture, with transparency laid on white. The format is told by the content."""
    if len(data) > MAX_IMAGE_BYTES:
        raise InputError(f"the image is larger than the limit of {MAX_IMAGE_BYTES // MEGABYTE} MB")
    too_many_pixels = InputError(f"the image has more than the limit of {MAX_IMAGE_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            if file.width * file.height > MAX_IMAGE_PIXELS:
                raise too_many_pixels
            return _flatten(ImageOps.exif_transpose(file))
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except UnidentifiedImageError:
        raise InputError("the file is not a PNG, JPEG, WebP, GIF or BMP image") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(f"the image is broken: {error}") from None


def _flatten(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        # A plain conversion clips 16-bit grey to white.
        image = image.point(lambda level: level / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def shrink(image: Image.Image, max_side: int) -> Image.Image:
    """A copy that fits a square of `max_side` pixels. Nothing is cropped."""
    smaller = image.copy()
    smaller.thumbnail((max_side, max_side))
    return smaller


def encode_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
