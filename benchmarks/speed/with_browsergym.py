"""BrowserGym's turn. Runs in its own environment, and prints its timings as JSON."""

import json
import logging
import sys
import time
from dataclasses import asdict

from browsergym.core.env import BrowserEnv
from browsergym.core.task import OpenEndedTask
from browsergym.utils.obs import flatten_axtree_to_str, overlay_som
from playwright.sync_api import BrowserType

from benchmarks.speed.workload import START, STEPS, Timings
from webwarden.agents.targets import action_for
from webwarden.browser.chromium import find_chromium


def read(observation):
    overlay_som(observation["screenshot"], observation["extra_element_properties"])
    return flatten_axtree_to_str(observation["axtree_object"])


def open_env(proxy, goal=None, waits=True):
    logging.disable(logging.WARNING)  # It warns of the slow_mo below at every reset.
    # Its chat window takes no launch options, and must use the same Chromium.
    launch = BrowserType.launch
    BrowserType.launch = lambda self, **options: launch(self, **options, executable_path=find_chromium())
    return BrowserEnv(
        OpenEndedTask,
        {"start_url": START, "goal": goal},
        slow_mo=0,  # A task's default of one more second an action would flatter us.
        pw_context_kwargs={"proxy": {"server": proxy}},
        pw_chromium_kwargs={"proxy": {"server": proxy}},
        **({} if waits else {"pre_observation_delay": 0}),
    )


def main(proxy, episodes, waits):
    env = open_env(proxy, waits=waits)
    env.reset()
    timings = Timings()
    for _ in range(episodes):
        began = time.perf_counter()
        tree = read(env.reset()[0])
        timings.resets.append(time.perf_counter() - began)
        timings.trees = []
        for step in STEPS:
            action = action_for(step, tree)
            began = time.perf_counter()
            tree = read(env.step(action)[0])
            timings.steps.append(time.perf_counter() - began)
            timings.trees.append(tree)
    env.close()
    print(json.dumps(asdict(timings)))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3] == "waits")
