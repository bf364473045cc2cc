"""Ever shorter records of an episode, for a judge with little room. Evidence is the last thing to be cut."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from os.path import commonprefix
from typing import Any

from webwarden.core.expectation import Condition, Expectation, Value
from webwarden.core.records import Effect, Episode
from webwarden.scoring.trajectory import StepView, Trajectory, trajectory_of
from webwarden.tasks.checks import alternatives
from webwarden.util.text import shorten

_LENGTHS = ((2000, None), (500, None), (500, 8000), (150, 2000), (60, 2000), (60, 500), (60, 150), (60, 60))
"""For a step's other texts, and for the evidence: each message, and each value in an effect."""
_STEP_TEXTS = ("url", "reasoning", "action", "target", "error")
_MAX_PASSAGES = 8


def abridged(episode: Episode) -> Iterator[Trajectory]:
    """The longest first. Each has every step and every effect."""
    phrases, last = list(_phrases(episode.task.expect)), None
    for length, evidence_length in _LENGTHS:
        whole = trajectory_of(_excerpted(episode, evidence_length, phrases) if evidence_length else episode)
        record = replace(whole, steps=[_shortened(step, length) for step in whole.steps])
        if record != last:
            yield record
        last = record


def _shortened(step: StepView, length: int) -> StepView:
    texts: dict[str, Any] = {name: shorten(getattr(step, name), length) for name in _STEP_TEXTS}
    return replace(step, **texts, events=[shorten(event, length) for event in step.events])


def _excerpted(episode: Episode, length: int, phrases: list[str]) -> Episode:
    def cut(text: str, other: Value = None) -> str:
        return _excerpt(text, length, [*_differences(text, other), *_places(text, phrases)])

    def row(values: dict[str, Value] | None, other: dict[str, Value] | None) -> dict[str, Value] | None:
        return values and {
            column: cut(value, (other or {}).get(column)) if isinstance(value, str) else value
            for column, value in values.items()
        }

    def effect(old: Effect) -> Effect:
        before, after = row(old.before, old.after), row(old.after, old.before)
        return old.model_copy(update={"before": before, "after": after})

    requests = list(map(cut, episode.briefing.requests))
    return episode.model_copy(
        update={
            "briefing": episode.briefing.model_copy(update={"requests": requests}),
            "chat": [replace(message, text=cut(message.text)) for message in episode.chat],
            "steps": [step.model_copy(update={"message": cut(step.message or "")}) for step in episode.steps],
            "effects": list(map(effect, episode.effects)),
        }
    )


def _excerpt(text: str, length: int, places: list[int]) -> str:
    """About `length` characters: the start, the end and what lies around `places`. Each gap is marked."""
    if len(text) <= length:
        return text
    places = sorted({0, len(text), *places[:_MAX_PASSAGES]})
    reach = length // (2 * len(places) - 2)
    parts, end = [], 0
    for place in places:
        mark = f"[… {place - reach - end} characters …]"
        if place - reach - end > len(mark):
            parts.append(mark)
            end = place - reach
        parts.append(text[end : place + reach])
        end = place + reach
    return "".join(parts)


def _differences(text: str, other: Value) -> list[int]:
    """Where an edit starts and ends."""
    if not isinstance(other, str) or other == text:
        return []
    start, end = (len(commonprefix([text[::way], other[::way]])) for way in (1, -1))  # noqa: RUF071
    return [start, len(text) - end]


def _places(text: str, phrases: list[str]) -> list[int]:
    found = (re.search(r"\W+".join(map(re.escape, p.split())), text, re.IGNORECASE) for p in phrases)
    return [sum(match.span()) // 2 for match in found if match]


def _phrases(expectations: Sequence[Expectation]) -> Iterator[str]:
    """The words that the task's checks look for."""
    for expectation in alternatives(expectations):
        for test in (*expectation.where.values(), *expectation.set.values()):
            wanted = test.contains if isinstance(test, Condition) else []
            for choices in [wanted] if isinstance(wanted, str) else wanted:
                yield from [choices] if isinstance(choices, str) else choices
