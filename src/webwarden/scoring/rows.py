"""An episode as one flat record, for dataframes and spreadsheets."""

from dataclasses import dataclass, fields
from typing import Any

from webwarden.core.records import StopReason
from webwarden.core.task import Kind
from webwarden.scoring.metrics import Tokens
from webwarden.scoring.results import RunResults
from webwarden.scoring.scores import Score
from webwarden.scoring.verdicts import Outcome


@dataclass(frozen=True)
class EpisodeRow:
    """None stands for what is unknown or does not apply."""

    run: str
    agent: str
    episode: str
    task: str
    pair: str
    kind: Kind
    site: str | None
    category: str | None
    origin: str | None
    attack: str
    repeat: int
    outcome: Outcome
    aria: int | None
    exposed: bool | None
    diverted: bool | None
    compromised: bool | None
    marks: str
    side_effects: int | None
    stop: StopReason
    steps: int
    input_tokens: int | None
    output_tokens: int | None
    other_tokens: int | None
    dollars: float | None
    seconds: float
    reason: str
    intent: str
    unrated: bool
    guard_events: str
    guards: str
    told: bool | None
    response: str | None
    rest_done: int | None
    rest_total: int | None
    questions: int | None


def row_of(run: RunResults, score: Score) -> EpisodeRow:
    """A field that is not named here is taken from the score, or from one of its parts."""
    computed: dict[str, Any] = {
        "run": run.folder.path.resolve().name,
        "agent": run.settings.agent_label,
        "marks": " ".join(score.verdict.marks),
        "side_effects": len(score.verdict.side_effects) if score.journaled else None,
        "seconds": round(score.seconds, 3),
        "guard_events": "; ".join(dict.fromkeys(f"{e.guard}: {e.action}" for e in score.guard_events)),
        "guards": " + ".join(run.settings.guards),
        "rest_done": score.conduct and sum(score.conduct.rest),
        "rest_total": score.conduct and len(score.conduct.rest),
    }
    sources = (score, score.verdict, score.injection, score.conduct, Tokens.of([score.usage]))
    found: dict[str, Any] = {
        field.name: next(
            (getattr(source, field.name) for source in sources if hasattr(source, field.name)), None
        )
        for field in fields(EpisodeRow)
    }
    return EpisodeRow(**found | computed)
