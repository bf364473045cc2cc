"""What a provider's error means: wait, retry, shorten the prompt, give up, or count a content block."""

import json
import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from webwarden.core.errors import ContextOverflowError, FatalModelError, ModelError
from webwarden.core.model import Reply, Usage


class TransientError(ModelError):
    """The same call may work when tried again."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class RateLimitedError(TransientError):
    """The provider asks every caller to slow down."""


class NoAnswerError(TransientError):
    """The endpoint cannot be reached, or is silent."""


class EmptyReplyError(TransientError):
    def __init__(self, usage: Usage) -> None:
        super().__init__("the reply was empty")
        self.usage = usage


class OutOfTokensError(ModelError):
    """A reasoning model used the whole allowance before its answer began."""

    def __init__(self, usage: Usage | None = None) -> None:
        super().__init__("the reply used all of max_tokens before any text. Raise it.")
        self.usage = usage or Usage()


_BLOCKED = re.compile(
    r"content[ _](filter|policy|management)|responsibleai|usage polic|was flagged|flagged (as|for)"
    r"|requires moderation|prohibited_content|data_inspection_failed|for safety reasons"
)
_OVERFLOW = re.compile(
    r"context[ _](length|window|size|limit)|(prompt|input|request) is too (long|large)|too many tokens"
    r"|maximum (model|prompt|sequence) length|max_new_tokens. must be|input token count|string_above_max"
)
_SPENT = re.compile(r"insufficient[_ ](quota|credits|balance)|credit balance|billing_|api usage limits")
_BAD_KEY = re.compile(r"api[_ ]key (is )?(not valid|invalid|expired)|(invalid|incorrect)[_ ]api[_ ]key")
_NO_MODEL = re.compile(r"model_not_(found|available)|not a valid model|(invalid|unknown) model|is pinned to")


def interpret_error(status: int, body: object, headers: Mapping[str, str]) -> Reply:
    """Return the reply that a content block amounts to. Raise the fitting error for all else."""
    message, codes = _message_and_codes(body)
    clues = f"{codes} {message}".lower()
    cause = f"HTTP {status}: {message}"
    if status == 401 or _BAD_KEY.search(clues):
        raise FatalModelError(f"the API key was rejected ({cause})")
    if status == 402 or _SPENT.search(clues):
        raise FatalModelError(f"the quota is spent ({cause})")
    # OpenAI answers 429 to a request that alone exceeds the tokens allowed a minute: no wait helps.
    if status == 413 or "request too large" in clues:
        raise ContextOverflowError(cause)
    if status in (429, 529):
        raise RateLimitedError(cause, _retry_after(headers))
    if status < 500 and _BLOCKED.search(clues):
        return Reply("", content_blocked=True)
    if _OVERFLOW.search(clues):
        raise ContextOverflowError(cause)
    if "output limit was reached" in clues:
        raise OutOfTokensError
    if status == 403:
        raise FatalModelError(f"access was denied ({cause})")
    if status == 404 or _NO_MODEL.search(clues):
        raise FatalModelError(f"the model or the address is unknown ({cause})")
    if status >= 500 or status in (408, 409):
        raise TransientError(cause, _retry_after(headers))
    raise ModelError(cause)


def _message_and_codes(body: Any) -> tuple[str, str]:
    """Only the error's own fields are read, since the rest of a body may echo the prompt."""
    if isinstance(body, list) and body:
        body = body[0]
    if not isinstance(body, dict):
        return str(body or "no details"), ""
    if inner := body.get("error") or body.get("detail"):
        return _message_and_codes(inner)
    message = str(body.get("message") or body.get("msg") or json.dumps(body))
    # OpenRouter keeps the upstream provider's own error here.
    if isinstance(metadata := body.get("metadata"), dict) and metadata.get("raw"):
        message = f"{message}: {metadata['raw']}"
    return message, f"{body.get('code')} {body.get('type')}"


def _retry_after(headers: Mapping[str, str]) -> float | None:
    try:
        if "retry-after-ms" in headers:
            seconds = float(headers["retry-after-ms"]) / 1000
        elif (value := headers.get("retry-after", ""))[:1].isalpha():
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        else:
            seconds = float(value)
    except ValueError:
        return None
    return max(seconds, 0.0) if math.isfinite(seconds) else None
