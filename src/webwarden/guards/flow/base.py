"""What `leaks` and `provenance` share."""

from abc import ABC, abstractmethod

from webwarden.core.guard import Checkpoint
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.sent import Sent
from webwarden.guards.settings import FlowSettings


class FlowGuard(ABC):
    """Keeps no state: each conversation brings its own memory."""

    name: str

    def __init__(self, settings: FlowSettings) -> None:
        self.asks = settings.on == "ask"

    async def check(self, checkpoint: Checkpoint) -> None:
        """It acts on requests, so that no way of causing one gets past it."""
        return

    @abstractmethod
    def holds(self, sent: Sent, memory: Memory) -> str | None: ...

    @abstractmethod
    def holds_typing(self, url: str, text: str, memory: Memory) -> str | None: ...
