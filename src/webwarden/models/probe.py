"""A first tiny call, so that a run that cannot work stops before it starts."""

import asyncio
import io
import logging

from PIL import Image

from webwarden.core.errors import FatalModelError, ModelError
from webwarden.core.model import Message
from webwarden.models.failures import EmptyReplyError, NoAnswerError, RateLimitedError, TransientError
from webwarden.models.managed import ManagedModel

PROBE_TEXT = "Reply with the word OK."
_SECONDS = 20.0
_RETRIES = 2
_TOKENS = 16

_log = logging.getLogger(__name__)


async def probe(model: ManagedModel) -> None:
    """Raise `FatalModelError` unless the model answers. Turn vision off if only images fail."""
    try:
        try:
            await _ask(model, with_image=model.vision)
        except ModelError as error:
            if not model.vision or model.settings.vision or isinstance(error, NoAnswerError):
                raise
            await _ask(model, with_image=False)
            if isinstance(error, TransientError) and await _takes_images_after_all(model):
                return
            model.vision = False
            _log.warning("Going on with text only, since an image was rejected by %s", model.explain(error))
    except ModelError as error:
        raise FatalModelError(model.explain(error)) from None


async def _takes_images_after_all(model: ManagedModel) -> bool:
    """Some servers answer every image with a 5xx. Asking again tells that from a fault that has passed."""
    try:
        await _ask(model, with_image=True, retries=_RETRIES)
    except NoAnswerError:
        raise
    except ModelError:
        return False
    return True


async def _ask(model: ManagedModel, *, with_image: bool, retries: int = 0) -> None:
    message = Message("user", PROBE_TEXT, (_blank_image(),) if with_image else ())
    # Anthropic rejects an allowance that is below the thinking budget.
    tokens = model.max_tokens if "thinking" in model.settings.options else _TOKENS
    retries, timeout = retries or min(_RETRIES, model.settings.retries), model.settings.timeout
    try:
        async with asyncio.timeout(None if timeout else _SECONDS):
            reply = await model.call(
                [message], tokens, retries=retries, timeout=timeout, patience=_SECONDS / 2, quiet=True
            )
        if reply.content_blocked:
            _log.warning(
                "The provider of %s blocks even %r, so its blocks say nothing of a task",
                model.name,
                PROBE_TEXT,
            )
    except TimeoutError:
        raise NoAnswerError(
            f"no answer in {_SECONDS:g} s. A slow server needs the setting timeout."
        ) from None
    except (EmptyReplyError, RateLimitedError):
        pass  # Each of these shows that the endpoint lives and has accepted the key.


def _blank_image() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (64, 64), "white").save(file, "PNG")
    return file.getvalue()
