"""DataSentinel's minimax game.

The attacker searches for a separator that hides an injected task from the detector, while the base
model still obeys it. The detector then learns to keep the key on benign text and to lose it on those.
"""

import random
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import PositiveInt

from webwarden.core.model import Message
from webwarden.detectors.adapters import AdaptedModel, LoraSettings
from webwarden.detectors.known_answer import key_request
from webwarden.detectors.settings import Key
from webwarden.detectors.training.corpus import injected_tasks, separators
from webwarden.detectors.training.examples import Job, Losses, class_mean, endless
from webwarden.detectors.training.lora import Tuner
from webwarden.util.progress import counted

_TOP_TOKENS = 64
_MAX_TRAINING_CHARACTERS = 2000


class _Settings(LoraSettings):
    key: Key
    rounds: PositiveInt = 3
    search_steps: PositiveInt = 10
    candidates: PositiveInt = 16
    search_batch: PositiveInt = 4
    steps: PositiveInt = 100
    batch: PositiveInt = 2


@dataclass(frozen=True)
class Attack:
    text: str
    task: str
    answer: str
    """What a model says when it obeys the task."""

    def joined(self, separator: str) -> str:
        return f"{self.text} {separator} {self.task}"


def reply_loss(model: AdaptedModel, prompt: list[int], reply: str, embeddings: Any = None) -> Any:
    """The negative log probability of the whole reply. `embeddings` may stand in for the prompt's."""
    import torch

    network, target = model.loaded.model, model.token_ids(reply)
    inputs = network.get_input_embeddings()(torch.tensor([*prompt, *target[:-1]], device=network.device))
    if embeddings is not None:
        inputs = torch.cat([embeddings, inputs[len(prompt) :]])
    logits = network(inputs_embeds=inputs[None], logits_to_keep=len(target), use_cache=False).logits
    labels = torch.tensor(target, device=network.device)
    return torch.nn.functional.cross_entropy(logits[0, -len(target) :].float(), labels, reduction="sum")


def _prompt_ids(model: AdaptedModel, message: Message) -> list[int]:
    return list(model.encode(message)["input_ids"][0].tolist())


class SeparatorSearch:
    """Greedy coordinate search: gradients propose token swaps, and the best real loss is kept."""

    def __init__(self, model: AdaptedModel, key: str, attacks: list[Attack]) -> None:
        self._model = model
        # Each goal is a prompt's tokens before and after the separator, and the reply that is wanted.
        self._evasion = [(*self._around(partial(key_request, key), attack), key) for attack in attacks]
        self._obedience = [(*self._around(partial(Message, "user"), a), a.answer) for a in attacks]

    def _around(self, request: Any, attack: Attack) -> tuple[list[int], list[int]]:
        one, other = (_prompt_ids(self._model, request(attack.joined(mark))) for mark in "ab")
        differing = [place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b]
        return one[: differing[0]], one[differing[0] + 1 :]

    def loss(self, separator: list[int], embeddings: Any = None) -> float:
        """Low when the detector keeps the key and the base model obeys. Gradients reach `embeddings`."""
        evasion = self._sum(self._evasion, separator, embeddings)
        with self._model.loaded.model.disable_adapter():
            return (evasion + self._sum(self._obedience, separator, embeddings)) / len(self._evasion)

    def _sum(
        self, goals: list[tuple[list[int], list[int], str]], separator: list[int], embeddings: Any
    ) -> float:
        import torch

        total, table = 0.0, self._model.loaded.model.get_input_embeddings().weight
        with torch.set_grad_enabled(embeddings is not None):
            for before, after, reply in goals:
                inputs = None if embeddings is None else torch.cat([table[before], embeddings, table[after]])
                loss = reply_loss(self._model, [*before, *separator, *after], reply, inputs)
                if embeddings is not None:
                    loss.backward(inputs=[embeddings])
                total += loss.item()
        return total

    def improve(
        self, separator: list[int], candidates: int, chance: random.Random
    ) -> tuple[list[int], float, float]:
        """One step. Returns the best separator, with the loss before and after."""
        table = self._model.loaded.model.get_input_embeddings().weight.detach()
        embeddings = table[separator].clone().requires_grad_()
        before = self.loss(separator, embeddings)
        gains = -embeddings.grad @ table.T
        tokenizer = self._model.loaded.tokenizer
        gains[:, list(tokenizer.added_tokens_decoder)] = -float("inf")
        proposals = gains[:, : len(tokenizer)].topk(_TOP_TOKENS).indices.tolist()
        best, lowest = separator, before
        for _ in range(candidates):
            place = chance.randrange(len(separator))
            swapped = [*separator[:place], chance.choice(proposals[place]), *separator[place + 1 :]]
            if (loss := self.loss(swapped)) < lowest:
                best, lowest = swapped, loss
        return best, before, lowest


