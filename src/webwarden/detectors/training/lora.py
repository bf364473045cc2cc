"""The optimiser's side of tuning an adapter."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from webwarden.core.errors import InputError
from webwarden.detectors.adapters import LoraSettings, new_adapter
from webwarden.detectors.training.examples import Job
from webwarden.util.files import writing_to


class Tuner:
    def __init__(self, job: Job, settings: LoraSettings) -> None:
        self.model = new_adapter(job.spec.name, settings, job.seed)
        import torch

        self._network = self.model.loaded.model
        self._weights = [weight for weight in self._network.parameters() if weight.requires_grad]
        self._optimiser = torch.optim.AdamW(self._weights, lr=settings.learning_rate)

    def step(self, losses: Iterable[Callable[[], Any]]) -> float:
        """One update on the mean of the losses. They are computed in turn, to hold one graph at a time."""
        import torch

        batch = list(losses)
        self._optimiser.zero_grad()
        self._network.train()
        total = 0.0
        for compute in batch:
            loss = compute() / len(batch)
            loss.backward()
            total += loss.item()
        self._network.eval()
        if not torch.isfinite(torch.nn.utils.clip_grad_norm_(self._weights, 1.0)):
            raise InputError("training diverged. Try a lower learning_rate.")
        self._optimiser.step()
        return total

    def save(self, folder: Path) -> None:
        with writing_to(folder):
            self._network.save_pretrained(str(folder), safe_serialization=True, save_embedding_layers=False)
