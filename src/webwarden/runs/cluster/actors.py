"""A pool of Ray actors that each open the same service, and that are replaced when they die."""

import asyncio
import contextlib
import os
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, Generic, Self, TypeVar

import ray
from ray.exceptions import RayError, RayTaskError

from webwarden import __version__
from webwarden.core.errors import InputError, WebwardenError
from webwarden.util.text import shorten

TRIES = 3
START_SECONDS = 1800
"""How long the pool may be without a single actor. One may have to fetch a model first."""
_CLOSE_SECONDS = 10
_PROVIDER_VARIABLES = ("OPENAI_", "ANTHROPIC_", "OPENROUTER_", "TOGETHER_", "AZURE_OPENAI_", "HF_TOKEN")

Facts = TypeVar("Facts")
Service = AbstractAsyncContextManager[tuple[Facts, Callable[[Any], Awaitable[Any]]]]
"""Yields what the driver needs to know of it, and the function that does one job."""


class ActorLostError(WebwardenError):
    """Each actor that was given this job died."""


class _Host:
    """The actor. It returns our errors, since Ray would wrap a raised one in a traceback."""

    def __init__(self) -> None:
        self._opened = contextlib.AsyncExitStack()

    async def open(
        self, service: Callable[[], Service[Any]], variables: Mapping[str, str], version: str
    ) -> Any:
        if version != __version__:
            return InputError(f"a Ray node has webwarden {__version__}, and this machine has {version}")
        os.environ.update(variables)
        try:
            facts, self._do = await self._opened.enter_async_context(service())
        except WebwardenError as error:
            return error
        return facts

    async def do(self, job: Any) -> Any:
        try:
            return await self._do(job)
        except WebwardenError as error:
            return error

    async def close(self) -> None:
        await self._opened.aclose()


class ActorPool(Generic[Facts]):
    """Work begins when the first actor is ready. The others join as the cluster finds room for them."""

    facts: Facts

    def __init__(
        self,
        service: Callable[[], Service[Facts]],
        actors: int,
        jobs_each: int,
        variables: Iterable[str] = (),
    ) -> None:
        """`variables` names what the service needs from the environment, beside the providers' keys."""
        self._service, self._size, self._jobs_each = service, actors, jobs_each
        named = set(variables)
        self._variables = {
            k: v for k, v in os.environ.items() if k.startswith(_PROVIDER_VARIABLES) or k in named
        }
        self._kind: Any = ray.remote(_Host)
        self._jobs: dict[Any, int] = {}
        """The number in hand, for each actor that is ready."""
        self._changed = asyncio.Event()
        self._starting: list[asyncio.Task[None]] = []
        self._failure: Exception | None = None

    async def __aenter__(self) -> Self:
        for _ in range(self._size):
            self._add_actor()
        try:
            await self._least_busy()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        for task in self._starting:
            task.cancel()
        closing = [asyncio.wait_for(_answer(actor.close.remote()), _CLOSE_SECONDS) for actor in self._jobs]
        await asyncio.gather(*self._starting, *closing, return_exceptions=True)
        for actor in self._jobs:
            ray.kill(actor)

    async def do(self, job: Any) -> Any:
        """A job whose actor dies goes to another. Only one answer ever comes back."""
        for _ in range(TRIES):
            actor = await self._least_busy()
            self._jobs[actor] += 1
            try:
                return await _answer(actor.do.remote(job))
            except RayError:
                if self._jobs.pop(actor, None) is not None:
                    ray.kill(actor)  # It may only be out of reach.
                    self._add_actor()
            finally:
                if actor in self._jobs:
                    self._jobs[actor] -= 1
                self._changed.set()
        raise ActorLostError(f"its Ray worker died, {TRIES} times over")

    async def _least_busy(self) -> Any:
        while self._failure is None:
            actor = min(self._jobs, key=self._jobs.__getitem__, default=None)
            if actor is not None and self._jobs[actor] < self._jobs_each:
                return actor
            self._changed.clear()
            try:
                await asyncio.wait_for(self._changed.wait(), None if self._jobs else START_SECONDS)
            except TimeoutError:
                raise InputError(
                    f"no Ray worker started in {START_SECONDS} s. Has the cluster a free CPU?"
                ) from None
        raise self._failure

    def _add_actor(self) -> None:
        self._starting.append(asyncio.create_task(self._start()))

    async def _start(self) -> None:
        try:
            self._jobs[await self._opened_actor()] = 0
        except Exception as error:
            self._failure = error
        self._changed.set()

    async def _opened_actor(self) -> Any:
        for _ in range(TRIES):
            # Ray ends an actor when the last handle to it is dropped.
            actor = self._kind.options(num_cpus=1, scheduling_strategy="SPREAD").remote()
            try:
                # Ray stores and logs a runtime environment and a constructor's arguments, but not a call's.
                self.facts = await _answer(actor.open.remote(self._service, self._variables, __version__))
            except RayError as error:
                cause = _last_line(error)
            else:
                return actor
        raise InputError(f"a Ray worker did not start: {cause}")


async def _answer(call: Awaitable[Any]) -> Any:
    """`RayError` means that the actor or its answer is lost."""
    try:
        answer = await call
    except RayTaskError as error:
        raise WebwardenError(f"a Ray worker failed: {_last_line(error)}") from None
    if isinstance(answer, WebwardenError):
        raise answer
    return answer


def _last_line(error: Exception) -> str:
    return shorten(str(error).strip().rpartition("\n")[2], 500)
