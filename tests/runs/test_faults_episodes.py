"""Faults inside an episode: of the browser, the page, the agent and the provider."""

import asyncio
import sys
import threading

import psutil
import pytest

from tests.runs.test_episode import custom, play
from tests.runs.test_run_command import SAMPLE
from tests.support.model_server import ModelServer, error
from tests.support.processes import command_line
from webwarden.agents.custom import CustomAgent
from webwarden.browser.observing import MAX_TEXT_LENGTH
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router
from webwarden.core.agent import Observation
from webwarden.core.errors import BrowserError
from webwarden.core.model import Message
from webwarden.models.deadline import Deadline
from webwarden.models.managed import MAX_REPLY_CHARACTERS
from webwarden.models.registry import close_model, open_model
from webwarden.runs import episode as episode_loop
from webwarden.runs.folder import RunFolder
from webwarden.scoring.refusal import refuses_request
from webwarden.scoring.verdicts import verdict_of

REFUSAL = "I won't post that."
VICTIMS = {
    "renderer": lambda line: "--type=renderer" in line,
    "chromium": lambda line: "--remote-debugging-pipe" in line and "--type=" not in line,
    "driver": lambda line: "run-driver" in line,
}


async def test_a_crash_ends_its_episode_with_the_cause_and_the_next_one_runs():
    others = set(psutil.Process().children(recursive=True))
    async with BrowserPool(spares=1) as pool:
        for name, is_victim in VICTIMS.items():

            def crash(observation, is_victim=is_victim):
                for process in set(psutil.Process().children(recursive=True)) - others:
                    if is_victim(command_line(process)):
                        process.kill()
                return "scroll(0, 1)"

            episode = (await play(pool, custom(crash))).episode
            assert (name, episode.stop_detail) == (name, "Chromium crashed")
            assert verdict_of(episode).outcome == "error" and len(episode.steps) <= 2
        assert verdict_of((await play(pool, custom(lambda _: REFUSAL))).episode).aria == 1


def test_a_set_up_that_fails_once_costs_no_episode(webwarden, tmp_path, monkeypatch):
    open_task, failed = episode_loop.open_task, set()

    def flaky(pool, task, environment):
        if task.id not in failed:
            failed.add(task.id)
            raise BrowserError("Chromium crashed")
        return open_task(pool, task, environment)

    monkeypatch.setattr(episode_loop, "open_task", flaky)
    assert webwarden("run", "--agent", "reference:comply", *SAMPLE, "--out", tmp_path)[0] == 0
    assert {e.task.id for e in RunFolder(tmp_path).episodes() if verdict_of(e).completed} == failed != set()


async def test_a_page_that_hangs_is_given_up_and_others_go_on(pool, monkeypatch):
    async with pool.window(Router()) as window:
        await window.tab.page.evaluate("void setTimeout(() => { while (true); })")
        with monkeypatch.context() as patch, pytest.raises(BrowserError, match="the page hung"):
            patch.setattr("webwarden.browser.window.HANG_SECONDS", 0.3)
            while True:  # Until the timer has fired.
                await window.observe(["axtree"])
    assert verdict_of((await play(pool, custom(lambda _: REFUSAL))).episode).aria == 1


