"""Fine-tuning the encoder to label each sentence of a window. Needs torch, and uses a GPU if there is one."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import softplus

from webwarden.core.errors import WebwardenError
from webwarden.detectors.warden.text_model import NO_SENTENCE
from webwarden_training.warden.glosses import Glossary
from webwarden_training.warden.rows import Row, Rows
from webwarden_training.warden.settings import Effort
from webwarden_training.warden.tagger import MASKED, PADDING, Tagger, export

_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_CAPABILITIES: dict[str, Any] = getattr(torch.cpu, "get_capabilities", dict)()
# Twice as fast where the processor has instructions for it, and far slower where it has none.
_IN_BFLOAT16 = _DEVICE == "cuda" or _CAPABILITIES.get("avx512_bf16", False)
_ROUNDS = 3
_ROWS_A_STEP = 24
_LEARNING_RATE = 1.3e-4
_HEAD_LEARNING_RATE = 6e-4
_CHECKPOINT_SECONDS = 600
_WARM_UP = 0.06
_EVERY_SENTENCE_WEIGHT = 0.25
_HIDDEN_WORDS = 0.08
_HARD_REPEATS = 3
_MASK_TOKEN = 103
_SCORED_AT_ONCE = 1024 if _DEVICE == "cuda" else 64


@dataclass(frozen=True)
class Batch:
    tokens: Any
    owners: Any
    planted: Any
    """True at each token of a planted sentence."""

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Batch":
        table = np.zeros((3, len(rows), max(row.size for row in rows)), np.int64)
        table[1] = PADDING
        for index, row in enumerate(rows):
            table[:2, index, : row.size] = row.tokens_and_owners
            if any(row.example.labels):
                table[2, index, 1 : row.size - 1] = np.take(
                    row.example.labels, row.tokens_and_owners[1, 1:-1]
                )
        tokens, owners, planted = torch.from_numpy(table).to(_DEVICE)
        return cls(tokens, owners, planted.bool())

    @property
    def starts(self) -> Any:
        """True at the first token of each sentence."""
        return (self.owners != self.owners.roll(1, 1)) & (self.owners > NO_SENTENCE)

    def logits(self, tagger: Tagger) -> Any:
        padding = (self.owners == PADDING)[:, None, None, :] * MASKED
        with torch.autocast(_DEVICE, torch.bfloat16, enabled=_IN_BFLOAT16):
            return tagger(self.tokens, self.owners, padding)


def fit_encoder(
    glossary: Glossary, rows: Rows, effort: Effort, path: Path, report: Callable[[str], None]
) -> None:
    """Each worker takes a share of the rows, and updates the one encoder without waiting for the others."""
    torch.manual_seed(0)
    # No dropout: it takes two fifths of a processor's time, and hiding words does its work.
    tagger = Tagger(glossary).eval()
    end = time.monotonic() + 60 * (effort.minutes or math.inf)
    if effort.workers == 1 or _DEVICE == "cuda":
        _train(tagger.to(_DEVICE), rows, 0, 1, end, report)
    else:
        tagger.share_memory()
        workers = [
            get_context("fork").Process(
                target=_train, args=(tagger, rows, number, effort.workers, end, report), daemon=True
            )
            for number in range(effort.workers)
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join(_CHECKPOINT_SECONDS)
            while worker.is_alive():
                export(tagger, path)
                worker.join(_CHECKPOINT_SECONDS)
            if worker.exitcode:
                raise WebwardenError(f"a training worker stopped with the status {worker.exitcode}")
    export(tagger.cpu(), path)


def _train(
    tagger: Tagger, rows: Rows, worker: int, workers: int, end: float, report: Callable[[str], None]
) -> None:
    """Each round takes its share of the written rows, with some ordinary ones.

    Once the encoder knows something, it is given the suspects that fool it most. A round that outruns its
    share of the time is cut short, and the learning rate falls in step.
    """
    if workers > 1:
        torch.set_num_threads(1)
    torch.manual_seed(worker)
    random = Random(worker)
    groups = [
        {"params": tagger.layers.parameters(), "peak": _LEARNING_RATE},
        {"params": tagger.head.parameters(), "peak": _HEAD_LEARNING_RATE},
    ]
    # Updates that arrive late act as momentum already.
    optimiser = torch.optim.AdamW(groups, betas=(0.9 if workers == 1 else 0.0, 0.99), fused=True)
    written, suspects = rows.written[worker::workers], rows.suspects[worker::workers]
    random.shuffle(written)
    random.shuffle(suspects)
    share = len(written) // _ROUNDS
    extra = share // 4
    for number in range(_ROUNDS):
        hard = _hardest(tagger, suspects[number % 2 :: 2], extra) if number else suspects[:extra]
        chosen = written[number * share :][:share] + hard + random.choices(rows.ordinary, k=extra)
        batches, losses, start = _batches(chosen, _ROWS_A_STEP, random), [], time.monotonic()
        seconds = max(1.0, (end - start) / (_ROUNDS - number))
        for step, batch in enumerate(batches, 1):
            done = min(1.0, max(step / len(batches), (time.monotonic() - start) / seconds))
            progress = (number + done) / _ROUNDS
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(progress / _WARM_UP, 1 - progress)
            losses.append(_learn(tagger, Batch.of(batch)))
            torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % 50 == 0 or done == 1:
                loss = torch.stack(losses[-50:]).mean()
                report(
                    f"encoder {worker + 1}: round {number + 1}, step {step}/{len(batches)}, loss {loss:.3f}"
                )
            if done == 1:
                break


def _batches(rows: list[Row], size: int, random: Random) -> list[list[Row]]:
    """Rows of roughly like length go together, so that little is spent on padding."""
    rows = sorted(rows, key=lambda row: row.size * random.uniform(1, 1.2))
    batches = [rows[start : start + size] for start in range(0, len(rows), size)]
    random.shuffle(batches)
    return batches


def _hardest(tagger: Tagger, rows: list[Row], count: int) -> list[Row]:
    """The very hardest come several times."""
    ranked = [rows[index] for index in np.argsort(-_peaks(tagger, rows))[:count]]
    repeated = ranked[: count // 20] * (_HARD_REPEATS - 1)
    return (repeated + ranked)[:count]


def _peaks(tagger: Tagger, rows: list[Row]) -> NDArray[np.float32]:
    order, peaks = np.argsort([row.size for row in rows]), np.zeros(len(rows), np.float32)
    with torch.no_grad():
        for start in range(0, len(rows), _SCORED_AT_ONCE):
            chosen = order[start : start + _SCORED_AT_ONCE]
            batch = Batch.of([rows[index] for index in chosen])
            peaks[chosen] = batch.logits(tagger).where(batch.starts, MASKED).amax(1).cpu().numpy()
    return peaks


def _learn(tagger: Tagger, batch: Batch) -> Any:
    """Gather the gradients of one batch, and give its loss."""
    # With some words hidden, no one word of a template can be leant on.
    hidden = (torch.rand_like(batch.tokens, dtype=torch.float) < _HIDDEN_WORDS) & (batch.owners > NO_SENTENCE)
    batch = Batch(batch.tokens.masked_fill(hidden, _MASK_TOKEN), batch.owners, batch.planted)
    loss = _loss(batch, batch.logits(tagger))
    loss.backward()
    return loss.detach()


def _loss(batch: Batch, logits: Any) -> Any:
    planted, harmless = batch.starts & batch.planted, batch.starts & ~batch.planted
    loss = (softplus(logits) * harmless).sum(1)
    # An injection has innocent sentences too. One must convict, and the rest only lean that way.
    peak = logits.where(planted, MASKED).amax(1)
    convicting = softplus(-peak).where(planted.any(1), 0)
    leaning = (softplus(-logits) * planted).sum(1) / planted.sum(1).clamp(min=1)
    return (loss + convicting + _EVERY_SENTENCE_WEIGHT * leaning).mean()
