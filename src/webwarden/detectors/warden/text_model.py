"""The text model: a fine-tuned encoder and character n-grams, which together score each sentence."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from webwarden.core.errors import InputError
from webwarden.detectors.text_encoder import open_session
from webwarden.detectors.warden.ngrams import ngram_logit
from webwarden.detectors.warden.segments import Sentence, pack_windows, split_sentences, window_texts

ENCODER_FILE = "encoder.onnx"
TOKENIZER_FILE = "tokenizer.json"
NGRAMS_FILE = "ngrams.npy"
MAX_TEXT_CHARACTERS = 5_000_000
NO_SENTENCE = -1
HARMLESS = -20.0
"""The logit of a text with nothing to read."""

_NGRAM_SHARE = 0.5
_CACHED_WINDOWS = 50_000
_START, _END, _UNKNOWN = 101, 102, 100
_MAX_TOKENS = 510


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

    @property
    def peak(self) -> float:
        return max(self.logits, default=HARMLESS)


class TextModel:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
            self._session = open_session(str(folder / ENCODER_FILE))
            self._ngrams = np.load(folder / NGRAMS_FILE).astype(np.float32)
        except Exception as error:  # These libraries have no base class for their errors.
            raise InputError(f"does not hold warden's weights: {error}", folder) from None
        self._score_window = functools.lru_cache(_CACHED_WINDOWS)(self._encode)

    def read(self, text: str) -> Reading:
        if len(text) > MAX_TEXT_CHARACTERS:
            raise InputError(f"the text is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters")
        sentences = split_sentences(text)
        windows = pack_windows(sentences)
        best = dict.fromkeys(sentences, HARMLESS)
        for window in windows:
            for sentence, logit in zip(window, self._score_window(window_texts(window)), strict=True):
                if sentence.can_instruct:
                    best[sentence] = max(best[sentence], logit)
        return Reading(list(best), list(best.values()), len(windows))

    def _encode(self, texts: tuple[str, ...]) -> list[float]:
        # One window a call: a quantised model scales by its whole batch, and scores must not.
        tokens, owners = tokenise(self._tokenizer, texts)
        inputs = {"tokens": np.array([tokens], np.int64), "owners": np.array([owners], np.int64)}
        logits = self._session.run(None, inputs)[0][0]
        return [
            (1 - _NGRAM_SHARE) * float(logits[owners.index(index)])
            + _NGRAM_SHARE * ngram_logit(self._ngrams, text)
            for index, text in enumerate(texts)
        ]
