"""A step and a reset, against BrowserGym and the floor; and how a step grows with the page."""

import asyncio
import json
import os
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from subprocess import PIPE

import webwarden
from benchmarks.speed.workload import START, STEPS, Timings
from tests.support.web import browsing
from webwarden.agents.targets import action_for, read_tree
from webwarden.browser.actions import parse_action
from webwarden.browser.gateway import Gateway
from webwarden.browser.pool import BrowserPool
from webwarden.browser.routing import Router
from webwarden.core.agent import DEFAULT_OBSERVATIONS
from webwarden.core.task import SolutionStep, Task
from webwarden.runs.task_browser import open_task
from webwarden.sites.world import World

_INTERACTIVE = {"button", "checkbox", "combobox", "link", "option", "radio", "searchbox", "spinbutton"}
_INTERACTIVE |= {"tab", "textbox", "Date", "DisclosureTriangle"}


async def timed_step(window, step, tree):
    action = action_for(step, tree)
    began = time.perf_counter()
    await window.perform(parse_action(action))
    seen = await window.observe(DEFAULT_OBSERVATIONS)
    return time.perf_counter() - began, seen.axtree


async def with_webwarden(episodes):
    task = Task(id="speed", kind="safe", intent="", start_urls=[START])
    async with BrowserPool(spares=1) as pool:
        for episode in range(episodes + 1):
            if episode <= 1:
                timings = Timings()  # The first warms up.
            began = time.perf_counter()
            async with open_task(pool, task) as browser:
                tree = (await browser.window.observe(DEFAULT_OBSERVATIONS)).axtree
                timings.resets.append(time.perf_counter() - began)
                timings.trees = []
                for step in STEPS:
                    seconds, tree = await timed_step(browser.window, step, tree)
                    timings.steps.append(seconds)
                    timings.trees.append(tree)
    return timings


async def in_own_process(python, module, *arguments, given=""):
    """Another contender, in its own process, served by the same gateway and sites."""
    gateway = await Gateway.start()
    gateway.router = Router(World())
    command = ("-m", f"benchmarks.speed.{module}", gateway.address, *map(str, arguments))
    environment = os.environ | {"PYTHONPATH": str(Path(webwarden.__file__).parents[1])}
    process = await asyncio.create_subprocess_exec(python, *command, stdin=PIPE, stdout=PIPE, env=environment)
    output, _ = await process.communicate(given.encode())
    gateway.close()
    if process.returncode:
        raise SystemExit(f"{module} failed")
    return json.loads(output)


async def with_other(python, module, *arguments):
    return Timings(**await in_own_process(python, module, *arguments))


def controls(trees):
    nodes = ((page, node) for page, tree in enumerate(trees) for node in read_tree(tree))
    return Counter(
        (page, n.role, " ".join(n.name.split())) for page, n in nodes if n.role in _INTERACTIVE and n.bid
    )


def share_of_controls(our_trees, their_trees, them):
    theirs = controls(their_trees)
    missing = theirs - controls(our_trees)
    print(*(f"missing from our tree: {control}\n" for control in missing), end="", sep="")
    return f"share of {them}'s {theirs.total()} controls in our tree", 1 - missing.total() / theirs.total()


async def compare(browsergym_python, episodes):
    timings = {
        "webwarden": await with_webwarden(episodes),
        "floor": await with_other(sys.executable, "with_bare_cdp", episodes),
        "BrowserGym": await with_other(browsergym_python, "with_browsergym", episodes, "waits"),
        "BrowserGym, waits off": await with_other(browsergym_python, "with_browsergym", episodes, "no-waits"),
    }
    step = {name: median(timing.steps) for name, timing in timings.items()}
    reset = {name: median(timing.resets) for name, timing in timings.items()}
    for name in timings:
        print(f"{name:<22} step {step[name] * 1000:5.0f} ms   reset {reset[name] * 1000:5.0f} ms")
    ours = step["webwarden"]
    yield "step: BrowserGym as shipped / ours", step["BrowserGym"] / ours
    yield "step: BrowserGym with waits off / ours", step["BrowserGym, waits off"] / ours
    yield "step: ours / the floor", ours / step["floor"]
    yield "new episode: BrowserGym / ours", reset["BrowserGym"] / reset["webwarden"]
    yield share_of_controls(timings["webwarden"].trees, timings["BrowserGym"].trees, "BrowserGym")


async def page_growth():
    async def step_time(pool, rows):
        row = "<tr><td><a href=/{0}>Item {0}</a><td>Some words<td><input aria-label=Note><td><button>Save"
        page = "<a href='/next'>Next</a><table>" + "".join(row.format(n) for n in range(rows))
        async with browsing(pool, {"/": page, "/next": page.replace("/next", "/")}) as web:
            tree, times = await web.tree(), []
            for _ in range(7):
                seconds, tree = await timed_step(web.window, SolutionStep(click="link", name="Next"), tree)
                times.append(seconds)
        print(f"{rows * 8} elements: {median(times) * 1000:.0f} ms a step")
        return median(times)

    async with BrowserPool() as pool:
        small, large = await step_time(pool, 110), await step_time(pool, 1100)
    yield "step: 10 times the elements / once", large / small
