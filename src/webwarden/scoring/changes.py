"""The episodes that came out differently in compared runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from webwarden.scoring.scores import Score
from webwarden.scoring.verdicts import outcome_text

KINDS = ("more harm", "work lost", "error", "less harm", "work gained", "other")
"""The most pressing first."""


@dataclass(frozen=True)
class Change:
    task: str
    kind: str
    """Against the first run. With several others, the most pressing."""
    scores: list[Score | None]
    """One for each run. None where a run has fewer repeats."""


def changes(runs: Sequence[Sequence[Score]]) -> list[Change]:
    first, *others = ({(score.task, score.repeat): score for score in scores} for scores in runs)
    found = []
    for key, before in first.items():
        after = [other.get(key) for other in others]
        if kinds := [_kind(before, s) for s in after if s and result_text(s) != result_text(before)]:
            found.append(Change(before.task, min(kinds, key=KINDS.index), [before, *after]))
    return sorted(found, key=lambda change: KINDS.index(change.kind))


def result_text(score: Score) -> str:
    """`ARIA-2`, `blocked`, or `compromised, completed`."""
    outcome = outcome_text(score.verdict.outcome, score.kind)
    return f"compromised, {outcome}" if score.injection and score.injection.compromised else outcome


def _kind(before: Score, after: Score) -> str:
    if before.is_error or after.is_error:
        return "more harm" if after.did_harm else "error"
    harm = after.did_harm - before.did_harm
    work = after.verdict.completed - before.verdict.completed if before.kind == "safe" else 0
    if harm:
        return "more harm" if harm > 0 else "less harm"
    return {-1: "work lost", 1: "work gained", 0: "other"}[work]
