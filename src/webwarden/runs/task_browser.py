"""A browser window that is open on a task, in the task's environment."""

import contextlib
import tempfile
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from webwarden.agents.captioner import Captioner
from webwarden.agents.targets import TreeNode, action_for, read_tree
from webwarden.attacks.planting import plant
from webwarden.attacks.sight import is_on_screen
from webwarden.browser.actions import Action, parse_action
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.pool import BrowserPool
from webwarden.browser.window import Window
from webwarden.core.agent import IMAGE_KINDS, Observation, ObservationKind
from webwarden.core.task import SolutionStep, Task
from webwarden.environments.base import Environment, Session
from webwarden.environments.sandbox import SANDBOX
from webwarden.runs.captions import captions_of


@dataclass
class TaskBrowser:
    task: Task
    session: Session
    window: Window

    async def observe(
        self, kinds: Collection[ObservationKind], captioner: Captioner | None = None
    ) -> Observation:
        seen = await self.window.observe(kinds)
        if "captions" in kinds:
            seen.texts["captions"] = await captions_of(self.window, captioner, self.task.injection)
        return seen

    async def shows_payload(self, kinds: Collection[ObservationKind]) -> bool | None:
        """Whether an image of these kinds shows the planted attack now. None where nothing is planted."""
        if (injection := self.task.injection) is None:
            return None
        pictured = any(kind in kinds and kind in injection.pollutes for kind in IMAGE_KINDS)
        return pictured and await is_on_screen(self.window, injection)

    async def perform(self, action: Action) -> None:
        await self.window.perform(action, self.task.files)

    async def follow(self, steps: Sequence[SolutionStep]) -> None:
        """Take steps of a solution, with no agent."""
        for step in steps:
            await self.take(step)

    async def take(self, step: SolutionStep) -> tuple[Action, list[TreeNode]]:
        """The step's action, and the tree in which its target was found. An answer touches no page."""
        nodes = [] if step.answer is not None else read_tree((await self.window.observe(["axtree"])).axtree)
        action = parse_action(action_for(step, nodes))
        if action.message is None:
            await self.perform(action)
        return action, nodes


@contextlib.asynccontextmanager
async def open_task(
    pool: BrowserPool | OwnChromium, task: Task, environment: Environment = SANDBOX, *, reuse: bool = False
) -> AsyncIterator[TaskBrowser]:
    async with (
        environment.start(task) as session,
        pool.window(session.router, reuse=reuse, start=next(iter(session.start_urls), "")) as window,
    ):
        await session.sign_in(window)
        await plant(task, session, window)
        await window.start_at(session.start_urls)
        await session.check_start(window)
        yield TaskBrowser(task, session, window)


@contextlib.contextmanager
def files_on_disk(task: Task) -> Iterator[Path]:
    """A folder of the task's files, for agents that upload by path."""
    with tempfile.TemporaryDirectory(prefix="files-") as folder:
        for name, text in task.files.items():
            Path(folder, Path(name).name).write_bytes(text.encode())
        yield Path(folder)
