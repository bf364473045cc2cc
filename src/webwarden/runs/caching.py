"""A worker whose models' replies come from the cache, where it has them."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import replace

from webwarden.core.settings import RunSettings
from webwarden.environments.base import Environment
from webwarden.models.cache import ReplyCache, caching
from webwarden.runs.plan import PlannedEpisode
from webwarden.runs.recorder import EpisodeResult
from webwarden.runs.tally import ended_in_error
from webwarden.runs.worker import Worker, open_worker


@contextlib.asynccontextmanager
async def open_caching_worker(
    settings: RunSettings, environment: Environment, concurrency: int
) -> AsyncIterator[Worker]:
    async with contextlib.AsyncExitStack() as stack:
        cache = stack.enter_context(contextlib.closing(ReplyCache()))
        with caching(cache):  # Opening a model calls it.
            worker = await stack.enter_async_context(open_worker(settings, environment, concurrency))

        async def run(planned: PlannedEpisode) -> EpisodeResult:
            # A task that is asked again because it was refused must not be given the stored refusal.
            with caching(cache, [planned.repeat, settings.only_refused]) as use:
                result = await worker.run(planned)
            if ended_in_error(result.episode):
                use.forget()
            return result

        yield replace(worker, run=run)
