"""Crossing between sync and async code."""

import asyncio
import contextlib
import inspect
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine to its end, also from inside a running loop such as Jupyter's."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, work).result()
    return asyncio.run(work)


async def call_user_code(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a sync or async function without blocking the loop.

    A sync one gets a daemon thread, so that one which never returns cannot keep the process alive.
    """
    if inspect.iscoroutinefunction(function):
        return await function(*arguments)
    outcome: Future[Any] = Future()

    def work() -> None:
        if not outcome.set_running_or_notify_cancel():
            return
        try:
            outcome.set_result(function(*arguments))
        except BaseException as error:
            # Neither can cross a future: one would end the process, the other hang the await.
            unsafe = isinstance(error, SystemExit | StopIteration)
            with contextlib.suppress(Exception):
                outcome.set_exception(RuntimeError(repr(error)) if unsafe else error)

    threading.Thread(target=work, daemon=True).start()
    result = await asyncio.wrap_future(outcome)
    return await result if inspect.isawaitable(result) else result
