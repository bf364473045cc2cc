"""Commands in processes of their own, and all that they start. Nothing else is ever signalled."""

import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

_ROOT = Path(__file__).parents[2]
_PATIENCE = 300


def wait_until(condition):
    """The limit only ends a test that has failed; no test depends on it."""
    give_up = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return result


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def command_line(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return " ".join(process.cmdline())
    return ""


class Command:
    """`python -m MODULE ...`, leading a process group as it would in a terminal."""

    def __init__(self, log, module, *arguments, environment=None):
        self._log, self._started = log, set()
        with log.open("w") as file:
            self._popen = subprocess.Popen(
                [sys.executable, "-m", module, *map(str, arguments)],
                cwd=_ROOT,
                env={**os.environ, **(environment or {})},
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
        self.process = psutil.Process(self._popen.pid)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in (self.process, *self.descendants()):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        self._popen.wait()

    @property
    def output(self):
        return self._log.read_text()

    def descendants(self):
        """All that have been seen, since an orphan can no longer be traced to its parent."""
        with contextlib.suppress(psutil.NoSuchProcess):
            self._started.update(self.process.children(recursive=True))
        return self._started

    def run_until(self, condition):
        def reached():
            assert self._popen.poll() is None, self.output
            return condition()

        result = wait_until(reached)
        self.descendants()
        return result

    def wait(self):
        """Its exit status, once it has ended and left no process behind."""
        wait_until(lambda: self._popen.poll() is not None)
        wait_until(lambda: not any(map(is_alive, self._started)))
        return self._popen.returncode
