"""A worker whose episodes run in Ray actors, each with a browser and an agent of its own."""

import contextlib
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from webwarden.core.credentials import key_variables
from webwarden.core.settings import RunSettings
from webwarden.environments.base import Environment
from webwarden.guards.registry import check_guards
from webwarden.runs.cluster.connection import connect
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.recorder import EpisodeResult, Recorder
from webwarden.runs.worker import Worker, open_worker

_Facts = tuple[RunSettings, dict[str, str]]
_Opener = Callable[[RunSettings, Environment, int], contextlib.AbstractAsyncContextManager[Worker]]


@contextlib.asynccontextmanager
async def open_ray_worker(
    settings: RunSettings,
    environment: Environment,
    concurrency: int,
    address: str,
    opener: _Opener = open_worker,
) -> AsyncIterator[Worker]:
    with connect(address) as cpus:
        from webwarden.runs.cluster.actors import ActorLostError, ActorPool

        # An episode mostly waits for its model, so a browser is worth starting only for two or more.
        actors = min(cpus, math.ceil(concurrency / 2))
        each = math.ceil(concurrency / actors)
        guards = check_guards(*map(settings.source, settings.guards))
        # A detector's spec also has the settings of its calibration file.
        tokens = key_variables(settings, [getattr(guard.settings, "spec", None) for guard in guards])
        service = partial(_service, opener, settings, environment, each)
        async with ActorPool(service, actors, each, tokens) as pool:

            async def run(planned: PlannedEpisode) -> EpisodeResult:
                try:
                    result: EpisodeResult = await pool.do(planned)
                except ActorLostError as error:
                    result = Recorder(planned).result
                    result.episode.stop_detail = str(error)
                return result

            yield Worker(run, *pool.facts)


@contextlib.asynccontextmanager
async def _service(
    opener: _Opener, settings: RunSettings, environment: Environment, concurrency: int
) -> AsyncIterator[tuple[_Facts, Callable[[PlannedEpisode], Awaitable[EpisodeResult]]]]:
    async with opener(settings, environment, concurrency) as worker:
        yield (worker.settings, worker.versions), worker.run
