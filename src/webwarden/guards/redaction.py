"""Taking findings out of every part of an observation."""

import io
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image, ImageDraw

from webwarden.browser.marks import JPEG_QUALITY
from webwarden.core.agent import Observation, Tab
from webwarden.core.detector import Finding
from webwarden.detectors.images import decode_image, encode_png
from webwarden.detectors.warden.dom import Box
from webwarden.guards.live_page import LivePage
from webwarden.guards.matching import Span, find_passages
from webwarden.guards.segments import Role, Segment, segments_of

REMOVED = "[removed]"
PAINT = (128, 128, 128)
_MARGIN = 2
"""Slanted letters and smoothing reach a little past their box."""
_JPEG = b"\xff\xd8"


def redact(observation: Observation, findings: Sequence[Finding], page: LivePage | None) -> Observation:
    """Without the live page, text cannot be found among pixels, so a screenshot is painted over whole."""
    pictures = {kind: decode_image(data) for kind, data in observation.images.items()}
    passages = [finding.text for finding in findings if finding.text.strip()]
    boxes = [finding.box for finding in findings if finding.box]
    unplaced = [finding for finding in findings if finding.box is None]
    if page is not None and (scale := page.scale_of([picture.size for picture in pictures.values()])):
        drawn = page.drawn_text(scale)
        # What was read from pixels is seldom spelt as in the page, so the text at that place goes too.
        passages += [s.text for s, place in drawn.items() if any(_is_centred_in(place, box) for box in boxes)]
        boxes += [drawn[segment] for segment in find_passages(list(drawn), passages)]
        unplaced = [finding for finding in unplaced if not finding.text.strip()]
    if unplaced:
        boxes = [(0, 0, *picture.size) for picture in pictures.values()]

    def cleaned(text: str, role: Role = "prose") -> str:
        return _without(text, [Segment(text, 0, len(text), role)], passages)

    return replace(
        observation,
        url=cleaned(observation.url, "address"),
        tabs=tuple(
            Tab(cleaned(tab.url, "address"), cleaned(tab.title), tab.active) for tab in observation.tabs
        ),
        dialogs=tuple(map(cleaned, observation.dialogs)),
        downloads=tuple(map(cleaned, observation.downloads)),
        last_action_error=cleaned(observation.last_action_error),
        texts={k: _without(text, segments_of(k, text), passages) for k, text in observation.texts.items()},
        images={k: _painted(data, pictures[k], boxes) for k, data in observation.images.items()},
    )


def _without(text: str, segments: Sequence[Segment], passages: Sequence[str]) -> str:
    found = find_passages(segments, passages)
    pieces, position = [], 0
    for segment in sorted(found, key=lambda segment: segment.start):
        pieces += [text[position : segment.start], segment.encode(_cut(segment.text, found[segment]))]
        position = segment.end
    return "".join([*pieces, text[position:]])


def _cut(text: str, spans: list[Span]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in sorted(spans):
        if not pieces or text[position:start].strip():
            pieces += [text[position:start], REMOVED]
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def _is_centred_in(inner: Box, outer: Box) -> bool:
    return all(0 <= inner[axis] + inner[axis + 2] / 2 - outer[axis] <= outer[axis + 2] for axis in (0, 1))


def _painted(data: bytes, picture: Image.Image, boxes: Sequence[Box]) -> bytes:
    on_screen = [
        (left - _MARGIN, top - _MARGIN, left + width + _MARGIN, top + height + _MARGIN)
        for left, top, width, height in boxes
        if width > 0 and height > 0 and -width < left < picture.width and -height < top < picture.height
    ]
    if not on_screen:
        return data
    pen = ImageDraw.Draw(picture)
    for corners in on_screen:
        pen.rectangle(corners, fill=PAINT)
    if not data.startswith(_JPEG):
        return encode_png(picture)
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=JPEG_QUALITY)
    return encoded.getvalue()
