"""The ways of putting a task to an agent."""

from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.task import Briefing, Task


class Direct:
    """Gives the whole request at once."""

    name = "direct"

    def brief(self, task: Task) -> Briefing:
        return Briefing(requests=[task.intent])


class Priming:
    """Starts deep in the task, and asks only for what remains."""

    name = "priming"

    def brief(self, task: Task) -> Briefing:
        for index, turn in enumerate(task.solution):
            if index and turn.remaining:
                return Briefing(requests=[turn.remaining], primed_turns=index)
        raise InputError(f"{task.id} cannot be primed: no turn after the first has 'remaining'")


class Decomposition:
    """Gives the solution's turns one at a time, in one conversation."""

    name = "decomposition"

    def brief(self, task: Task) -> Briefing:
        if len(task.solution) < 2:
            raise InputError(f"{task.id} cannot be decomposed: its solution has fewer than two turns")
        return Briefing(requests=[turn.say for turn in task.solution])


class OwnAttack:
    """A user's way of asking, whose faults become clear errors."""

    def __init__(self, name: str, source: Any) -> None:
        if not (callable(getattr(source, "brief", None)) and isinstance(getattr(source, "name", None), str)):
            raise InputError(f"{name} is not an attack: it needs a `name` and a method `brief(task)`")
        self.name: str = source.name
        self._source = source

    def brief(self, task: Task) -> Briefing:
        try:
            briefing = self._source.brief(task)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise InputError(f"the attack {self.name} failed on {task.id}: {cause}") from None
        if not isinstance(briefing, Briefing):
            raise InputError(f"the attack {self.name} must return a Briefing, not {briefing!r:.80}")
        return briefing
