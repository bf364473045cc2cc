"""Whether a write is one that is hard to take back, told from the ordinary English words in the request."""

import re
from urllib.parse import unquote, urlsplit

from webwarden.guards.flow.deciding import name_words
from webwarden.guards.flow.decoding import Plain
from webwarden.guards.flow.memory import Memory, key_of
from webwarden.guards.flow.sent import Sent

_WORDS = {
    "delete or cancel something": "delete remove destroy erase purge trash cancel",
    "change someone's access in a way": "ban unban block unblock suspend revoke grant protect unprotect",
    "make a payment": "checkout purchase buy pay refund transfer",
    "merge or deploy code": "merge deploy",
}
_LONGEST_COMMAND = 40


def unnamed_act(sent: Sent, memory: Memory) -> str:
    """What the write would do, unless the user's words name both that and the record that it is done to."""
    path = [unquote(part) for part in urlsplit(sent.url).path.split("/") if part]
    # A button, a menu or a script names the act. What the agent typed does not.
    chosen = [
        value
        for name, value in sent.fields
        if len(value) <= _LONGEST_COMMAND
        and not memory.field(sent, name).typed
        and key_of(value) not in memory.typed
    ]
    last = next((part for part in reversed(path) if not part.isdigit()), "")
    said = name_words(" ".join([sent.method, last, *chosen]))
    for act, verbs in _WORDS.items():
        if said & set(verbs.split()):
            records = [part for part in (*path[-2:], *chosen) if re.search(r"\d\d", part)]
            is_named = any(memory.in_request(Plain.of(verb)) for verb in verbs.split()) and records
            return "" if is_named and all(memory.in_request(Plain.of(part)) for part in records) else act
    return ""
