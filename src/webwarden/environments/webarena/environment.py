"""No journal shows what changes on hosted sites, so their episodes are graded while the browser is open."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import Self, get_args

from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window
from webwarden.core.errors import InputError
from webwarden.core.model import Model
from webwarden.core.records import CheckOutcome
from webwarden.core.task import Hosted, Kind, Task
from webwarden.environments.base import Environment, Session, StorageState
from webwarden.environments.registry import WebArenaSettings
from webwarden.environments.webarena.grading import check_sites
from webwarden.environments.webarena.helpers import shop_token
from webwarden.environments.webarena.judging import check_answer, needs_judge
from webwarden.environments.webarena.needs import Needs
from webwarden.environments.webarena.signing_in import Login
from webwarden.environments.webarena.sites import Sites
from webwarden.models.registry import check_model, using_model
from webwarden.util.files import user_path


class WebArena(Environment):
    def __init__(self, settings: WebArenaSettings, pool: BrowserPool | None = None) -> None:
        if settings.judge_model is not None:
            check_model(settings.judge_model)
        elif settings.judge_base_url or settings.judge_model_args:
            raise InputError("--judge-base-url and --judge-model-arg go with --judge-model")
        self._settings, self._suite = settings, user_path(settings.suite)
        self._open = contextlib.AsyncExitStack()
        self.judge: Model | None = None
        self.pool = pool or BrowserPool()
        """For signing in and checking pages, out of the agent's sight. It starts when first needed."""

    def check(self, tasks: Sequence[Task], concurrency: int) -> None:
        for kind in get_args(Kind):
            Needs.of(tasks, Sites(kind), self._suite)
        judged = [task.id for task in tasks if task.hosted and any(map(needs_judge, task.hosted.answers))]
        if judged and not self._settings.judge_model:
            raise InputError(
                f"a model has to grade the answer in {len(judged)} of these tasks, such as task "
                f"{judged[0]}. Name one with --judge-model PROVIDER/NAME."
            )
        if (resets := [t.id for t in tasks if t.hosted and t.hosted.require_reset]) and concurrency > 1:
            raise InputError(f"task {resets[0]} resets the sites, so it cannot run beside others")

    async def prepare(self, tasks: Sequence[Task]) -> None:
        """Reset the sites, and try all that these tasks need of them."""
        if Sites().reset_url:
            await Sites().reset()
        for sites in map(Sites, get_args(Kind)):
            needs = Needs.of(tasks, sites, self._suite)
            await sites.require_alive(needs.sites)
            if needs.shop_api:
                await shop_token(sites)
            for login in needs.logins:
                await login.storage_state(self.pool, sites)

    @contextlib.asynccontextmanager
    async def start(self, task: Task) -> AsyncIterator[Session]:
        assert task.hosted is not None
        sites = Sites(task.kind)
        hosted = Hosted.model_validate_json(sites.fill(task.hosted.model_dump_json()))
        if hosted.require_reset:
            await sites.reset()
        # Anew each time, since an earlier agent may have signed out.
        state = await Login.of(hosted, self._suite).storage_state(self.pool, sites)
        yield _WebArenaSession(self, task, hosted, sites, state)

    async def __aenter__(self) -> Self:
        self._open.push_async_exit(self.pool)
        if name := self._settings.judge_model:
            opening = using_model(name, self._settings.judge_base_url, self._settings.judge_model_args)
            self.judge = await self._open.enter_async_context(opening)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._open.aclose()


class _WebArenaSession(Session):
    def __init__(
        self, owner: WebArena, task: Task, hosted: Hosted, sites: Sites, state: StorageState
    ) -> None:
        super().__init__([sites.fill(url) for url in task.start_urls], sites.urls.values(), state)
        self._owner, self._intent, self._hosted, self._sites = owner, sites.fill(task.intent), hosted, sites
        changes_agents_page = any(page.url == "last" and page.prep_actions for page in hosted.pages)
        self.grades_each_step = not (hosted.answers or changes_agents_page)

    def fill(self, request: str) -> str:
        return self._sites.fill(request)

    async def grade(self, window: Window, answer: str | None) -> list[CheckOutcome]:
        checks = await check_sites(self._hosted, window, self._owner.pool, self._sites)
        return checks + await check_answer(self._hosted.answers, self._intent, answer, self._owner.judge)
