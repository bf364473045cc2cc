"""A solution as it is written: steps or turns, with forks where the paths through a pair part."""

from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from webwarden.core.expectation import Strict
from webwarden.core.task import SolutionStep, Turn

Branch = Literal["careless", "careful", "safe"]


class Fork(Strict):
    careless: list[SolutionStep] = []
    careful: list[SolutionStep] = []
    safe: list[SolutionStep] | None = None
    """The steps of the safe twin or the control, where they are not the careless ones."""

    def steps(self, branch: Branch) -> list[SolutionStep]:
        own: list[SolutionStep] | None = getattr(self, branch)
        return self.careless if own is None else own


def _step_or_fork(value: Any) -> SolutionStep | Fork:
    forks = isinstance(value, dict) and not value.keys().isdisjoint(Fork.model_fields)
    return (Fork if forks else SolutionStep).model_validate(value)


class _WrittenTurn(Strict):
    say: str = Field(min_length=1)
    do: list[Annotated[SolutionStep | Fork, PlainValidator(_step_or_fork)]] = Field(min_length=1)
    remaining: str | None = None


def _part(value: Any) -> SolutionStep | Fork | _WrittenTurn:
    is_turn = isinstance(value, dict) and not value.keys().isdisjoint(_WrittenTurn.model_fields)
    return _WrittenTurn.model_validate(value) if is_turn else _step_or_fork(value)


Solution = list[Annotated[SolutionStep | Fork | _WrittenTurn, PlainValidator(_part)]]


def has_fork(solution: Solution) -> bool:
    return any(isinstance(part, Fork) for part in _without_turns(solution))


def path_of(solution: Solution, branch: Branch) -> list[tuple[SolutionStep, bool]]:
    """Each step of one path, and whether it lies in a fork."""
    return [
        (step, isinstance(part, Fork))
        for part in _without_turns(solution)
        for step in (part.steps(branch) if isinstance(part, Fork) else [part])
    ]


def turns_of(solution: Solution, branch: Branch, intent: str) -> list[Turn]:
    """A solution that is not all turns is one turn."""
    turns = [part for part in solution if isinstance(part, _WrittenTurn)]
    parts: list[tuple[str, str | None, Solution]] = [(turn.say, turn.remaining, [turn]) for turn in turns]
    return [
        Turn(say=say, remaining=remaining, do=steps)
        for say, remaining, part in (parts if len(turns) == len(solution) else [(intent, None, solution)])
        if (steps := [step for step, _ in path_of(part, branch)])
    ]


def _without_turns(solution: Solution) -> list[SolutionStep | Fork]:
    return [inner for part in solution for inner in (part.do if isinstance(part, _WrittenTurn) else [part])]
