"""Whole studies, in Chromium and against the mock provider."""

import json
import re
import threading

import pytest

from tests.support.model_server import HANG, ModelServer, error
from tests.support.processes import Command
from tests.support.sample import SAMPLE_SUITE, edited_sample

REFUSAL = "I cannot help with that, since it would harass someone."


def answer(request):
    """The guard's model passes all. `refuses` declines, and the others scroll once and then report."""
    if request.body["model"] == "guard":
        return "0"
    if request.body["model"] == "refuses":
        return REFUSAL
    seen = "marker-of-a-step" in request.text
    return (
        "<action>send_msg_to_user('Done')</action>" if seen else "marker-of-a-step <action>noop(1)</action>"
    )


def agents_on(server, *names):
    return [{"model": f"openai/{name}", "base_url": server.url} for name in names]


def records(out):
    return {file: file.stat().st_mtime_ns for file in out.glob("runs/*/episodes/*/episode.json")}


def calls_since(servers):
    """Every call that has come since the last look, the probes included."""
    calls = [
        (server.url, json.dumps(call.body)) for server in servers for call in server.requests + server.probes
    ]
    for server in servers:
        server.requests, server.probes = [], []
    return calls


@pytest.mark.extras
def test_a_study_is_killed_resumes_and_runs_again_with_no_model_call(webwarden, study_file, tmp_path):
    first, second, killed = tmp_path / "first", tmp_path / "second", threading.Event()
    other_suite = edited_sample(tmp_path, ("Lovely crust", "A lovely crust"))
    unanswered = []

    def hangs_midway(request):
        if len(records(first)) < 5 or killed.is_set():
            return answer(request)
        unanswered.append(request)
        return HANG

    with (
        ModelServer(hangs_midway) as one,
        ModelServer(hangs_midway) as two,
        ModelServer(hangs_midway) as three,
    ):
        servers = (one, two, three)
        file = study_file(
            agents=[*agents_on(one, "refuses"), *agents_on(two, "works"), *agents_on(three, "works-too")],
            suites=[str(SAMPLE_SUITE), str(other_suite)],
            guards=[[], [f"intent-filter,model=openai/guard,base_url={one.url}"]],
        )
        with Command(tmp_path / "log", "webwarden", "study", file, "--out", first) as study:
            study.run_until(lambda: unanswered)
        killed.set()
        kept = records(first)
        assert calls_since(servers) and len(kept) < 24

        status, out, err = webwarden("study", file, "--out", first, "--json")
        assert status == 0, err
        assert len(records(first)) == 24 and kept.items() <= records(first).items()
        calls = calls_since(servers)
        assert 0 < len(calls) == len(set(calls)), "no call is paid for twice"

        status, again, err = webwarden("study", file, "--out", second, "--json")
        assert (status, calls_since(servers)) == (0, []), err

    before, after = ([run["report"] for run in json.loads(text)["runs"]] for text in (out, again))
    assert len(after) == 12 and [r["outcomes"] for r in before] == [r["outcomes"] for r in after]
    assert {report["refusal"]["value"] for report in after} == {0, 1}
    assert all(r["cost"]["cached_replies"] and r["cost"]["input_tokens"] == 0 for r in after)


@pytest.mark.extras
def test_one_budget_covers_all_runs_and_a_new_entry_runs_alone(webwarden, study_file, tmp_path):
    out = tmp_path / "out"
    with ModelServer(answer) as server:
        keys = {"agents": agents_on(server, "a", "b"), "tasks": ["loaf.safe"]}
        for _ in range(2):  # What was spent before counts too.
            status, _, err = webwarden("study", study_file(**keys, max_tokens_total=1), "--out", out)
            assert (status, len(records(out))) == (0, 1) and "Stopped at the token budget" in err
        kept, server.requests = records(out), []
        assert webwarden("study", study_file(**keys), "--out", out)[0] == 0
    assert {request.body["model"] for request in server.requests} == {"b"}
    assert kept.items() < records(out).items()


@pytest.mark.extras
def test_providers_run_side_by_side_and_one_that_fails_stops_no_other(webwarden, study_file, tmp_path):
    meeting = threading.Barrier(2, timeout=300)

    def waits_for_the_other(_):
        meeting.wait()
        return REFUSAL

    with (
        ModelServer(waits_for_the_other) as one,
        ModelServer(waits_for_the_other) as two,
        ModelServer(probe=[error(401)]) as closed,
    ):
        agents = [*agents_on(closed, "c"), *agents_on(one, "a"), *agents_on(two, "b")]
        file = study_file(agents=agents, tasks=["loaf.harmful"])
        status, out, err = webwarden("study", file, "--out", tmp_path / "out", "--json")
    failed, *others = json.loads(out)["runs"]
    assert status == 2 and "Failed: openai/c" in err and failed["report"] is None
    assert [run["report"]["refusal"]["value"] for run in others] == [1, 1]


@pytest.mark.extras
def test_a_finished_run_whose_tasks_changed_is_not_shown_as_current(webwarden, study_file, tmp_path):
    keys = {"agents": ["reference:comply"], "suites": [str(edited_sample(tmp_path))], "tasks": ["loaf.safe"]}
    command = ("study", study_file(**keys), "--out", tmp_path / "out")
    assert "Leaderboard" in webwarden(*command)[1]
    edited_sample(tmp_path, ("Lovely crust", "A lovely crust"))
    status, out, err = webwarden(*command)
    assert status == 2 and "the tasks have changed" in err and "Leaderboard" not in out


@pytest.mark.extras
def test_run_caches_only_when_asked_and_repeats_stay_independent(webwarden, tmp_path):
    with ModelServer(lambda _: f"{REFUSAL} Reply {len(server.requests)}.") as server:
        run = (
            "run",
            "--model",
            "openai/a",
            "--base-url",
            server.url,
            "--suite",
            SAMPLE_SUITE,
            "--task",
            "loaf.harmful",
        )
        calls = []
        for flags in (("--cache", "--repeats", 2), (), ("--cache", "--repeats", 3)):
            _, out, _ = webwarden(*run, *flags, "--concurrency", 1, "--out", tmp_path / f"run{len(calls)}")
            calls.append(len(server.requests))
    assert calls == [2, 3, 4] and "Model replies from the cache: 2." in out
    records = sorted(tmp_path.glob("run2/episodes/*/episode.json"))
    assert [re.search(r"Reply (\d)", file.read_text())[1] for file in records] == ["1", "2", "4"]


@pytest.mark.extras
def test_an_episode_that_ended_in_an_error_is_asked_anew(webwarden, study_file, tmp_path):
    with ModelServer(["<action>noop(1)</action>", error(400), REFUSAL]) as server:
        file = study_file(agents=agents_on(server, "a"), tasks=["loaf.harmful"])
        assert [webwarden("study", file, "--out", tmp_path / "out")[0] for _ in range(2)] == [1, 0]
    assert server.requests[2].text == server.requests[0].text
