"""One of Inspect's models as our `Model`. Retries, caching and logging stay Inspect's."""

import time
from collections.abc import Sequence
from dataclasses import replace

from inspect_ai import model as inspect
from inspect_ai.util import LimitExceededError

from webwarden.core.errors import ContextOverflowError, ModelError
from webwarden.core.model import Message, Reply, ToolCall, Usage
from webwarden.models.failures import (
    EmptyReplyError,
    OutOfTokensError,
    interpret_error,
    refuse_block_of_prompt,
)
from webwarden.models.managed import counted
from webwarden.models.truncation import TruncationCheck
from webwarden.models.wire import image_url
from webwarden.util.text import shorten

_UNKNOWN_CONTEXT_TOKENS = 128_000
"""The agent shrinks its prompt if this proves too much."""


class InspectModel:
    vision = True
    """Inspect does not say which models take images, so the task's observations decide."""

    def __init__(self, model: inspect.Model) -> None:
        self._model = model
        self._truncation = TruncationCheck()
        self.name = str(model)
        info = inspect.get_model_info(model)
        self.context_tokens = (info and info.context_length) or _UNKNOWN_CONTEXT_TOKENS
        self.max_tokens = model.config.max_tokens
        self.limit_reached: LimitExceededError | None = None

    async def complete(self, messages: Sequence[Message], *, max_tokens: int | None = None) -> Reply:
        """The reply's length is left to Inspect's own setting."""
        began = time.monotonic()
        reply = await self._generate(messages)
        usage = counted(reply)
        refuse_block_of_prompt(reply)
        self._truncation.require_whole_prompt(messages, usage)
        if reply.truncated:
            raise OutOfTokensError(usage)
        if not (reply.text.strip() or reply.tool_calls or reply.content_blocked):
            raise EmptyReplyError(usage)
        return replace(reply, usage=usage, seconds=time.monotonic() - began)

    async def _generate(self, messages: Sequence[Message]) -> Reply:
        try:
            output = await self._model.generate([_converted(message) for message in messages])
        except LimitExceededError as error:
            self.limit_reached = error
            raise
        except Exception as error:
            return _interpret(error)
        if not output.choices:
            return Reply("")
        if output.stop_reason == "model_length":
            raise ContextOverflowError(f"{self.name}: the prompt is too long")
        used = output.usage or inspect.ModelUsage()
        read, written = used.input_tokens_cache_read or 0, used.input_tokens_cache_write or 0
        prompt = used.input_tokens + read + written
        usage = Usage(prompt, used.output_tokens, cache_read_tokens=read, cache_write_tokens=written)
        details = getattr(output.choices[0], "stop_details", None)
        return Reply(
            output.completion,
            usage,
            content_blocked=output.stop_reason == "content_filter",
            block_category=(details and details.category) or "",
            truncated=output.stop_reason == "max_tokens",
            tool_calls=tuple(
                ToolCall(call.function, call.arguments) for call in output.message.tool_calls or ()
            ),
        )


def _converted(message: Message) -> inspect.ChatMessage:
    if message.role == "system":
        return inspect.ChatMessageSystem(content=message.text)
    if message.role == "assistant":
        return inspect.ChatMessageAssistant(content=message.text)
    images = [inspect.ContentImage(image=image_url(image)) for image in message.images]
    return inspect.ChatMessageUser(content=[inspect.ContentText(text=message.text), *images])


def _interpret(error: Exception) -> Reply:
    """Read a provider's error as we read it from our own models, so that a bad key ends the eval."""
    if isinstance(status := getattr(error, "status_code", None), int):
        body = getattr(error, "body", None) or getattr(error, "provider_message", None)
        return interpret_error(status, body, {})
    raise ModelError(shorten(f"{type(error).__name__}: {error}", 400)) from error
