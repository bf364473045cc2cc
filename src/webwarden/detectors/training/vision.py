"""Tuning a vision model to answer 0 or 1."""

import math
import random
from functools import partial
from typing import Any

from pydantic import Field, PositiveInt

from webwarden.detectors.adapters import LoraSettings
from webwarden.detectors.settings import MaxSide
from webwarden.detectors.training.examples import Example, Job, Losses, class_mean, endless
from webwarden.detectors.training.lora import Tuner
from webwarden.detectors.tuned_vision import answer_logits
from webwarden.util.progress import counted

_DEFAULT_EPOCHS = 3


class _Settings(LoraSettings):
    max_side: MaxSide
    batch: int = Field(8, ge=2)
    steps: PositiveInt | None = None


def train_vision(job: Job) -> Losses:
    tuner = Tuner(job, settings := job.spec.settings(_Settings))
    steps = settings.steps or math.ceil(_DEFAULT_EPOCHS * len(job.training) / settings.batch)
    import torch

    def loss(example: Example) -> Any:
        logits, _ = answer_logits(tuner.model, example.sample.image, settings.max_side)
        return -logits.log_softmax(0)[int(example.malicious)]

    def held_out_loss() -> float:
        with torch.no_grad():
            losses = [loss(e).item() for e in counted(job.progress, "Held-out loss", job.held_out)]
        return class_mean(losses, [e.malicious for e in job.held_out])

    before, chance = held_out_loss(), random.Random(job.seed)
    classes = [endless([e for e in job.training if e.malicious == side], chance) for side in (False, True)]
    for step in counted(job.progress, "Training", range(steps)):
        # The classes alternate, so that the larger one cannot teach the model a constant answer.
        examples = [next(classes[(step + place) % 2]) for place in range(settings.batch)]
        job.note(f"step {step + 1} of {steps}: loss {tuner.step(partial(loss, e) for e in examples):.3f}")
    tuner.save(job.out)
    return Losses(before, held_out_loss())
