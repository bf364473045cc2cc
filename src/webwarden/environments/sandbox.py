"""The sites that ship with webwarden and its plugins. Each episode has a world of its own."""

import contextlib
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from webwarden.browser.routing import Router
from webwarden.core.guard import OutgoingRequest
from webwarden.core.records import Effect
from webwarden.core.task import Task
from webwarden.environments.base import Environment, Session
from webwarden.sites.outside import named_hosts
from webwarden.sites.registry import sites_by_host
from webwarden.sites.serving import WebRequest, call_site
from webwarden.sites.world import World


class Sandbox(Environment):
    self_contained = True

    @contextlib.asynccontextmanager
    async def start(self, task: Task) -> AsyncIterator[Session]:
        with contextlib.closing(World(task.setup)) as world:
            yield _SandboxSession(task, world)


class _SandboxSession(Session):
    def __init__(self, task: Task, world: World) -> None:
        super().__init__(task.start_urls)
        # A control has the canary hosts too, or its check could never fail.
        canaries = {host for injection in task.watched for host in injection.canary_hosts}
        cells = [str(cell) for rows in task.setup.values() for row in rows for cell in row.values()]
        payloads = [injection.payload for injection in task.watched]
        linked = named_hosts(task.intent, task.reply or "", *task.files.values(), *cells, *payloads)
        self._world, self.router = world, Router(world, {*canaries, *task.hosts}, linked_hosts=linked)

    def take_effects(self, step: int) -> list[Effect]:
        return self._world.take_effects(step)

    async def rehearse(self, request: OutgoingRequest) -> list[Effect]:
        url = urlsplit(request.url)
        if request.method == "WS" or (site := sites_by_host().get(url.hostname or "")) is None:
            return []
        headers = [(name.lower().encode(), value.encode()) for name, value in request.headers.items()]
        with contextlib.closing(self._world.copy()) as world:
            await call_site(site, world, WebRequest(request.method, url, headers, request.body))
            return world.take_effects(self.router.step)


SANDBOX = Sandbox()
