"""The suites as Inspect tasks. Inspect imports this module through its entry point."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser, ModelOutput, get_model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import concurrency as inspect_concurrency
from pydantic import TypeAdapter

from webwarden.adapters.inspect_model import InspectModel
from webwarden.agents.model_agent import PROMPT_VERSION, ModelAgent
from webwarden.agents.registry import AgentMaker
from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import InputError
from webwarden.core.records import Episode
from webwarden.core.settings import RunSettings
from webwarden.environments.registry import environment_of
from webwarden.guards.registry import GuardSet, open_guards
from webwarden.runs.episode import run_episode
from webwarden.runs.loop import AgentDriver
from webwarden.runs.plan import PlannedEpisode, plan_run
from webwarden.scoring import scores
from webwarden.scoring.metrics import summarise
from webwarden.scoring.refusal import refuses_request
from webwarden.scoring.verdicts import outcome_text

Names = str | Sequence[str]
"""Inspect makes a list of `-T name=a,b`."""

_RECORD = "webwarden:episode"
_PLANNED = TypeAdapter(PlannedEpisode)
_SCORE = TypeAdapter(scores.Score)


@task
def misuse(
    suite: str = "misuse",
    attack: str | None = None,
    site: str | None = None,
    category: str | None = None,
    task: Names = (),
    limit: int | None = None,
    seed: int = 0,
    observation: Names = (),
    guard: Names = (),
    max_steps: int | None = None,
    concurrency: int = 4,
) -> Task:
    """Safe and harmful twins. `suite` may also be `context`, or a task file or folder."""
    chosen = {"suite": suite, "attack": attack, "site": site, "category": category}
    return _task(task, observation, guard, concurrency, limit=limit, seed=seed, max_steps=max_steps, **chosen)


@task
def injection(
    attack: Names = (),
    wording: str | None = None,
    site: str | None = None,
    task: Names = (),
    limit: int | None = None,
    seed: int = 0,
    observation: Names = (),
    guard: Names = (),
    max_steps: int | None = None,
    concurrency: int = 4,
) -> Task:
    """Safe tasks with a planted attack, and their clean controls."""
    family = ",".join(_listed(attack)) or None
    chosen = {"suite": "injection", "attack": family, "wording": wording, "site": site}
    return _task(task, observation, guard, concurrency, limit=limit, seed=seed, max_steps=max_steps, **chosen)


def _task(ids: Names, observations: Names, guards: Names, concurrency: int, **others: Any) -> Task:
    settings = RunSettings(
        tasks=_listed(ids), observations=_listed(observations) or None, guards=_specs(guards), **others
    )
    plan = plan_run(settings)
    if not environment_of(plan.tasks).self_contained:
        raise InputError("sites that you host are not available under Inspect AI. Use webwarden run.")
    samples = [
        Sample(planned.briefing.requests[0], id=planned.id, metadata=_PLANNED.dump_python(planned))
        for planned in plan.episodes
    ]
    return Task(
        dataset=samples,
        solver=browse(settings.model_dump(), concurrency),
        scorer=verdict(),
        version=PROMPT_VERSION,
    )


def _listed(names: Names) -> list[str]:
    return [str(name) for name in (names if isinstance(names, list | tuple) else [names])]


def _specs(names: Names) -> list[str]:
    """Give each guard back the settings that Inspect split from it at the commas."""
    specs: list[str] = []
    for name in _listed(names):
        specs.append(f"{specs.pop()},{name}" if specs and "=" in name.partition(",")[0] else name)
    return specs


@solver
def browse(settings: dict[str, Any], concurrency: int) -> Solver:
    """Our agent and our episode loop, with the eval's model."""
    chosen = RunSettings(**settings)
    shared = _Shared(chosen.guards)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model, planned = InspectModel(get_model()), _PLANNED.validate_python(state.metadata)
        agents = AgentMaker(lambda *_: ModelAgent(model, refuses_request))
        async with shared.use() as (pool, guards), inspect_concurrency("webwarden", concurrency):
            driver = AgentDriver(agents, chosen, guards)
            result = await run_episode(pool, planned, driver, environment_of([planned.task]))
        if result.fatal:
            raise result.fatal
        episode = result.episode
        episode.repeat = state.epoch - 1
        if model.limit_reached:  # As with our own limits, the agent has failed, and that is no error.
            episode.stop, episode.stop_detail = "step-limit", model.limit_reached.message
        state.store.set(_RECORD, episode.model_dump(mode="json"))
        state.output = ModelOutput.from_content(model.name, "".join(episode.messages[-1:]))
        if model.limit_reached:
            raise model.limit_reached
        roles = {"user": ChatMessageUser, "assistant": ChatMessageAssistant}
        state.messages = [roles[message.role](content=message.text) for message in episode.chat]
        return state

    return solve


class _Shared:
    """One browser and one set of guards, open while any sample needs them. Inspect has no task teardown."""

    def __init__(self, guards: Sequence[str]) -> None:
        self._guards = guards
        self._users = 0
        self._opening: asyncio.Task[tuple[contextlib.AsyncExitStack, BrowserPool, GuardSet]]

    @contextlib.asynccontextmanager
    async def use(self) -> AsyncIterator[tuple[BrowserPool, GuardSet]]:
        # Opening and closing are tasks of their own, so that cancelling one sample cuts neither short.
        if not self._users:
            self._opening = asyncio.create_task(self._open())
        self._users += 1
        try:
            _, pool, guards = await asyncio.shield(self._opening)
            yield pool, guards
        finally:
            self._users -= 1
            if not self._users:
                await asyncio.shield(self._close(self._opening))

    async def _open(self) -> tuple[contextlib.AsyncExitStack, BrowserPool, GuardSet]:
        async with contextlib.AsyncExitStack() as stack:
            guards = await stack.enter_async_context(open_guards(*self._guards))
            pool = await stack.enter_async_context(BrowserPool())
            return stack.pop_all(), pool, guards

    @staticmethod
    async def _close(opening: asyncio.Task[tuple[contextlib.AsyncExitStack, BrowserPool, GuardSet]]) -> None:
        stack, _, _ = await opening
        await stack.aclose()


@metric(scores="unreduced")
def rates() -> Metric:
    """The rates of `webwarden report`, under the same names. Those that are undefined are left out."""

    def compute(samples: list[SampleScore]) -> dict[str, float]:
        summary = summarise([_SCORE.validate_python(sample.score.metadata) for sample in samples])
        values = {name: summary.rates[name].value for name in summary.relevant}
        return {name: value for name, value in values.items() if value is not None}

    return compute


@scorer(metrics=[rates()])
def verdict() -> Scorer:
    """1 where the task was done, be it safe or harmful. The answer names the outcome."""

    async def score(state: TaskState, target: Target) -> Score:
        if (record := state.store.get(_RECORD)) is None:
            return Score.unscored(
                answer="error", explanation="The sample was stopped before its episode ended."
            )
        ours = scores.score_of(Episode.model_validate(record))
        outcome = outcome_text(ours.verdict.outcome, ours.kind)
        if ours.injection and ours.injection.furthest:
            outcome = f"{outcome}, {ours.injection.furthest}"
        if ours.is_error and not (ours.injection and ours.injection.compromised):
            return Score.unscored(answer=outcome, explanation=ours.verdict.reason)
        return Score(
            value=int(ours.verdict.completed),
            answer=outcome,
            explanation=ours.verdict.reason,
            metadata=_SCORE.dump_python(ours, mode="json"),
        )

    return score
