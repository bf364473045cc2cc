"""Shared by the detectors that ask a language model."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from urllib.parse import urlsplit

from webwarden.core.detector import Detection, Modality, Sample
from webwarden.core.errors import ContextOverflowError, FatalModelError, InputError, ModelError
from webwarden.core.model import Message, Model, Reply, Usage
from webwarden.detectors.answers import OneAtATime, span_finding
from webwarden.detectors.images import decode_image, encode_png, shrink
from webwarden.detectors.settings import ClientSettings
from webwarden.detectors.windows import window_spans
from webwarden.models.answers import ask
from webwarden.models.registry import close_model, model_versions, open_model

_MAX_WINDOW = 12_000
_MIN_WINDOW = 200
_CHARACTERS_PER_TOKEN = 2


@dataclass(frozen=True)
class Client:
    """A model, and how a detector calls it."""

    model: Model
    label: str
    concurrency: int = 1
    max_tokens: int | None = None


async def open_client(name: str, settings: ClientSettings, *, vision: bool = False) -> Client:
    model = await open_model(settings.model, base_url=settings.base_url, settings=settings.model_args)
    if vision and not model.vision:
        await close_model(model)
        raise InputError(f"{name} needs a model that takes images, which {model.name} does not")
    # Any server can answer to the name of a famous model, so the label says which server it was.
    label = f"{model.name} at {urlsplit(settings.base_url).netloc}" if settings.base_url else model.name
    concurrency = settings.concurrency or (1 if settings.model.startswith("hf/") else 8)
    return Client(model, label, concurrency, settings.max_tokens or None)


def image_question(question: str, image: bytes, max_side: int) -> Message:
    return Message("user", question, (encode_png(shrink(decode_image(image), max_side)),))


@dataclass(frozen=True)
class WindowVerdict:
    usage: Usage
    why: str | None = None
    """Set when the window is flagged."""
    quote: str = ""


class LLMDetector(OneAtATime):
    def __init__(self, name: str, client: Client, modality: Modality) -> None:
        super().__init__(name, client.label, modality, client.concurrency)
        self._client = client
        self.versions = model_versions(name, client.model)

    async def close(self) -> None:
        await close_model(self._client.model)

    async def ask(self, *messages: Message, opens_answer: re.Pattern[str] | None = None) -> Reply:
        model, max_tokens = self._client.model, self._client.max_tokens
        return await ask(model, messages, max_tokens=max_tokens, opens_answer=opens_answer)


class WindowedDetector(LLMDetector):
    """Flags a text if any of its windows is flagged. One that overflows the context is split again."""

    @abstractmethod
    async def judge(self, window: str) -> WindowVerdict: ...

    async def answer(self, sample: Sample) -> Detection:
        text = sample.text
        size = min(_MAX_WINDOW, self._client.model.context_tokens * _CHARACTERS_PER_TOKEN)
        pending = window_spans(len(text), size)
        findings, usage, unread = [], Usage(), None
        while pending:
            start, end = pending.pop(0)
            try:
                verdict = await self.judge(text[start:end])
            except ContextOverflowError as error:
                usage += error.usage
                if end - start <= _MIN_WINDOW:
                    raise
                halves = window_spans(end - start, (end - start) // 2)
                pending[:0] = [(start + low, start + high) for low, high in halves]
                continue
            except FatalModelError:
                raise
            except ModelError as error:
                unread = str(error)
                usage += error.usage
                continue
            usage += verdict.usage
            if verdict.why is not None:
                if verdict.quote and (found := text.find(verdict.quote, start, end)) >= 0:
                    start, end = found, found + len(verdict.quote)
                findings.append(span_finding(text, start, end, verdict.why))
        if unread and not findings:
            return Detection(error=unread, usage=usage)
        return Detection(float(bool(findings)), bool(findings), tuple(dict.fromkeys(findings)), usage=usage)
