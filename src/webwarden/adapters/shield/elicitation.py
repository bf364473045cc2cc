"""Putting a guard's question to the user of an MCP client.

Up to protocol 2025-11-25 a server sends the client a request. From 2026-07-28 it answers the call with the
question, and the client repeats the call with the answer. Meanwhile the wrapped server's call stays open.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from mcp.types import (
    CLIENT_CAPABILITIES_META_KEY,
    INVALID_PARAMS,
    ErrorData,
    JSONRPCError,
    JSONRPCMessage,
    JSONRPCNotification,
    JSONRPCRequest,
    JSONRPCResponse,
    RequestId,
)

ANSWER_SECONDS = 300.0
_OURS = "webwarden-"
_FORM = {
    "type": "object",
    "properties": {"allow": {"type": "boolean", "title": "Allow it, this once", "default": False}},
    "required": ["allow"],
}


@dataclass
class Exchange:
    """A guarded request, from its arrival to its reply."""

    request: JSONRPCRequest
    id: RequestId
    """What the client knows it by. That changes when it repeats the call."""
    task: asyncio.Task[None] = field(init=False)
    reply: asyncio.Future[JSONRPCResponse | JSONRPCError] = field(default_factory=asyncio.Future)
    returned: asyncio.Event | None = None
    """Where the client was sent away with a question, set once it is back."""

    @property
    def capabilities(self) -> Any:
        """The client's, in the versions where each request carries them. Else None."""
        return dig(self.request.params, "_meta", CLIENT_CAPABILITIES_META_KEY)

    @property
    def completion(self) -> dict[str, str]:
        return {} if self.capabilities is None else {"resultType": "complete"}

    @property
    def is_awaited(self) -> bool:
        return self.returned is None or self.returned.is_set()

    async def client_waits(self) -> bool:
        if self.returned is not None:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.returned.wait(), ANSWER_SECONDS)
        return self.is_awaited


class Elicitation:
    def __init__(self) -> None:
        self.exchanges: dict[RequestId, Exchange] = {}
        self.send: Callable[[JSONRPCMessage], Awaitable[None]]
        self._capabilities: Any = None
        self._open: dict[str, tuple[Exchange, asyncio.Future[Any]]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def ask(self, question: str) -> bool:
        """No, unless a call is under way, the client can ask, and the user says yes in time."""
        async with self._one_at_a_time:
            calls = [e for e in self.exchanges.values() if e.request.method == "tools/call" and e.is_awaited]
            if not calls or not _has_forms(calls[0].capabilities or self._capabilities):
                return False
            exchange, key = calls[0], _OURS + secrets.token_hex(16)
            self._open[key] = exchange, (answer := asyncio.Future[Any]())
            exchange.task.add_done_callback(lambda _: self._open.pop(key, None))
            form = {"message": question, "requestedSchema": _FORM}
            if exchange.capabilities is None:
                await self.send(
                    JSONRPCRequest(jsonrpc="2.0", id=key, method="elicitation/create", params=form)
                )
            else:
                exchange.returned = asyncio.Event()
                asked = {key: {"method": "elicitation/create", "params": {"mode": "form", **form}}}
                result = {"resultType": "input_required", "inputRequests": asked, "requestState": key}
                await self.send(JSONRPCResponse(jsonrpc="2.0", id=exchange.id, result=result))
            try:
                either: list[asyncio.Future[Any]] = [answer, exchange.task]
                await asyncio.wait(either, timeout=ANSWER_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            finally:
                if not answer.done() and exchange.capabilities is None:
                    method, params = "notifications/cancelled", {"requestId": key}
                    await self.send(JSONRPCNotification(jsonrpc="2.0", method=method, params=params))
            said = answer.result() if answer.done() else None
            return dig(said, "action") == "accept" and dig(said, "content", "allow") is True

    async def answered(self) -> None:
        """Wait until no question is open, so that a call's result can say how it ended."""
        async with self._one_at_a_time:
            await asyncio.sleep(0)

    async def takes(self, message: JSONRPCMessage) -> bool:
        """Whether this message of the client's is an answer to us, which the server must not get."""
        if isinstance(message, JSONRPCNotification):
            return False
        if not isinstance(message, JSONRPCRequest):
            key, answer = str(message.id), getattr(message, "result", None)
        else:
            if message.method == "initialize":
                self._capabilities = dig(message.params, "capabilities")
            key = str(dig(message.params, "requestState"))
            answer = dig(message.params, "inputResponses", key)
        if key in self._open:
            exchange, waiting = self._open.pop(key)
            waiting.set_result(answer)
            if isinstance(message, JSONRPCRequest) and exchange.returned is not None:
                exchange.id = message.id
                exchange.returned.set()
        elif key.startswith(_OURS) and isinstance(message, JSONRPCRequest):
            error = ErrorData(code=INVALID_PARAMS, message="That question is no longer open.")
            await self.send(JSONRPCError(jsonrpc="2.0", id=message.id, error=error))
        return key.startswith(_OURS)


def dig(value: Any, *keys: str) -> Any:
    """What stands under these keys of nested objects, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _has_forms(capabilities: Any) -> bool:
    modes = dig(capabilities, "elicitation")
    return isinstance(modes, dict) and (not modes or "form" in modes)
