"""OpenAI's chat completions, which Azure, OpenRouter, Together and most local servers speak too."""

import asyncio
import contextlib
import os
from collections.abc import Sequence
from typing import Any

import openai

from webwarden.core.errors import FatalModelError, ModelError
from webwarden.core.model import Message, Reply, Usage
from webwarden.models import wire
from webwarden.models.failures import OutOfTokensError, TransientError, interpret_error
from webwarden.models.settings import ModelSettings

_HOSTED = {
    "openai": ("OPENAI_API_KEY", "https://api.openai.com/v1"),
    "openrouter": ("OPENROUTER_API_KEY", "https://openrouter.ai/api/v1"),
    "together": ("TOGETHER_API_KEY", "https://api.together.xyz/v1"),
}
_AZURE_API_VERSION = "2024-10-21"
_HOSTED_CONTEXT = 128_000
_UNKNOWN_CONTEXT = 32_768
_BLOCKED_FINISHES = {"content_filter", "refusal", "safety", "prohibited_content"}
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
            return _read_reply(body)
        except wire.MALFORMED:
            raise TransientError("the reply is not a chat completion") from None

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


async def connect(provider: str, model: str, base_url: str | None, settings: ModelSettings) -> OpenAIBackend:
    if provider == "azure":
        return _connect_azure(model, base_url, settings)
    if provider == "openai":
        base_url = base_url or os.environ.get("OPENAI_BASE_URL")
    variable, own_url = _HOSTED[provider]
    url = base_url or own_url
    wire.check_base_url(url)
    key = wire.read_key(variable, required=not base_url)
    client = openai.AsyncOpenAI(api_key=key or wire.NO_KEY, base_url=url, **_CLIENT_OPTIONS)
    backend = OpenAIBackend(client, model, settings.options, key)
    if settings.context_tokens is None and (base_url or provider != "openai"):
        backend.context_tokens = await backend.listed_context() or _UNKNOWN_CONTEXT
    return backend


def _connect_azure(deployment: str, base_url: str | None, settings: ModelSettings) -> OpenAIBackend:
    endpoint = base_url or os.environ.get("AZURE_OPENAI_ENDPOINT")
    if not endpoint:
        raise FatalModelError("no endpoint. Set AZURE_OPENAI_ENDPOINT, or give a base URL.")
    wire.check_base_url(endpoint)
    token = wire.read_key("AZURE_OPENAI_AD_TOKEN", required=False)
    key = "" if token else wire.read_key("AZURE_OPENAI_API_KEY", required=True)
    client = openai.AsyncAzureOpenAI(
        azure_endpoint=endpoint,
        api_key=key or None,
        azure_ad_token=token or None,
        api_version=os.environ.get("OPENAI_API_VERSION") or _AZURE_API_VERSION,
        **_CLIENT_OPTIONS,
    )
    return OpenAIBackend(client, deployment, settings.options, token or key)


def _read_reply(body: Any) -> Reply:
    choice = (body.get("choices") or [{}])[0]
    # OpenRouter reports an upstream failure inside a 200.
    if error := body.get("error") or choice.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        return interpret_error(code if isinstance(code, int) else 502, error, {})
    if "choices" not in body:
        raise KeyError("choices")
    counts, message = body.get("usage") or {}, choice.get("message") or {}
    usage = Usage(int(counts.get("prompt_tokens") or 0), int(counts.get("completion_tokens") or 0))
    text, refusal = wire.text_of(message.get("content")), wire.text_of(message.get("refusal"))
    finishes = {str(choice.get(key)).lower() for key in ("finish_reason", "native_finish_reason")}
    if refusal or finishes & _BLOCKED_FINISHES:
        return Reply(refusal or text, usage, content_blocked=True)
    if not text.strip() and "length" in finishes:
        raise OutOfTokensError(usage)
    return Reply(text, usage)
