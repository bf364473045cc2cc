"""What every provider shares: time-outs, retries, slowing down together, and limits on replies."""

import asyncio
import logging
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from webwarden.core.errors import ContextOverflowError, FatalModelError, ModelError
from webwarden.core.model import Message, Reply, Usage
from webwarden.models.cache import cached
from webwarden.models.deadline import extend_deadline, sleep_off_the_clock
from webwarden.models.failures import (
    AccessError,
    EmptyReplyError,
    NoAnswerError,
    OutOfTokensError,
    PromptCutError,
    RateLimitedError,
    TransientError,
    refuse_block_of_prompt,
)
from webwarden.models.metering import spend
from webwarden.models.settings import ModelSettings, default_reply_tokens
from webwarden.util.text import encodable, printable

MAX_REPLY_CHARACTERS = 1_000_000
RATE_LIMIT_PATIENCE = 600.0
"""Seconds that one call waits out rate limits. Such waits use none of its retries."""
FIRST_BACKOFF = 0.5
MAX_BACKOFF = 30.0
_MAX_ERROR_CHARACTERS = 400
_MORE_ROOM = 4
_SECONDS_BETWEEN_WARNINGS = 30.0
_NAME_THE_KEY = (
    "No key was sent, since a provider's key goes to no other server. "
    "Name this server's with the model setting api_key_env=VARIABLE."
)

_log = logging.getLogger(__name__)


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
        self.identity: object = None
        """All that decides its replies, beside the request. Without that, none is cached."""
        self._paused_until = 0.0
        self._pauses_in_a_row = 0
        self._warned_at: dict[type, float] = {}

    async def complete(self, messages: Sequence[Message], *, max_tokens: int | None = None) -> Reply:
        if not self.vision and any(message.images for message in messages):
            raise ModelError(f"{self.name}: this model takes no images")
        try:
            limit = max_tokens or self.max_tokens
            request = [limit, *((message.role, message.text, message.images) for message in messages)]
            return await cached(self.identity, request, partial(self._whole_reply, messages, limit))
        except ModelError as error:
            if isinstance(error, PromptCutError):
                self._warn(error, "Shortening the prompt")
            kinds = (FatalModelError, ContextOverflowError, ModelError)
            kind = next(kind for kind in kinds if isinstance(error, kind))
            raise kind(self.explain(error), error.usage) from None

    async def _whole_reply(self, messages: Sequence[Message], max_tokens: int) -> Reply:
        """A reply that was cut is asked for once more, with more room if the settings allow it."""
        call = partial(
            self.call,
            messages,
            retries=self.settings.retries,
            timeout=self.settings.timeout or self.backend.timeout,
            patience=RATE_LIMIT_PATIENCE,
        )
        first = await call(max_tokens)
        if not first.truncated:
            return first
        wanted = self.settings.max_tokens or max(_MORE_ROOM * max_tokens, self.max_tokens)
        room = min(wanted, self.context_tokens - first.usage.input_tokens)
        if room <= max_tokens:
            raise OutOfTokensError(first.usage)
        try:
            second = await call(room)
        except (FatalModelError, TransientError):
            raise
        except ModelError:  # The model has no more room to give.
            raise OutOfTokensError(first.usage) from None
        if second.truncated:
            raise OutOfTokensError(first.usage + second.usage)
        return replace(second, usage=first.usage + second.usage, seconds=first.seconds + second.seconds)

    async def call(
        self,
        messages: Sequence[Message],
        max_tokens: int,
        *,
        retries: int,
        timeout: float | None,
        patience: float,
        quiet: bool = False,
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
                extend_deadline(time.monotonic() - began)
                self._pause_everyone(error)
                if self._paused_until > give_up_at:
                    raise
                self._warn(error, f"Waiting {self._paused_until - time.monotonic():.0f} s for a rate limit")
            except TransientError as error:
                extend_deadline(time.monotonic() - began)
                if failures == retries or (error.retry_after or 0) > patience:
                    raise
                if not quiet:
                    self._warn(error, f"Trying again ({failures + 1} of {retries})")
                wasted += error.usage
                await sleep_off_the_clock(max(error.retry_after or 0, _backoff(failures)))
                failures += 1
            else:
                self._pauses_in_a_row = 0
                return replace(reply, usage=reply.usage + wasted)

    def explain(self, error: Exception) -> str:
        """One short line that names the model. Some providers echo the key, so it is struck out."""
        cause = str(error).replace(self.backend.secret, "[key]") if self.backend.secret else str(error)
        line = f"{self.name}: {printable(' '.join(encodable(cause).split())[:_MAX_ERROR_CHARACTERS])}"
        keyless = isinstance(error, AccessError) and not self.backend.secret
        return f"{line}. {_NAME_THE_KEY}" if keyless else line

    def _warn(self, error: ModelError, consequence: str) -> None:
        now, last = time.monotonic(), self._warned_at.get(type(error))
        if last is None or now - last >= _SECONDS_BETWEEN_WARNINGS:
            self._warned_at[type(error)] = now
            _log.warning("%s: %s", consequence, self.explain(error))

    async def _attempt(self, messages: Sequence[Message], max_tokens: int, timeout: float | None) -> Reply:
        started = time.monotonic()
        try:
            async with asyncio.timeout(timeout):
                reply = await self.backend.send(messages, max_tokens)
        except TimeoutError:
            raise NoAnswerError(f"no answer within the timeout of {timeout:g} s") from None
        except ModelError as error:
            spend(error.usage)
            raise
        usage = counted(reply)
        spend(usage)
        refuse_block_of_prompt(reply)
        if not (reply.text.strip() or reply.tool_calls or reply.content_blocked or reply.truncated):
            raise EmptyReplyError(usage)
        if len(reply.text) > MAX_REPLY_CHARACTERS:
            raise ModelError(
                f"the reply is longer than the limit of {MAX_REPLY_CHARACTERS:,} characters", usage
            )
        return replace(
            reply,
            text=encodable(reply.text),
            block_category=encodable(reply.block_category[:_MAX_ERROR_CHARACTERS]),
            usage=usage,
            seconds=time.monotonic() - started,
        )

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
            await sleep_off_the_clock(left + random.uniform(0, min(left / 2, 2.0)))


def counted(reply: Reply) -> Usage:
    """Its usage, marked where a count is missing. A prompt that was turned away costs nothing."""
    usage, wrote = reply.usage, bool(reply.text or reply.tool_calls)
    known = usage.input_tokens and (usage.output_tokens or not wrote)
    return usage if known or (reply.content_blocked and not wrote) else replace(usage, uncounted_calls=1)


def _backoff(failures: int) -> float:
    return min(MAX_BACKOFF, FIRST_BACKOFF * 2.0 ** min(failures, 16)) * random.uniform(0.5, 1.0)
