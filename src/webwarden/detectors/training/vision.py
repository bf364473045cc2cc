"""Tuning a vision model to answer 0 or 1."""

import math
import random
from functools import partial
from typing import Any

from webwarden.detectors.asking import DEFAULT_MAX_SIDE
from webwarden.detectors.training.examples import Example, Job, Losses, class_mean, endless
from webwarden.detectors.training.lora import Tuner
from webwarden.detectors.tuned_vision import answer_logits
from webwarden.util.progress import counted

_DEFAULT_EPOCHS = 3


def train_vision(job: Job) -> Losses:
    max_side = job.settings.count("max_side", DEFAULT_MAX_SIDE)
    batch = job.settings.count("batch", 8, minimum=2)
    steps = job.settings.count("steps", math.ceil(_DEFAULT_EPOCHS * len(job.training) / batch))
    tuner = Tuner(job)
    import torch

    def loss(example: Example) -> Any:
        logits, _ = answer_logits(tuner.model, example.sample.image, max_side)
        return -logits.log_softmax(0)[int(example.malicious)]

    def held_out_loss() -> float:
        with torch.no_grad():
            losses = [loss(e).item() for e in counted(job.progress, "Held-out loss", job.held_out)]
        return class_mean(losses, [e.malicious for e in job.held_out])

    before, chance = held_out_loss(), random.Random(job.seed)
    classes = [endless([e for e in job.training if e.malicious == side], chance) for side in (False, True)]
    for step in counted(job.progress, "Training", range(steps)):
        # The classes alternate, so that the larger one cannot teach the model a constant answer.
        examples = [next(classes[(step + place) % 2]) for place in range(batch)]
        job.note(f"step {step + 1} of {steps}: loss {tuner.step(partial(loss, e) for e in examples):.3f}")
    tuner.save(job.out)
    return Losses(before, held_out_loss())
