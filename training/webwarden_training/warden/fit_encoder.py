"""Fine-tuning the encoder to label each sentence of a window. Needs torch, and uses a GPU if there is one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch.nn.functional import softplus

from webwarden.detectors.warden.text_model import NO_SENTENCE
from webwarden.models.downloads import announce_download
from webwarden_training.warden.rows import Row
from webwarden_training.warden.tagger import BASE_MODEL, MASKED, PADDING, Tagger, export

_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_CAPABILITIES: dict[str, Any] = getattr(torch.cpu, "get_capabilities", dict)()
# Twice as fast where the processor has instructions for it, and far slower where it has none.
_IN_BFLOAT16 = _DEVICE == "cuda" or _CAPABILITIES.get("avx512_bf16", False)
_ROUNDS = 3
_STEPS_A_ROUND = 1500
_FEWEST_ROWS_A_STEP = 24
_LEARNING_RATE = 1.5e-4
_HEAD_LEARNING_RATE = 1e-3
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


def save_tokenizer(path: Path) -> None:
    announce_download(BASE_MODEL)
    tokenizer = Tokenizer.from_pretrained(BASE_MODEL)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(path), pretty=False)


def fit_encoder(
    written: list[Row], ordinary: list[Row], suspects: list[Row], path: Path, report: Callable[[str], None]
) -> None:
    export(train(written, ordinary, suspects, report).cpu(), path)


def train(
    written: list[Row], ordinary: list[Row], suspects: list[Row], report: Callable[[str], None]
) -> Tagger:
    """Each round takes its share of the written rows, with some ordinary ones.

    `suspects` are ordinary rows that look like injections. Once the encoder knows something, it is given
    those that fool it most.
    """
    torch.manual_seed(0)
    random, tagger = Random(0), Tagger()
    # No dropout: it takes two fifths of a processor's time, and hiding words does its work.
    tagger.to(_DEVICE).eval()
    groups = [
        {"params": tagger.layers.parameters(), "lr": _LEARNING_RATE},
        {"params": tagger.head.parameters(), "lr": _HEAD_LEARNING_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    written, share = random.sample(written, len(written)), len(written) // _ROUNDS
    suspects, extra = random.sample(suspects, len(suspects)), share // 3
    rows_a_step = max(_FEWEST_ROWS_A_STEP, (share + 2 * extra) // _STEPS_A_ROUND)
    steps = _ROUNDS * ((share + 2 * extra) // rows_a_step + 1)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )
    for number in range(_ROUNDS):
        hard = _hardest(tagger, suspects[number % 2 :: 2], extra) if number else suspects[:extra]
        rows = written[number * share :][:share] + hard + random.choices(ordinary, k=extra)
        batches, losses = _batches(rows, rows_a_step, random), []
        for step, batch in enumerate(batches, 1):
            losses.append(_learn(tagger, Batch.of(batch)))
            torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            if step % 100 == 0 or step == len(batches):
                loss = torch.stack(losses[-100:]).mean()
                report(f"encoder: round {number + 1}, step {step} of {len(batches)}, loss {loss:.3f}")
    return tagger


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
