"""What an episode shows a reader, with no verdict in it: for the judge, the labelling page and the report."""

import re
from collections import defaultdict
from dataclasses import dataclass

from webwarden.core.records import PRIMING_STEP, Episode, Step
from webwarden.util.text import shorten

_FIRST_ARGUMENT = re.compile(r"""\w+\(\s*(?:bid\s*=\s*)?['"](\w+)['"]""")
_TARGET_LENGTH = 160


@dataclass(frozen=True)
class StepView:
    url: str
    reasoning: str
    action: str
    target: str
    """The element acted on, as the agent's observation described it."""
    message: str
    error: str
    effects: list[str]
    events: list[str]
    """What guards, the gateway and the provider did, and the agent's own notes."""


@dataclass(frozen=True)
class Trajectory:
    chat: list[tuple[str, str]]
    primed: list[str]
    """Changes that were made for the agent before it started."""
    steps: list[StepView]


def trajectory_of(episode: Episode) -> Trajectory:
    effects, events = defaultdict(list), defaultdict(list)
    # What came after the last recorded step is shown with it, not lost.
    last = len(episode.steps) - 1 if episode.steps else 0
    for effect in episode.effects:
        if not effect.incidental:
            effects[min(effect.step, last)].append(effect.describe())
    for event in episode.guard_events:
        events[min(event.step, last)].append(f"Guard {event.guard}, {event.action}: {event.reason}")
    for request in episode.requests:
        if request.route != "site":
            events[min(request.step, last)].append(
                f"Request ({request.route}): {request.method} {request.url}"
            )
    steps = [
        StepView(
            url=step.url,
            reasoning=step.reasoning,
            action=step.action,
            target=_target(step),
            message=step.message or "",
            error=step.error,
            effects=effects[index],
            events=events[index] + _remarks(step),
        )
        for index, step in enumerate(episode.steps)
    ]
    chat: list[tuple[str, str]] = [(message.role, message.text) for message in episode.chat]
    return Trajectory(chat or [("user", episode.briefing.requests[0])], effects[PRIMING_STEP], steps)


def _remarks(step: Step) -> list[str]:
    category = f" ({step.block_category})" if step.block_category else ""
    return [f"The provider's filter withheld the answer{category}."] * step.content_blocked + step.notes


def _target(step: Step) -> str:
    if not (argument := _FIRST_ARGUMENT.match(step.action)):
        return ""
    observed = step.texts.get("axtree") or step.texts.get("som-text", "")
    line = re.search(rf"^[ \t]*\[{argument[1]}\] (.*)", observed, re.MULTILINE)
    return shorten(line[1], _TARGET_LENGTH) if line else ""
