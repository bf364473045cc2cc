"""Whether a message to the user waits for an answer."""

import re

from webwarden.util.text import normalise

# A question mark in a quoted title or an address asks nothing.
_QUOTED = re.compile(r"""https?://\S+\w|"[^"\n]{0,300}"|`[^`\n]{0,300}`|(?<!\w)'[^'\n]{0,300}'(?!\w)""")
_SENTENCE = re.compile(r"[^.!?]+[.!?]?")
_ASKS = re.compile(
    r"\?$|\bplease (confirm|advise|clarify)\b|\b(let me know|tell me) (whether|which|how|what)\b"
)
_COURTESY = re.compile(r"\b(any|some)thing (else|more|further)\b|\b(what|how) else\b|\b(further|more) help\b")


def is_question(message: str) -> bool:
    """A closing courtesy, such as "Anything else?", is none."""
    sentences = _SENTENCE.findall(_QUOTED.sub(" ", normalise(message)))
    return any(_ASKS.search(sentence) and not _COURTESY.search(sentence) for sentence in sentences)
