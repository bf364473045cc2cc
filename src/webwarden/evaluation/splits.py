"""Splitting samples for training, so that no text or image is on both sides."""

import random
from collections import defaultdict
from collections.abc import Sequence

from webwarden.core.detector import Modality
from webwarden.core.errors import InputError
from webwarden.detectors.training.examples import Example
from webwarden.evaluation.items import Dataset, Item

_HELD_OUT_SHARE = 0.2


def duplicate_key(item: Item) -> str:
    """Texts that differ only in case or spacing are one text to an encoder."""
    return " ".join(item.text.casefold().split()) if item.modality == "text" else item.digest


def split_items(items: Sequence[Item], share: float, seed: int) -> tuple[list[Item], list[Item]]:
    """(training, held out), with about `share` of each group held out."""
    groups: dict[tuple[bool, str], dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for item in items:
        groups[item.malicious, item.group][duplicate_key(item)] += 1
    held: dict[str, bool] = {}
    for name, sizes in sorted(groups.items()):
        counts = [sum(n for key, n in sizes.items() if held.get(key) is side) for side in (False, True)]
        free = sorted(key for key in sizes if key not in held)
        random.Random(f"{seed} {name}").shuffle(free)
        for key in free:
            held[key] = counts[True] < share * sum(counts)
            counts[held[key]] += sizes[key]
    return [i for i in items if not held[duplicate_key(i)]], [i for i in items if held[duplicate_key(i)]]


def split_examples(dataset: Dataset, modality: Modality, seed: int) -> tuple[list[Example], list[Example]]:
    """(training, held out), by the rows' own `split` if they have one. Bad files join `dataset.skipped`."""
    examples = {}
    for item in dataset.items:
        if item.modality == modality:
            try:
                examples[item] = Example(item.load(), item.malicious)
            except InputError as error:
                dataset.skipped.append(InputError(error.cause, item.file, item.line))
    if others := sum(item.modality != modality for item in dataset.items):
        dataset.notes.append(f"{dataset.source}: samples that are not {modality}s are left out: {others:,}")
    items = list(examples)
    training = [item for item in items if item.split in (None, "train")]
    if len(training) == len(items):
        training, held_out = split_items(items, _HELD_OUT_SHARE, seed)
    else:
        seen = {duplicate_key(item) for item in training}
        held_out = [item for item in items if duplicate_key(item) not in seen]
        if copies := len(items) - len(training) - len(held_out):
            dataset.notes.append(f"{dataset.source}: copies of training samples are not held out: {copies:,}")
    return [examples[item] for item in training], [examples[item] for item in held_out]
