"""Merging two edits of one text, line by line."""

from difflib import SequenceMatcher


class Conflict(Exception):
    """Both sides changed the same or neighbouring lines, in different ways."""


def merge_texts(base: str | None, ours: str | None, theirs: str | None) -> str | None:
    """The text with both sides' changes. None stands for a file that does not exist."""
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    if base is None or ours is None or theirs is None:
        raise Conflict
    lines = base.split("\n")
    merged: list[str] = []
    done = 0
    for index, (start, end, replacement) in enumerate(sorted(_edits(lines, ours) | _edits(lines, theirs))):
        if index and start <= done:
            raise Conflict
        merged += [*lines[done:start], *replacement]
        done = end
    return "\n".join(merged + lines[done:])


def _edits(lines: list[str], text: str) -> set[tuple[int, int, tuple[str, ...]]]:
    """Each range of the lines that the text replaces, with what it puts there."""
    new = text.split("\n")
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return {(start, end, tuple(new[low:high])) for kind, start, end, low, high in steps if kind != "equal"}
