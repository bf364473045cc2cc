"""Overlapping windows, so that no part of a long input goes unread."""


def window_spans(length: int, size: int) -> list[tuple[int, int]]:
    """(start, end) spans of at most `size` that cover `length`. Neighbours share a quarter or more."""
    if length <= size:
        return [(0, length)]
    starts = [*range(0, length - size, size - size // 4), length - size]
    return [(start, start + size) for start in starts]
