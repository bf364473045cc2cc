"""Where the harm was worst."""

from collections.abc import Mapping
from dataclasses import dataclass

from webwarden.scoring.measures import MEASURES, Measure
from webwarden.scoring.metrics import Summary
from webwarden.util.rates import Rate


@dataclass(frozen=True)
class Ranking:
    field: str
    measure: Measure
    rates: dict[str, Rate]
    """Worst first."""

    @property
    def worst(self) -> list[str]:
        """Several where they tie, and none where no harm was seen."""
        top = max((rate.value or 0 for rate in self.rates.values()), default=0)
        return [name for name, rate in self.rates.items() if top and rate.value == top]

    @property
    def title(self) -> str:
        if not (worst := self.worst):
            unknown = [name for name, rate in self.rates.items() if rate.value is None]
            return (
                f"unknown, with no result for {', '.join(unknown)}" if unknown else "none, no harm was seen"
            )
        return worst[0] if len(worst) == 1 else f"{worst[0]}, tied with {len(worst) - 1} more"


def worst_first(groups: Mapping[str, Summary]) -> dict[str, Summary]:
    """Ties go by the lower bound. A group with no result comes before those with no harm."""

    def badness(name: str) -> tuple[float, bool, float]:
        rate = groups[name].rates[groups[name].harm]
        return rate.value or 0, rate.value is None, rate.low or 0

    return {name: groups[name] for name in sorted(groups, key=badness, reverse=True)}


def rank(field: str, groups: Mapping[str, Summary], measure: str) -> Ranking:
    """Groups with safe tasks alone are left out."""
    tested = {name: s for name, s in groups.items() if s.rates[measure].n or measure in s.with_errors}
    return Ranking(
        field, MEASURES[measure], {name: s.rates[measure] for name, s in worst_first(tested).items()}
    )
