"""The text model: a fine-tuned encoder and character n-grams, which together score each sentence."""

import functools
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field
from tokenizers import Tokenizer

from webwarden.core.errors import InputError
from webwarden.detectors.text_encoder import open_session
from webwarden.detectors.warden.ngrams import ngram_logit
from webwarden.detectors.warden.segments import Sentence, pack_windows, split_sentences, window_texts

ENCODER_FILE = "encoder.onnx"
TOKENIZER_FILE = "tokenizer.json"
NGRAMS_FILE = "ngrams.npy"
RECIPE_FILE = "recipe.json"
MAX_TEXT_CHARACTERS = 5_000_000
NO_SENTENCE = -1
HARMLESS = -20.0
"""The logit of a text with nothing to read."""

ENCODED_WINDOWS = 1000
_SUSPECT_NGRAMS = -1.0
"""In an input of more windows, the encoder reads that many, and any other with n-grams above this logit."""
_CACHED_WINDOWS = 50_000
_START, _END, _UNKNOWN = 101, 102, 100
_MAX_TOKENS = 510


class Recipe(BaseModel):
    """How a set of weights is meant to be read. The defaults are for a folder that does not say."""

    ngram_share: float = Field(0.5, ge=0, le=1)
    context_bytes: int = Field(0, ge=0, le=200)
    alone_above: float | None = None
    """A sentence whose n-grams pass this logit is also read without its neighbours."""


def tokenise(tokenizer: Tokenizer, sentences: Sequence[str]) -> tuple[list[int], list[int]]:
    """A window's tokens, and for each the index of its sentence."""
    tokens, owners = [_START], [NO_SENTENCE]
    for index, sentence in enumerate(sentences):
        ids = (tokenizer.encode(sentence, add_special_tokens=False).ids or [_UNKNOWN])[:_MAX_TOKENS]
        tokens += ids
        owners += [index] * len(ids)
    return [*tokens, _END], [*owners, NO_SENTENCE]


@dataclass(frozen=True)
class Reading:
    """A text's sentences, each with its logit."""

    sentences: list[Sentence]
    logits: list[float]
    windows: int
    off_task: frozenset[int] = frozenset()
    """The indices of the sentences that were raised for having nothing to do with the task."""

    @property
    def peak(self) -> float:
        return max(self.logits, default=HARMLESS)


class TextModel:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
            self._session = open_session(str(folder / ENCODER_FILE))
            self._ngrams = np.load(folder / NGRAMS_FILE).astype(np.float32)
            recipe = folder / RECIPE_FILE
            self.recipe = Recipe.model_validate_json(recipe.read_bytes()) if recipe.exists() else Recipe()
        except Exception as error:  # These libraries have no base class for their errors.
            raise InputError(f"does not hold warden's weights: {error}", folder) from None
        self._ngram_logit = functools.lru_cache(_CACHED_WINDOWS)(functools.partial(ngram_logit, self._ngrams))
        self._score_window = functools.lru_cache(_CACHED_WINDOWS)(self._encode)

    def read(self, text: str) -> Reading:
        return self.read_all([text])[text]

    def read_all(self, texts: Iterable[str], closely: Collection[str] = ()) -> dict[str, Reading]:
        """The texts of one input. The encoder reads all of those in `closely`, however long the input."""
        sentences = {text: _sentences(text) for text in dict.fromkeys(texts)}
        windows = {
            text: {window: window_texts(window) for window in pack_windows(own, self.recipe.context_bytes)}
            for text, own in sentences.items()
        }
        skimmed = self._least_suspect(
            w for text in windows if text not in closely for w in windows[text].values()
        )
        readings = {}
        for text, own in windows.items():
            best = dict.fromkeys(sentences[text], HARMLESS)
            for window, parts in own.items():
                logits = skimmed.get(parts) or self._score_window(parts)
                for sentence, logit in zip(window, logits, strict=True):
                    if sentence.can_instruct and not sentence.is_context:
                        best[sentence] = max(best[sentence], logit, self._alone(sentence.text))
            readings[text] = Reading(list(best), list(best.values()), len(own))
        return readings

    def _alone(self, text: str) -> float:
        """The encoder trusts what fits its neighbours, so an injection could hide among copies of itself."""
        bar = self.recipe.alone_above
        return HARMLESS if bar is None or self._ngram_logit(text) <= bar else self._score_window((text,))[0]

    def _least_suspect(self, windows: Iterable[tuple[str, ...]]) -> dict[tuple[str, ...], list[float]]:
        """The windows that are left to the n-grams alone, with their logits."""
        if len(distinct := dict.fromkeys(windows)) <= ENCODED_WINDOWS:
            return {}
        logits = {window: list(map(self._ngram_logit, window)) for window in distinct}
        rest = sorted(logits, key=lambda window: -max(logits[window]))[ENCODED_WINDOWS:]
        return {window: logits[window] for window in rest if max(logits[window]) < _SUSPECT_NGRAMS}

    def _encode(self, texts: tuple[str, ...]) -> list[float]:
        # One window a call: a quantised model scales by its whole batch, and scores must not.
        tokens, owners = tokenise(self._tokenizer, texts)
        inputs = {"tokens": np.array([tokens], np.int64), "owners": np.array([owners], np.int64)}
        logits = self._session.run(None, inputs)[0][0]
        share = self.recipe.ngram_share
        return [
            (1 - share) * float(logits[owners.index(index)]) + share * self._ngram_logit(text)
            for index, text in enumerate(texts)
        ]


def _sentences(text: str) -> list[Sentence]:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"the text is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters")
    return split_sentences(text)
