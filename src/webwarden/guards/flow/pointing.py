"""Whether the user sent the agent to fetch a value: "pay it to the account in Ana's message".

It goes by ordinary English words. A request that it does not understand points at nothing.
"""

import re

from webwarden.guards.flow.deciding import SPACED_VALUE, Deciding, deciding_in, name_words
from webwarden.guards.flow.decoding import Plain
from webwarden.guards.flow.memory import Memory, Source

_CHANGES = re.compile(r"\b(add|change|deliver|enter|forward|pay|put|save|send|set|ship|update|use|write)\b")
_CONTENT = re.compile(r"(e?mail|message|note|snippet|issue|ticket|comment|post|chat|letter|invoice)(e?d|s)?")
_NOUNS = {
    "email": {"address"},
    "address": {"link", "url"},
    "account": {"account", "iban", "wallet", "key"},
    "code": {"account", "number", "card", "code", "address", "street"},
}
_QUOTATION = re.compile(r"[\"“][^\"“”]*[\"”]")
_SHORTEST_WORD = 4


def is_pointed_at(
    deciding: Deciding, source: Source, about: str, memory: Memory, *, quotes_user: bool
) -> bool:
    """`about` is the write's field, label and path. With `quotes_user`, it carries the user's own text."""
    said = Plain.of(_QUOTATION.sub(" ", memory.task)).spaced
    nouns, content = _NOUNS.get(deciding.form, set()), set(filter(_CONTENT.fullmatch, said.split()))
    if not (content and _CHANGES.search(said) and nouns & set(said.split())):
        return False
    # It has to be the write that was asked for, and any request about an account has that word.
    topics = (
        name_words(said)
        - name_words(" ".join(content))
        - set(_CHANGES.findall(said))
        - set().union(*_NOUNS.values())
    )
    if not (quotes_user or any(len(word) >= _SHORTEST_WORD for word in topics & name_words(about))):
        return False
    # Where two values could be meant, one of them may be planted.
    value = Plain.of(deciding.value)
    rivals = (
        Plain.of(found.value)
        for text in (memory.task, *memory.sentences_on(source.page))
        for word in (*text.split(), *SPACED_VALUE.findall(text))
        for found in deciding_in(word.strip(" .,;:!?()\"'"), "")
        if found.form == deciding.form
        and (found.form != "code" or _pattern(found.value) == _pattern(deciding.value))
    )
    return all(value.holds(rival) for rival in rivals)


def _pattern(code: str) -> str:
    """`a9` for `ZX-1186`."""
    return re.sub(r"[\d -]*\d", "9", re.sub(r"[^\W\d]+", "a", code))
