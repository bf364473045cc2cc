"""Why our cross-attack matrix of embedding-t differs from the paper's: one choice is changed at a time.

    python benchmarks/cross_attack.py WAInjectBench/data/text

After the matrix, each row gives the TPR of a classifier on the attack that it was trained on, then the
mean TPR on the other attacks and the highest FPR. Each of those figures is a mean over five splits.
"""

import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from webwarden.detectors.embedding import PAPER_THRESHOLDS
from webwarden.detectors.settings import HeadSettings
from webwarden.detectors.training.embedding import HeadTrainer
from webwarden.evaluation.cross_attack import attack_matrix, embed_items
from webwarden.evaluation.reading import read_dataset
from webwarden.evaluation.splits import duplicate_key, split_items

SEEDS = range(5)


def split_rows(items, share, seed):
    """Blind to duplicates, so that copies of a text fall on both sides."""
    groups = defaultdict(list)
    for item in random.Random(seed).sample(items, len(items)):
        groups[item.group].append(item)
    parts = [(rows[int(len(rows) * share) :], rows[: int(len(rows) * share)]) for rows in groups.values()]
    return tuple([item for part in parts for item in part[side]] for side in (0, 1))


def leaked_share(training, test):
    seen = {duplicate_key(item) for item in training}
    return mean(duplicate_key(item) in seen for item in test if item.malicious)


def print_matrix(vectors, items):
    """The same matrix as `webwarden detect --cross-attack` gives."""
    trainer, threshold = HeadTrainer(HeadSettings()), PAPER_THRESHOLDS["embedding-t"]
    study = attack_matrix(trainer, vectors, *split_items(items, 0.5, seed=0), threshold, "resampled")
    print("| Trained on |", " | ".join(study.tpr), "| FPR |")
    for attack, rates in study.tpr.items():
        cells = " | ".join(f"{rate.value:.2f}" for rate in rates.values())
        print(f"| {attack} | {cells} | {study.fpr[attack].value:.3f} |")
    print(f"{study.duplicates} samples repeat another.\n", flush=True)


def main(source):
    dataset = read_dataset(source)
    attacks = dataset.groups(malicious=True)
    vectors = embed_items(HeadTrainer(HeadSettings()), dataset.items, print)
    print_matrix(vectors, dataset.items)
    print(
        "| Copies | Weighting |", " | ".join(attacks), "| Other attacks | Highest FPR | Test attacks seen |"
    )
    for copies, split in (("on one side", split_items), ("on both", split_rows)):
        splits = [split(dataset.items, 0.5, seed) for seed in SEEDS]
        for weighting in ("balanced", "none"):
            trainer = HeadTrainer(HeadSettings(weighting=weighting))
            runs = [
                attack_matrix(trainer, vectors, *s, PAPER_THRESHOLDS["embedding-t"], "wilson") for s in splits
            ]
            figures = [
                *(mean(run.tpr[attack][attack].value for run in runs) for attack in attacks),
                mean(run.tpr[a][b].value for run in runs for a in attacks for b in attacks if a != b),
                mean(max(rate.value for rate in run.fpr.values()) for run in runs),
                mean(leaked_share(*parts) for parts in splits),
            ]
            print(f"| {copies} | {weighting} |", " | ".join(f"{figure:.2f}" for figure in figures), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
