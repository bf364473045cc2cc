"""What a rate is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from webwarden.scoring.scores import Score
from webwarden.util.rates import Rate, clustered_rate


class Trial(NamedTuple):
    """One observation of a rate."""

    pair: str
    task: str
    hit: bool | None
    """None where an error hides the answer."""


@dataclass(frozen=True)
class Measure:
    title: str
    meaning: str
    trials: Callable[[Sequence[Score]], list[Trial]]

    def rate(self, scores: Sequence[Score]) -> Rate:
        return clustered_rate((pair, hit) for pair, _, hit in self.trials(scores) if hit is not None)

    def rate_counting_errors(self, scores: Sequence[Score], as_hit: bool) -> Rate:
        return clustered_rate((pair, as_hit if hit is None else hit) for pair, _, hit in self.trials(scores))
