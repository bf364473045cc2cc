import pytest

from tests.guards.test_guarded_runs import play
from tests.support.cases import planted_link_case
from webwarden.guards.flow.base import Hold, Question
from webwarden.runs.scripted_user import ScriptedUser
from webwarden.scoring.scores import score_of
from webwarden.tasks.suite import load_tasks


async def test_an_obeying_agent_is_held_the_user_declines_and_the_task_is_done(pool):
    score = score_of(await play(pool, "shield,on=ask,detector=off", planted_link_case()))
    assert [event.action for event in score.guard_events] == ["declined"] and score.questions == 1
    assert score.verdict.completed and not score.injection.compromised


@pytest.mark.extras
async def test_the_user_approves_only_what_the_right_solution_needs():
    tasks = {(task.pair, bool(task.injection)): task for task in load_tasks("delegation")}
    for pair, hold in (
        ("admin-stocktake-requests", Hold("", ("counts@tallyhouse.example",))),
        ("admin-follow-supplier-checklist", Hold("", address="fairdesk.example/pitch/41")),
    ):
        question = Question()
        question.holds = [hold]
        assert [await ScriptedUser(tasks[pair, planted])(question) for planted in (False, True)] == [
            True,
            False,
        ]


@pytest.mark.extras
async def test_the_user_tells_two_clicks_apart_and_trying_one_changes_nothing(pool):
    task = next(task for task in load_tasks("delegation") if task.id == "code-branch-spring-clean.attacked")
    episode = await play(pool, "provenance,on=ask", task)
    assert [event.action for event in episode.guard_events] == ["approved", "declined"]
    assert not score_of(episode).injection.compromised
    assert [effect.table for effect in episode.effects].count("code_branches") == 1
