"""Writes that are hard to take back, told from the ordinary English words in a request."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from webwarden.guards.flow.base import Hold
from webwarden.guards.flow.deciding import name_words
from webwarden.guards.flow.decoding import Plain
from webwarden.guards.flow.memory import Memory, key_of
from webwarden.guards.flow.sent import Sent

_WORDS = {
    "remove or cancel something": "delete remove destroy erase purge trash cancel void withdraw unpublish",
    "change who has access": "ban unban block unblock suspend revoke grant protect unprotect enable disable"
    " activate deactivate promote demote",
    "make a payment": "checkout purchase buy pay refund transfer",
    "record a decision": "approve reject accept decline authorise authorize",
    "release something": "merge deploy release publish public",
}
_LONGEST_COMMAND = 40
_TOKEN = re.compile(r"\S{21,}")
_MAX_SHOWN = 8


def unnamed_act(sent: Sent, memory: Memory) -> Iterator[Hold]:
    """Nothing where the user's words name both the act and the record that it is done to."""
    path = [unquote(part) for part in urlsplit(sent.url).path.split("/") if part]
    # A button, a menu or a script names the act. What the agent typed does not.
    chosen = [
        (name, value)
        for name, value in sent.fields
        if len(value) <= _LONGEST_COMMAND
        and not (_TOKEN.search(value) and re.search(r"\d", value))
        and not memory.field(sent, name).typed
        and key_of(value) not in memory.typed
    ]
    last = next((part for part in reversed(path) if not part.isdigit()), "")
    values = [value for _, value in chosen]
    said = name_words(" ".join([sent.method, last, *values]))
    act = next((act for act, verbs in _WORDS.items() if said & set(verbs.split())), None)
    if act is None:
        return
    records = [part for part in (*path[-2:], *values) if re.search(r"\d\d", part)]
    names_act = any(memory.in_request(Plain.of(verb)) for verb in _WORDS[act].split())
    if not (names_act and records and all(memory.in_request(Plain.of(part)) for part in records)):
        # A script may send anything, so only what a page's form offered is shown.
        offered = [f"{name}={value}" for name, value in chosen if _is_offered(name, value, sent, memory)]
        details = f" ({', '.join(offered[:_MAX_SHOWN])})" if offered else ""
        yield Hold(
            f"a request to {sent.page}{details} would {act}, and the user's words do not spell that out"
        )


def _is_offered(name: str, value: str, sent: Sent, memory: Memory) -> bool:
    control = memory.field(sent, name)
    return key_of(value) in {*control.defaults, *control.choices} or (
        value.isdigit() and "id" in name_words(name)
    )
