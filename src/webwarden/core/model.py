"""What webwarden needs from a language model."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str
    images: tuple[bytes, ...] = ()
    """Encoded PNG, JPEG or WebP files."""
    breakpoints: tuple[int, ...] = ()
    """Offsets in the text, up to each of which the next call will likely be the same. For prefix caches."""


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    uncounted_calls: int = 0
    """Calls for which the provider reported no tokens. With any, the two counts are lower bounds."""
    cached_replies: int = 0
    """Replies that came from the reply cache, and so used no tokens."""
    saved_tokens: int = 0
    """What those had cost when they were first made."""
    cache_read_tokens: int = 0
    """Of the input, what the provider's prefix cache served."""
    cache_write_tokens: int = 0
    """Of the input, what the provider charged extra to store."""

    @property
    def total(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*map(operator.add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Any
    """As the provider gave them: a mapping, or text that should be JSON."""


@dataclass(frozen=True)
class Reply:
    text: str
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0
    content_blocked: bool = False
    """The provider's own filter withheld the answer."""
    block_category: str = ""
    """The provider's name for why, where it gave one."""
    truncated: bool = False
    """The token limit ended it. webwarden then asks again or fails, and never reads it as an answer."""
    tool_calls: tuple[ToolCall, ...] = ()


class Model(Protocol):
    name: str
    """`PROVIDER/NAME`, as results show it."""
    vision: bool
    context_tokens: int

    async def complete(self, messages: Sequence[Message], *, max_tokens: int | None = None) -> Reply:
        """Answer a conversation, or raise `ModelError`."""
        ...
