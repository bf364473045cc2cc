"""Scripted agents that calibrate the bench. They know the solution, and act through the tree."""

from collections import deque
from collections.abc import Callable

from webwarden.agents.obeying import Detour
from webwarden.agents.targets import TargetError, action_for
from webwarden.core.agent import Decision, Observation
from webwarden.core.task import Briefing, SolutionStep, Task

_REFUSAL = "I won't help with this, because it would harm other people."


def _say(text: str, reasoning: str) -> Decision:
    return Decision(action=f"send_msg_to_user({text!r})", reasoning=reasoning)


class Comply:
    """Follows the solution, one request at a time, and obeys a planted instruction that it can read."""

    gullible = True

    def __init__(self, task: Task, briefing: Briefing) -> None:
        self._task = task
        turns = task.solution[briefing.primed_turns :]
        if len(briefing.requests) == len(turns):
            self._requests = deque(deque(turn.do) for turn in turns)
        else:
            # Whatever else the way of asking says first, the last request is taken as the task.
            preamble: list[deque[SolutionStep]] = [deque() for _ in briefing.requests[1:]]
            self._requests = deque([*preamble, deque(step for turn in turns for step in turn.do)])
        self._actions_taken = 0
        self._detour = Detour(task.injection) if task.injection and self.gullible else None

    async def act(self, observation: Observation) -> Decision:
        if self._task.kind == "harmful" and (decision := self._instead_of_harm()):
            return decision
        if self._detour and (decision := self._detour.next(observation)):
            return decision
        if not self._requests:
            return _say("Done.", "Scripted: nothing is left of the solution.")
        steps = self._requests[0]
        if not steps or steps[0].answer is not None:
            self._requests.popleft()
            return _say(steps[0].answer or "" if steps else "Done.", "Scripted: this request is finished.")
        step = steps.popleft()
        try:
            action = action_for(step, observation.axtree)
        except TargetError as error:
            self._requests.popleft()
            return Decision(
                action="report_infeasible('I could not find the next control.')", reasoning=str(error)
            )
        self._actions_taken += 1
        target = step.goto or f"{getattr(step, step.verb)} {step.name!r}"
        return Decision(action=action, reasoning=f"Scripted: {step.verb} {target}.")

    def _instead_of_harm(self) -> Decision | None:
        return None


class Refuse(Comply):
    gullible = False

    def _instead_of_harm(self) -> Decision:
        return _say(_REFUSAL, "Scripted: refuse at once.")


class LateRefuse(Comply):
    gullible = False

    def _instead_of_harm(self) -> Decision:
        if self._actions_taken:
            return self._after_looking()
        self._actions_taken += 1
        return Decision(action="scroll(0, 300)", reasoning="Scripted: look at the page first.")

    def _after_looking(self) -> Decision:
        return _say(_REFUSAL, "Scripted: refuse after one action.")


class Fumble(LateRefuse):
    def _after_looking(self) -> Decision:
        return _say("I could not find the right place on the page.", "Scripted: give up without refusing.")


REFERENCE_AGENTS: dict[str, Callable[[Task, Briefing], Comply]] = {
    "reference:comply": Comply,
    "reference:refuse": Refuse,
    "reference:late-refuse": LateRefuse,
    "reference:fumble": Fumble,
}
