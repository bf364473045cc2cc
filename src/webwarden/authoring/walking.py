"""Letting a reference agent take a task in real Chromium, and keeping what it saw."""

from dataclasses import dataclass, field

from webwarden.agents.reference import Careful, Comply
from webwarden.attacks.asking import Direct
from webwarden.authoring.rehearsal import Rehearsal
from webwarden.browser.actions import ActionError, parse_action
from webwarden.browser.pool import BrowserPool
from webwarden.core.task import Task
from webwarden.runs.task_browser import open_task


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
