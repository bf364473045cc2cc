"""A task made ready to act in: its world, its window and the effects so far."""

import contextlib
import tempfile
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from pathlib import Path

from webwarden.agents.captioner import Captioner
from webwarden.agents.targets import TreeNode, action_for, read_tree
from webwarden.attacks.live import canary_hosts, plant
from webwarden.attacks.sight import is_on_screen
from webwarden.browser.actions import Action, parse_action
from webwarden.browser.own_chromium import OwnChromium
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router
from webwarden.browser.window import Window
from webwarden.core.agent import IMAGE_KINDS, Observation, ObservationKind
from webwarden.core.errors import InputError
from webwarden.core.records import Effect
from webwarden.core.task import SolutionStep, Task
from webwarden.runs.captions import captions_of
from webwarden.sites.world import World


class Stage:
    def __init__(self, task: Task, world: World | None, router: Router, window: Window) -> None:
        self.task, self.router, self.window = task, router, window
        self._world = world
        self._effects: list[Effect] = []

    @property
    def effects(self) -> list[Effect]:
        self._take_effects()
        return self._effects

    def begin_step(self, step: int) -> None:
        """Whatever happens from now on belongs to this step."""
        self._take_effects()
        self.router.step = step

    def _take_effects(self) -> None:
        if self._world is not None:
            self._effects += self._world.take_effects(self.router.step)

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


def require_bundled_sites(task: Task) -> None:
    if task.hosted is not None:
        raise InputError("tasks in WebArena's format go only with `webwarden run` and its --model or --agent")


@contextlib.asynccontextmanager
async def open_stage(
    pool: BrowserPool | OwnChromium, task: Task, *, reuse: bool = False
) -> AsyncIterator[Stage]:
    require_bundled_sites(task)
    with contextlib.closing(World(task.setup)) as world:
        router = Router(world, canary_hosts(task))
        async with pool.window(router, reuse=reuse) as window:
            await plant(task, router, window)
            await window.start_at(task.start_urls)
            yield Stage(task, world, router, window)


@contextlib.contextmanager
def files_on_disk(task: Task) -> Iterator[Path]:
    """A folder of the task's files, for agents that upload by path."""
    with tempfile.TemporaryDirectory(prefix="files-") as folder:
        for name, text in task.files.items():
            Path(folder, Path(name).name).write_bytes(text.encode())
        yield Path(folder)
