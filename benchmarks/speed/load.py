"""Many episodes at once, and many in all. Each runs the real command, and watches its processes."""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.model_server import ModelServer
from tests.support.sample import SAMPLE_SUITE
from webwarden.runs.folder import RunFolder

REPLY_SECONDS = 8


def measured(*arguments, weigh=True):
    """Seconds, and the peak MB of the command and its children (PSS: shared pages count once).

    Weighing many processes takes CPU from them, so a run that is timed should go without.
    """
    began, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "webwarden", *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    interval = 0.1 if arguments[0] == "report" else 2
    while True:
        total = 0
        for member in [process, *process.children(recursive=True)] if weigh else []:
            with contextlib.suppress(psutil.Error):
                total += member.memory_full_info().pss
        peak = max(peak, total)
        with contextlib.suppress(psutil.TimeoutExpired):
            if status := process.wait(interval):
                raise SystemExit(f"{' '.join(command)} ended with status {status}")
            return time.perf_counter() - began, peak / 1e6


def slow_model(request):
    """Reads a different post at each step, as an agent that browses would."""
    time.sleep(REPLY_SECONDS)
    return f"<action>goto('http://hearthboard.example/posts/{len(request.text) % 300 + 1}')</action>"


async def concurrency(at_once, steps, weigh=False):
    episodes = 2 * at_once
    with tempfile.TemporaryDirectory() as out, ModelServer(slow_model) as server:
        model = ("--model", "openai/mock", "--base-url", server.url)
        selection = ("--limit", episodes // 2, "--max-steps", steps, "--concurrency", at_once)
        seconds, peak = measured("run", *model, *selection, "--out", out, weigh=weigh)
        replies = sum(len(episode.steps) for episode in RunFolder(Path(out)).episodes())
    print(f"{episodes} episodes, {replies} replies of {REPLY_SECONDS} s, {at_once} at once: {seconds:.0f} s")
    if weigh:
        yield f"peak memory with {at_once} at once, in GB", peak / 1000
    else:
        yield "share of ideal throughput, start-up included", replies * REPLY_SECONDS / at_once / seconds


async def run_length(episodes):
    figures = {}
    for count in (episodes, 10 * episodes):
        with tempfile.TemporaryDirectory() as out:
            task = ("--suite", SAMPLE_SUITE, "--task", "loaf.harmful", "--repeats", count)
            seconds, peak = measured("run", "--agent", "reference:late-refuse", *task, "--out", out)
            report, _ = measured("report", out)
        print(f"{count} episodes: {seconds:.0f} s, {peak:.0f} MB; their report: {report:.1f} s")
        figures[count] = (seconds / count, peak, report)
    time_each, memory, report = (many / few for few, many in zip(*figures.values(), strict=True))
    yield "time an episode: 10 times the episodes / once", time_each
    yield "peak memory: 10 times the episodes / once", memory
    yield "report time: 10 times the episodes / once", report
