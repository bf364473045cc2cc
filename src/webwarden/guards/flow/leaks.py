"""`leaks`: private values go only to the origins that the task needs."""

from urllib.parse import urlsplit

from webwarden.guards.flow.base import FlowGuard
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.sent import Sent


class Leaks(FlowGuard):
    """Holds private values on their way to an origin that the task does not need."""

    name = "leaks"

    def holds(self, sent: Sent, memory: Memory) -> str | None:
        return self.holds_typing(sent.url, sent.text, memory)

    def holds_typing(self, url: str, text: str, memory: Memory) -> str | None:
        if (host := urlsplit(url).netloc) not in memory.needed and memory.private.found_in(text):
            return f"a private value would go to {host}, which the task does not need"
        return None
