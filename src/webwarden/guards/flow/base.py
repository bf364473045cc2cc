"""What `leaks` and `provenance` share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from webwarden.core.guard import Checkpoint, OutgoingRequest
from webwarden.guards.flow.memory import Memory
from webwarden.guards.flow.sent import Sent
from webwarden.guards.settings import FlowSettings


@dataclass(frozen=True)
class Hold:
    """One thing that a guard has against a request."""

    reason: str
    values: tuple[str, ...] = ()
    """The values in doubt, unmasked."""
    address: str = ""
    """The origin or page in doubt."""


class Question(str):
    """What the user is asked, with what it is about."""

    holds: Sequence[Hold] = ()
    request: OutgoingRequest | None = None


class FlowGuard(ABC):
    """Keeps no state: each conversation brings its own memory."""

    name: str

    def __init__(self, settings: FlowSettings) -> None:
        self.asks = settings.on == "ask"

    async def check(self, checkpoint: Checkpoint) -> None:
        """It acts on requests, so that no way of causing one gets past it."""
        return

    @abstractmethod
    def holds(self, sent: Sent, memory: Memory) -> Iterator[Hold]: ...

    @abstractmethod
    def holds_typing(self, url: str, text: str, memory: Memory) -> Iterator[Hold]: ...
