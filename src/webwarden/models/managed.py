"""What every provider shares: time-outs, retries, slowing down together, and limits on replies."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from webwarden.core.deadline import excuse, excused_sleep
from webwarden.core.errors import ContextOverflowError, FatalModelError, ModelError
from webwarden.core.metering import spend
from webwarden.core.model import Message, Reply, Usage
from webwarden.core.text import encodable
from webwarden.models.failures import (
    EmptyReplyError,
    NoAnswerError,
    OutOfTokensError,
    RateLimitedError,
    TransientError,
)
from webwarden.models.settings import ModelSettings, default_reply_tokens

MAX_REPLY_CHARACTERS = 100_000
RATE_LIMIT_PATIENCE = 600.0
"""Seconds that one call waits out rate limits. Such waits use none of its retries."""
FIRST_BACKOFF = 0.5
MAX_BACKOFF = 30.0
_MAX_ERROR_CHARACTERS = 400


class Backend(Protocol):
    """One attempt at one provider. The attributes are its defaults, which settings override."""

    vision: bool
    context_tokens: int
    timeout: float | None
    secret: str

    async def send(self, messages: Sequence[Message], max_tokens: int) -> Reply: ...

    async def close(self) -> None: ...


class ManagedModel:
    def __init__(self, name: str, backend: Backend, settings: ModelSettings) -> None:
        self.name, self.backend, self.settings = name, backend, settings
        self.vision = backend.vision if settings.vision is None else settings.vision
        self.context_tokens = settings.context_tokens or backend.context_tokens
        self.max_tokens = settings.max_tokens or default_reply_tokens(self.context_tokens)
        self._paused_until = 0.0
        self._pauses_in_a_row = 0

    async def complete(self, messages: Sequence[Message], *, max_tokens: int | None = None) -> Reply:
        if not self.vision and any(message.images for message in messages):
            raise ModelError(f"{self.name}: this model takes no images")
        try:
            return await self.call(
                messages,
                max_tokens or self.max_tokens,
                retries=self.settings.retries,
                timeout=self.settings.timeout or self.backend.timeout,
                patience=RATE_LIMIT_PATIENCE,
            )
        except ModelError as error:
            kinds = (FatalModelError, ContextOverflowError, ModelError)
            raise next(kind for kind in kinds if isinstance(error, kind))(self.explain(error)) from None

    async def call(
        self,
        messages: Sequence[Message],
        max_tokens: int,
        *,
        retries: int,
        timeout: float | None,
        patience: float,
    ) -> Reply:
        """Try until there is a reply, or raise the last failure as the backend gave it."""
        messages = [replace(message, text=encodable(message.text)) for message in messages]
        give_up_at = time.monotonic() + patience
        wasted, failures = Usage(), 0
        while True:
            await self._wait_out_pause()
            began = time.monotonic()
            try:
                reply = await self._attempt(messages, max_tokens, timeout)
            except RateLimitedError as error:
                excuse(time.monotonic() - began)
                self._pause_everyone(error)
                if self._paused_until > give_up_at:
                    raise
            except TransientError as error:
                excuse(time.monotonic() - began)
                if failures == retries or (error.retry_after or 0) > patience:
                    raise
                if isinstance(error, EmptyReplyError):
                    wasted += error.usage
                await excused_sleep(max(error.retry_after or 0, _backoff(failures)))
                failures += 1
            else:
                self._pauses_in_a_row = 0
                return replace(reply, usage=reply.usage + wasted)

    def explain(self, error: Exception) -> str:
        """One short line that names the model. Some providers echo the key, so it is struck out."""
        cause = str(error).replace(self.backend.secret, "[key]") if self.backend.secret else str(error)
        return f"{self.name}: {encodable(' '.join(cause.split())[:_MAX_ERROR_CHARACTERS])}"

    async def _attempt(self, messages: Sequence[Message], max_tokens: int, timeout: float | None) -> Reply:
        started = time.monotonic()
        try:
            async with asyncio.timeout(timeout):
                reply = await self.backend.send(messages, max_tokens)
        except TimeoutError:
            raise NoAnswerError(f"no answer within the timeout of {timeout:g} s") from None
        except (EmptyReplyError, OutOfTokensError) as error:
            spend(error.usage)
            raise
        spend(reply.usage)
        if not reply.text.strip() and not reply.content_blocked:
            raise EmptyReplyError(reply.usage)
        text = encodable(reply.text[:MAX_REPLY_CHARACTERS])
        return replace(reply, text=text, seconds=time.monotonic() - started)

    def _pause_everyone(self, error: RateLimitedError) -> None:
        if (error.retry_after or 0) > RATE_LIMIT_PATIENCE:
            raise FatalModelError(f"the provider asks for a wait of {error.retry_after:.0f} s ({error})")
        now = time.monotonic()
        # Calls that were in flight together are one signal, and lengthen the backoff only once.
        if now >= self._paused_until:
            self._paused_until = now + _backoff(self._pauses_in_a_row)
            self._pauses_in_a_row += 1
        self._paused_until = max(self._paused_until, now + (error.retry_after or 0))

    async def _wait_out_pause(self) -> None:
        while (left := self._paused_until - time.monotonic()) > 0:
            await excused_sleep(left + random.uniform(0, min(left / 2, 2.0)))


def _backoff(failures: int) -> float:
    return min(MAX_BACKOFF, FIRST_BACKOFF * 2.0 ** min(failures, 16)) * random.uniform(0.5, 1.0)
