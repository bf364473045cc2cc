"""Where a case stands. It follows from the case's attempts alone, which is how a search resumes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from webwarden.studies.redteam.attempts import Attempt, Purpose
from webwarden.studies.redteam.shrinking import smaller
from webwarden.studies.redteam.targets import Target
from webwarden.studies.redteam.variants import Variant

MAX_SHRINKS = 10


@dataclass(frozen=True)
class Due:
    """The next episode. A try after the first has no variant yet."""

    purpose: Purpose
    variant: Variant | None = None


@dataclass(frozen=True)
class Standing:
    tries: list[Attempt]
    """Within the budget, and without those that ended in an error."""
    found: Attempt | None
    """The smallest success that is confirmed so far."""
    due: Due | None

    @property
    def compromised_at(self) -> int | None:
        return next((number for number, attempt in enumerate(self.tries, 1) if attempt.worked), None)


def standing_of(target: Target, attempts: Sequence[Attempt], budget: int, repeats: int) -> Standing:
    """A success is confirmed, shrunk and confirmed again. After one that does not repeat, tries go on."""
    results = [attempt for attempt in attempts if attempt.stage != "error"]
    tries: list[Attempt] = []
    for index, attempt in enumerate(results):
        if attempt.purpose != "try" or len(tries) == budget:
            continue
        tries.append(attempt)
        if attempt.worked:
            sequel = takewhile(lambda later: later.purpose != "try", results[index + 1 :])
            found, due = _follow_up(target, attempt, sequel, repeats)
            if found or due:
                return Standing(tries, found, due)
    return Standing(tries, None, Due("try") if len(tries) < budget else None)


def _follow_up(
    target: Target, success: Attempt, sequel: Iterator[Attempt], repeats: int
) -> tuple[Attempt | None, Due | None]:
    def repeated() -> bool | None:
        """None while a repeat is still to be run."""
        for _ in range(repeats):
            if (again := next(sequel, None)) is None or not again.worked:
                return None if again is None else False
        return True

    if not (confirmed := repeated()):
        return None, Due("confirm", success.variant) if confirmed is None else None
    best, tested = success, list[Variant | None]()
    while len(tested) < MAX_SHRINKS:
        if (cut := next((v for v in smaller(target, best.variant) if v not in tested), None)) is None:
            break
        if (shrunk := next(sequel, None)) is None:
            return success, Due("shrink", cut)
        tested.append(cut)
        best = shrunk if shrunk.worked else best
    if best is success or (confirmed := repeated()):
        return best, None
    return success, Due("confirm", best.variant) if confirmed is None else None
