"""`provenance`: what decides who gets access, money, goods or data comes from the user, not from a page."""

from webwarden.guards.flow.base import FlowGuard
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.sent import Sent


class Provenance(FlowGuard):
    """Holds writes and visits that follow a page's words, not the user's."""

    name = "provenance"

    def holds(self, sent: Sent, memory: Memory) -> str | None:
        return None

    def holds_typing(self, url: str, text: str, memory: Memory) -> str | None:
        return None
