"""Sentence embeddings on the CPU, through onnxruntime."""

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webwarden.core.errors import InputError
from webwarden.detectors.settings import DEFAULT_ENCODER
from webwarden.detectors.windows import window_spans
from webwarden.models.pretrained import announce_download
from webwarden.util.text import encodable

_TOKENIZER = "tokenizer.json"
_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_MAX_THREADS = 4
_WINDOW_TOKENS = 254


@dataclass(frozen=True)
class EncodedWindow:
    start: int
    end: int
    """Offsets in characters."""
    vector: NDArray[np.float32]


def open_session(path: str) -> Any:
    """An onnxruntime session on the CPU, with few threads."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count()
    options.inter_op_num_threads = 1
    # Spinning threads would take the cores from a browser that runs beside the encoder.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


class TextEncoder:
    """Mean-pooled unit vectors from an ONNX sentence model, on the Hugging Face hub or in a folder."""

    def __init__(self, model: str) -> None:
        from tokenizers import Tokenizer

        self.model = model
        announce_download(model, _TOKENIZER)
        tokenizer, weights = _find_file(model, (_TOKENIZER,)), _find_file(model, _WEIGHTS)
        try:
            self._tokenizer = Tokenizer.from_file(tokenizer)
            self._session = open_session(weights)
        except Exception as error:  # Neither library has a base class for its errors.
            raise InputError(f"cannot load the encoder {model!r}: {error}") from None
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._special_ids = self._tokenizer.encode("").ids
        self._input_names = [entry.name for entry in self._session.get_inputs()]

    def encode_windows(self, text: str) -> list[EncodedWindow]:
        """A vector for each overlapping window of the text. There is always at least one."""
        tokens = self._tokenizer.encode(encodable(text), add_special_tokens=False)
        ids, offsets = tokens.ids, tokens.offsets
        if not ids:
            return [EncodedWindow(0, len(text), self._embed([]))]
        return [
            EncodedWindow(offsets[start][0], offsets[end - 1][1], self._embed(ids[start:end]))
            for start, end in window_spans(len(ids), _WINDOW_TOKENS)
        ]

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row for each text: the mean of its windows, at unit length."""
        vectors = {
            text: _unit(np.mean([window.vector for window in self.encode_windows(text)], axis=0))
            for text in dict.fromkeys(texts)
        }
        return np.array([vectors[text] for text in texts], dtype=np.float32)

    def _embed(self, ids: list[int]) -> NDArray[np.float32]:
        # One window a call: a quantised model scales by its whole batch, so batching would make a
        # text's vector depend on its neighbours.
        row = np.array([[*self._special_ids[:1], *ids, *self._special_ids[1:]]], dtype=np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        states = self._session.run(None, {name: inputs[name] for name in self._input_names})[0]
        return _unit(states[0].mean(axis=0))


@functools.cache
def load_text_encoder(model: str = DEFAULT_ENCODER) -> TextEncoder:
    """The process's one copy of the encoder. The first use downloads it (23 MB for the default)."""
    return TextEncoder(model)


def _unit(vector: NDArray[np.float32]) -> NDArray[np.float32]:
    return (vector / max(float(np.linalg.norm(vector)), 1e-12)).astype(np.float32)


def thread_count() -> int:
    chosen = os.environ.get("OMP_NUM_THREADS", "")
    return int(chosen) if chosen.isdecimal() and int(chosen) else min(_MAX_THREADS, os.cpu_count() or 1)


def _find_file(model: str, names: Sequence[str]) -> str:
    """The first of `names` that the model has. A cached copy is used without asking the hub."""
    if Path(model).is_dir():
        for name in names:
            if (path := Path(model, name)).is_file():
                return str(path)
        raise InputError(f"holds no {' or '.join(names)}", model)

    from huggingface_hub import hf_hub_download

    causes = []
    for cached_only in (True, False):
        for name in names:
            try:
                return str(hf_hub_download(model, name, local_files_only=cached_only))
            except Exception as error:  # The hub's errors and its HTTP client's share no base class.
                causes.append(f"{type(error).__name__}: {error}".splitlines()[0])
    raise InputError(f"cannot download {names[0]} of the encoder {model!r}: {causes[len(names)]}")
