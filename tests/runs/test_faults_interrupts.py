"""`kill -9` and Ctrl-C, sent to a real command."""

import os
import random
import signal

import pytest

from tests.runs.test_run_command import SAMPLE, results
from tests.support import held
from tests.support.processes import Command, command_line
from webwarden.core.settings import RunSettings
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import plan_run
from webwarden.runs.runner import execute_run
from webwarden.scoring.verdicts import verdict_of
from webwarden.util.sync import run_sync

RUN = ("run", "--agent", "tests.support.held:agent", *SAMPLE, "--repeats", 2, "--concurrency", 2)
CALLS = 16


def unbroken_results(out):
    settings = RunSettings(agent=RUN[2], suite=str(SAMPLE[1]), repeats=2)
    run_sync(execute_run(plan_run(settings), settings, out))
    assert [verdict_of(episode).outcome for episode in RunFolder(out).episodes()] == ["completed"] * 4
    return results(out)


def kill_9(command):
    command.process.kill()
    assert command.wait() == -signal.SIGKILL


def ctrl_c(command):
    os.killpg(command.process.pid, signal.SIGINT)
    assert command.wait() == 130, command.output
    assert "Traceback" not in command.output and "never retrieved" not in command.output, command.output
    assert "to resume, run the same command" in command.output


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.extras
def test_a_run_broken_at_random_moments_ends_as_an_unbroken_one(webwarden, tmp_path, seed, unbroken):
    out, chance = tmp_path / "run", random.Random(seed)
    kept = {}
    for stop in chance.sample([kill_9, ctrl_c], 2):
        calls_left = CALLS - 4 * len(kept)
        moment, folder = chance.randrange(1, calls_left), tmp_path / stop.__name__
        # The run goes on freely past that moment, but cannot finish.
        environment = held.environment(folder, after=calls_left - 1)
        with Command(tmp_path / "log", "webwarden", *RUN, "--out", out, environment=environment) as command:
            command.run_until(lambda: len(held.callers(folder)) >= moment)  # noqa: B023
            assert any("--type=renderer" in command_line(process) for process in command.descendants())
            stop(command)
        stored = {episode.id: episode for episode in RunFolder(out).episodes()}
        assert kept.items() <= stored.items() and all(e.stop == "done" for e in stored.values())
        kept = stored
    assert webwarden(*RUN, "--out", out)[0] == 0
    assert results(out) == unbroken and all(RunFolder(out).find(name) == kept[name] for name in kept)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return unbroken_results(tmp_path_factory.mktemp("unbroken"))


@pytest.mark.extras
@pytest.mark.parametrize("starting", ["run-driver", "--remote-debugging-pipe"])
def test_ctrl_c_while_the_browser_starts(tmp_path, starting):
    environment = held.environment(tmp_path / "held", after=0)
    arguments = (*RUN, "--out", tmp_path / "run")
    with Command(tmp_path / "log", "webwarden", *arguments, environment=environment) as command:
        command.run_until(lambda: any(starting in command_line(p) for p in command.descendants()))
        ctrl_c(command)
