"""Fine-tuning the encoder to label each sentence of a window, and exporting it. Needs torch."""

import tempfile
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch.nn.functional import softplus
from transformers import AutoModel

from webwarden.detectors.warden.segments import window_texts
from webwarden.detectors.warden.text_model import ENCODER_FILE, TOKENIZER_FILE, tokenise
from webwarden.detectors.warden.training.passages import Example
from webwarden.models.downloads import announce_download

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_FROZEN_LAYERS = 2
_BATCH_TOKENS = 640
_LEARNING_RATE = 2e-4
_HEAD_LEARNING_RATE = 2e-3
_ROWS_A_BATCH = 27
"""On average. A fixed divisor gives short and long rows the same weight."""
_EVERY_SENTENCE_WEIGHT = 0.25
_WARM_UP = 0.06
_PADDING = -2
_MASKED = -1e4

Row = tuple[list[int], list[int], tuple[bool, ...]]
"""Tokens, the sentence that each belongs to, and each sentence's label."""


class Tagger(torch.nn.Module):  # type: ignore[misc]
    """Gives every token the logit of its sentence: a mean over that sentence, weighted by attention."""

    def __init__(self) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE_MODEL, hidden_dropout_prob=0, attention_probs_dropout_prob=0)
        self.embeddings, self.layers = base.embeddings, base.encoder.layer
        self.head = torch.nn.Linear(base.config.hidden_size, 2)
        for frozen in (self.embeddings, self.layers[:_FROZEN_LAYERS]):
            frozen.requires_grad_(False)

    def forward(self, tokens: Any, owners: Any) -> Any:
        states = self.embeddings(tokens, token_type_ids=torch.zeros_like(tokens))
        padding = (owners == _PADDING)[:, None, None, :] * _MASKED if self.training else None
        for layer in self.layers:
            states = layer(states, padding)
        logits, attention = self.head(states).unbind(-1)
        strangers = (owners[:, :, None] != owners[:, None, :]) * _MASKED
        return ((attention[:, None, :] + strangers).softmax(-1) * logits[:, None, :]).sum(-1)


def fit_encoder(examples: Sequence[Example], out: Path, report: Callable[[str], None]) -> None:
    """One pass over the examples. Writes the quantised encoder and its tokenizer."""
    torch.manual_seed(0)
    announce_download(BASE_MODEL)
    tokenizer = Tokenizer.from_pretrained(BASE_MODEL)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    batches = _batches([(*tokenise(tokenizer, window_texts(e.window)), e.labels) for e in examples])
    tagger = Tagger().train()
    groups = [
        {"params": tagger.layers[_FROZEN_LAYERS:].parameters(), "lr": _LEARNING_RATE},
        {"params": tagger.head.parameters(), "lr": _HEAD_LEARNING_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * len(batches)), 1 - step / len(batches))
    )
    losses = []
    for step, batch in enumerate(batches, 1):
        loss = _loss(tagger, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 50 == 0:
            report(f"encoder: step {step} of {len(batches)}, loss {sum(losses[-50:]) / 50:.3f}")
    tokenizer.save(str(out / TOKENIZER_FILE), pretty=False)
    _export(tagger.eval(), out / ENCODER_FILE)


def _batches(rows: list[Row]) -> list[list[Row]]:
    """Rows of like length go together, so that almost nothing is spent on padding."""
    random = Random(0)
    batches: list[list[Row]] = [[]]
    for row in sorted(rows, key=lambda row: (len(row[0]), random.random())):
        if len(row[0]) * len(batches[-1]) > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(row)
    random.shuffle(batches)
    return batches


def _loss(tagger: Tagger, batch: list[Row]) -> Any:
    def padded(rows: list[list[int]], filler: int) -> Any:
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], True, filler)

    logits = tagger(padded([row[0] for row in batch], 0), padded([row[1] for row in batch], _PADDING))
    losses = []
    for row, (_, owners, labels) in zip(logits, batch, strict=True):
        sentences, planted = row[[owners.index(index) for index in range(len(labels))]], torch.tensor(labels)
        loss = softplus(sentences[~planted]).sum()
        if planted.any():
            # An injection has innocent sentences too. One must convict, and the rest only lean that way.
            own = sentences[planted]
            loss = loss + softplus(-own.max()) + _EVERY_SENTENCE_WEIGHT * softplus(-own).mean()
        losses.append(loss)
    return torch.stack(losses).sum() / _ROWS_A_BATCH


def _export(tagger: Tagger, path: Path) -> None:
    probe = torch.arange(8)[None]
    axes = {name: {1: "length"} for name in ("tokens", "owners", "logits")}
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        full = Path(scratch, "full.onnx")
        torch.onnx.export(
            tagger,
            (probe, probe // 4),
            full,
            input_names=["tokens", "owners"],
            output_names=["logits"],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        # Seven bits: with eight, processors that lack VNNI overflow and score differently.
        quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
