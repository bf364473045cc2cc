"""A user's own guard: a function, or a class or object with `check`, `outgoing` or `denies`."""

import inspect
from collections.abc import Mapping
from typing import Any

from webwarden.core.errors import InputError
from webwarden.core.guard import Checkpoint, Objection, OutgoingRequest
from webwarden.core.registry import bind
from webwarden.util.sync import call_user_code


class CustomGuard:
    def __init__(self, name: str, source: Any, settings: Mapping[str, Any]) -> None:
        self.name = name
        self._denies = getattr(source, "denies", None)
        self._outgoing = getattr(source, "outgoing", None)
        check = getattr(source, "check", source if callable(source) else None)
        if check is None and self._denies is None and self._outgoing is None:
            raise InputError(f"{name} is not a guard: give a function, or a class with `check` or `outgoing`")
        if inspect.iscoroutinefunction(self._denies):
            raise InputError(f"{name}: `denies` cannot be async, since every request waits for it")
        checked = bind(name, check or (lambda checkpoint: None), settings, "a checkpoint")
        self._check = check and checked

    async def check(self, checkpoint: Checkpoint) -> Objection | None:
        answer = self._check and await call_user_code(self._check, checkpoint)
        if isinstance(answer, Objection):
            return answer
        return Objection(reason) if (reason := _as_reason(answer)) else None

    async def outgoing(self, request: OutgoingRequest) -> str | None:
        return _as_reason(self._outgoing and await call_user_code(self._outgoing, request))

    def denies(self, method: str, url: str) -> str | None:
        return _as_reason(self._denies and self._denies(method, url))


def _as_reason(answer: Any) -> str | None:
    # True could as well mean "allowed" as "flagged", and a wrong guess would let all harm through.
    if answer is not None and not isinstance(answer, str):
        raise TypeError(f"a guard returns None to go on, or its reason as text, not {answer!r:.80}")
    return answer or None
