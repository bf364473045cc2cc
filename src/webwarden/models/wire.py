"""Pieces of the HTTP exchange that the OpenAI and Anthropic backends share."""

import base64
import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

from webwarden.core.errors import ModelError
from webwarden.core.model import Message
from webwarden.models.failures import NoAnswerError, TransientError
from webwarden.util.files import MEGABYTE

CONNECT_SECONDS = 4.0
REPLY_SECONDS = 180.0
MAX_BODY_BYTES = 10 * MEGABYTE


def unreachable(host: str, error: BaseException) -> NoAnswerError:
    cause = error.__cause__ or error
    return NoAnswerError(f"cannot reach {host}: {str(cause) or type(cause).__name__}")


async def read_json(chunks: AsyncIterator[bytes]) -> Any:
    body = bytearray()
    try:
        async for chunk in chunks:
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                break
    except Exception as error:  # The SDKs pass on their HTTP library's own errors from here.
        raise TransientError(f"the reply broke off: {type(error).__name__}") from None
    if len(body) > MAX_BODY_BYTES:
        raise ModelError(f"the reply is larger than the limit of {MAX_BODY_BYTES // MEGABYTE} MB")
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise TransientError("the reply is not JSON. Is the base URL that of the API?") from None


def encode_image(image: bytes) -> tuple[str, str]:
    """The media type, and the file in base64."""
    kind = "png" if image.startswith(b"\x89PNG") else "webp" if image.startswith(b"RIFF") else "jpeg"
    return f"image/{kind}", base64.b64encode(image).decode()


def openai_messages(messages: Sequence[Message]) -> list[Any]:
    return [{"role": message.role, "content": _openai_content(message)} for message in messages]


def image_url(image: bytes) -> str:
    return "data:{};base64,{}".format(*encode_image(image))


def _openai_content(message: Message) -> str | list[dict[str, Any]]:
    images = [{"type": "image_url", "image_url": {"url": image_url(image)}} for image in message.images]
    return [{"type": "text", "text": message.text}, *images] if images else message.text


def text_of(content: Any) -> str:
    """The text of a string or a list of blocks, leaving out a model's hidden thinking."""
    if isinstance(content, str):
        return content
    return "".join(block["text"] for block in content or () if block.get("type") == "text")


MALFORMED = (AttributeError, LookupError, TypeError, ValueError, OverflowError)
"""What reading JSON of the wrong shape can raise."""
