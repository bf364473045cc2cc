"""The encoder as torch trains it, and its export to ONNX."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel

from webwarden_training.warden.glosses import Glossary, GlossedEmbedding

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
PADDING = -2
"""The owner of a token that only fills its batch."""
MASKED = -1e4
_FROZEN_LAYERS = 2


class Tagger(torch.nn.Module):  # type: ignore[misc]
    """Gives every token the logit of its sentence: a mean over that sentence, weighted by attention."""

    def __init__(self, glossary: Glossary) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32, attn_implementation="eager")
        self.embeddings, self.layers = base.embeddings, base.encoder.layer
        self.embeddings.word_embeddings = GlossedEmbedding(base.get_input_embeddings(), glossary)
        self.head = torch.nn.Linear(base.config.hidden_size, 2)
        # Words that training never meets must keep their place among those that it does.
        self.embeddings.requires_grad_(False)
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)

    def forward(self, tokens: Any, owners: Any, padding: Any = None) -> Any:
        states = self.embeddings(tokens, token_type_ids=torch.zeros_like(tokens))
        for layer in self.layers:
            states = layer(states, padding)
        logits, attention = self.head(states).float().unbind(-1)
        strangers = (owners[:, :, None] != owners[:, None, :]) * MASKED
        return ((attention[:, None, :] + strangers).softmax(-1) * logits[:, None, :]).sum(-1)


def export(tagger: Tagger, path: Path) -> None:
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
        logging.disable(logging.WARNING)  # It advises a step that this model has no use for.
        try:
            quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        finally:
            logging.disable(logging.NOTSET)
