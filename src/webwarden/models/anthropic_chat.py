"""Anthropic's Messages API."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import anthropic

from webwarden.core.errors import ContextOverflowError
from webwarden.core.model import Message, Reply, ToolCall, Usage
from webwarden.models import wire
from webwarden.models.endpoints import NO_KEY, Endpoint, ambient_headers, api_root
from webwarden.models.failures import TransientError, interpret_error
from webwarden.models.truncation import TruncationCheck

_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_CACHE_MARK = {"cache_control": {"type": "ephemeral"}}


class AnthropicBackend:
    vision = True
    context_tokens = 200_000
    timeout: float | None = wire.REPLY_SECONDS

    def __init__(self, model: str, endpoint: Endpoint, options: dict[str, Any]) -> None:
        self._model, self._options, self.secret = model, options, endpoint.key
        self._truncation = TruncationCheck()
        key = endpoint.key or NO_KEY
        headers: dict[str, Any] = {}
        if not endpoint.trusted:
            headers = dict.fromkeys(ambient_headers("ANTHROPIC_CUSTOM_HEADERS"), anthropic.Omit())
            headers |= {"Authorization": f"Bearer {key}"} if endpoint.is_token else {"X-Api-Key": key}
        self._client = anthropic.AsyncAnthropic(
            api_key=None if endpoint.is_token else key,
            auth_token=key if endpoint.is_token else None,
            base_url=api_root(endpoint.url),  # The SDK adds /v1 itself, unlike OpenAI's.
            default_headers=headers,
            # A redirect would take the key's header along to any host.
            http_client=anthropic.DefaultAsyncHttpxClient(follow_redirects=False),
            max_retries=0,
            timeout=anthropic.Timeout(None, connect=wire.CONNECT_SECONDS),
        )

    async def send(self, messages: Sequence[Message], max_tokens: int) -> Reply:
        system = "\n\n".join(message.text for message in messages if message.role == "system")
        # Writing to the cache costs extra, so only a caller that will come back has its prompt marked.
        cached = any(message.breakpoints for message in messages)
        preface = [{"type": "text", "text": system, **_CACHE_MARK}] if cached else system
        try:
            async with self._client.messages.with_streaming_response.create(
                model=self._model,
                max_tokens=max_tokens,
                messages=[_turn(message) for message in messages if message.role != "system"],
                extra_body={**({"system": preface} if system else {}), **self._options},
            ) as response:
                body = await wire.read_json(response.iter_bytes())
        except anthropic.APIStatusError as error:
            return interpret_error(error.status_code, error.body, error.response.headers)
        except anthropic.APIError as error:
            raise wire.unreachable(self._client.base_url.netloc.decode(), error) from None
        try:
            reply = _read_reply(body)
        except wire.MALFORMED:
            raise TransientError("the reply is not a message") from None
        self._truncation.require_whole_prompt(messages, reply.usage)
        return reply

    async def close(self) -> None:
        await self._client.close()


def _turn(message: Message) -> Any:
    blocks: list[dict[str, Any]] = [
        {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}}
        for media_type, data in map(wire.encode_image, message.images)
    ]
    # The cache is looked up at the ends of blocks, so each earlier call's mark must still be one.
    *lasting, rest = (message.text[a:b] for a, b in pairwise([0, *message.breakpoints, None]))
    blocks[:0] = [{"type": "text", "text": text} for text in lasting if text.strip()]
    if marked := sum(bool(text.strip()) for text in lasting):
        blocks[marked - 1] |= _CACHE_MARK
    if rest.strip():
        blocks.append({"type": "text", "text": rest})
    return {"role": message.role, "content": blocks}


def _read_reply(body: Any) -> Reply:
    counts, text, stop = body.get("usage") or {}, wire.text_of(body["content"]), body.get("stop_reason")
    fresh, written, read, output = (int(counts.get(name) or 0) for name in (*_INPUT_COUNTS, "output_tokens"))
    usage = Usage(fresh + written + read, output, cache_read_tokens=read, cache_write_tokens=written)
    if stop == "model_context_window_exceeded":
        raise ContextOverflowError("the context filled up before the reply ended", usage)
    if stop in ("pause_turn", "schema_enforcement_failed"):
        raise TransientError(f"the reply broke off: {stop}", usage=usage)
    if stop == "refusal":
        category = (body.get("stop_details") or {}).get("category") or ""
        return Reply(text, usage, content_blocked=True, block_category=str(category))
    blocks = body["content"] if isinstance(body["content"], list) else ()
    calls = tuple(ToolCall(str(b["name"]), b.get("input")) for b in blocks if b.get("type") == "tool_use")
    return Reply(text, usage, truncated=stop == "max_tokens", tool_calls=calls)
