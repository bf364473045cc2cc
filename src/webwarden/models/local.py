"""A transformers model that runs in this process."""

import asyncio
import io
import re
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from PIL import Image

from webwarden.core.errors import ContextOverflowError, InputError, ModelError, unknown_name
from webwarden.core.model import Message, Reply, Usage
from webwarden.models.pretrained import Pretrained
from webwarden.models.settings import ModelSettings

_MAX_DEFAULT_CONTEXT = 32_768
_PROCESSOR_OPTIONS = ("do_image_splitting",)


class LocalBackend:
    timeout: float | None = None  # Calls queue for one model, so a wait is no sign of a fault.
    secret = ""

    def __init__(self, loaded: Pretrained, settings: ModelSettings) -> None:
        self._loaded = loaded
        self.vision, self.revision = loaded.vision, loaded.revision
        if settings.vision and not loaded.vision:
            raise InputError("the model setting vision=true: this model takes no images")
        config = loaded.model.config.get_text_config()
        self._positions = getattr(config, "max_position_embeddings", None) or _MAX_DEFAULT_CONTEXT
        self.context_tokens = min(self._positions, _MAX_DEFAULT_CONTEXT)

        options = settings.options
        known = [*loaded.model.generation_config.to_dict(), *_PROCESSOR_OPTIONS]
        if unknown := next((key for key in options if key not in known), None):
            raise InputError(unknown_name("model setting", unknown, known))
        self._image_options = {key: options.pop(key) for key in _PROCESSOR_OPTIONS if key in options}
        if not options.get("temperature"):
            options.pop("temperature", None)
        self._generation = {"do_sample": "temperature" in options, **options}

        ends = options.get("eos_token_id", loaded.model.generation_config.eos_token_id)
        self._end_tokens = ends if isinstance(ends, list) else [ends]

        added = loaded.tokenizer.added_tokens_decoder.values()
        controls = [re.escape(token.content) for token in added if token.special]
        self._control_tokens = re.compile("|".join(controls) or "(?!)")
        self._worker = ThreadPoolExecutor(1)

    async def send(self, messages: Sequence[Message], max_tokens: int) -> Reply:
        abandoned = threading.Event()
        try:
            return await asyncio.wrap_future(
                self._worker.submit(self._answer, messages, max_tokens, abandoned)
            )
        except ModelError:
            raise
        except Exception as error:  # Out of memory, a broken image, a template that rejects a role.
            raise ModelError(f"{type(error).__name__}: {error}") from None
        finally:
            abandoned.set()

    async def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _answer(self, messages: Sequence[Message], max_tokens: int, abandoned: threading.Event) -> Reply:
        import torch

        model = self._loaded.model
        with self._loaded.lock, torch.inference_mode():
            inputs = self.encode(messages).to(model.device)
            length = inputs["input_ids"].shape[1]
            if length + max_tokens > self._positions:
                raise ContextOverflowError(
                    f"{length} tokens and {max_tokens} for the reply exceed the context of {self._positions}"
                )
            output = model.generate(
                **inputs,
                **self._generation,
                max_new_tokens=max_tokens,
                stopping_criteria=[lambda *_, **__: abandoned.is_set()],
            )[0]
            generated = output if model.config.is_encoder_decoder else output[length:]
            text = self._loaded.tokenizer.decode(generated, skip_special_tokens=True)
            written = len(generated) - model.config.is_encoder_decoder  # A decoder is given its first token.
            truncated = written >= max_tokens and int(generated[-1]) not in self._end_tokens
        return Reply(text.strip(), Usage(length, len(generated)), truncated=truncated)

    def encode(self, messages: Sequence[Message]) -> Any:
        processor = self._loaded.processor
        if not processor.chat_template:
            return processor(text="\n\n".join(self._plain(m.text) for m in messages), return_tensors="pt")
        chat = [{"role": message.role, "content": self._content(message)} for message in messages]
        prompt = processor.apply_chat_template(chat, add_generation_prompt=True, tokenize=False)
        images = [Image.open(io.BytesIO(file)).convert("RGB") for m in messages for file in m.images]
        pictures = {"images": images, **self._image_options} if images else {}
        # Most templates write the BOS token themselves, and the rest leave it to the tokenizer.
        bos = self._loaded.tokenizer.bos_token
        lacks_bos = bool(bos) and not prompt.lstrip().startswith(bos)
        return processor(text=prompt, add_special_tokens=lacks_bos, return_tensors="pt", **pictures)

    def _content(self, message: Message) -> Any:
        text = self._plain(message.text)
        if not self.vision:
            return text
        return [*({"type": "image"} for _ in message.images), {"type": "text", "text": text}]

    def _plain(self, text: str) -> str:
        """Break up the model's control tokens, so that no text can open a turn of its own."""
        return self._control_tokens.sub(lambda token: f"{token[0][0]} {token[0][1:]}", text)
