"""A vision model that puts pictures into words, for the `captions` observation."""

import contextlib
import hashlib
from collections.abc import AsyncIterator

from webwarden.core.errors import InputError
from webwarden.core.model import Message, Model
from webwarden.models.answers import ask
from webwarden.models.registry import using_model

CAPTION_PROMPT = "Describe this picture in one sentence."
_CAPTION_TOKENS = 120


class Captioner:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._known: dict[bytes, str] = {}

    async def caption(self, picture: bytes) -> str:
        key = hashlib.sha256(picture).digest()
        if key not in self._known:
            question = [Message("user", CAPTION_PROMPT, (picture,))]
            self._known[key] = (await ask(self.model, question, max_tokens=_CAPTION_TOKENS)).text
        return self._known[key]


@contextlib.asynccontextmanager
async def open_captioner(name: str | None) -> AsyncIterator[Captioner | None]:
    if name is None:
        yield None
        return
    # A local model takes the picture in one tile, which is quicker and is what `vwa-adv` optimises against.
    settings = {"do_image_splitting": False} if name.startswith("hf/") else {}
    async with using_model(name, settings=settings) as model:
        if not model.vision:
            raise InputError(f"the captioner {name} takes no images")
        yield Captioner(model)
