"""The scheduler: it hands a plan's episodes to a worker, several at once, and stores what comes back."""

import asyncio
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from webwarden.core.errors import InputError
from webwarden.core.records import RunInfo
from webwarden.core.settings import RunSettings
from webwarden.core.task import DEFAULT_MAX_STEPS
from webwarden.environments.base import Environment
from webwarden.environments.registry import environment_of
from webwarden.environments.sandbox import SANDBOX
from webwarden.runs.caching import open_caching_worker
from webwarden.runs.cluster.episodes import open_ray_worker
from webwarden.runs.fingerprint import code_hash
from webwarden.runs.folder import RunFolder
from webwarden.runs.plan import Plan, PlannedEpisode, check_agent_choice
from webwarden.runs.recorder import EpisodeResult
from webwarden.runs.tally import RunTally, ended_in_error
from webwarden.runs.worker import Worker, open_worker
from webwarden.tasks.suite import suite_versions, tasks_hash
from webwarden.util.progress import Advance

DEFAULT_CONCURRENCY = 4
SET_UP_TRIES = 3


class _Try(NamedTuple):
    planned: PlannedEpisode
    first: bool = True
    earlier_tokens: int = 0
    set_ups: int = 1


async def execute_run(
    plan: Plan,
    settings: RunSettings,
    out: Path,
    *,
    concurrency: int | None = None,
    max_tokens_total: int | None = None,
    ray: str | None = None,
    cache: bool = False,
    advance: Advance = lambda count: None,
    with_others: Callable[[int], int] = lambda tokens: tokens,
) -> RunTally:
    """Run what `out` still lacks. Episodes that ended in an error are tried again."""
    check_agent_choice(settings)
    environment = check_environment(plan, settings, ray)
    if concurrency is None:  # Otherwise, episodes share the sites' state.
        concurrency = DEFAULT_CONCURRENCY if environment.self_contained else 1
    environment.check(plan.tasks, concurrency)
    if concurrency < 1:
        raise InputError(f"the concurrency must be 1 or more, not {concurrency}")
    if max_tokens_total is not None and settings.agent_command is not None:
        raise InputError("--max-tokens-total does not go with --agent-command, whose tokens are not known")
    tally = RunTally(concurrency, max_tokens_total, with_others=with_others)
    here = open_caching_worker if cache else open_worker
    opener = here if ray is None else partial(open_ray_worker, address=ray, opener=here)
    async with opener(settings, environment, concurrency) as worker:
        await schedule(plan, worker, RunFolder(out), tally, advance, environment)
    return tally


def check_environment(plan: Plan, settings: RunSettings, ray: str | None) -> Environment:
    judge = settings.model_dump(include={"judge_model", "judge_base_url", "judge_model_args"})
    environment = environment_of(plan.tasks, settings.suite, **judge)
    if ray is not None and not environment.self_contained:
        raise InputError("--ray does not go with sites that you host")
    return environment


async def schedule(
    plan: Plan,
    worker: Worker,
    folder: RunFolder,
    tally: RunTally,
    advance: Advance,
    environment: Environment = SANDBOX,
) -> None:
    """Only this task stores records, so once it is cancelled no half-done episode can be stored."""
    running: dict[asyncio.Future[EpisodeResult], _Try] = {}
    if is_new := not folder.path.exists():  # So that a run which cannot start leaves no folder behind.
        await environment.prepare(plan.tasks)
    with folder.writing(describe_run(plan, worker.settings, worker.versions)):
        waiting = _still_to_run(plan, folder, tally)
        advance(tally.resumed)
        if waiting and not is_new:  # Only now, so that a refused or a finished run resets no site.
            await environment.prepare([attempt.planned.task for attempt in waiting])
        try:
            while True:
                while waiting and tally.may_start(len(running)):
                    attempt = waiting.popleft()
                    running[asyncio.ensure_future(worker.run(attempt.planned))] = attempt
                if not running:
                    break
                worker.expect(len(waiting))
                ended, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                for future in ended:
                    result, attempt = future.result(), running.pop(future)
                    if result.set_up_failed and attempt.set_ups < SET_UP_TRIES:
                        waiting.appendleft(_set_up_again(attempt, result.episode.tokens, tally))
                    else:
                        _store(result, attempt, folder, tally)
                        advance(1)
        finally:
            for future in running:
                future.cancel()
            await asyncio.gather(*running, return_exceptions=True)
    tally.unstarted = len(waiting)


def describe_run(plan: Plan, settings: RunSettings, versions: dict[str, str]) -> RunInfo:
    versions = versions | suite_versions(settings.suite)
    # Where the default is one number, a run that gave that number is the same run.
    if all(settings.step_limit(task) == DEFAULT_MAX_STEPS for task in plan.tasks):
        settings = settings.model_copy(update={"max_steps": settings.max_steps or DEFAULT_MAX_STEPS})
    return RunInfo(
        settings=settings.redacted(),
        versions={**versions, **({"code": code} if (code := code_hash(settings)) else {})},
        tasks_hash=tasks_hash(plan.tasks),
        planned_episodes=len(plan.episodes),
        started=datetime.now(UTC).isoformat(timespec="seconds"),
    )


def _still_to_run(plan: Plan, folder: RunFolder, tally: RunTally) -> deque[_Try]:
    waiting: deque[_Try] = deque()
    for planned in plan.episodes:
        try:
            stored = folder.find(planned.id)
        except InputError:
            stored = None
            tally.damaged += 1
        if stored is None:
            waiting.append(_Try(planned))
            continue
        tally.add_stored(stored)
        if ended_in_error(stored):
            waiting.append(_Try(planned, False, stored.earlier_tokens + stored.tokens))
    return waiting


def _set_up_again(attempt: _Try, spent: int, tally: RunTally) -> _Try:
    tally.tokens += spent
    return attempt._replace(earlier_tokens=attempt.earlier_tokens + spent, set_ups=attempt.set_ups + 1)


def _store(result: EpisodeResult, attempt: _Try, folder: RunFolder, tally: RunTally) -> None:
    result.episode.earlier_tokens = attempt.earlier_tokens
    folder.save(result.episode, result.screenshots)
    tally.add(result.episode, first_try=attempt.first)
    tally.fatal = tally.fatal or result.fatal
