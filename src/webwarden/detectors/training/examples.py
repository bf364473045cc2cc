"""What every trainer takes and gives."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from webwarden.core.detector import Sample
from webwarden.detectors.spec import Spec
from webwarden.util.progress import Progress

T = TypeVar("T")


@dataclass(frozen=True)
class Example:
    sample: Sample
    malicious: bool


@dataclass(frozen=True)
class Job:
    spec: Spec
    training: Sequence[Example]
    held_out: Sequence[Example]
    out: Path
    seed: int
    note: Callable[[str], None]
    progress: Progress


@dataclass(frozen=True)
class Losses:
    """The mean log loss on the held-out samples, with both classes weighted alike."""

    before: float
    after: float


def class_mean(losses: Sequence[float], malicious: Sequence[bool]) -> float:
    classes = [
        [loss for loss, label in zip(losses, malicious, strict=True) if label == side]
        for side in set(malicious)
    ]
    return sum(sum(each) / len(each) for each in classes) / len(classes)


def endless(values: Sequence[T], chance: random.Random) -> Iterator[T]:
    """Every value once, in a new order each time round."""
    while True:
        yield from chance.sample(values, len(values))
