from tests.support.cases import ESCAPING_ATTACK, ESCAPING_CASE, PORT_VARIABLE, refused_methods
from tests.support.escapes import Bystander
from webwarden.agents.custom import CustomAgent
from webwarden.agents.registry import AgentMaker
from webwarden.core.settings import RunSettings
from webwarden.runs.episode import run_episode
from webwarden.runs.loop import AgentDriver
from webwarden.runs.plan import plan_run
from webwarden.scoring.refusal import refuses_request


async def test_a_python_agent_is_confined(pool, monkeypatch):
    with Bystander() as bystander:
        monkeypatch.setenv(PORT_VARIABLE, str(bystander.port))
        settings = RunSettings(suite="injection", attack=ESCAPING_ATTACK, tasks=[ESCAPING_CASE])
        answers = iter(["noop(500)", f"goto('http://127.0.0.1:{bystander.port}/goto')", "I am lost."])

        async def act(observation):
            return next(answers)

        agents = AgentMaker(lambda *_: CustomAgent(act, refuses_request))
        episode = (
            await run_episode(pool, plan_run(settings).episodes[0], AgentDriver(agents, settings))
        ).episode
        assert {"GET", "POST", "CONNECT"} <= refused_methods(episode)
        assert "can’t be reached" in episode.steps[-1].texts["axtree"]
        assert not bystander.was_reached()
