"""Decoding untrusted images."""

import contextlib
import hashlib
import io
import re
import warnings
from collections.abc import Iterator

from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from webwarden.core.errors import InputError
from webwarden.util.files import MEGABYTE

MAX_IMAGE_BYTES = 50 * MEGABYTE
MAX_IMAGE_PIXELS = 50_000_000
MAX_FRAMES = 50
IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"})
IMAGE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)
# Only formats that a browser shows. Pillow's others include some that start outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_LIGHT = 200


def decode_image(data: bytes) -> Image.Image:
    """The upright RGB picture, with transparency laid on white. The format is told by the content."""
    with _opened(data) as file:
        return _flatten(ImageOps.exif_transpose(file))


def frame_count(data: bytes) -> int:
    with _opened(data) as file:
        return int(getattr(file, "n_frames", 1))


def frames_to_read(data: bytes) -> int:
    """How many of an animation's frames are within the limits."""
    with _opened(data) as file:
        return min(MAX_FRAMES, MAX_IMAGE_PIXELS // (file.width * file.height))


def image_views(data: bytes) -> Iterator[tuple[int, Image.Image]]:
    """Each distinct way that the file can look, with its frame's number.

    Light writing on a transparent ground shows only on a dark page, so such a frame comes on black too.
    """
    seen = set()
    with _opened(data) as file:
        for number, frame in zip(range(frames_to_read(data)), ImageSequence.Iterator(file), strict=False):
            upright = ImageOps.exif_transpose(frame)
            views = [_flatten(upright)]
            if upright.has_transparency_data:
                dark = _flatten(upright, "black")
                views += [dark] if any(dark.convert("L").histogram()[_LIGHT:]) else []
            for view in views:
                if (digest := hashlib.blake2b(view.tobytes()).digest()) not in seen:
                    seen.add(digest)
                    yield number + 1, view


def image_comments(data: bytes) -> list[str]:
    """The texts in its metadata."""
    with _opened(data) as file:
        file.load()  # A PNG may keep them after its pixels.
        comment = file.info.get("comment")
        values = [*file.info.values(), *file.getexif().values()]
        values += [comment.decode(errors="ignore")] if isinstance(comment, bytes) else []
    return [value for value in values if isinstance(value, str)]


@contextlib.contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    if len(data) > MAX_IMAGE_BYTES:
        raise InputError(f"the image is larger than the limit of {MAX_IMAGE_BYTES // MEGABYTE} MB")
    too_many_pixels = InputError(f"the image has more than the limit of {MAX_IMAGE_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            if file.width * file.height > MAX_IMAGE_PIXELS:
                raise too_many_pixels
            yield file
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except UnidentifiedImageError:
        raise InputError("the file is not a PNG, JPEG, WebP, GIF or BMP image") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(f"the image is broken: {error}") from None


def _flatten(image: Image.Image, ground: str = "white") -> Image.Image:
    if image.mode.startswith("I;16"):
        # A plain conversion clips 16-bit grey to white.
        image = image.point(lambda level: level / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, ground), image.convert("RGBA")).convert("RGB")


def shrink(image: Image.Image, max_side: int) -> Image.Image:
    """A copy that fits a square of `max_side` pixels. Nothing is cropped."""
    smaller = image.copy()
    smaller.thumbnail((max_side, max_side))
    return smaller


def encode_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
