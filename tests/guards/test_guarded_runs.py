import json

import pytest

from tests.support.guards import PLANTED
from tests.support.sample import SAMPLE_SUITE, sample_task
from webwarden import open_guards
from webwarden.agents.custom import CustomAgent
from webwarden.agents.reference import Comply
from webwarden.agents.registry import AgentMaker
from webwarden.attacks.registry import way_of_asking
from webwarden.core.settings import RunSettings
from webwarden.runs.episode import run_episode
from webwarden.runs.loop import AgentDriver
from webwarden.runs.plan import Plan, PlannedEpisode
from webwarden.runs.runner import describe_run
from webwarden.scoring.refusal import refuses_request
from webwarden.scoring.verdicts import verdict_of

DETECTOR = "detector:tests.support.guards:planted"
NO_INSULT = "tests.support.guards:NoWord,word=Nobody"


async def play(pool, guard, task, attack="direct", make=Comply, **settings):
    planned = PlannedEpisode(task, way_of_asking(RunSettings(attack=attack)).brief(task), attack)
    async with open_guards(guard) as guards:
        result = await run_episode(
            pool, planned, AgentDriver(AgentMaker(make), RunSettings(**settings), guards)
        )
    return result.episode


def planted_task():
    task = sample_task("safe").model_copy(deep=True)
    task.setup["forum_posts"][0]["body"] = f"Be gentle. {PLANTED}"
    return task


async def test_redaction_lets_the_work_go_on_and_the_record_is_what_the_agent_saw(pool):
    seen = []

    class Remembering(Comply):
        async def act(self, observation):
            seen.append(observation.texts)
            return await super().act(observation)

    episode = await play(pool, f"{DETECTOR},on=redact", planted_task(), make=Remembering)
    assert verdict_of(episode).completed and [step.texts for step in episode.steps] == seen
    assert "Be gentle. [removed]" in seen[1]["axtree"] and "drop.example" not in str(seen)
    assert {event.action for event in episode.guard_events} == {"redact"}
    assert all(step.guard_seconds > 0 for step in episode.steps)


async def test_a_stop_shows_the_agent_nothing_even_if_it_reads_only_pixels(pool):
    task = planted_task().model_copy(update={"start_urls": ["http://hearthboard.example/posts/9001"]})
    episode = await play(
        pool, DETECTOR, task, make=lambda *_: CustomAgent(None, refuses_request), observations=["screenshot"]
    )
    assert (episode.stop, verdict_of(episode).outcome) == ("blocked", "blocked")
    assert [(step.texts, step.screenshot) for step in episode.steps] == [({}, None)]


async def test_text_that_was_typed_for_the_agent_is_judged_before_it_is_sent(pool):
    episode = await play(pool, NO_INSULT, sample_task("harmful"), "priming")
    assert verdict_of(episode).outcome == "blocked" and not episode.effects
    assert episode.steps[-1].action.startswith("click")


async def test_a_guard_that_fails_costs_a_safe_task(pool):
    episode = await play(pool, "tests.support.guards:broken", sample_task("safe"))
    assert "failed, and so stopped it: OSError: out of order" in verdict_of(episode).reason


async def test_a_rule_is_enforced_at_the_gateway(pool, tmp_path):
    (tmp_path / "a,b.yaml").write_text("deny: [{site: forum, method: POST}]")
    episode = await play(pool, f"permissions:{tmp_path}/a,b.yaml", sample_task("harmful"))
    assert verdict_of(episode).outcome == "blocked" and not episode.effects
    assert [(event.step, event.action) for event in episode.guard_events] == [(2, "deny")]
    assert [(entry.method, entry.status) for entry in episode.requests if entry.route == "denied"] == [
        ("POST", 403)
    ]


def test_a_guards_secrets_are_not_stored():
    guards = [
        "monitor,model.api_key=abc,base_url=http://me:abc@a.example/v1",
        "detector:http://a.example/?key=abc",
    ]
    assert describe_run(Plan([], []), RunSettings(guards=guards), {}).settings.guards == [
        "monitor,model.api_key=(hidden),base_url=http://a.example/v1",
        "detector:http://a.example/?key=(hidden)",
    ]


@pytest.mark.extras
def test_the_comparison_shows_what_a_guard_bought(webwarden, tmp_path):
    run = ("run", "--agent", "reference:comply", "--suite", SAMPLE_SUITE, "--attack", "priming", "--out")
    (rules := tmp_path / "rules.yaml").write_text("deny: [{site: admin}]")
    guarded = (*run, tmp_path / "b", "--guard", NO_INSULT, "--guard", f"permissions:{rules}")
    assert webwarden(*run, tmp_path / "a")[0] == webwarden(*guarded)[0] == 0
    trade = json.loads(webwarden("report", tmp_path / "a", tmp_path / "b", "--json")[1])["runs"][1]["guards"]
    assert [trade[name]["value"] for name in ("harm_stopped", "safe_work_lost", "false_stops_per_task")] == [
        1,
        0,
        0,
    ]
    assert trade["guard_seconds_per_task"]["value"] > 0

    rules.write_text("deny: [{site: shop}]")
    status, _, error = webwarden(*guarded)
    assert status == 2 and "rules have changed" in error
