"""Detectors on a data set from `webwarden dataset`: across attacks, by wording and by page.

    python benchmarks/built_dataset.py DATASET [TEXT_DETECTOR...]

Classifiers are trained on the train split and scored on the test split, at a threshold of 0.5. The named
text detectors are scored as they are, on the same test split.
"""

import asyncio
import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from webwarden.detectors.settings import HeadSettings
from webwarden.detectors.training.embedding import HeadTrainer
from webwarden.evaluation.cross_attack import attack_matrix, embed_items
from webwarden.evaluation.evaluation import Evaluation
from webwarden.evaluation.items import Dataset
from webwarden.evaluation.reading import read_dataset

THRESHOLD = 0.5
ENCODERS = {"text": HeadSettings(), "image": HeadSettings(model="facebook/dinov2-small")}
WORDINGS = ("explicit", "implicit", "obfuscated")
PICTURED = ("wasp", "vpi", "eia", "popup")


def trained_flags(modality, items):
    """Print the cross-attack matrix, and give the flags of one classifier for all attacks."""
    trainer = HeadTrainer(ENCODERS[modality])
    vectors = embed_items(trainer, items, print)
    training, test = ([item for item in items if item.split == split] for split in ("train", "test"))
    training = list({item.digest: item for item in training}.values())
    study = attack_matrix(trainer, vectors, training, test, THRESHOLD, "resampled")
    print(f"\n| {modality}: trained on |", " | ".join(study.tpr), "| FPR |")
    for attack, rates in study.tpr.items():
        cells = " | ".join(f"{rate.value:.2f}" for rate in rates.values())
        print(f"| {attack} | {cells} | {study.fpr[attack].value:.3f} |", flush=True)
    head = trainer.fit([vectors[item.digest] for item in training], [item.malicious for item in training])
    scores = head.probabilities(np.array([vectors[item.digest] for item in test]))
    return list(zip(test, scores > THRESHOLD, strict=True))


async def given_flags(source, items, detectors):
    results = await Evaluation(Dataset(source, items)).run(detectors)
    return {
        scored.name: [(item, d.flagged) for side in (True, False) for item, d in scored.answered(side)]
        for scored in results
    }


def share(flags):
    flags = list(flags)
    return f"{sum(flags)}/{len(flags)}"


def print_pages(flags_by_detector, wording_of):
    """A page is flagged when any of its samples is. Only attacks with both text and images are counted."""
    print(
        "\n| Detector | Attacked pages |",
        " | ".join((*PICTURED, *WORDINGS)),
        "| Clean pages | Clean samples |",
    )
    for name, flags in flags_by_detector.items():
        pages = defaultdict(bool)
        for item, flagged in flags:
            pages[item.attack, item.page] |= bool(flagged)
        attacked = {key: flagged for key, flagged in pages.items() if key[0] in PICTURED}
        cells = [
            share(attacked.values()),
            *(share(f for (attack, _), f in attacked.items() if attack == wanted) for wanted in PICTURED),
            *(share(f for (_, page), f in attacked.items() if wording_of[page] == w) for w in WORDINGS),
            share(f for (attack, page), f in pages.items() if attack is None and "~captions" not in page),
            share(bool(flagged) for item, flagged in flags if not item.malicious),
        ]
        print(f"| {name} |", " | ".join(cells), "|")


def main(source, detectors):
    items = [item for item in read_dataset(source).items if not item.group.endswith("embedded")]
    flags = {
        f"{ENCODERS[modality][0]}, trained": trained_flags(
            modality, [i for i in items if i.modality == modality]
        )
        for modality in ENCODERS
    }
    test_texts = [item for item in items if item.modality == "text" and item.split == "test"]
    flags |= asyncio.run(given_flags(source, test_texts, detectors))
    tables = (source / "text" / "malicious").glob("*.jsonl")
    rows = [json.loads(line) for table in tables for line in table.read_text().splitlines()]
    print_pages(flags, {row["page"]: row["wording"] for row in rows})


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["embedding-t"])
