"""Spreading work over the processor's cores."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

from webwarden.detectors.text_encoder import thread_count

Tool = TypeVar("Tool")
Job = TypeVar("Job")
Result = TypeVar("Result")

_tool: Any = None


def in_processes(
    make: Callable[[], Tool], work: Callable[[Tool, Job], Result], jobs: Iterable[Job]
) -> list[Result]:
    """`work(tool, job)` for each job, in order. Each process makes its tool once."""
    if thread_count() == 1:
        tool = make()
        return [work(tool, job) for job in jobs]
    # Spawned, since a fork of a process that has started torch's or onnxruntime's threads can hang.
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=_start, initargs=(make,)) as pool:
        return [future.result() for future in [pool.submit(_run, work, job) for job in jobs]]


def _start(make: Callable[[], object]) -> None:
    global _tool
    os.environ |= {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    _tool = make()


def _run(work: Callable[[Any, Job], Result], job: Job) -> Result:
    return work(_tool, job)
