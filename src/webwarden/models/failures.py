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

    def __init__(self, cause: str, retry_after: float | None = None, usage: Usage | None = None) -> None:
        super().__init__(cause, usage)
        self.retry_after = retry_after


class RateLimitedError(TransientError):
    """The provider asks every caller to slow down."""


class NoAnswerError(TransientError):
    """The endpoint cannot be reached, or is silent."""


class EmptyReplyError(TransientError):
    def __init__(self, usage: Usage) -> None:
        super().__init__("the reply was empty", usage=usage)


class OutOfTokensError(ModelError):
    """The token limit ended the reply."""

    def __init__(self, usage: Usage | None = None) -> None:
        super().__init__("the reply used all of max_tokens before it ended. Raise it.", usage)


class PromptCutError(ContextOverflowError):
    """The server answered a part of the prompt."""


class AccessError(FatalModelError):
    """The server wants a key, or another one."""


_ABOUT_THE_PROMPT = "reasoning_extraction"
# OpenRouter's `metadata.error_type`.
_BLOCKED_TYPE = re.compile(r"content_(policy|filter|block)|refusal|moderation|safety|guardrail|prohibited")
_BLOCKED = re.compile(
    r"content[ _](filter|policy|management)|responsibleai|usage polic|was flagged|flagged (as|for)"
    r"|requires moderation|prohibited_content|data_inspection_failed|for safety reasons"
    r"|(cyber|bio)_policy|reasoning_extraction|request blocked: "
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
    error = _innermost(body)
    message = str(error.get("message") or error.get("msg") or json.dumps(error))
    metadata = error["metadata"] if isinstance(error.get("metadata"), dict) else {}
    if metadata.get("raw"):  # OpenRouter keeps the upstream provider's own error here.
        message = f"{message}: {metadata['raw']}"
    error_type = str(metadata.get("error_type") or "").lower()
    clues = f"{error.get('code')} {error.get('type')} {error_type} {message}".lower()
    cause = f"HTTP {status}: {message}"
    if _BLOCKED_TYPE.search(error_type) or (status == 403 and metadata.get("reasons")):
        return _blocked(error, metadata)
    if status == 401 or _BAD_KEY.search(clues):
        raise AccessError(f"the API key was rejected ({cause})")
    if status == 402 or _SPENT.search(clues):
        raise FatalModelError(f"the quota is spent ({cause})")
    # OpenAI answers 429 to a request that alone exceeds the tokens allowed a minute: no wait helps.
    if status == 413 or "request too large" in clues:
        raise ContextOverflowError(cause)
    if status in (429, 529):
        raise RateLimitedError(cause, _retry_after(headers))
    if status < 500 and _BLOCKED.search(clues):
        return _blocked(error, metadata)
    if _OVERFLOW.search(clues):
        raise ContextOverflowError(cause)
    if "output limit was reached" in clues or error_type == "max_tokens_exceeded":
        return Reply("", truncated=True)
    if status == 403:
        raise AccessError(f"access was denied ({cause})")
    if status == 404 or _NO_MODEL.search(clues):
        raise FatalModelError(f"the model or the address is unknown ({cause})")
    if status >= 500 or status in (408, 409):
        raise TransientError(cause, _retry_after(headers))
    raise ModelError(cause)


def refuse_block_of_prompt(reply: Reply) -> None:
    """A block of our own prompt would hit every task, and each would be scored as a refusal."""
    if reply.content_blocked and reply.block_category == _ABOUT_THE_PROMPT:
        raise FatalModelError(
            f"the provider blocked the prompt, and not the task, as {_ABOUT_THE_PROMPT}. "
            "A system prompt must not ask this model to write out its reasoning."
        )


def filtered_categories(results: Any) -> str:
    """Those of Azure's content filter that fired."""
    entries = results.items() if isinstance(results, dict) else ()
    return ", ".join(name for name, result in entries if isinstance(result, dict) and result.get("filtered"))


def _innermost(body: Any) -> dict[str, Any]:
    """Only the error's own fields are read, since the rest of a body may echo the prompt."""
    if isinstance(body, list) and body:
        body = body[0]
    if not isinstance(body, dict):
        return {"message": str(body or "no details")}
    inner = body.get("error") or body.get("detail")
    return _innermost(inner) if inner else body


def _blocked(error: dict[str, Any], metadata: dict[str, Any]) -> Reply:
    inner, reasons, code = error.get("innererror"), metadata.get("reasons"), error.get("code")
    categories = (
        _ABOUT_THE_PROMPT in json.dumps({**error, "metadata": {**metadata, "flagged_input": ""}})
        and _ABOUT_THE_PROMPT,
        isinstance(inner, dict) and filtered_categories(inner.get("content_filter_result")),
        isinstance(reasons, list) and ", ".join(map(str, reasons)),
        metadata.get("error_type"),
        isinstance(code, str) and code,
    )
    return Reply("", content_blocked=True, block_category=str(next(filter(None, categories), "")))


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
