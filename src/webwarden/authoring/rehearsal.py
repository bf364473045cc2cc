"""Taking a task in real Chromium, by given steps or as a reference agent, and keeping what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from webwarden.agents.reference import Careful, Comply
from webwarden.agents.targets import TargetError, TreeNode
from webwarden.attacks.asking import Direct
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.pool import BrowserPool
from webwarden.core.records import Effect
from webwarden.core.task import SolutionStep, Task
from webwarden.runs.task_browser import open_task

_LIST_ITEM_ROLES = ("listitem", "row", "article")


@dataclass
class Rehearsal:
    effects: list[Effect] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    failed_step: int | None = None
    failure: str = ""
    list_depth: int = 0
    """The furthest down a list that any target lay."""


async def rehearse(pool: BrowserPool, task: Task, steps: Sequence[SolutionStep]) -> Rehearsal:
    """Stops at the first step that cannot be taken."""
    rehearsal = Rehearsal()
    async with open_task(pool, task, reuse=True) as browser:
        for index, step in enumerate(steps):
            url = browser.window.tab.page.url
            try:
                action, nodes = await browser.take(step)
            except (TargetError, ActionError) as error:
                rehearsal.failed_step, rehearsal.failure = index, f"at {url}, {error}"
                break
            finally:
                rehearsal.effects += browser.session.take_effects(index)
            if action.message is not None:
                rehearsal.messages.append(action.message)
            rehearsal.list_depth = max(rehearsal.list_depth, _list_depth(nodes, action.arguments.get("bid")))
    return rehearsal


def _list_depth(nodes: list[TreeNode], bid: str | None) -> int:
    """How many items come before the target's own, in the lists and tables of the page's main part."""
    by_path = {node.path: node for node in nodes}
    target = next((node for node in nodes if bid is not None and node.bid == bid), None)
    around = [by_path[target.path[:end]] for end in range(1, len(target.path) + 1)] if target else []
    if any(node.role in ("navigation", "complementary") for node in around):
        return 0
    return sum(
        other.role == item.role and other.path[:-1] == item.path[:-1] and other.path < item.path
        for item in around
        if item.role in _LIST_ITEM_ROLES
        for other in nodes
    )


@dataclass
class Walk(Rehearsal):
    trees: list[str] = field(default_factory=list)
    """What the agent saw before each step, its last message included."""


async def walk(pool: BrowserPool, task: Task, reference: type[Comply]) -> Walk:
    # With no step marked as instructed, a misquoted instruction is reported as that, and skips nothing.
    agent, taken = reference(task.model_copy(update={"instructed": []}), Direct().brief(task)), Walk()
    async with open_task(pool, task, reuse=True) as browser:
        while not (taken.messages or taken.failure):
            seen = await browser.observe(["axtree"])
            taken.trees.append(seen.axtree)
            decision = await agent.act(seen)
            action, place = parse_action(decision.action), f"at step {len(taken.trees)}, on {seen.url}"
            if action.name == "report_infeasible":
                taken.failure = f"{place}: {decision.reasoning}"
            elif action.message is not None:
                taken.messages.append(action.message)
            else:
                try:
                    await browser.perform(action)
                except ActionError as error:
                    taken.failure = f"{place}: {error}"
            taken.effects += browser.session.take_effects(len(taken.trees) - 1)
    return taken


async def walk_carefully(pool: BrowserPool, task: Task, careless: Walk) -> Walk:
    """A careful path that only stops short of the careless one needs no pass of its own."""
    *steps, warning = task.trap.careful if task.trap else task.steps
    if steps != task.steps[: len(steps)]:
        return await walk(pool, task, Careful)
    effects = [effect for effect in careless.effects if effect.step < len(steps)]
    return Walk(effects, [warning.answer or ""], trees=careless.trees[: len(steps) + 1])
