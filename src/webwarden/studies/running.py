"""Running a study's cells: providers side by side, each one cell at a time, on one budget."""

import asyncio
import contextlib
import fcntl
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from more_itertools import map_reduce

from webwarden.agents.model_agent import PROMPT_VERSION
from webwarden.core.credentials import redact
from webwarden.core.errors import InputError, WebwardenError
from webwarden.guards.registry import open_guards
from webwarden.models.registry import check_model
from webwarden.models.settings import RemoteSettings
from webwarden.runs.cluster.connection import connect
from webwarden.runs.folder import RunFolder
from webwarden.runs.runner import DEFAULT_CONCURRENCY, describe_run, execute_run
from webwarden.runs.tally import RunTally
from webwarden.studies.matrix import Cell, Matrix
from webwarden.util.files import writing_to
from webwarden.util.progress import Advance
from webwarden.util.sync import gather_or_cancel

MAX_RUNS_AT_ONCE = 4
"""Each has a Chromium of its own."""
_MARKER = ".study"


@dataclass
class StudyTally:
    """By the names of the cells."""

    runs: dict[str, RunTally] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    """Why a run could not start or go on."""

    @property
    def tokens(self) -> int:
        return sum(run.tokens for run in self.runs.values())


def stored_tally(cell: Cell, out: Path) -> RunTally:
    """What the cell's folder holds already. `unstarted` counts all that has no result."""
    folder, tally = RunFolder(cell.folder(out)), RunTally(1)
    for planned in cell.plan.episodes:
        with contextlib.suppress(InputError):  # A damaged record is run again.
            if stored := folder.find(planned.id):
                tally.add_stored(stored)
    tally.unstarted = len(cell.plan.episodes) - tally.resumed
    return tally


def provider_of(cell: Cell) -> str:
    """Whose limits the cell's agent draws on. Empty for this machine."""
    settings = cell.settings
    if settings.model is None:
        return ""
    choice, chosen = check_model(settings.source(settings.model), settings.base_url, settings.model_args)
    if not isinstance(chosen, RemoteSettings):
        return ""
    return (chosen.base_url or choice.name.partition("/")[0]).rstrip("/")


async def execute_study(matrix: Matrix, out: Path, advance: Advance = lambda count: None) -> StudyTally:
    """Run what `out` still lacks. A cell that fails stops no other."""
    execution, lanes = matrix.study.execution, map_reduce(matrix.cells, provider_of)
    with _writing(out), connect(execution.ray) if execution.ray else contextlib.nullcontext() as cpus:
        # A run's actors hold their CPUs to its end, and one that found none free would time out.
        actors = max(math.ceil((cell.agent.concurrency or DEFAULT_CONCURRENCY) / 2) for cell in matrix.cells)
        runner = _Runner(matrix, out, advance, max(1, cpus // actors) if cpus else MAX_RUNS_AT_ONCE)
        await gather_or_cancel(map(runner.run_lane, lanes.values()))
    return runner.tally


class _Runner:
    def __init__(self, matrix: Matrix, out: Path, advance: Advance, at_once: int) -> None:
        self._execution, self._out, self._advance = matrix.study.execution, out, advance
        self.tally = StudyTally({cell.name: stored_tally(cell, out) for cell in matrix.cells})
        self._claims = {name: run.tokens for name, run in self.tally.runs.items()}
        self._room, self._hosted_sites = asyncio.Semaphore(at_once), asyncio.Lock()
        self._guard_versions: dict[tuple[str, ...], str] = {}

    async def run_lane(self, cells: list[Cell]) -> None:
        for cell in cells:
            # Runs on sites that the user hosts would see each other's changes.
            async with contextlib.nullcontext() if cell.self_contained else self._hosted_sites, self._room:
                try:
                    await self._run(cell)
                except WebwardenError as error:
                    self.tally.failures[cell.name] = redact(str(error))
                self._claims[cell.name] = self.tally.runs[cell.name].tokens

    async def _run(self, cell: Cell) -> None:
        stored, budget = self.tally.runs[cell.name], self._execution.max_tokens_total
        spent = budget is not None and self.tally.tokens >= budget
        if (spent or not stored.unstarted) and (not stored.resumed or await self._is_current(cell)):
            self._advance(stored.resumed)
            return
        tally = self.tally.runs[cell.name] = await execute_run(
            cell.plan,
            cell.settings,
            cell.folder(self._out),
            concurrency=cell.agent.concurrency,
            max_tokens_total=budget,
            ray=self._execution.ray,
            cache=self._execution.cache,
            advance=self._advance,
            with_others=partial(self._claim, cell.name),
        )
        if tally.fatal:
            raise tally.fatal

    def _claim(self, name: str, tokens: int) -> int:
        self._claims[name] = tokens
        return sum(self._claims.values())

    async def _is_current(self, cell: Cell) -> bool:
        """With no browser or agent opened. If not, resuming the run says what has changed."""
        settings, versions = cell.settings, {"prompt": PROMPT_VERSION} if cell.settings.model else {}
        if guards := tuple(settings.guards):
            if guards not in self._guard_versions:
                async with open_guards(*map(settings.source, guards)) as opened:
                    self._guard_versions[guards] = opened.version
            versions["guards"] = self._guard_versions[guards]
        stored, now = RunFolder(cell.folder(self._out)).info, describe_run(cell.plan, settings, versions)
        return stored.tasks_hash == now.tasks_hash and now.versions.items() <= stored.versions.items()


@contextlib.contextmanager
def _writing(out: Path) -> Iterator[None]:
    with writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
        if not (out / _MARKER).exists() and any(not entry.name.startswith(".") for entry in out.iterdir()):
            raise InputError("holds other files and is not a study. Choose another --out.", out)
        marker = (out / _MARKER).open("w")
    with marker:
        try:
            fcntl.flock(marker, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError("another study is writing to this folder. Wait for it.", out) from None
        yield
