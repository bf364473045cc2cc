"""Splitting samples so that no text or image is on both sides."""

import random
from collections import defaultdict
from collections.abc import Sequence

from webwarden.evaluation.items import Item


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
