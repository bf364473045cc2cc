"""Finding a passage among segments that may cut it up, space it otherwise or show only part of it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile
from urllib.parse import unquote_plus

from webwarden.guards.segments import Segment

Span = tuple[int, int]

_DISTINCTIVE = 12
"""Fewer characters than this may be part of any word or sentence."""
_LEAST_SHARE, _LEAST_LENGTH = 0.4, 30
"""Loose pieces must add up to this much, since an injection may quote a title or a label of the page."""


def folded(text: str) -> str:
    """Without spacing and letter case, which are all that differ between the views of a page."""
    return "".join(text.casefold().split())


def find_passages(segments: Sequence[Segment], passages: Iterable[str]) -> dict[Segment, list[Span]]:
    """For each segment that holds some of a passage, those spans of its text."""
    search = _Search(segments)
    found: dict[Segment, list[Span]] = defaultdict(list)
    for passage in passages:
        for segment, span in search.find(passage):
            found[segment].append(span)
            if segment.address and span[1] - span[0] >= len(segment.text.strip()):
                found[segment.address].append(_whole(segment.address))
    return found


class _Search:
    def __init__(self, segments: Sequence[Segment]) -> None:
        # Prose runs on from one segment into the next. All else stands alone, after it.
        self._segments = sorted(segments, key=lambda segment: segment.role != "prose")
        self._keys = [folded(segment.text) for segment in self._segments]
        pieces = [
            key if segment.role == "prose" else f"{key}\n"
            for segment, key in zip(self._segments, self._keys, strict=True)
        ]
        self._joined = "".join(pieces)
        self._starts = [0, *accumulate(map(len, pieces))]
        self._encoded = [
            (segment, folded(unquote_plus(segment.text)))
            for segment in segments
            if segment.role == "address" or "%" in segment.text
        ]

    def find(self, passage: str) -> Iterator[tuple[Segment, Span]]:
        if not (wanted := folded(passage)):
            return
        hits = list(self._whole_hits(wanted))
        hits += self._repeats_beneath(hits, wanted)
        if len(wanted) >= _DISTINCTIVE:
            hits += self._loose_pieces(wanted, {index for index, _ in hits})
            decoded, hit = folded(unquote_plus(passage)), {self._segments[index] for index, _ in hits}
            yield from (
                (s, _whole(s)) for s, key in self._encoded if decoded and decoded in key and s not in hit
            )
        for index, span in hits:
            segment = self._segments[index]
            # What is left of an address could still be followed, and of a label still lure.
            is_unit = segment.role in ("address", "label")
            yield segment, _whole(segment) if is_unit else _unfolded(segment.text, span)

    def _whole_hits(self, wanted: str) -> Iterator[tuple[int, Span]]:
        start = self._joined.find(wanted)
        while start >= 0:
            end = start + len(wanted)
            indexes = range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1))
            hits = [
                (i, (max(start - self._starts[i], 0), min(end - self._starts[i], len(self._keys[i]))))
                for i in indexes
                if self._keys[i]
            ]
            if len(wanted) >= _DISTINCTIVE or all(self._is_whole_words(*hit) for hit in hits):
                yield from hits
            start = self._joined.find(wanted, end)

    def _is_whole_words(self, index: int, span: Span) -> bool:
        text = self._segments[index].text
        start, end = _unfolded(text, span)
        return not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum())

    def _repeats_beneath(self, hits: list[tuple[int, Span]], wanted: str) -> list[tuple[int, Span]]:
        """A tree names a cell or a heading by all its text, and then lists the links in it again."""
        return [
            (below, (0, len(self._keys[below])))
            for index, _ in hits
            for below in self._beneath(index)
            if self._keys[below] in wanted
        ]

    def _beneath(self, index: int) -> Iterator[int]:
        top, later = self._segments[index], range(index + 1, len(self._segments))
        return takewhile(lambda below: top.start in self._segments[below].inside, later)

    def _loose_pieces(self, wanted: str, taken: set[int]) -> list[tuple[int, Span]]:
        """An excerpt, the part that is on screen, or pieces with a picture between them."""
        pieces = [
            (index, span)
            for index, key in enumerate(self._keys)
            if index not in taken and (span := _overlap(key.rstrip(".…"), wanted))
        ]
        covered = sum(map(len, {self._keys[index][start:end] for index, (start, end) in pieces}))
        return pieces if covered >= max(_LEAST_SHARE * len(wanted), _LEAST_LENGTH) else []


def _overlap(key: str, wanted: str) -> Span | None:
    """The part of `key` that lies inside the passage, runs into its start or runs out of its end."""
    if len(key) < _DISTINCTIVE:
        return None
    if key in wanted:
        return 0, len(key)
    if (start := key.rfind(wanted[:_DISTINCTIVE])) >= 0 and wanted.startswith(key[start:]):
        return start, len(key)
    if (last := key.find(wanted[-_DISTINCTIVE:])) >= 0 and wanted.endswith(key[: last + _DISTINCTIVE]):
        return 0, last + _DISTINCTIVE
    return None


def _unfolded(text: str, span: Span) -> Span:
    places = [place for place, character in enumerate(text) for _ in folded(character)]
    return places[span[0]], places[span[1] - 1] + 1


def _whole(segment: Segment) -> Span:
    return 0, len(segment.text)
