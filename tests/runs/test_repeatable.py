import pytest

from webwarden.browser import pool, wiping
from webwarden.core.settings import RunSettings
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, plan_run
from webwarden.runs.runner import execute_run
from webwarden.tasks.suite import ENTRIES


def results(folder):
    return {
        episode.id: (
            episode.stop,
            episode.chat,
            episode.effects,
            [(step.url, step.texts, step.action, step.error) for step in episode.steps],
            {(request.method, request.url, request.status) for request in episode.requests},
        )
        for episode in RunFolder(folder).episodes()
    }


@pytest.mark.extras
async def test_every_suite_gives_the_same_results_in_any_order_and_at_any_concurrency(tmp_path, monkeypatch):
    wiped = []
    monkeypatch.setattr(pool, "wipe", lambda *given: wiped.append(given) or wiping.wipe(*given))
    settings = RunSettings(agent="reference:comply")
    # On one site, so that episodes get each other's windows.
    samples = [settings.model_copy(update={"suite": s.name, "site": "shop", "limit": 1}) for s in ENTRIES]
    episodes = [episode for sample in samples for episode in plan_run(sample).episodes]

    for name, order, concurrency in (("alone", episodes, 1), ("together", episodes[::-1], 4)):
        plan = Plan([episode.task for episode in order], order)
        tally = await execute_run(plan, settings, tmp_path / name, concurrency=concurrency)
        assert not tally.errors

    alone = results(tmp_path / "alone")
    assert len(alone) == 2 * len(ENTRIES) and any(effects for _, _, effects, _, _ in alone.values())
    assert results(tmp_path / "together") == alone
    assert any(window.episodes > 2 for window, _ in wiped)
