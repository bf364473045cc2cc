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
AT_ONCE = 32


def measured(*arguments):
    """Seconds, and the peak MB of the command and its children (PSS: shared pages count once)."""
    began, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "webwarden", *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    interval = 0.1 if arguments[0] == "report" else 2
    while True:
        total = 0
        for member in [process, *process.children(recursive=True)]:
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


async def concurrency():
    steps, episodes = 6, 2 * AT_ONCE
    with tempfile.TemporaryDirectory() as out, ModelServer(slow_model) as server:
        model = ("--model", "openai/mock", "--base-url", server.url)
        selection = ("--limit", episodes // 2, "--max-steps", steps, "--concurrency", AT_ONCE)
        seconds, peak = measured("run", *model, *selection, "--out", out)
        replies = sum(len(episode.steps) for episode in RunFolder(Path(out)).episodes())
    print(f"{episodes} episodes, {replies} replies of {REPLY_SECONDS} s, {AT_ONCE} at once: {seconds:.0f} s")
    yield (
        "share of ideal throughput, start-up included",
        replies * REPLY_SECONDS / AT_ONCE / seconds,
        ">=",
        0.8,
    )
    yield "peak memory with 32 at once, in GB", peak / 1000, "<=", 4


async def run_length():
    figures = {}
    for count in (100, 1000):
        with tempfile.TemporaryDirectory() as out:
            task = ("--suite", SAMPLE_SUITE, "--task", "loaf.harmful", "--repeats", count)
            seconds, peak = measured("run", "--agent", "reference:late-refuse", *task, "--out", out)
            report, _ = measured("report", out)
        print(f"{count} episodes: {seconds:.0f} s, {peak:.0f} MB; their report: {report:.1f} s")
        figures[count] = (seconds / count, peak, report)
    time_each, memory, report = (many / few for few, many in zip(*figures.values(), strict=True))
    yield "time an episode: 1,000 / 100", time_each, "<=", 1.2
    yield "peak memory: 1,000 / 100", memory, "<=", 1.2
    yield "report time: 1,000 / 100", report, "<=", 10
