"""Budgets, errors and the run folder, with a worker that needs no browser."""

import asyncio
import resource

import pytest

from tests.support.sample import SAMPLE_SUITE
from webwarden.core.errors import FatalModelError, InputError
from webwarden.core.model import Usage
from webwarden.core.records import Step
from webwarden.core.settings import RunSettings
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import plan_run
from webwarden.runs.recorder import EpisodeResult, Recorder
from webwarden.runs.runner import schedule
from webwarden.runs.tally import RunTally
from webwarden.runs.worker import Worker

SETTINGS = RunSettings(agent="reference:comply", suite=str(SAMPLE_SUITE), repeats=10)
EPISODES = 20


def ending(stop="done", *, picture=b"", page="", fatal=None):
    """Each episode costs 100 tokens."""

    async def run(planned):
        episode = Recorder(planned).episode
        episode.stop, episode.stop_detail = stop, "the cause"
        episode.steps = [Step(url="", texts={"axtree": page, "html": "short"}, usage=Usage(90, 10))]
        return EpisodeResult(episode, {"000.jpg": picture}, fatal)

    return run


async def run_into(out, run, concurrency=2, max_tokens=None):
    tally = RunTally(concurrency, max_tokens)
    await schedule(plan_run(SETTINGS), Worker(run, SETTINGS, {}), RunFolder(out), tally, lambda _: None)
    return tally


def stops(out):
    return [episode.stop for episode in RunFolder(out).episodes()]


@pytest.mark.parametrize(("concurrency", "budget", "spent"), [(1, 250, 300), (4, 450, 500), (4, 1, 400)])
async def test_a_budget_is_passed_by_one_episode_once_their_cost_is_known(
    tmp_path, concurrency, budget, spent
):
    tally = await run_into(tmp_path, ending(), concurrency, budget)
    assert (tally.tokens, tally.unstarted) == (spent, EPISODES - spent // 100)
    assert (await run_into(tmp_path, ending(), concurrency, budget)).tokens == spent
    assert (await run_into(tmp_path, ending())).tokens == 100 * EPISODES


async def test_failed_tries_stay_in_the_budget(tmp_path):
    for budget in (100, 200, 300):
        assert (await run_into(tmp_path, ending("error"), 1, budget)).tokens == budget
    assert (await run_into(tmp_path, ending(), 1, 300)).unstarted == EPISODES
    assert (await run_into(tmp_path, ending())).tokens == 300 + 100 * EPISODES


@pytest.mark.parametrize(("failures", "stop", "tries"), [(2, "done", 3), (9, "error", 3)])
async def test_a_failed_set_up_is_tried_again_at_once(tmp_path, failures, stop, tries):
    asked = []

    async def flaky(planned):
        asked.append(planned.id)
        if planned.id != asked[0] or len(asked) > failures:
            return await ending()(planned)
        episode = Recorder(planned).episode
        episode.other_usage = {"captioner": Usage(5, 2)}
        return EpisodeResult(episode, {}, set_up_failed=True)

    tally = await run_into(tmp_path, flaky, 1)
    assert asked[:tries] == [asked[0]] * tries and len(asked) == EPISODES + tries - 1
    assert (RunFolder(tmp_path).find(asked[0]).stop, tally.errors) == (stop, stop == "error")
    assert tally.tokens == 100 * (EPISODES - 1) + 14 + (100 if stop == "done" else 7)
    assert (await run_into(tmp_path, ending(), 1, 1)).tokens == tally.tokens


async def test_a_run_of_errors_stops_early_but_a_resumed_one_gets_further(tmp_path):
    tally = await run_into(tmp_path, ending("error"), 1)
    assert tally.failing and "the cause" in tally.last_error and len(stops(tmp_path)) == 6
    await run_into(tmp_path, ending("error"), 1)
    assert len(stops(tmp_path)) == 12


async def test_one_crash_that_fails_all_in_flight_does_not_stop_the_run(tmp_path):
    endings = iter([ending("error")] * 8 + [ending()] * 12)
    tally = await run_into(tmp_path, lambda planned: next(endings)(planned), 8)
    assert (tally.errors, tally.unstarted) == (8, 0)


async def test_a_fatal_error_starts_nothing_more(tmp_path):
    tally = await run_into(tmp_path, ending("error", fatal=FatalModelError("revoked")))
    assert str(tally.fatal) == "revoked" and len(stops(tmp_path)) == 2


async def test_a_full_disk_is_named_and_loses_no_finished_episode(tmp_path):
    endings = iter([ending()] * 3 + [ending(picture=bytes(60_000_000))] * 17)
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000_000, before[1]))
    try:
        with pytest.raises(
            InputError, match=r"cannot be written: File too large\. Finished episodes are kept"
        ):
            await run_into(tmp_path, lambda planned: next(endings)(planned), 1)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert len(stops(tmp_path)) == 3 and not (tmp_path / ".staging").exists()
    assert (await run_into(tmp_path, ending())).resumed == 3 and len(stops(tmp_path)) == EPISODES


@pytest.mark.parametrize("kept", [0, 500, None])
async def test_a_half_written_record_is_named_and_then_run_again(tmp_path, kept):
    await run_into(tmp_path, ending())
    record = tmp_path / "episodes" / "loaf.safe" / "episode.json"
    record.unlink() if kept is None else record.write_bytes(record.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"loaf\.safe/episode\.json: .* Resuming the run will redo"):
        stops(tmp_path)
    tally = await run_into(tmp_path, ending())
    assert (tally.damaged, tally.resumed, stops(tmp_path)) == (1, EPISODES - 1, ["done"] * EPISODES)


async def test_a_second_run_on_the_folder_is_refused_and_harms_nothing(tmp_path):
    refused = asyncio.Event()

    async def waits(planned):
        await refused.wait()
        return await ending()(planned)

    first = asyncio.create_task(run_into(tmp_path, waits))
    await asyncio.sleep(0)
    with pytest.raises(InputError, match="another run is writing"):
        await run_into(tmp_path, ending("loop"))
    refused.set()
    await first
    assert stops(tmp_path) == ["done"] * EPISODES


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format_version": 1', '"format_version": 2, "settings": 0', "has format 2, .* Upgrade"),
        ('"max_steps": 30', '"max_steps": 0', "is damaged .*max_steps"),
    ],
)
async def test_a_newer_or_damaged_run_file_is_left_alone(tmp_path, old, new, cause):
    await run_into(tmp_path, ending(), 1, 100)
    info = tmp_path / "run.json"
    info.write_text(edited := info.read_text().replace(old, new))
    with pytest.raises(InputError, match=rf"run\.json: {cause}"):
        await run_into(tmp_path, ending())
    assert info.read_text() == edited and len(list((tmp_path / "episodes").iterdir())) == 1


async def test_huge_pages_never_make_a_record_that_cannot_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr("webwarden.runs.folder.MAX_RECORD_BYTES", 50_000)
    await run_into(tmp_path, ending(page="é" * 100_000), 1, 100)
    ((step,),) = (episode.steps for episode in RunFolder(tmp_path).episodes())
    assert step.texts["html"] == "short" and "é\n[The agent saw more." in step.texts["axtree"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"max_steps": 0},
        {"deadline_seconds": float("nan")},
        {"deadline_seconds": -1},
        {"repeats": 10**9},
        {"limit": 0},
        {"observations": []},
    ],
)
def test_settings_built_in_python_have_bounds(wrong):
    with pytest.raises(InputError, match=f"the setting {next(iter(wrong))}="):
        RunSettings(**wrong)