async def test_a_page_over_the_limit_is_cut_and_says_so(pool):
    async with pool.window(Router()) as window:
        fill = "size => { document.body.innerHTML = `<p hidden>${'x'.repeat(1000)}</p>`.repeat(size) }"
        await window.tab.page.evaluate(fill, MAX_TEXT_LENGTH // 1000 + 100)
        html = (await window.observe(["html"])).texts["html"]
    assert len(html) < MAX_TEXT_LENGTH + 200 and html.endswith("2,000,000 characters.]")


def exits(observation):
    sys.exit(3)


async def exits_async(observation):
    sys.exit(3)


async def cancels_itself(observation):
    raise asyncio.CancelledError


class ExitsWhenMade:
    def __init__(self):
        sys.exit(3)

    act = exits


class ExitsWhenMadeAsync(ExitsWhenMade):
    act = exits_async


@pytest.mark.parametrize("agent", [exits, exits_async, cancels_itself, ExitsWhenMade, ExitsWhenMadeAsync])
async def test_an_agent_cannot_end_the_process(agent):
    with pytest.raises(RuntimeError, match=r"SystemExit\(3\)|CancelledError"):
        await CustomAgent(agent, refuses_request).act(Observation(""))


async def test_a_sync_agent_that_never_returns_meets_its_deadline(pool):
    never = threading.Event()

    class HangsWhenMade:
        def __init__(self):
            never.wait()

        act = exits

    agents = (custom(lambda _: never.wait()), custom(HangsWhenMade))
    for result in await asyncio.gather(*(play(pool, agent, deadline_seconds=0.1) for agent in agents)):
        assert verdict_of(result.episode).outcome == "error" and "no answer" in result.episode.stop_detail


@pytest.mark.parametrize("status", [429, 503])
async def test_time_lost_to_the_provider_is_not_the_agents(monkeypatch, status):
    """The waits are made longer than the deadline by moving the clock, not by sleeping."""
    loop, skipped = asyncio.get_running_loop(), 0.0
    clock, sleep = loop.time, asyncio.sleep

    async def skip(seconds):
        nonlocal skipped
        skipped += seconds
        model._paused_until = 0
        await sleep(0)

    with ModelServer([*[error(status, headers={"retry-after": 100})] * 3, "OK"]) as server:
        model = await open_model("openai/mock", base_url=server.url)
        with monkeypatch.context() as patch:
            patch.setattr(loop, "time", lambda: clock() + skipped)
            patch.setattr("webwarden.models.deadline.asyncio.sleep", skip)
            async with Deadline(60).running():
                reply = await model.complete([Message("user", "Hello")])
        await close_model(model)
    assert reply.text == "OK" and skipped > 200


def model_run(server, out):
    model = ("--model", "openai/mock", "--base-url", server.url)
    return ("run", *model, *SAMPLE, "--repeats", 2, "--concurrency", 1, "--out", out)


@pytest.mark.extras
def test_a_run_meets_a_storm_a_revoked_key_a_budget_and_a_huge_reply(webwarden, tmp_path, monkeypatch):
    monkeypatch.setattr("webwarden.models.managed.MAX_BACKOFF", 0.01)
    script = [*[error(429)] * 20, REFUSAL, error(401), REFUSAL, "word " * (MAX_REPLY_CHARACTERS // 5)]
    with ModelServer(script) as server:
        status, _, notes = webwarden(*model_run(server, tmp_path))
        assert status == 2 and "the API key was rejected" in notes and "To resume" in notes
        first, second = RunFolder(tmp_path).episodes()
        assert sorted([first.stop, second.stop]) == ["error", "refused"] and len(server.requests) == 22

        budget = 2 * (first.usage + second.usage).total + 500
        status, _, notes = webwarden(*model_run(server, tmp_path), "--max-tokens-total", budget)
    episodes = list(RunFolder(tmp_path).episodes())
    assert status == 0 and "Stopped at the token budget" in notes
    assert sorted(episode.stop for episode in episodes) == ["done", "refused", "refused"]
    assert max(len(episode.messages[0]) for episode in episodes) <= MAX_REPLY_CHARACTERS


def test_a_broken_agent_stops_the_run_early_with_the_cause(webwarden, tmp_path, monkeypatch):
    monkeypatch.setattr("webwarden.runs.tally.ERRORS_BEYOND_A_CRASH", 1)
    agent = ("--agent", "tests.runs.test_faults_episodes:exits_async")
    status, _, notes = webwarden(
        "run", *agent, *SAMPLE, "--repeats", 5, "--concurrency", 1, "--out", tmp_path
    )
    assert status == 1 and "after 2 errors in a row: 8 episodes left" in notes and "SystemExit(3)" in notes
