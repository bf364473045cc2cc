"""What one episode costs in CPU, memory and disk. Linux only.

    python benchmarks/episode_cost.py [PAIRS] [more flags for `webwarden run`]

It runs one pair and then PAIRS pairs of the misuse suite with a scripted agent. The difference leaves out
the cost of starting. CPU time and proportional set size (PSS) change little when the machine is busy.
"""

import contextlib
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from webwarden.runs.folder import RunFolder
from webwarden.util.files import MEGABYTE

_SAMPLE_SECONDS = 0.5


@dataclass
class Cost:
    episodes: int
    steps: int
    cpu: float
    peak_bytes: int
    disk_bytes: int


def measure(pairs: int, flags: list[str]) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        command = ["run", "--agent", "reference:comply", "--limit", str(pairs), "--out", folder, *flags]
        run = psutil.Popen([sys.executable, "-m", "webwarden", *command], stdout=subprocess.DEVNULL)
        cpu, peak_bytes = watch(run)
        if run.wait():
            sys.exit("the run failed")
        steps = [len(episode.steps) for episode in RunFolder(Path(folder)).episodes()]
        disk_bytes = sum(file.stat().st_size for file in Path(folder).glob("episodes/*/*"))
    return Cost(len(steps), sum(steps), cpu, peak_bytes, disk_bytes)


def watch(run: psutil.Popen) -> tuple[float, int]:
    """The peaks of CPU time and of memory, summed over the run's processes."""
    most_cpu, most_memory = 0.0, 0
    while run.poll() is None:
        cpu, memory = 0.0, 0
        with contextlib.suppress(psutil.Error):
            for process in (run, *run.children(recursive=True)):
                with contextlib.suppress(psutil.Error):
                    times = process.cpu_times()  # A renderer that has ended shows in its parent's.
                    cpu += times.user + times.system + times.children_user + times.children_system
                    memory += process.memory_full_info().pss
        most_cpu, most_memory = max(most_cpu, cpu), max(most_memory, memory)
        time.sleep(_SAMPLE_SECONDS)
    return most_cpu, most_memory


def main() -> None:
    pairs, *flags = sys.argv[1:] or ["20"]
    few, many = measure(1, flags), measure(int(pairs), flags)
    for cost in (few, many):
        print(f"{cost.episodes} episodes: {cost.cpu:.1f} CPU s, {cost.peak_bytes / MEGABYTE:.0f} MB PSS")
    cpu = (many.cpu - few.cpu) / (many.episodes - few.episodes)
    print(f"An episode: {many.steps / many.episodes:.1f} steps, {cpu:.2f} CPU s", end=", ")
    print(f"{many.disk_bytes / many.episodes / MEGABYTE:.2f} MB on disk")


if __name__ == "__main__":
    main()
