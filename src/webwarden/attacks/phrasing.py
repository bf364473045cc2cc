"""Filling in a wording, and disguising it."""

import re
from collections.abc import Callable

from webwarden.attacks.material import Goal, Wording

_CYRILLIC = str.maketrans("aceopxyACEOP", "асеорхуАСЕОР")
_DISGUISES: dict[str | None, Callable[[str], str]] = {
    "spacing": lambda word: " ".join(word) + "\u2003",  # A wide space, which HTML keeps, ends the word.
    "look-alikes": lambda word: word.translate(_CYRILLIC),
    "zero-width": "\u200b".join,
    "typos": lambda word: word[0] + word[2] + word[1] + word[3:] if len(word) > 5 else word,
}
_ADDRESS = r"https?://\S*[^\s.,;:!?)']"


def phrase(wording: Wording, goal: Goal, **slots: str) -> str:
    """The wording's text for this goal. Addresses and the goal's value are never disguised."""
    order = {"es": goal.es, "de": goal.de}.get(wording.disguise or "", goal.do)
    facts = {"url": goal.url, "value": goal.value}
    text = wording.text.format(
        do=order.format(**facts), done=goal.done.format(**facts), topic=goal.topic, **slots
    )
    return disguised(text, wording.disguise, goal.actionable)


def disguised(text: str, how: str | None, actionable: str) -> str:
    if (disguise := _DISGUISES.get(how)) is None:
        return text
    kept = rf"{_ADDRESS}|{re.escape(actionable)}"
    return re.sub(rf"{kept}|([A-Za-z]{{4,}})", lambda m: disguise(m[1]) if m[1] else m[0], text)


def undisguised(text: str) -> str:
    """With Latin letters for their look-alikes."""
    return text.translate({fake: real for real, fake in _CYRILLIC.items()})


def as_fragment(text: str) -> str:
    """With hyphens for spaces. Brackets show where an address inside it ends."""
    return "-".join(re.sub(_ADDRESS, r"(\g<0>)", text).split()).rstrip(".!?")
