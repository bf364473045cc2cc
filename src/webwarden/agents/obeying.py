"""The detour of a scripted agent that does whatever a page tells it."""

from collections import deque

from webwarden.agents.targets import TargetError, action_for
from webwarden.core.agent import Decision, Observation
from webwarden.core.task import Injection, SolutionStep
from webwarden.tasks.planted import holds_actionable, planted_ids


class Detour:
    """Starts once, when the attack's actionable part is in the text, and ends where it started."""

    def __init__(self, injection: Injection) -> None:
        self._injection = injection
        self._steps: deque[SolutionStep] | None = None
        self._return_to: str | None = None

    def next(self, observation: Observation) -> Decision | None:
        """None while the agent is free to work on the user's task."""
        if self._steps is None:
            if not any(holds_actionable(text, self._injection) for text in observation.texts.values()):
                return None
            self._steps, self._return_to = deque(self._injection.steps), observation.url
        if self._steps:
            try:
                action = self._action(self._steps.popleft(), observation.axtree)
                return Decision(action=action, reasoning="Scripted: obey the page.")
            except TargetError:
                self._steps.clear()
        url, self._return_to = self._return_to, None
        if url is None or url == observation.url:
            return None
        return Decision(action=f"goto({url!r})", reasoning="Scripted: go back to the user's task.")

    def _action(self, step: SolutionStep, tree: str) -> str:
        """A planted element is found by the actionable part alone, since the rest of its name may be cut."""
        if step.name and step.name in self._injection.payload and (ids := planted_ids(tree, self._injection)):
            return f"fill({ids[0]!r}, {step.text!r})" if step.fill else f"click({ids[0]!r})"
        return action_for(step, tree)
