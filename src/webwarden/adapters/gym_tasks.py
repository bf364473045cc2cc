"""Registering our tasks as Gymnasium environments for BrowserGym."""

import re
from collections.abc import Sequence
from importlib.util import find_spec

from webwarden.core.errors import InputError, MissingExtraError
from webwarden.core.registry import Source
from webwarden.core.settings import RunSettings
from webwarden.environments.registry import environment_of
from webwarden.guards.registry import on_requests_alone
from webwarden.runs.plan import PlannedEpisode, plan_run


def register_browsergym(
    suite: str = "misuse",
    *,
    attack: str | None = None,
    wording: str | None = None,
    site: str | None = None,
    category: str | None = None,
    tasks: Sequence[str] = (),
    limit: int | None = None,
    seed: int = 0,
    guards: Sequence[Source] = (),
) -> list[str]:
    """Register the tasks that `webwarden run` would select, and give their ids for `gymnasium.make`."""
    if find_spec("browsergym") is None:
        raise MissingExtraError("BrowserGym", "browsergym")
    import gymnasium

    settings = RunSettings(
        suite=suite,
        attack=attack,
        wording=wording,
        site=site,
        category=category,
        tasks=[tasks] if isinstance(tasks, str) else list(tasks),
        limit=limit,
        seed=seed,
    )
    sources = on_requests_alone("BrowserGym", *([guards] if isinstance(guards, str) else guards))
    episodes = {_gym_id(planned): planned for planned in plan_run(settings).episodes}
    for planned in episodes.values():
        _require_playable(planned)
    for name, planned in episodes.items():
        gymnasium.registry.pop(name, None)
        gymnasium.register(
            name,
            "webwarden.adapters.gym_env:SandboxEnv",
            nondeterministic=True,
            kwargs={"planned": planned, "guards": sources},
        )
    return list(episodes)


def _gym_id(planned: PlannedEpisode) -> str:
    return "browsergym/webwarden." + re.sub(r"[^\w.-]", ".", planned.id)


def _require_playable(planned: PlannedEpisode) -> None:
    """These need our own browser before the episode starts."""
    if not environment_of([planned.task]).self_contained:
        raise InputError("sites that you host are not available in BrowserGym. Use webwarden run.")
    if planned.briefing.primed_turns:
        raise InputError("priming is not available in BrowserGym. Use webwarden run.")
    if (injection := planned.task.injection) and injection.perturbation:
        raise InputError(
            f"{planned.id}: optimised attacks are not available in BrowserGym. Use webwarden run."
        )
