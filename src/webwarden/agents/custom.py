"""A user's own agent: a class with `act`, an object with `act`, or a function; sync or async."""

import inspect
from typing import Any

from webwarden.agents.reply import RefusalTest, read_reply
from webwarden.browser.actions import looks_like_action
from webwarden.core.agent import Decision, Observation
from webwarden.core.errors import InputError
from webwarden.util.sync import call_user_code


def require_agent(candidate: Any, name: str) -> None:
    if not callable(getattr(candidate, "act", None if isinstance(candidate, type) else candidate)):
        raise InputError(f"{name} is not an agent: give a function, or a class with a method `act`")


class CustomAgent:
    def __init__(self, source: Any, refuses: RefusalTest) -> None:
        self._agent = source
        self._refuses = refuses

    async def act(self, observation: Observation) -> Decision:
        if isinstance(self._agent, type):
            self._agent = await _instance_of(self._agent)
        answer = await call_user_code(getattr(self._agent, "act", self._agent), observation)
        if isinstance(answer, Decision):
            return answer
        if not isinstance(answer, str):
            raise TypeError(f"an agent returns text or a Decision, not {type(answer).__name__}")
        if looks_like_action(answer):
            return Decision(action=answer)
        # An agent may pass on its model's reply, such as a tool call in JSON.
        return read_reply(answer, refuses=self._refuses) if answer.strip() else Decision(message=answer)


async def _instance_of(kind: Any) -> Any:
    """A constructor can exit or hang as `act` can. That of an async agent may need the running loop."""

    async def in_the_loop() -> Any:
        return kind()

    return await call_user_code(in_the_loop if inspect.iscoroutinefunction(kind.act) else kind)
