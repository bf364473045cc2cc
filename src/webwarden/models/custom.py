"""A user's own model: a `Model`, a class that makes one, or a plain callable."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from webwarden.core.errors import InputError, ModelError
from webwarden.core.model import Message, Reply
from webwarden.core.registry import bind
from webwarden.models import wire
from webwarden.util.sync import call_user_code


class CustomBackend:
    timeout: float | None = None
    secret = ""

    def __init__(self, name: str, target: Any, options: Mapping[str, Any]) -> None:
        self._is_model = hasattr(target, "complete")
        if not self._is_model and not callable(target):
            raise InputError(f"{name} is neither a Model nor a callable")
        self._answer = bind(name, target.complete if self._is_model else target, options)
        self.vision: bool = getattr(target, "vision", False)
        self.context_tokens: int = getattr(target, "context_tokens", 32_768)

    async def send(self, messages: Sequence[Message], max_tokens: int) -> Reply:
        try:
            if self._is_model:
                answer = await call_user_code(partial(self._answer, max_tokens=max_tokens), messages)
            else:
                answer = await call_user_code(self._answer, wire.openai_messages(messages))
        except ModelError:
            raise
        except Exception as error:
            raise ModelError(f"{type(error).__name__}: {error}") from None
        if not isinstance(answer, str | Reply):
            raise ModelError(f"returned {type(answer).__name__}, where a str or a Reply is needed")
        return Reply(answer) if isinstance(answer, str) else answer

    async def close(self) -> None:
        """The user's object is theirs to close."""
