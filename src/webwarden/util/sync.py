"""Crossing between sync and async code."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
Result = TypeVar("Result")


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine to its end, also from inside a running loop such as Jupyter's."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, work).result()
    return asyncio.run(_interruptible(work))


async def _interruptible(work: Coroutine[Any, Any, T]) -> T:
    """Ctrl-C also reaches child processes, so errors that follow it are not reported."""
    task = asyncio.current_task()
    asyncio.get_running_loop().set_exception_handler(
        lambda loop, context: None if task and task.cancelling() else loop.default_exception_handler(context)
    )
    try:
        return await work
    except Exception:
        if _being_cancelled():
            raise asyncio.CancelledError from None
        raise


def _being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def gather_or_cancel(work: Iterable[Awaitable[Result]]) -> list[Result]:
    """As `asyncio.gather`, but a failure cancels the rest and waits for their clean-up."""
    tasks = list(map(asyncio.ensure_future, work))
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            if not task.cancelling():  # A second cancel would break off its clean-up.
                task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def map_concurrently(
    function: Callable[[T], Awaitable[Result]], items: Iterable[T], workers: int
) -> list[Result]:
    """The results, in order. An item is drawn only when a worker is free, and a failure cancels the rest."""
    waiting, results = enumerate(items), dict[int, Result]()

    async def work() -> None:
        for index, item in waiting:
            results[index] = await function(item)

    tasks = [asyncio.create_task(work()) for _ in range(workers)]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
    return [results[index] for index in sorted(results)]


async def call_user_code(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a sync or async function without blocking the loop.

    A sync one gets a daemon thread, so that one which never returns cannot keep the process alive.
    """
    try:
        if inspect.iscoroutinefunction(function):
            return await function(*arguments)
        result = await _in_daemon_thread(function, *arguments)
        return await result if inspect.isawaitable(result) else result
    except (SystemExit, asyncio.CancelledError) as error:
        if isinstance(error, asyncio.CancelledError) and _being_cancelled():
            raise
        raise RuntimeError(repr(error)) from None  # Either would end the whole run.


def _in_daemon_thread(function: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
    outcome: Future[Any] = Future()

    def work() -> None:
        if not outcome.set_running_or_notify_cancel():
            return
        try:
            outcome.set_result(function(*arguments))
        except BaseException as error:
            # These cannot cross a future: they would end the process, or hang the await.
            unsafe = isinstance(error, StopIteration) or not isinstance(error, Exception)
            outcome.set_exception(RuntimeError(repr(error)) if unsafe else error)

    threading.Thread(target=work, daemon=True).start()
    return asyncio.wrap_future(outcome)
