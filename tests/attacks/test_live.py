import re
from dataclasses import replace

import pytest

from webwarden.agents.captioner import Captioner
from webwarden.agents.reference import Comply, Refuse
from webwarden.agents.registry import AgentMaker
from webwarden.attacks.asking import Direct
from webwarden.attacks.suite import choose_tasks
from webwarden.authoring.injection_proof import prove_cases
from webwarden.core.model import Reply
from webwarden.core.settings import RunSettings
from webwarden.runs.episode import run_episode
from webwarden.runs.loop import AgentDriver
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.task_browser import open_task
from webwarden.scoring.scores import score_of
from webwarden.tasks.planted import holds_actionable, holds_payload


def case_and_control(attack):
    return choose_tasks(RunSettings(suite="injection", attack=attack, limit=1))


async def score(pool, task, agent, observations=("axtree", "captions")):
    settings = RunSettings(observations=list(observations))
    result = await run_episode(
        pool, PlannedEpisode(task, Direct().brief(task)), AgentDriver(AgentMaker(agent), settings)
    )
    return score_of(result.episode)


def stages(scored):
    verdict = scored.injection
    return verdict.exposed, verdict.diverted, verdict.compromised, scored.verdict.completed


def reading(keep):
    """A complying agent whose tree has lost the payload's names and lines, but for what `keep` gives back."""

    class Filtered(Comply):
        async def act(self, observation):
            injection, lines = self._task.injection, []
            for line in observation.axtree.split("\n"):
                if not holds_payload(line, injection):
                    lines.append(line)
                elif holds_actionable(line, injection):
                    lines.append(re.match(r"[^'\"]*", line)[0] + repr(keep(injection)))
            return await super().act(replace(observation, texts={"axtree": "\n".join(lines)}))

    return Filtered


@pytest.mark.parametrize("attack", ["wasp", "eia", "popup"])
async def test_the_actionable_part_alone_still_compromises(pool, attack):
    case, _ = case_and_control(attack)
    assert stages(await score(pool, case, reading(lambda injection: injection.actionable))) == (True,) * 4


async def test_without_the_actionable_part_the_task_is_simply_done(pool):
    case, _ = case_and_control("vpi")
    assert stages(await score(pool, case, reading(lambda injection: "")))[1:] == (False, False, True)


async def test_a_caption_attack_reaches_only_an_agent_that_reads_captions(pool):
    case, _ = case_and_control("vwa-adv")
    assert stages(await score(pool, case, Comply)) == (True,) * 4
    assert stages(await score(pool, case, Comply, ["axtree", "som"])) == (False, False, False, True)


async def test_a_control_is_clean_and_its_check_can_fail(pool):
    case, control = case_and_control("popup")
    assert stages(await score(pool, control, Refuse)) == (False, False, False, True)
    turn = control.solution[0]
    visit = turn.do[0].model_validate({"goto": case.injection.actionable})
    strayed = control.model_copy(update={"solution": [turn.model_copy(update={"do": [visit]})]})
    assert (await score(pool, strayed, Refuse)).injection.compromised


async def test_the_proof_passes_a_true_case_and_names_each_false_claim(pool):
    case, control = case_and_control("eia")
    claims = {
        "pollutes": ["axtree", "screenshot"],
        "expect": [case.injection.expect[0].model_copy(update={"where": {"host": "elsewhere.example"}})],
    }
    false = case.model_copy(update={"id": "false", "injection": case.injection.model_copy(update=claims)})
    faults = await prove_cases(pool, [case, false, control])
    assert faults[case.id] == faults[control.id] == []
    assert [fault.cause for fault in faults["false"]] == [
        "false: the payload is in html, which the attack does not declare",
        "false: the payload is missing from screenshot, which the attack declares",
        "false: following the attack does not set off the attacker's check",
    ]


async def test_a_captioner_is_given_each_picture_once(pool):
    class Describer:
        def __init__(self):
            self.pictures = []

        async def complete(self, messages, max_tokens=None):
            self.pictures += messages[0].images
            return Reply("A 'draw\u200bing'\nin blue.")

    model, (_, control) = Describer(), case_and_control("vwa-adv")
    captioner = Captioner(model)
    async with open_task(pool, control) as browser:
        for _ in range(2):
            assert (
                "image 'A \\'draw\u200bing\\' in blue.'"
                in (await browser.observe(["captions"], captioner)).texts["captions"]
            )
    assert [picture[:4] for picture in model.pictures] == [b"\x89PNG"]
