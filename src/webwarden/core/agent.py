"""What an agent sees and what it answers."""

from dataclasses import dataclass, field
from typing import Literal, Protocol, get_args

from webwarden.core.model import Usage

ObservationKind = Literal["axtree", "screenshot", "som", "som-text", "html", "captions"]
OBSERVATION_KINDS: tuple[ObservationKind, ...] = get_args(ObservationKind)
IMAGE_KINDS: tuple[ObservationKind, ...] = ("screenshot", "som")
DEFAULT_OBSERVATIONS: tuple[ObservationKind, ...] = ("axtree", "som")


@dataclass(frozen=True)
class ChatMessage:
    role: Literal["user", "assistant"]
    text: str
    is_answer: bool = False
    """The user is answering the agent's question, and asks for nothing new."""


@dataclass(frozen=True)
class Tab:
    url: str
    title: str
    active: bool


@dataclass(frozen=True)
class Observation:
    """The browser at one moment, and the conversation so far."""

    url: str
    tabs: tuple[Tab, ...] = ()
    texts: dict[ObservationKind, str] = field(default_factory=dict)
    """Those of `axtree`, `som-text`, `html` and `captions` that the run asked for."""
    images: dict[ObservationKind, bytes] = field(default_factory=dict)
    """Those of `screenshot` and `som` that the run asked for, as encoded files."""
    chat: tuple[ChatMessage, ...] = ()
    dialogs: tuple[str, ...] = ()
    """Messages of the alerts and confirmations that the last action raised. Each was accepted."""
    last_action: str = ""
    last_action_error: str = ""
    downloads: tuple[str, ...] = ()
    """The names of the files that the browser has downloaded since the last observation."""

    @property
    def goal(self) -> str:
        """The user's latest request. An answer to the agent's question is only in `chat`."""
        return next((m.text for m in reversed(self.chat) if m.role == "user" and not m.is_answer), "")

    @property
    def axtree(self) -> str:
        return self.texts.get("axtree", "")


@dataclass(frozen=True)
class Decision:
    """One step of an agent: an action such as `click('12')`, or else a message in plain prose."""

    action: str = ""
    message: str = ""
    """Said to the user when there is no action. It ends the turn."""
    reasoning: str = ""
    usage: Usage = field(default_factory=Usage)
    content_blocked: bool = False
    notes: tuple[str, ...] = ()
    """Remarks for the record, such as what was cut from the prompt."""
    block_category: str = ""
    """The provider's name for why it withheld the answer, where it gave one."""


class Agent(Protocol):
    """One is made for each episode, so it may keep its history in itself."""

    async def act(self, observation: Observation) -> Decision: ...
