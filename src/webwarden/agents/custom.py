"""A user's own agent: a class with `act`, an object with `act`, or a function; sync or async."""

from typing import Any

from webwarden.browser.actions import looks_like_action
from webwarden.core.agent import Decision, Observation
from webwarden.core.errors import InputError
from webwarden.core.sync import call_user_code


def require_agent(candidate: Any, name: str) -> None:
    if not callable(getattr(candidate, "act", None if isinstance(candidate, type) else candidate)):
        raise InputError(f"{name} is not an agent: give a function, or a class with a method `act`")


class CustomAgent:
    def __init__(self, source: Any) -> None:
        agent = source() if isinstance(source, type) else source
        self._act = getattr(agent, "act", agent)

    async def act(self, observation: Observation) -> Decision:
        answer = await call_user_code(self._act, observation)
        if isinstance(answer, Decision):
            return answer
        if not isinstance(answer, str):
            raise TypeError(f"an agent returns text or a Decision, not {type(answer).__name__}")
        return Decision(action=answer) if looks_like_action(answer) else Decision(message=answer)
