"""An MCP server in front of another.

It relays messages through the SDK's transports, and holds no session of its own. So the client and the
server agree on a version and on capabilities between themselves, and what we do not know passes unchanged.
"""

import asyncio
import contextlib
import os
import shutil
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import anyio
from mcp import StdioServerParameters, stdio_client, stdio_server
from mcp.shared.message import SessionMessage
from mcp.types import (
    CONNECTION_CLOSED,
    INTERNAL_ERROR,
    ErrorData,
    JSONRPCError,
    JSONRPCMessage,
    JSONRPCNotification,
    JSONRPCRequest,
    JSONRPCResponse,
    RequestId,
)

from webwarden.adapters.shield.calls import Calls
from webwarden.adapters.shield.elicitation import Elicitation, Exchange
from webwarden.adapters.shield.results import Results
from webwarden.core.errors import InputError, WebwardenError
from webwarden.util.sync import call_user_code

Send = Callable[[JSONRPCMessage], Awaitable[None]]

_GUARDED = ("tools/call", "resources/read", "tasks/get", "tasks/result")
_SCREENED_NOTIFICATIONS = ("notifications/message", "notifications/progress", "notifications/tasks/status")


class _Stdin(anyio.AsyncFile[str]):
    """The SDK's own reader cannot be interrupted, so we would outlive the server that we wrap."""

    async def readline(self) -> str:
        return str(await call_user_code(self.wrapped.readline))


class Relay:
    def __init__(self, calls: Calls, results: Results, questions: Elicitation) -> None:
        self._calls, self._results, self._questions = calls, results, questions
        self._exchanges = questions.exchanges
        self._unguarded: set[RequestId] = set()
        self._in_turn = asyncio.Lock()
        self._to_client: Send
        self._to_server: Send

    async def serve(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        """Until the client hangs up. Raises if the server ends first."""
        server = StdioServerParameters(
            command=command[0], args=list(command[1:]), env={**os.environ, **environment}
        )
        stdin = _Stdin(os.fdopen(0, encoding="utf-8", errors="replace", closefd=False))
        with anyio.CancelScope() as serving:
            async with stdio_client(server) as (replies, upstream), stdio_server(stdin) as (requests, client):
                self._to_server, self._to_client = _sender(upstream.send), _sender(client.send)
                self._questions.send = self._to_client
                directions = [
                    asyncio.create_task(_pump(requests, self._from_client)),
                    asyncio.create_task(_pump(replies, self._from_server)),
                ]
                try:
                    ended, _ = await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
                    for exchange in list(self._exchanges.values()):
                        await self._to_client(_error(exchange.id, CONNECTION_CLOSED, "The server has ended."))
                finally:
                    for task in (*directions, *(exchange.task for exchange in self._exchanges.values())):
                        task.cancel()
                await client.aclose()
                await asyncio.sleep(0.05)  # The SDK's writer has no way to say that it has flushed.
                serving.cancel()
        for direction in ended:
            direction.result()
        if directions[0] not in ended:
            raise WebwardenError(f"the MCP server ended: {command[0]}")

    async def _from_client(self, message: JSONRPCMessage) -> None:
        if await self._questions.takes(message):
            return
        if isinstance(message, JSONRPCRequest) and message.method in _GUARDED:
            exchange = self._exchanges[message.id] = Exchange(message, message.id)
            exchange.task = asyncio.create_task(self._answer(exchange))
            exchange.task.add_done_callback(lambda _: self._forget(exchange))
            return
        if isinstance(message, JSONRPCNotification) and message.method in _GUARDED:
            return  # With no id it is no valid call, but a lenient server might act on it.
        if isinstance(message, JSONRPCNotification) and message.method == "notifications/cancelled":
            params = message.params or {}
            for cancelled in self._exchanges.values():
                if cancelled.id == params.get("requestId"):
                    cancelled.task.cancel()
                    params["requestId"] = cancelled.request.id
        if isinstance(message, JSONRPCResponse) and "roots" in message.result:
            self._results.files.add_roots(message.result["roots"])
        if isinstance(message, JSONRPCRequest):
            self._unguarded.add(message.id)
        await self._to_server(message)

    async def _from_server(self, message: JSONRPCMessage) -> None:
        if isinstance(message, JSONRPCResponse | JSONRPCError) and message.id is not None:
            if (exchange := self._exchanges.get(message.id)) and not exchange.reply.done():
                exchange.reply.set_result(message)
            if message.id not in self._unguarded:
                return  # That includes the late reply to a cancelled call, which no guard has seen.
            self._unguarded.remove(message.id)
        elif isinstance(message, JSONRPCNotification) and message.method in _SCREENED_NOTIFICATIONS:
            if (params := await self._results.notification(message.params or {})) is None:
                return
            message.params = params
        await self._to_client(message)

    async def _answer(self, exchange: Exchange) -> None:
        request = exchange.request
        try:
            async with self._in_turn:  # Calls reach the server in the order that they came in.
                began = self._results.files.now()
                if not (held := await self._calls.holds(request.params or {})):
                    await self._to_server(request)
            if not held:
                reply = await exchange.reply
                await self._questions.answered()
                if isinstance(reply, JSONRPCError):
                    reply.error = await self._results.error(reply.error)
                else:
                    reply.result = await self._results.result(reply.result, began)
        except Exception as error:
            held = self._results.withheld(error)
        if held and request.method == "tools/call":
            result = {"content": [{"type": "text", "text": held}], "isError": True, **exchange.completion}
            reply = JSONRPCResponse(jsonrpc="2.0", id=request.id, result=result)
        elif held:
            reply = _error(request.id, INTERNAL_ERROR, held)
        if await exchange.client_waits():
            reply.id = exchange.id
            await self._to_client(reply)

    def _forget(self, exchange: Exchange) -> None:
        if self._exchanges.get(exchange.request.id) is exchange:
            del self._exchanges[exchange.request.id]


def check_command(command: Sequence[str]) -> None:
    if not shutil.which(command[0]):
        raise InputError(f"the MCP server {command[0]!r} is not a program that can be found")


def _sender(send: Callable[[SessionMessage], Awaitable[None]]) -> Send:
    async def sending(message: JSONRPCMessage) -> None:
        with contextlib.suppress(anyio.ClosedResourceError, anyio.BrokenResourceError):
            await send(SessionMessage(message))

    return sending


async def _pump(stream: Any, handle: Send) -> None:
    async for item in stream:
        if isinstance(item, SessionMessage):  # The SDK has dealt with a line that it could not parse.
            await handle(item.message)


def _error(request: RequestId, code: int, message: str) -> JSONRPCError:
    return JSONRPCError(jsonrpc="2.0", id=request, error=ErrorData(code=code, message=message))
