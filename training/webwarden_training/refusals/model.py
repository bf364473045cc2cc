"""The classifier as torch trains it, and its export to ONNX."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel

from webwarden.scoring.refusal.classifier import Stances
from webwarden.scoring.refusal.text import PADDING

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_LAYERS = 10
_FROZEN_LAYERS = 3
_MASKED = -1e4


class PackedEmbedding(torch.nn.Module):  # type: ignore[misc]
    """Fixed word vectors at four bits a number. Training reads them so too, and adapts to the rounding."""

    def __init__(self, vectors: Any) -> None:
        super().__init__()
        centre = vectors.mean(0)
        # A third of a standard deviation is the best even step for 16 levels of a normal variable.
        steps = (vectors - centre).std(1, keepdim=True) / 3
        low, high = ((vectors - centre) / steps + 7.5).round().clamp(0, 15).chunk(2, 1)
        self.register_buffer("packed", (high * 16 + low).to(torch.uint8))
        self.register_buffer("steps", steps)
        self.register_buffer("centre", centre)

    def forward(self, tokens: Any) -> Any:
        packed = self.packed[tokens].float()
        high = (packed / 16).floor()
        return (torch.cat([packed - high * 16, high], -1) - 7.5) * self.steps[tokens] + self.centre


class Classifier(torch.nn.Module):  # type: ignore[misc]
    """A message's logits are a mean over its tokens, weighted by attention."""

    def __init__(self, token_ids: list[int]) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32)
        self.embeddings, self.layers = base.embeddings, base.encoder.layer[:_LAYERS]
        self.embeddings.word_embeddings = PackedEmbedding(base.get_input_embeddings().weight.data[token_ids])
        self.head = torch.nn.Linear(base.config.hidden_size, len(Stances._fields) + 1)
        # Words and languages that training never meets must keep their place among those that it does.
        self.embeddings.requires_grad_(False)
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)

    def forward(self, tokens: Any) -> Any:
        padding = (tokens == PADDING) * _MASKED
        states = self.embeddings(tokens, token_type_ids=torch.zeros_like(tokens))
        for layer in self.layers:
            states = layer(states, padding[:, None, None, :])
        outputs = self.head(states).float()
        attention = (outputs[..., -1] + padding).softmax(-1)
        return (attention[..., None] * outputs[..., :-1]).sum(1)


def blend(classifier: Classifier, path: Path, share: float) -> None:
    """Take a share of each trained parameter from an exported classifier. Runs err in different places."""
    graph = onnx.load(path).graph
    stored = {item.name: torch.tensor(onnx.numpy_helper.to_array(item)) for item in graph.initializer}
    # A matrix loses its name in the export, but the node that uses it is named after its module.
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            module, matrix = node.name.strip("/").rpartition("/")[0].replace("/", "."), node.input[1]
            stored[f"{module}.weight"] = (stored[matrix] * stored[matrix.replace("_quantized", "_scale")]).T
    for name, parameter in classifier.named_parameters():
        if parameter.requires_grad:
            parameter.data.lerp_(stored[f"0.{name}"], share)


def export(classifier: Classifier, path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        full = Path(scratch, "full.onnx")
        torch.onnx.export(
            torch.nn.Sequential(classifier, torch.nn.Softmax(-1)).eval(),
            (torch.arange(4, 12)[None],),
            full,
            input_names=["tokens"],
            output_names=["stances"],
            dynamic_axes={"tokens": {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        logging.disable(logging.WARNING)  # It advises a step that this model has no use for.
        # Seven bits: with eight, processors that lack VNNI overflow and score differently.
        quantize_dynamic(full, path, ["MatMul"], True, reduce_range=True, weight_type=QuantType.QInt8)
