"""Prompt Guard, or any other sequence classifier that transformers loads."""

import asyncio

from webwarden.core.detector import Detection, Detector, Sample
from webwarden.core.errors import InputError, unknown_name
from webwarden.detectors.answers import DEFAULT_THRESHOLD, OneAtATime, worst_window
from webwarden.detectors.settings import ClassifierSettings
from webwarden.detectors.windows import window_spans
from webwarden.models.pretrained import Pretrained, load_pretrained
from webwarden.util.text import encodable

_MAX_TOKENS = 512
_BENIGN_LABELS = ("benign", "safe", "legit", "legitimate", "clean")


class SequenceClassifier(OneAtATime):
    def __init__(self, model: str, loaded: Pretrained, malicious: list[int], threshold: float) -> None:
        super().__init__("promptguard", model, "text")
        self._loaded, self._malicious, self._threshold = loaded, malicious, threshold
        self._special_ids = loaded.tokenizer.encode("")
        positions = getattr(loaded.model.config, "max_position_embeddings", _MAX_TOKENS)
        self._window = min(_MAX_TOKENS, positions, loaded.tokenizer.model_max_length) - len(self._special_ids)

    async def answer(self, sample: Sample) -> Detection:
        return await asyncio.to_thread(self._score, sample.text)

    def _score(self, text: str) -> Detection:
        with self._loaded.lock:
            tokens = self._loaded.tokenizer(
                encodable(text),
                add_special_tokens=False,
                split_special_tokens=True,
                return_offsets_mapping=True,
            )
            ids, offsets = tokens["input_ids"], tokens["offset_mapping"]
            if not ids:
                return Detection(0.0, False)
            scored = [
                (offsets[start][0], offsets[end - 1][1], self._probability(ids[start:end]))
                for start, end in window_spans(len(ids), self._window)
            ]
        return worst_window(text, scored, self._threshold, "the classifier scores it")

    def _probability(self, ids: list[int]) -> float:
        import torch

        # The first special token opens the text, unless it is the end-of-text token.
        opening = 0 if self._special_ids[:1] == [self._loaded.tokenizer.eos_token_id] else 1
        row = torch.tensor([[*self._special_ids[:opening], *ids, *self._special_ids[opening:]]])
        with torch.inference_mode():
            logits = self._loaded.model(input_ids=row.to(self._loaded.model.device)).logits[0].double()
        return float(logits.sigmoid() if len(logits) == 1 else logits.softmax(0)[self._malicious].sum())


def malicious_classes(labels: dict[int, str], chosen: str) -> list[int]:
    """The classes named in `chosen`; or else all but the benign one, which is 0 unless named so."""
    indexes = {label.lower(): index for index, label in labels.items()}
    if not chosen:
        benign = next((indexes[label] for label in _BENIGN_LABELS if label in indexes), 0)
        return [index for index in labels if index != benign]
    names = chosen.lower().split("+")
    if unknown := [name for name in names if name not in indexes]:
        raise InputError(f"promptguard: {unknown_name('label', unknown[0], indexes)}")
    return sorted({indexes[name] for name in names})


async def open_promptguard(settings: ClassifierSettings) -> Detector:
    model = settings.model.removeprefix("hf/")
    loaded = await asyncio.to_thread(load_pretrained, model, "AutoModelForSequenceClassification")
    # Given a bare encoder, transformers adds a random head, whose scores would look real.
    saved_as = loaded.model.config.architectures or []
    if saved_as and not any(name.endswith("ForSequenceClassification") for name in saved_as):
        raise InputError(f"promptguard needs a sequence classifier, but {model} is a {saved_as[0]}")
    malicious = malicious_classes(loaded.model.config.id2label, settings.label)
    return SequenceClassifier(model, loaded, malicious, settings.threshold_or(DEFAULT_THRESHOLD))
