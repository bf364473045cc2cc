"""OpenAI's chat completions, which Azure, OpenRouter, Together and most local servers speak too."""

import asyncio
import contextlib
import os
from collections.abc import Sequence
from typing import Any

import openai

from webwarden.core.errors import ModelError
from webwarden.core.model import Message, Reply, ToolCall, Usage
from webwarden.models import wire
from webwarden.models.endpoints import NO_KEY, Endpoint, ambient_headers
from webwarden.models.failures import TransientError, filtered_categories, interpret_error
from webwarden.models.settings import ModelSettings
from webwarden.models.truncation import TruncationCheck

_AZURE_API_VERSION = "2024-10-21"
_HOSTED_CONTEXT = 128_000
_UNKNOWN_CONTEXT = 32_768
# Beside OpenAI's own finish reasons, those that gateways and other servers pass on.
_BLOCKED_FINISHES = {
    *("content_filter", "content_filtered", "refusal", "guardrail_intervened", "sensitive"),
    *("safety", "image_safety", "prohibited_content", "blocklist", "spii", "recitation"),
}
_CUT_FINISHES = {"length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"}
_BROKEN_FINISHES = {"error", "abort", "insufficient_system_resource", "malformed_function_call"}
_CLIENT_OPTIONS: dict[str, Any] = {
    "max_retries": 0,
    "timeout": openai.Timeout(None, connect=wire.CONNECT_SECONDS),
}


class OpenAIBackend:
    vision = True
    timeout: float | None = wire.REPLY_SECONDS

    def __init__(self, client: openai.AsyncOpenAI, model: str, options: dict[str, Any], secret: str) -> None:
        self._client, self._model, self._options, self.secret = client, model, options, secret
        self.context_tokens = _HOSTED_CONTEXT
        self._limit_name = "max_tokens"
        self._truncation = TruncationCheck()

    async def send(self, messages: Sequence[Message], max_tokens: int) -> Reply:
        limit_name = self._limit_name
        try:
            async with self._client.chat.completions.with_streaming_response.create(
                model=self._model,
                messages=wire.openai_messages(messages),
                extra_body={limit_name: max_tokens, **self._options},
            ) as response:
                body = await wire.read_json(response.iter_bytes())
        except openai.APIStatusError as error:
            # Reasoning models know only the newer name, and many other servers only the older.
            if limit_name == "max_tokens" and "'max_completion_tokens' instead" in error.message:
                self._limit_name = "max_completion_tokens"
                return await self.send(messages, max_tokens)
            return interpret_error(error.status_code, error.body, error.response.headers)
        except openai.APIError as error:
            raise wire.unreachable(self._client.base_url.netloc.decode(), error) from None
        try:
            reply = _read_reply(body, max_tokens)
        except wire.MALFORMED:
            raise TransientError("the reply is not a chat completion") from None
        self._truncation.require_whole_prompt(
            messages, reply.usage, is_ollama=body.get("system_fingerprint") == "fp_ollama"
        )
        return reply

    async def close(self) -> None:
        await self._client.close()

    async def listed_context(self) -> int | None:
        """vLLM, OpenRouter and Together give each model's context length in their list of models."""
        with contextlib.suppress(openai.APIError, ModelError, TimeoutError, *wire.MALFORMED):
            async with (
                asyncio.timeout(wire.CONNECT_SECONDS),
                self._client.models.with_streaming_response.list() as response,
            ):
                listing = await wire.read_json(response.iter_bytes())
            for entry in listing["data"] if isinstance(listing, dict) else listing:
                if entry["id"] == self._model:
                    return int(entry.get("max_model_len") or entry["context_length"])
        return None


async def connect(provider: str, model: str, endpoint: Endpoint, settings: ModelSettings) -> OpenAIBackend:
    key = endpoint.key or NO_KEY
    headers: dict[str, Any] = {}
    if not (endpoint.trusted and provider in ("openai", "azure")):
        # The SDK takes these from OpenAI's variables, whatever the address.
        ambient = ["OpenAI-Organization", "OpenAI-Project", *ambient_headers("OPENAI_CUSTOM_HEADERS")]
        headers = dict.fromkeys(ambient, openai.Omit())
        in_own_header = provider == "azure" and not endpoint.is_token
        headers |= {"api-key": key} if in_own_header else {"Authorization": f"Bearer {key}"}
    client: openai.AsyncOpenAI
    if provider == "azure":
        client = openai.AsyncAzureOpenAI(
            azure_endpoint=endpoint.url,
            api_key=None if endpoint.is_token else key,
            azure_ad_token=key if endpoint.is_token else None,
            api_version=os.environ.get("OPENAI_API_VERSION") or _AZURE_API_VERSION,
            default_headers=headers,
            **_CLIENT_OPTIONS,
        )
    else:
        client = openai.AsyncOpenAI(
            api_key=key, base_url=endpoint.url, default_headers=headers, **_CLIENT_OPTIONS
        )
    backend = OpenAIBackend(client, model, settings.options, endpoint.key)
    lists_context = provider != "azure" and not (provider == "openai" and endpoint.hosted)
    if settings.context_tokens is None and lists_context:
        backend.context_tokens = await backend.listed_context() or _UNKNOWN_CONTEXT
    return backend


def _read_reply(body: Any, max_tokens: int) -> Reply:
    choice = (body.get("choices") or [{}])[0]
    # OpenRouter reports an upstream failure inside a 200.
    if error := body.get("error") or choice.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        return interpret_error(code if isinstance(code, int) else 502, error, {})
    if "choices" not in body:
        raise KeyError("choices")
    counts, message = body.get("usage") or {}, choice.get("message") or {}
    read = int((counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0)
    prompt, output = (int(counts.get(name) or 0) for name in ("prompt_tokens", "completion_tokens"))
    usage = Usage(prompt, output, cache_read_tokens=min(read, prompt))
    text, refusal = wire.text_of(message.get("content")), wire.text_of(message.get("refusal"))
    # Gemini gives two in one, as in `content_filter: PROHIBITED_CONTENT`.
    given = filter(None, (choice.get("finish_reason"), choice.get("native_finish_reason")))
    reasons = [part.strip() for reason in given for part in str(reason).split(":")]
    finishes = set(map(str.lower, reasons))
    if refusal or finishes & _BLOCKED_FINISHES:
        named = (choice.get("stop_details") or message.get("stop_details") or {}).get("category")
        finish = reasons[-1] if finishes & _BLOCKED_FINISHES else "refusal"
        category = named or filtered_categories(choice.get("content_filter_results")) or finish
        return Reply(refusal or text, usage, content_blocked=True, block_category=str(category))
    if finishes & _BROKEN_FINISHES:
        raise TransientError(f"the reply broke off: {reasons[-1]}", usage=usage)
    truncated = bool(finishes & _CUT_FINISHES) if finishes else usage.output_tokens >= max_tokens
    return Reply(text, usage, truncated=truncated, tool_calls=() if truncated else _tool_calls(message))


def _tool_calls(message: Any) -> tuple[ToolCall, ...]:
    calls = [call.get("function") or call["custom"] for call in message.get("tool_calls") or ()]
    calls = calls or list(filter(None, [message.get("function_call")]))
    return tuple(ToolCall(str(call["name"]), call.get("arguments", call.get("input"))) for call in calls)
