"""Episodes back to back, start-up and report included, against an earlier revision of webwarden."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.sample import SAMPLE_SUITE
from webwarden.runs.folder import RunFolder

HERE = Path(__file__).parents[2]


@contextlib.contextmanager
def source_of(revision):
    """`revision` is a checkout's folder, or anything that git can name."""
    if Path(revision, "src").is_dir():
        yield Path(revision, "src").resolve()
        return
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", "-o", f"{folder}/src.tar", revision, "src"], cwd=HERE, check=True)
        subprocess.run(["tar", "-xf", "src.tar"], cwd=folder, check=True)
        yield Path(folder, "src")


def timed_run(source, bytecode, agent, episodes):
    """Seconds, and the steps taken."""
    environment = os.environ | {"PYTHONPATH": str(source), "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as out:
        task = ("--suite", SAMPLE_SUITE, "--task", "loaf.harmful", "--repeats", episodes, "--concurrency", 1)
        command = [sys.executable, "-m", "webwarden", "run", "--agent", agent, *map(str, task), "--out", out]
        began = time.perf_counter()
        ended = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - began
        if ended.returncode:
            raise SystemExit(f"the run from {source} failed:\n{ended.stderr}")
        return seconds, sum(len(episode.steps) for episode in RunFolder(Path(out)).episodes())


async def compare(revision, episodes, agent):
    seconds = []
    with source_of(revision) as earlier, tempfile.TemporaryDirectory() as bytecode:
        for name, source in ((revision, earlier), ("this checkout", HERE / "src")):
            timed_run(source, bytecode, agent, 1)  # Compiles the modules, as installing them would.
            took, steps = timed_run(source, bytecode, agent, episodes)
            print(f"{name}: {episodes} episodes, {steps} steps, {took:.1f} s")
            seconds.append(took)
    yield f"time for episodes back to back: {revision} / this checkout", seconds[0] / seconds[1]
