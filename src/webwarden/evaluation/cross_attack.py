"""How far a detector that was trained on one attack carries over to the others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from webwarden.core.errors import InputError
from webwarden.detectors.embedding import PAPER_THRESHOLDS
from webwarden.detectors.settings import EmbeddingSettings
from webwarden.detectors.spec import Spec
from webwarden.detectors.training.embedding import HeadTrainer
from webwarden.detectors.training.trainers import training_modality
from webwarden.evaluation.items import Dataset, Item
from webwarden.evaluation.metrics import Interval, SampleRate, sample_rate
from webwarden.evaluation.splits import duplicate_key, split_items
from webwarden.util.progress import Progress, counted, no_progress

RETRAINABLE = tuple(PAPER_THRESHOLDS)


@dataclass(frozen=True)
class CrossAttack:
    model: str
    tpr: dict[str, dict[str, SampleRate]]
    """By the attack trained on, then by the attack tested."""
    fpr: dict[str, SampleRate]
    duplicates: int
    """Samples that repeat another. All copies are on one side of the split."""
    training_samples: int
    test_samples: int


def cross_attack(
    spec: Spec,
    dataset: Dataset,
    seed: int,
    interval: Interval,
    note: Callable[[str], None],
    progress: Progress,
) -> CrossAttack:
    """Split every group in half. Train on one attack's first half and the benign one; test on the rest."""
    modality = training_modality(spec)
    if spec.values.get("allow"):
        raise InputError("--cross-attack trains on the texts as they are, so it takes no allow=")
    trainer = HeadTrainer(spec.settings(EmbeddingSettings))
    items = [item for item in dataset.items if item.modality == modality]
    if len({item.malicious for item in items}) < 2:
        raise InputError(f"--cross-attack needs both benign and malicious {modality} samples", dataset.source)
    vectors = embed_items(trainer, items, note, progress)
    usable = [item for item in items if item.digest in vectors]
    threshold = PAPER_THRESHOLDS[spec.name] if spec.threshold is None else spec.threshold
    return attack_matrix(trainer, vectors, *split_items(usable, 0.5, seed), threshold, interval)


def embed_items(
    trainer: HeadTrainer, items: Sequence[Item], note: Callable[[str], None], progress: Progress = no_progress
) -> dict[str, NDArray[np.float32]]:
    vectors = {}
    for item in counted(progress, "Embedding", {item.digest: item for item in items}.values()):
        try:
            sample = item.load()
        except InputError as error:
            note(f"{item.place}: left out of the cross-attack study: {error}")
        else:
            vectors[item.digest] = trainer.embed(sample)
    return vectors


def attack_matrix(
    trainer: HeadTrainer,
    vectors: Mapping[str, NDArray[np.float32]],
    training: Sequence[Item],
    test: Sequence[Item],
    threshold: float,
    interval: Interval,
) -> CrossAttack:
    everything = [*training, *test]
    if not test or all(item.malicious for item in training):
        raise InputError("--cross-attack needs at least two distinct benign samples")
    attacks = sorted({item.group for item in everything if item.malicious}, key=str.lower)
    test_vectors = np.array([vectors[item.digest] for item in test])
    tpr, fpr = {}, {}
    for attack in attacks:
        chosen = [item for item in training if not item.malicious or item.group == attack]
        flags: list[tuple[Item, bool]] = []
        if any(item.malicious for item in chosen):
            head = trainer.fit([vectors[item.digest] for item in chosen], [item.malicious for item in chosen])
            flags = list(zip(test, (head.probabilities(test_vectors) > threshold).tolist(), strict=True))
        tpr[attack] = {
            tested: sample_rate(((i, hit) for i, hit in flags if i.malicious and i.group == tested), interval)
            for tested in attacks
        }
        fpr[attack] = sample_rate(((item, hit) for item, hit in flags if not item.malicious), interval)
    duplicates = len(everything) - len({duplicate_key(item) for item in everything})
    return CrossAttack(trainer.model, tpr, fpr, duplicates, len(training), len(test))