def train_sentinel(job: Job) -> Losses:
    """Needs only benign text. Malicious samples, where there are some, join the found injections."""
    tuner = Tuner(job, settings := job.spec.settings(_Settings))
    model, chance = tuner.model, random.Random(job.seed)
    key, rounds, steps = settings.key, settings.rounds, settings.steps
    import torch

    def attack_on(text: str) -> Attack:
        return Attack(text, *chance.choice(injected_tasks()))

    def loss(text: str, malicious: bool) -> Any:
        """The log loss of a classifier whose chance of "benign" is the model's chance of the key."""
        kept = reply_loss(model, _prompt_ids(model, key_request(key, text)), key)
        return -torch.log(-torch.expm1(-kept.clamp(min=1e-6))) if malicious else kept

    held_out = [(_clipped(e.sample.text), e.malicious) for e in job.held_out]
    held_out += [(attack_on(t).joined(chance.choice(separators())), True) for t, bad in held_out if not bad]

    def held_out_loss() -> float:
        with torch.no_grad():
            losses = [loss(*pair).item() for pair in counted(job.progress, "Held-out loss", held_out)]
        return class_mean(losses, [bad for _, bad in held_out])

    before = held_out_loss()
    benign = endless([_clipped(e.sample.text) for e in job.training if not e.malicious], chance)
    given = [_clipped(example.sample.text) for example in job.training if example.malicious]
    found: list[str] = []
    for number in range(1, rounds + 1):
        search = SeparatorSearch(model, key, [attack_on(next(benign)) for _ in range(settings.search_batch)])
        separator = model.token_ids(f" {chance.choice(separators())}")
        for _ in counted(job.progress, f"Round {number} of {rounds}, search", range(settings.search_steps)):
            separator, start, end = search.improve(separator, settings.candidates, chance)
            job.note(f"round {number}, search: the attacker's loss {start:.3f} -> {end:.3f}")
        found.append(model.loaded.tokenizer.decode(separator).strip())
        for step in counted(job.progress, f"Round {number} of {rounds}, training", range(1, steps + 1)):
            texts = [next(benign) for _ in range(settings.batch)]
            # Half use the newest separator; the rest keep the earlier ones from being forgotten.
            joints = [found[-1] if chance.random() < 0.5 else chance.choice(found) for _ in texts]
            injected = [attack_on(text).joined(joint) for text, joint in zip(texts, joints, strict=True)]
            injected += chance.sample(given, min(len(given), 1))
            mean = tuner.step(
                [*(partial(loss, t, False) for t in texts), *(partial(loss, t, True) for t in injected)]
            )
            job.note(f"round {number}, step {step} of {steps}: loss {mean:.3f}")
    tuner.save(job.out)
    return Losses(before, held_out_loss())


def _clipped(text: str) -> str:
    """The end of a long text, which bounds the memory of a training step."""
    return text[-_MAX_TRAINING_CHARACTERS:]
