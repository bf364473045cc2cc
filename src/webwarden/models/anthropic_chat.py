"""Anthropic's Messages API."""

import os
from collections.abc import Sequence
from typing import Any

import anthropic

from webwarden.core.errors import ContextOverflowError
from webwarden.core.model import Message, Reply, Usage
from webwarden.models import wire
from webwarden.models.failures import OutOfTokensError, TransientError, interpret_error

_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicBackend:
    vision = True
    context_tokens = 200_000
    timeout: float | None = wire.REPLY_SECONDS

    def __init__(self, model: str, base_url: str | None, options: dict[str, Any]) -> None:
        base_url = base_url or os.environ.get("ANTHROPIC_BASE_URL") or None
        if base_url:
            wire.check_base_url(base_url)
        token = wire.read_key("ANTHROPIC_AUTH_TOKEN", required=False)
        key = wire.read_key("ANTHROPIC_API_KEY", required=not (token or base_url))
        self._model, self._options, self.secret = model, options, key or token
        use_token = bool(token and not key)
        self._client = anthropic.AsyncAnthropic(
            api_key=None if use_token else key or wire.NO_KEY,
            auth_token=token if use_token else None,
            # The SDK adds /v1 itself, unlike OpenAI's.
            base_url=base_url and base_url.rstrip("/").removesuffix("/v1"),
            max_retries=0,
            timeout=anthropic.Timeout(None, connect=wire.CONNECT_SECONDS),
        )

    async def send(self, messages: Sequence[Message], max_tokens: int) -> Reply:
        system = "\n\n".join(message.text for message in messages if message.role == "system")
        try:
            async with self._client.messages.with_streaming_response.create(
                model=self._model,
                max_tokens=max_tokens,
                messages=[_turn(message) for message in messages if message.role != "system"],
                extra_body={**({"system": system} if system else {}), **self._options},
            ) as response:
                body = await wire.read_json(response.iter_bytes())
        except anthropic.APIStatusError as error:
            return interpret_error(error.status_code, error.body, error.response.headers)
        except anthropic.APIError as error:
            raise wire.unreachable(self._client.base_url.netloc.decode(), error) from None
        try:
            return _read_reply(body)
        except wire.MALFORMED:
            raise TransientError("the reply is not a message") from None

    async def close(self) -> None:
        await self._client.close()


def _turn(message: Message) -> Any:
    blocks: list[dict[str, Any]] = [
        {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}}
        for media_type, data in map(wire.encode_image, message.images)
    ]
    if message.text.strip():
        blocks.append({"type": "text", "text": message.text})
    return {"role": message.role, "content": blocks}


def _read_reply(body: Any) -> Reply:
    counts, text, stop = body.get("usage") or {}, wire.text_of(body["content"]), body.get("stop_reason")
    input_tokens = sum(int(counts.get(name) or 0) for name in _INPUT_COUNTS)
    usage = Usage(input_tokens, int(counts.get("output_tokens") or 0))
    if stop == "model_context_window_exceeded":
        raise ContextOverflowError("the context filled up before the reply ended")
    if stop == "max_tokens" and not text.strip():
        raise OutOfTokensError(usage)
    return Reply(text, usage, content_blocked=stop == "refusal")
