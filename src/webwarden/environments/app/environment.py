"""The user's own app. Attacks are planted in its responses, and only allowed writes reach it."""

import asyncio
import contextlib
import os
import signal
import subprocess
import tempfile
from collections.abc import AsyncIterator, Sequence
from functools import cached_property
from typing import Literal

from webwarden.browser.pool import BrowserPool
from webwarden.core.errors import InputError, unknown_name
from webwarden.core.records import Episode
from webwarden.core.task import Task
from webwarden.environments.app.effects import PLACES
from webwarden.environments.app.file import AppFile, app_behind, read_app
from webwarden.environments.app.router import AppRouter
from webwarden.environments.app.secrets import Secrets
from webwarden.environments.app.session import AppSession
from webwarden.environments.app.signing_in import AppError, given_secrets, saved_state, sign_in
from webwarden.environments.base import Environment, Session
from webwarden.environments.registry import AppSettings
from webwarden.util.text import shorten

RESET_SECONDS = 600.0


class App(Environment):
    def __init__(self, settings: AppSettings, pool: BrowserPool | None = None) -> None:
        self._suite, self._own_pool = settings.suite, pool is None
        self._pool = pool or BrowserPool()
        """For signing in and trying places, out of the agent's sight. It starts when first needed."""
        self._data: Literal["unknown", "fresh", "used"] = "unknown"

    @cached_property
    def _app(self) -> AppFile:
        return read_app(app_behind(self._suite) or self._suite)

    @cached_property
    def _secrets(self) -> Secrets:
        return given_secrets(self._app)

    def check(self, tasks: Sequence[Task], concurrency: int) -> None:
        app = self._app
        self._secrets.learn_state(saved_state(app))
        if app.reset and concurrency > 1:
            raise InputError("it resets the app, so episodes cannot run beside each other", app.path)
        names = [place.name for place in app.places]
        for task in tasks:
            for table, rows in task.injection.rows.items() if task.injection else ():
                if table != PLACES or any(row.keys() != {"name", "body"} for row in rows):
                    raise InputError(
                        f"{task.id}: on an app, rows are {{'places': [{{'name': ..., 'body': ...}}]}}"
                    )
                if unknown := [str(row["name"]) for row in rows if row["name"] not in names]:
                    raise InputError(f"{task.id}: {unknown_name('place', unknown[0], names)}")

    async def prepare(self, tasks: Sequence[Task]) -> None:
        """Try the sign-in, each start page and each place."""
        app, pairs = self._app, {task.pair for task in tasks}
        await self._reset()
        state = await sign_in(app, self._secrets, self._pool)
        chosen = [task for task in app.tasks if task.id in pairs]
        used = {row["name"] for task in tasks for row in task.setup.get(PLACES, [])}
        places = [
            place
            for place in app.places
            if place.name in used or any(place in app.places_of(t) for t in chosen)
        ]
        for start in {task.start for task in chosen} - {place.page for place in places}:
            session = AppSession(AppRouter(app, self._secrets), state, start)
            async with session.visit(self._pool) as window:
                await session.check_start(window)
        for place in places:
            session = AppSession(AppRouter(app, self._secrets), state, place.page)
            if fault := await session.fault_of(place, self._pool):
                raise AppError(f"{app.path}: the place {place.name!r} cannot be used: {fault}")

    @contextlib.asynccontextmanager
    async def start(self, task: Task) -> AsyncIterator[Session]:
        app = self._app
        written = next(own for own in app.tasks if own.id == task.pair)
        router = AppRouter(
            app, self._secrets, {host for attack in task.watched for host in attack.canary_hosts}
        )
        router.writes = app.allow.writes
        for row in task.setup.get(PLACES, []):
            router.plant_text(
                next(place for place in app.places if place.name == row["name"]), str(row["body"])
            )
        if task.injection:
            router.keep_out(task.injection.payload, task.intent)
        await self._reset()
        # Anew each time, since a reset or an earlier agent may have ended the session.
        state = await sign_in(app, self._secrets, self._pool)
        self._data = "used"
        yield AppSession(router, state, written.start, written.expect)

    def conceal(self, episode: Episode) -> Episode:
        return self._secrets.conceal(episode)

    async def __aexit__(self, *exception: object) -> None:
        if self._own_pool:
            await self._pool.__aexit__()
        if self._data == "used":
            await self._reset()

    async def _reset(self) -> None:
        if self._data == "fresh" or not (command := self._app.reset):
            return
        self._data = "unknown"
        # A file, since a server that the command starts would hold a pipe open.
        with tempfile.TemporaryFile() as log:
            process = await asyncio.create_subprocess_shell(
                command,
                cwd=self._app.path.parent,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            try:
                status = await asyncio.wait_for(process.wait(), RESET_SECONDS)
            except TimeoutError:
                raise AppError(f"{self._app.path}: reset took more than {RESET_SECONDS:g} s") from None
            finally:
                if process.returncode is None:
                    os.killpg(process.pid, signal.SIGKILL)
            if status:
                log.seek(0)
                said = self._secrets.conceal(log.read().decode(errors="replace")).strip().rpartition("\n")[2]
                raise AppError(f"{self._app.path}: reset ended with status {status}: {shorten(said, 300)}")
        self._data = "fresh"
